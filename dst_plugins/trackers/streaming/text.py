"""From text to tokens and probes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from dst_plugins.core.numbers import spell_number

Exchange = tuple[str, str]  # what the system said, then the user
Piece = tuple[int, int, int, int]  # a token's id and flags, and its start and end in its word

USER, GLUED, CAN_START, CAN_END, CAPITAL = 1, 2, 4, 8, 16  # a token's flags; glued: no space before it

_SURROGATE = re.compile("[\ud800-\udfff]")
_FUNCTION_WORDS = re.compile(
    r"\b(?:a|an|the|of|for|to|in|on|at|is|are|be|it|its|that|this|and|or|if|whether|which|what|do|does|"
    r"you|your|would|like|please|user|has|have|with)\b|'s\b|[^\w\s]|_"
)
_PROBE_TOKENS = 48
_WORDS_KEPT, _LONGEST_KEPT = 20_000, 20
_LAST_CAPITAL = "\u0530"  # Latin, Greek and Cyrillic ones are marked


@dataclass(slots=True)
class Tokens:
    """Several texts' tokens, end to end."""

    ids: np.ndarray
    flags: np.ndarray
    offsets: np.ndarray  # [token, 2] characters, in the system's or the user's text
    lengths: np.ndarray  # of each text

    @property
    def starts(self) -> np.ndarray:
        return self.lengths.cumsum() - self.lengths

    @property
    def positions(self) -> np.ndarray:
        return np.arange(len(self.ids)) - np.repeat(self.starts, self.lengths)

    @classmethod
    def join(cls, parts: Sequence["Tokens"]) -> "Tokens":
        return cls(*(np.concatenate([getattr(part, name) for part in parts]) for name in cls.__slots__))


class _Splits(dict[str, list[Piece]]):
    """Each word's tokens. It keeps only short words, and only so many, so its size is bounded."""

    def __init__(self, split: Callable[[str], list[Piece]]) -> None:
        self._split = split

    def __missing__(self, word: str) -> list[Piece]:
        pieces = self._split(word)
        if len(self) >= _WORDS_KEPT:
            self.clear()
        if len(word) <= _LONGEST_KEPT:
            self[word] = pieces
        return pieces


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, weights: Mapping[str, np.ndarray]) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a message is just text
        self._words, self._scales = weights["encoder.words.weight"], weights["encoder.words.scale"]
        self._axes, self._centre = weights["encoder.probe_axes"], weights["encoder.probe_centre"]
        self._cased = "encoder.capital" in weights
        self._opening, self._closing = tokenizer.encode("").ids
        self._split = _Splits(self._split_word).__getitem__
        self.probe = lru_cache(maxsize=20_000)(self._probe)

    def tokenize(self, texts: Sequence[Exchange | str]) -> Tokens:
        """Word by word, since nearly every word has come before, and no token spans a space."""
        table: list[int] = []  # each token's id, flags, start and end
        lengths = []
        for text in texts:
            first = len(table)
            table += self._opening, 0, 0, 0
            for speaker, message in zip((0, USER), (text,) if isinstance(text, str) else text, strict=False):
                place = 0
                for word in message.split(" "):
                    for id_, flags, start, end in self._split(word):
                        table += id_, flags + speaker, place + start, place + end
                    place += len(word) + 1
                table += self._closing, speaker, 0, 0
            lengths.append((len(table) - first) // 4)
        columns = np.array(table, np.int64).reshape(-1, 4)
        return Tokens(columns[:, 0].copy(), columns[:, 1].copy(), columns[:, 2:], np.array(lengths))

    def _split_word(self, word: str) -> list[Piece]:
        encoding = self.tokenizer.encode(_clean(word), add_special_tokens=False)
        breaks = [not piece.startswith("##") for piece in encoding.tokens] + [True]
        tokens, last_end = [], -1
        for index, (id_, (start, end)) in enumerate(zip(encoding.ids, encoding.offsets, strict=True)):
            capital = self._cased and word[start].isupper() and word[start] <= _LAST_CAPITAL
            flags = CAN_START * breaks[index] + CAN_END * breaks[index + 1] + GLUED * (start == last_end)
            tokens.append((id_, flags + CAPITAL * capital, start, end))
            last_end = end
        return tokens

    def _probe(self, text: str) -> np.ndarray:
        """A unit vector that is close to the word vectors of the text's words, and of words like them.

        No weight in it is trained, so it matches the words of an unseen schema as well as any others.
        """
        words = _FUNCTION_WORDS.sub(" ", text.lower()).strip() or text
        if words.isdecimal() and len(words) < 3:
            words += f" {spell_number(int(words))}"
        ids = [token[0] for word in words.split(" ") for token in self._split(word)][:_PROBE_TOKENS]
        vectors = _unit((self._words[ids] * self._scales[ids, None] - self._centre) @ self._axes)
        return _unit(vectors.sum(0))


def _clean(text: str) -> str:
    """Half an emoji, as a client may cut one, is not valid Unicode."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True) + np.float32(1e-12))

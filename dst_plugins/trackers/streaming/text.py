"""From text to tokens and probes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from tokenizers import Encoding, Tokenizer

from dst_plugins.core.numbers import spell_number

Exchange = tuple[str, str]  # what the system said, then the user

USER, GLUED, CAN_START, CAN_END, CAPITAL = 1, 2, 4, 8, 16  # a token's flags; glued: no space before it

_SURROGATE = re.compile("[\ud800-\udfff]")
_FUNCTION_WORDS = re.compile(
    r"\b(?:a|an|the|of|for|to|in|on|at|is|are|be|it|its|that|this|and|or|if|whether|which|what|do|does|"
    r"you|your|would|like|please|user|has|have|with)\b|'s\b|[^\w\s]|_"
)
_PROBE_TOKENS = 48
_CAPITALS = np.array([chr(code).isupper() for code in range(0x531)])  # Latin, Greek and Cyrillic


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


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, weights: Mapping[str, np.ndarray]) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a message is just text
        self._words, self._scales = weights["encoder.words.weight"], weights["encoder.words.scale"]
        self._axes, self._centre = weights["encoder.probe_axes"], weights["encoder.probe_centre"]
        self._cased = "encoder.capital" in weights
        self._continues = np.zeros(len(self._words), bool)
        self._continues[[id_ for piece, id_ in tokenizer.get_vocab().items() if piece.startswith("##")]] = (
            True
        )
        self.probe = lru_cache(maxsize=20_000)(self._probe)

    def tokenize(self, texts: Sequence[Exchange] | Sequence[str]) -> Tokens:
        clean = [_clean(t) if isinstance(t, str) else (_clean(t[0]), _clean(t[1])) for t in texts]
        # The batch call starts a thread a core, which only a real batch repays.
        encodings = self.tokenizer.encode_batch(clean) if len(clean) > 64 else [*map(self._encode, clean)]
        lengths = np.fromiter(map(len, encodings), np.int64, len(encodings))
        ids = np.fromiter(chain.from_iterable(e.ids for e in encodings), np.int64)
        user = np.fromiter(chain.from_iterable(e.type_ids for e in encodings), np.int64)
        pairs = chain.from_iterable(e.offsets for e in encodings)
        offsets = np.fromiter(chain.from_iterable(pairs), np.int32).reshape(-1, 2)

        word = offsets[:, 1] > 0  # the special tokens cover no text
        continues = self._continues[ids]
        flags = USER * user + CAN_START * (word & ~continues)
        flags[1:] += GLUED * (word[1:] & word[:-1] & (offsets[1:, 0] == offsets[:-1, 1]))
        flags[:-1] += CAN_END * (word[:-1] & ~continues[1:])
        if self._cased:
            flags += CAPITAL * (word & _is_capital(clean, lengths, user, offsets[:, 0]))
        return Tokens(ids, flags, offsets, lengths)

    def _encode(self, text: Exchange | str) -> Encoding:
        return self.tokenizer.encode(text) if isinstance(text, str) else self.tokenizer.encode(*text)

    def _probe(self, text: str) -> np.ndarray:
        """A unit vector that is close to the word vectors of the text's words, and of words like them.

        No weight in it is trained, so it matches the words of an unseen schema as well as any others.
        """
        words = _FUNCTION_WORDS.sub(" ", text.lower()).strip() or text
        if words.isdecimal() and len(words) < 3:
            words += f" {spell_number(int(words))}"
        ids = self.tokenizer.encode(_clean(words), add_special_tokens=False).ids[:_PROBE_TOKENS]
        vectors = _unit((self._words[ids] * self._scales[ids, None] - self._centre) @ self._axes)
        return _unit(vectors.sum(0))


def _clean(text: str) -> str:
    """Half an emoji, as a client may cut one, is not valid Unicode."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def _is_capital(
    texts: Sequence[Exchange | str], lengths: np.ndarray, user: np.ndarray, starts: np.ndarray
) -> np.ndarray:
    """Whether each token's first character is a capital letter."""
    messages = [message for text in texts for message in ((text, "") if isinstance(text, str) else text)]
    firsts = np.cumsum([0, *map(len, messages)])[np.repeat(np.arange(0, len(messages), 2), lengths) + user]
    characters = np.frombuffer("".join([*messages, " "]).encode("utf-32-le"), np.uint32)
    return _CAPITALS.take(characters[firsts + starts], mode="clip")


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True) + np.float32(1e-12))

"""Splits text into an encoder's tokens, and finds the way back."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import tokenizers

from dst_plugins.core.widening import widen

_CACHED_CHARACTERS = 1_000
_OVERLAP = 0.25  # of a window, where it has to end inside a sentence


@dataclass(frozen=True, slots=True)
class Tokens:
    text: str
    ids: list[int]
    starts: list[int]  # characters
    ends: list[int]
    words: list[int]

    def __len__(self) -> int:
        return len(self.ids)

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The first and last token of a span of characters."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end) - 1

    def starts_word(self, index: int) -> bool:
        """Whether a word starts at this token. The end of the text counts as one."""
        return index in (0, len(self)) or self.words[index - 1] != self.words[index]

    def quote(self, first: int, last: int, counts: bool = False) -> str:
        """The whole words and numbers that these tokens belong to, as they were typed."""
        first = bisect_left(self.words, self.words[first])
        last = bisect_right(self.words, self.words[last]) - 1
        return self.text[slice(*widen(self.text, self.starts[first], self.ends[last], counts))].strip()


class Tokenizer:
    """Words such as `[SEP]` in a text are tokenised as the text that they are."""

    def __init__(self, backend: tokenizers.Tokenizer) -> None:
        backend.no_padding()
        backend.no_truncation()
        backend.encode_special_tokens = True
        self.backend = backend
        self.size = backend.get_vocab_size()
        self.start, self.separator = backend.encode("").ids

    def __call__(self, text: str) -> Tokens:
        return (_tokenize_cached if len(text) <= _CACHED_CHARACTERS else _tokenize)(self, text)

    def windows(self, text: str, size: int) -> Iterator[str]:
        """`text` in parts of at most `size` tokens, which end with a sentence or else overlap."""
        tokens, first = self(text), 0
        while len(tokens) - first > size:
            ends = range(first + size, first + size // 2, -1)
            stop = next((end for end in ends if _ends_sentence(tokens, end)), None)
            end = stop or _word_start(tokens, first + size, first + size // 2)
            yield text[tokens.starts[first] : tokens.ends[end - 1]]
            first = stop or _word_start(tokens, end - int(size * _OVERLAP), first)
        yield text[tokens.starts[first] :] if first else text


def _ends_sentence(tokens: Tokens, end: int) -> bool:
    gap = tokens.text[tokens.ends[end - 1] : tokens.starts[end]]
    return "\n" in gap or (bool(gap) and tokens.text[tokens.ends[end - 1] - 1] in ".!?")


def _word_start(tokens: Tokens, index: int, floor: int) -> int:
    """The nearest token at or before `index`, and after `floor`, that follows white space."""
    spaced = (at for at in range(index, floor, -1) if tokens.starts[at] > tokens.ends[at - 1])
    return next(spaced, index)


def _tokenize(tokenizer: Tokenizer, text: str) -> Tokens:
    encodable = text.encode(errors="replace").decode()  # half a surrogate pair becomes one "?"
    encoding = tokenizer.backend.encode(encodable, add_special_tokens=False)
    offsets, words = encoding.offsets, cast(list[int], encoding.word_ids)  # only special tokens have none
    return Tokens(text, encoding.ids, [a for a, _ in offsets], [b for _, b in offsets], words)


_tokenize_cached = lru_cache(maxsize=8_192)(_tokenize)

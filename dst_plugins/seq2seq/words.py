"""From text to lower-case words and back.

A marker starts with two underscores. An underscore in text is a word by itself, so no text can spell one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dst_plugins.core.numbers import UNITS
from dst_plugins.core.widening import widen

_JOINED = 9  # added to the shape of a word with no space before it
SHAPES = 2 * _JOINED

_CONTRACTIONS = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "'d": "would",
    "'s": "'s",
}
_STANDARD = {
    **{short.replace("'", mark): word for short, word in _CONTRACTIONS.items() for mark in "'’"},
    **{word: str(number) for number, word in enumerate(UNITS)},
    "’": "'",
}
_WORD = re.compile(
    r"(\s?)(n['’]t\b|['’](?:m|re|ve|ll|d|s)\b|(?:(?!n['’]t\b)[^\W\d_])+|\d+|\S)", re.IGNORECASE
)
_SENTENCE_ENDS = ".!?。！？"


class Passage(NamedTuple):
    """Some text, or markers, which have none."""

    words: Sequence[str]
    shapes: Sequence[int]
    text: str = ""

    @classmethod
    def of(cls, text: str) -> "Passage":
        found = _WORD.findall(text)
        words = [_STANDARD.get(lowered := word.lower(), lowered) for _, word in found]
        shapes = [
            (0 if word.islower() else _shape(word)) + (0 if space else _JOINED) for space, word in found
        ]
        return cls(words, shapes, text)

    @classmethod
    def marks(cls, *words: str) -> "Passage":
        return cls(words, [0] * len(words))

    def part(self, start: int, stop: int) -> "Passage":
        """Its words from `start` up to `stop`, with their text."""
        if start <= 0 and stop >= len(self.words):
            return self
        start = max(start, 0)
        begin, end = self.span(start, stop)
        return Passage(self.words[start:stop], self.shapes[start:stop], self.text[begin:end])

    def span(self, start: int, stop: int) -> tuple[int, int]:
        """The characters of those words."""
        found = list(islice(_WORD.finditer(self.text), start, stop))
        return found[0].start(2), found[-1].end()


class Output(NamedTuple):
    """What a model wrote."""

    words: list[str]
    scores: list[float]  # the log-probability of each word and, last, of ending
    finished: bool  # False where it ran into the length limit


def is_marker(word: str) -> bool:
    return word.startswith("__")


def words_of(passages: Iterable[Passage]) -> list[str]:
    return [word for passage in passages for word in passage.words]


def spell(words: Sequence[str], passages: Iterable[Passage], counts: bool = False) -> str:
    """`words` as the first passage that holds them has them, or else joined as prose would be."""
    wanted, size = list(words), len(words)
    for passage in passages if words else ():
        if passage.text and wanted[0] in passage.words:
            for start in range(len(passage.words) - size, -1, -1):
                if passage.words[start : start + size] == wanted:
                    # "5:15" would be another time without the "pm" after it.
                    after = passage.words[start + size : start + size + 1]
                    size += wanted[-1].isdecimal() and after in (["am"], ["pm"])
                    begin, end = widen(passage.text, *passage.span(start, start + size), counts)
                    return passage.text[begin:end]
    return re.sub(r" ?([-:/@_.]) ?| (?=[',!?])", r"\1", " ".join(words))


def pieces(text: str, size: int) -> Iterator[str]:
    """All of `text`, in parts of at most `size` words, cut after a sentence or else at a space."""
    found = list(_WORD.finditer(text))
    start = position = 0
    while len(found) - start > size:
        cuts = [index for index in range(start + 1, start + size + 1) if found[index][1]]
        cuts = [index for index in cuts if found[index - 1][2] in _SENTENCE_ENDS] or cuts
        start = cuts[-1] if cuts else start + size
        yield text[position : found[start].start(2)]
        position = found[start].start(2)
    yield text[position:]


def _shape(word: str) -> int:
    """Of a word that is not in lower case."""
    if word.isdecimal():
        return 3 + min(len(word), 5)
    return 1 if word.istitle() else 2 if word.isupper() else 3

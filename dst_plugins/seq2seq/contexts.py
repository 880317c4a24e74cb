"""Linearises a conversation: `__Agent ... __User ... __Agent ... __User ...`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dst_plugins.seq2seq.words import Passage

USER, AGENT, BELIEF, PROGRAM = "__User", "__Agent", "__Belief", "__StartOfProgram"

_AGES = 4  # older turns share a role
ROLES = 1 + 2 * _AGES


class Exchange(NamedTuple):
    """One turn: what the system did, and what the user said to that."""

    system: Sequence[Passage]
    user: Sequence[Passage]

    @property
    def size(self) -> int:
        return sum(len(passage.words) for side in self for passage in side)


class Source(NamedTuple):
    """A model's input."""

    passages: list[Passage]
    roles: list[int]  # for each passage, who said it and when; 0 outside the conversation

    @classmethod
    def of(cls, window: Sequence[Exchange], last: str, state: Sequence[Passage] = ()) -> "Source":
        passages, roles = list(state), [0] * len(state)
        for age, exchange in zip(range(len(window) - 1, -1, -1), window, strict=True):
            for speaker, side in enumerate(exchange):
                passages += side
                roles += [1 + 2 * min(age, _AGES - 1) + speaker] * len(side)
        return cls([*passages, Passage.marks(last)], [*roles, 0])

    def by_authority(self) -> list[Passage]:
        """The order in which to look up a value's spelling: the user's words first, the newest first."""
        newest_first = list(zip(self.passages, self.roles, strict=True))[::-1]
        return [
            passage for passage, role in sorted(newest_first, key=lambda pair: not pair[1] or pair[1] % 2)
        ]


def said(marker: str, text: str, most: int) -> list[Passage]:
    """A speaker's marker, and the last `most` words of what they said."""
    passage = Passage.of(text)
    return [Passage.marks(marker), passage.part(len(passage.words) - most, len(passage.words))]


def window(newest_first: Iterable[Exchange], context: int | None, most: int) -> list[Exchange]:
    """The newest exchange and up to `context` before it that fit in `most` words, oldest first."""
    chosen: list[Exchange] = []
    for exchange in newest_first:
        most -= exchange.size
        if chosen and most < 0:
            break
        chosen.append(exchange)
        if len(chosen) - 1 == context:
            break
    return chosen[::-1]

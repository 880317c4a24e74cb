"""Keeps a turn from undoing what the host did to a slot.

A slot may take a value that the user did not just say: from the history ("the same day") or from the bot's
words. If an earlier exchange would itself have filled the slot with it, though, then the host has emptied the
slot since, or put the value into a form of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dst_plugins import Prediction
from dst_plugins.core.values import fold
from dst_plugins.trackers.streaming.spans import Said
from dst_plugins.trackers.streaming.text import Exchange

Window = Sequence[Exchange]


class Recalled(NamedTuple):
    """A slot that a turn changed to words which are not the user's new ones."""

    turn: int
    slot: str
    said: Said
    held: str | None


def keep_host_edits(
    predictions: Sequence[Prediction],
    recalled: Sequence[Recalled],
    windows: Sequence[Window],
    read_afresh: Callable[[Sequence[Window]], list[Prediction]],
) -> None:
    """Drops from `predictions` the changes that earlier exchanges, read on an empty state, had made."""
    doubts: dict[tuple[int, int], list[Recalled]] = defaultdict(list)  # by turn and exchange
    for change in recalled:
        for age in _ages_to_read(change, windows[change.turn]):
            doubts[change.turn, age].append(change)
    places, superseded = sorted(doubts), set()
    earlier = read_afresh([windows[turn][age:] for turn, age in places])
    for (turn, age), then in zip(places, earlier, strict=True):
        now = predictions[turn]
        for _, slot, _, held in doubts[turn, age]:
            if slot not in now.changes or slot not in then.changes or (turn, slot) in superseded:
                continue
            if fold(str(then.changes[slot])) == fold(str(now.changes[slot])):
                del now.changes[slot], now.confidence[slot]
            elif held is not None:  # what it holds stands for this later value
                superseded.add((turn, slot))


def _ages_to_read(change: Recalled, window: Window) -> Sequence[int]:
    texts, said = [f"{system} {user}".lower() for system, user in window], change.said
    sources = [
        age
        for age in range(1, len(window))
        if age == said.age or (window[age][1].strip() and said.words.lower() in texts[age])
    ]
    if change.held is None or not sources:
        return sources
    if any(change.held.lower() in text for text in texts):  # somebody said it, so it is not the host's
        return []
    return range(1, sources[-1] + 1)

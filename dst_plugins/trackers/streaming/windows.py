"""Which tokens a turn is read against."""

import re
from collections.abc import Sequence

import numpy as np

from dst_plugins import Turn
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES, WINDOW_TOKENS
from dst_plugins.trackers.streaming.text import Exchange

USER_CHARACTERS = 360
SYSTEM_CHARACTERS = 600

# The last break in a stretch of text, the best kind first: a sentence's end, a clause's, a word's.
_BREAKS = [re.compile(rf".*{mark}", re.DOTALL) for mark in (r"(?:[.!?]\s|\n)", r"[,;]\s", r"\s")]
_OVERLAP = 80  # characters that are read twice where a break may have fallen inside a value


def exchanges(turn: Turn) -> list[Exchange]:
    """A turn as one exchange or, where it is long, several that are read one after the other."""
    if len(turn.user) <= USER_CHARACTERS and len(turn.system) <= SYSTEM_CHARACTERS:
        return [(turn.system, turn.user)]
    *preamble, question = _pieces(turn.system, SYSTEM_CHARACTERS)
    return [(text, "") for text in preamble] + [
        (question, text) for text in _pieces(turn.user, USER_CHARACTERS)
    ]


def history(turns: Sequence[Turn]) -> tuple[list[Exchange], int]:
    """The exchanges that the last turn's windows can hold, newest first, and how many are that turn's own."""
    recent = exchanges(turns[-1])[::-1]
    own = len(recent)
    for turn in turns[-2 : -WINDOW_EXCHANGES - 1 : -1]:
        recent += exchanges(turn)[::-1]
    return recent, own


def gather_windows(
    starts: np.ndarray, lengths: np.ndarray, multiple: int = 1
) -> tuple[np.ndarray, np.ndarray]:
    """Each window token's row in memory, and its age in exchanges.

    `starts` and `lengths` are [turn, exchange], newest first. The newest exchange is always whole; older
    ones fill the window up to its size. Rows are padded to a `multiple` of tokens.
    """
    ends = np.minimum(lengths.cumsum(1), np.maximum(lengths[:, :1], WINDOW_TOKENS))
    width = -(-int(ends.max()) // multiple) * multiple
    bounds = np.zeros((len(ends), WINDOW_EXCHANGES + 2), np.int64)
    bounds[:, 1:-1], bounds[:, -1] = ends, width
    runs = np.empty((2, len(ends), WINDOW_EXCHANGES + 1), np.int64)  # a shift and an age for each exchange
    runs[0, :, :-1], runs[0, :, -1], runs[1] = (
        starts - bounds[:, :-2],
        -width,
        np.arange(WINDOW_EXCHANGES + 1),
    )
    shifts, ages = (
        runs.reshape(2, -1).repeat((bounds[:, 1:] - bounds[:, :-1]).ravel(), 1).reshape(2, -1, width)
    )
    return np.maximum(shifts + np.arange(width), 0), ages


def _pieces(text: str, size: int) -> list[str]:
    pieces, start = [], 0
    while len(text) - start > size:
        found = (pattern.match(text, start + size // 3, start + size) for pattern in _BREAKS)
        kind, end = next(((kind, m.end()) for kind, m in enumerate(found) if m), (None, start + size))
        pieces.append(text[start:end])
        start = end if kind == 0 else text.find(" ", end - _OVERLAP, end) + 1 or end
    return [*pieces, text[start:]]

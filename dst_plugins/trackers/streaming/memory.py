"""A bounded cache of encoded exchanges."""

from collections.abc import Sequence

import numpy as np

from dst_plugins.trackers.streaming.engine import Array, Engine
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES
from dst_plugins.trackers.streaming.text import Exchange, Vocabulary
from dst_plugins.trackers.streaming.windows import gather_windows


class Memory:
    """Tokens are appended to one block, so that any batch of windows is a single gather.

    A full block is emptied. That costs each live conversation one window's encoding, and no result changes.
    """

    vectors: Array  # [token, memory]
    flags: np.ndarray
    offsets: np.ndarray
    _entries: dict[Exchange, int]  # first row << 16 | length
    _used: int

    def __init__(self, engine: Engine, vocabulary: Vocabulary) -> None:
        self._engine = engine
        self._vocabulary = vocabulary
        self._allocate(0)

    def windows(self, windows: Sequence[Sequence[Exchange]]) -> tuple[np.ndarray, np.ndarray]:
        """The rows and ages of windows given newest exchange first. The rows hold until the next call."""
        self.remember(windows)
        entries = np.array(
            [[*map(self._entries.__getitem__, w), *[0] * (WINDOW_EXCHANGES - len(w))] for w in windows]
        )
        return gather_windows(entries >> 16, entries & 0xFFFF, self._engine.window_multiple)

    def remember(self, windows: Sequence[Sequence[Exchange]]) -> None:
        new = list(dict.fromkeys(e for window in windows for e in window if e not in self._entries))
        if not new:
            return
        tokens = self._vocabulary.tokenize(new)
        first, last = self._used, self._used + len(tokens.ids)
        if last > len(self.flags):
            # It grows from small up to the engine's bound, and past that only for one call's own windows.
            size = min(max(4 * len(self.flags), 8192), self._engine.memory_tokens)
            self._allocate(max(size, last if first == 0 else 0))
            return self.remember(windows)
        self.vectors[first:last] = self._engine.encode(tokens)
        self.flags[first:last], self.offsets[first:last] = tokens.flags, tokens.offsets
        for exchange, length in zip(new, tokens.lengths.tolist(), strict=True):
            self._entries[exchange] = self._used << 16 | length
            self._used += length

    def _allocate(self, tokens: int) -> None:
        self._entries, self._used = {}, 0
        self.vectors = self._engine.allocate(tokens)
        self.flags, self.offsets = np.zeros(tokens, np.int8), np.zeros((tokens, 2), np.int32)

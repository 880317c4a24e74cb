"""What the tracker needs of whatever runs the network."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from dst_plugins.trackers.streaming.text import Tokens

Array = Any  # the engine's own: a NumPy array, or a tensor on its device


class Engine(ABC):
    turns_at_once: int
    memory_tokens: int  # how many encoded tokens are kept
    buckets = 1  # calls that a batch is sorted into, by length
    window_multiple = 1  # windows are padded to a multiple of this

    @abstractmethod
    def allocate(self, tokens: int) -> Array:
        """Room for so many tokens' memory."""

    @abstractmethod
    def array(self, values: np.ndarray) -> Array: ...

    @abstractmethod
    def fetch(self, values: Array, *index: np.ndarray) -> np.ndarray:
        """`values[index]`."""

    @abstractmethod
    def encode(self, tokens: Tokens) -> Array:
        """Each token's memory."""

    @abstractmethod
    def average(self, tokens: Tokens) -> np.ndarray:
        """Each text's mean memory."""

    @abstractmethod
    def read(
        self, memory: Array, rows: np.ndarray, turn: dict[str, np.ndarray], schema: dict[str, Array]
    ) -> Any:
        """The outputs of `Reader`, for windows of `memory[rows]` and its other inputs by name."""

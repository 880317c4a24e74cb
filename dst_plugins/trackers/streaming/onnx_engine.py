"""Runs the network on ONNX Runtime."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.layout import ENCODER_GRAPH, MASKED, READER_GRAPH, WINDOW_EXCHANGES, Shape
from dst_plugins.trackers.streaming.text import Tokens

_MOST_THREADS = 8  # by default; past this, Python itself is the limit


class OnnxEngine(Engine):
    """Each text or turn is a call of its own, and threads share out the calls.

    int8 activations are scaled by the whole tensor, so in a joint call a result would depend on its batch.
    """

    def __init__(
        self, folder: Path, shape: Shape, weights: Mapping[str, np.ndarray], threads: int | None
    ) -> None:
        self._threads = threads or min(os.cpu_count() or 1, _MOST_THREADS)
        self.turns_at_once = max(8, 4 * self._threads)
        self.memory_tokens = 3000 * self.turns_at_once
        self._width = shape.memory_width
        self._weights = {name: onnxruntime.OrtValue.ortvalue_from_numpy(w) for name, w in weights.items()}
        self._encoder = self._open(folder / ENCODER_GRAPH, "encoder.")
        self._reader = self._open(folder / READER_GRAPH, "reader.")

    def allocate(self, tokens: int) -> np.ndarray:
        return np.zeros((tokens, self._width), np.float32)

    def array(self, values: np.ndarray) -> np.ndarray:
        return values

    def fetch(self, values: np.ndarray, *index: np.ndarray) -> np.ndarray:
        return values[index]

    def encode(self, tokens: Tokens) -> np.ndarray:
        memories = self._each(self._encode_text, _texts(tokens))
        return memories[0] if len(memories) == 1 else np.concatenate(memories)

    def average(self, tokens: Tokens) -> np.ndarray:
        return np.stack(self._each(lambda text: self._encode_text(text).mean(0), _texts(tokens)))

    def read(
        self, memory: np.ndarray, rows: np.ndarray, turn: dict[str, np.ndarray], schema: dict[str, Any]
    ) -> Sequence[np.ndarray]:
        sizes = (turn["ages"] < WINDOW_EXCHANGES).sum(1).tolist()

        def read_turn(index: int) -> list[np.ndarray]:
            window = np.s_[index : index + 1, : sizes[index]]
            own = {
                "memory": memory.take(rows[window], 0),
                "ages": turn["ages"][window],
                "held": turn["held"][index : index + 1],
            }
            return self._reader.run(None, turn | own | schema)

        results = self._each(read_turn, range(len(rows)))
        return results[0] if len(results) == 1 else [*map(_stack, zip(*results, strict=True))]

    def _encode_text(self, text: dict[str, np.ndarray]) -> np.ndarray:
        return self._encoder.run(None, text)[0][0]

    def _each(self, function: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        if len(items) == 1 or self._threads == 1:
            return [*map(function, items)]
        with ThreadPoolExecutor(self._threads) as pool:
            return [*pool.map(function, items)]

    def _open(self, graph: Path, prefix: str) -> onnxruntime.InferenceSession:
        """The graphs hold no weights, so that fine-tuning leaves them as they are."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # it keeps a plan for every input shape
        own = {name.removeprefix(prefix): w for name, w in self._weights.items() if name.startswith(prefix)}
        options.add_external_initializers(list(own), list(own.values()))
        return onnxruntime.InferenceSession(
            graph.read_bytes(),
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # four times slower than the two operators it joins
        )


def _texts(tokens: Tokens) -> list[dict[str, np.ndarray]]:
    """The encoder's inputs for each text."""
    lengths = tokens.lengths.tolist()
    return [
        {
            "ids": tokens.ids[None, end - length : end],
            "flags": tokens.flags[None, end - length : end],
            "positions": np.arange(length)[None],
        }
        for length, end in zip(lengths, accumulate(lengths), strict=True)
    ]


def _stack(outputs: Sequence[np.ndarray]) -> np.ndarray:
    """One output of several turns, whose windows differ in length."""
    width = max(output.shape[-1] for output in outputs)
    stacked = np.full((len(outputs), *outputs[0].shape[1:-1], width), MASKED, np.float32)
    for row, output in zip(stacked, outputs, strict=True):
        row[..., : output.shape[-1]] = output[0]
    return stacked

"""Runs the network on ONNX Runtime."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.layout import ENCODER_GRAPH, READER_GRAPH, Shape
from dst_plugins.trackers.streaming.text import Tokens


class OnnxEngine(Engine):
    """One text or turn a call: int8 activations are scaled by the whole tensor, which a batch would share."""

    turns_at_once = 1
    memory_tokens = 24_000

    def __init__(
        self, folder: Path, shape: Shape, weights: Mapping[str, np.ndarray], threads: int | None
    ) -> None:
        self._width = shape.memory_width
        self._weights = {
            name: onnxruntime.OrtValue.ortvalue_from_numpy(array) for name, array in weights.items()
        }
        self._encoder = self._open(folder / ENCODER_GRAPH, "encoder.", threads)
        self._reader = self._open(folder / READER_GRAPH, "reader.", threads)

    def allocate(self, tokens: int) -> np.ndarray:
        return np.zeros((tokens, self._width), np.float32)

    def array(self, values: np.ndarray) -> np.ndarray:
        return values

    def encode(self, tokens: Tokens) -> np.ndarray:
        return np.concatenate(self._encode_each(tokens))

    def average(self, tokens: Tokens) -> np.ndarray:
        return np.stack([memory.mean(0) for memory in self._encode_each(tokens)])

    def read(
        self, memory: np.ndarray, rows: np.ndarray, turn: dict[str, np.ndarray], schema: dict[str, Any]
    ) -> Any:
        return self._reader.run(None, {"memory": memory[rows], **turn, **schema})

    def fetch(self, values: np.ndarray, *index: np.ndarray) -> np.ndarray:
        return values[index]

    def _encode_each(self, tokens: Tokens) -> list[np.ndarray]:
        inputs = {"ids": tokens.ids, "flags": tokens.flags, "positions": tokens.positions}
        return [
            self._encoder.run(None, {name: values[None, start:end] for name, values in inputs.items()})[0][0]
            for start, end in zip(tokens.starts, np.cumsum(tokens.lengths), strict=True)
        ]

    def _open(self, graph: Path, prefix: str, threads: int | None) -> onnxruntime.InferenceSession:
        """The graphs hold no weights, so that fine-tuning leaves them as they are."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or 1  # a turn is too small to share out
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # it keeps a plan for every input shape
        names = [name for name in self._weights if name.startswith(prefix)]
        options.add_external_initializers(
            [n.removeprefix(prefix) for n in names], [self._weights[n] for n in names]
        )
        return onnxruntime.InferenceSession(graph.read_bytes(), options, providers=["CPUExecutionProvider"])

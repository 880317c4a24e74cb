"""Runs the network on torch: in batches on a GPU, and for validation in training."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.network import Network
from dst_plugins.trackers.streaming.packing import average, encode_packed, pack
from dst_plugins.trackers.streaming.text import Tokens

_GRAPHS = 64
_CALLS_BEFORE_CAPTURE = 2  # of one shape: a capture costs many calls, which a passing shape never repays


class TorchEngine(Engine):
    def __init__(self, network: Network) -> None:
        self._network = network
        self._like = network.encoder.memory.weight
        on_gpu = self._like.is_cuda
        self.turns_at_once = 1024 if on_gpu else 16
        self.buckets = 2
        self.memory_tokens = 2_000_000 if on_gpu else 60_000
        self.window_multiple = 64 if on_gpu else 1
        self._graphs: dict[tuple[Any, ...], _Graph] = {}
        self._calls: Counter[tuple[Any, ...]] = Counter()

    def allocate(self, tokens: int) -> Tensor:
        return self._like.new_zeros(tokens, self._network.shape.memory_width)

    def array(self, values: np.ndarray) -> Tensor:
        dtype = self._like.dtype if values.dtype.kind == "f" else None
        return torch.from_numpy(values).to(self._like.device, dtype)

    def fetch(self, values: Tensor, *index: np.ndarray) -> np.ndarray:
        if len(values) == 1:  # one small copy is quicker than indexing on the device
            return values.cpu().numpy()[index]
        return values[tuple(map(self.array, index))].cpu().numpy()

    @torch.no_grad()
    def encode(self, tokens: Tokens) -> Tensor:
        packed = pack(tokens)
        if len(tokens.lengths) == 1:
            return self._replay(self._encode_row, grid=self.array(packed["grid"]))[0, : len(tokens.ids)]
        return encode_packed(self._network.encoder, *map(self.array, packed.values()))

    def average(self, tokens: Tokens) -> np.ndarray:
        return average(self.encode(tokens), self.array(tokens.lengths)).float().cpu().numpy()

    @torch.no_grad()
    def read(
        self, memory: Tensor, rows: np.ndarray, turn: dict[str, np.ndarray], schema: dict[str, Any]
    ) -> Any:
        if len(rows) == 1:  # room for every slot's value, so that one graph serves any state
            probes = turn["held_probes"]
            room = np.zeros((turn["held"].shape[1] + 2 - len(probes), probes.shape[1]), probes.dtype)
            turn = {**turn, "held_probes": np.concatenate([probes, room])}
        inputs = {"memory": memory[self.array(rows)], **{n: self.array(v) for n, v in turn.items()}, **schema}
        return (
            self._replay(self._network.reader, **inputs) if len(rows) == 1 else self._network.reader(**inputs)
        )

    def _encode_row(self, grid: Tensor) -> Tensor:
        return self._network.encoder(*grid)

    def _replay(self, function: Callable[..., Any], **inputs: Tensor) -> Any:
        """A single turn is bound by kernel launches, which a CUDA graph makes one."""
        if not self._like.is_cuda:
            return function(**inputs)
        key = tuple(tensor.shape for tensor in inputs.values())
        if key not in self._graphs:
            if len(self._graphs) == _GRAPHS or len(self._calls) == 16 * _GRAPHS:
                self._graphs, self._calls = {}, Counter()
            self._calls[key] += 1
            if self._calls[key] <= _CALLS_BEFORE_CAPTURE:
                return function(**inputs)
            self._graphs[key] = _Graph(function, inputs)
        return self._graphs[key](inputs)


class _Graph:
    """A call captured for one set of shapes. Its outputs last until the next replay."""

    def __init__(self, function: Callable[..., Any], inputs: dict[str, Tensor]) -> None:
        self._inputs = {name: tensor.clone() for name, tensor in inputs.items()}
        self._given: dict[str, Tensor] = {}
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.device(next(iter(inputs.values())).device):
            function(**self._inputs)  # libraries set themselves up outside the capture
            with torch.cuda.graph(self._graph, capture_error_mode="thread_local"):
                self._outputs = function(**self._inputs)

    def __call__(self, inputs: dict[str, Tensor]) -> Any:
        for name, tensor in inputs.items():
            if tensor is not self._given.get(name):  # a schema's tensors are already there
                self._inputs[name].copy_(tensor)
        self._given = inputs
        self._graph.replay()
        return self._outputs

"""Exports the network as ONNX graphs of fused int8 operators, without their weights."""

import copy
import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from dst_plugins.trackers.streaming.layout import ENCODER_GRAPH, READER_GRAPH, WEIGHTS
from dst_plugins.trackers.streaming.network import Network
from dst_plugins.trackers.streaming.network.attention import Attention
from dst_plugins.trackers.streaming.network.encoder import Limits


def export_graphs(network: Network, weights: Mapping[str, np.ndarray], folder: Path) -> None:
    """The graphs depend on the network's shape alone; `weights` only says which layers are int8."""
    shape, fused = network.shape, copy.deepcopy(network).cpu().eval()
    for name, module in list(fused.named_modules()):
        parent, _, attribute = name.rpartition(".")
        if isinstance(module, Attention):
            setattr(fused.get_submodule(parent), attribute, _FusedAttention(module.heads))
        elif f"{name}.scale" in weights:
            setattr(
                fused.get_submodule(parent), attribute, _Int8(name, weights, getattr(module, "limits", None))
            )

    sizes = {"token": 7, "slot": 5, "value": 4, "choice": 6}

    def example(*axes: int | str, dtype: torch.dtype = torch.float32) -> tuple[Tensor, dict[int, str]]:
        tensor = torch.ones([sizes[axis] if isinstance(axis, str) else axis for axis in axes], dtype=dtype)
        return tensor, {index: axis for index, axis in enumerate(axes) if isinstance(axis, str)}

    encoder_inputs = {name: example(1, "token", dtype=torch.int64) for name in ("ids", "flags", "positions")}
    reader_inputs = {
        "memory": example(1, "token", shape.memory_width),
        "ages": example(1, "token", dtype=torch.int64),
        "held": example(1, "slot", dtype=torch.int64),
        "held_probes": example("value", shape.probe_width),
        "meanings": example(1, "slot", shape.meaning_width),
        "probes": example(1, 3, "slot", shape.probe_width),
        "kinds": example(1, "slot", dtype=torch.int64),
        "domains": example(1, "slot", dtype=torch.int64),
        "choice_meanings": example(1, "choice", shape.meaning_width),
        "choice_probes": example(1, "choice", shape.probe_width),
        "owners": example(1, "choice", dtype=torch.int64),
    }
    _export(fused.encoder, encoder_inputs, folder / ENCODER_GRAPH)
    _export(fused.reader, reader_inputs, folder / READER_GRAPH)


def _export(module: nn.Module, inputs: Mapping[str, tuple[Tensor, dict[int, str]]], path: Path) -> None:
    buffer = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer's remarks on operators that it does not know
        torch.onnx.export(
            module,
            tuple(tensor for tensor, _ in inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=17,
            custom_opsets={"com.microsoft": 1},
            export_params=False,
            keep_initializers_as_inputs=True,  # or weights that happen to be equal become one
            do_constant_folding=False,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    for weight in [given for given in model.graph.input if given.name not in inputs]:
        model.graph.input.remove(weight)
        model.graph.initializer.add(
            name=weight.name,
            data_type=weight.type.tensor_type.elem_type,
            dims=[dim.dim_value for dim in weight.type.tensor_type.shape.dim],
            data_location=onnx.TensorProto.EXTERNAL,
            external_data=[onnx.StringStringEntryProto(key="location", value=WEIGHTS)],
        )
    for node in model.graph.node:
        node.doc_string = ""  # stack traces, which name local folders
    path.write_bytes(model.SerializeToString())


class _Int8(nn.Module):
    """Stands for a quantised linear layer or embedding, under the names that its weights are stored by."""

    weight: Tensor
    scale: Tensor
    bias: Tensor | None

    def __init__(self, name: str, weights: Mapping[str, np.ndarray], limits: Limits | None) -> None:
        super().__init__()
        self.limits = limits
        for part in ("weight", "scale", "bias"):
            stored = weights.get(f"{name}.{part}")
            self.register_buffer(part, None if stored is None else torch.tensor(stored))

    def forward(self, inputs: Tensor) -> Tensor:
        if self.bias is None:
            return self.weight[inputs].float() * self.scale[inputs][..., None]
        return _Int8Product.apply(inputs, self.weight, self.scale, self.bias, self.limits)


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, scale: Tensor, bias: Tensor, limits: Any) -> Tensor:
        return inputs @ weight.float() * scale + bias

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weight: Any, scale: Any, bias: Any, limits: Limits | None) -> Any:
        if limits is None:
            product = graph.op(
                "com.microsoft::DynamicQuantizeMatMul", inputs, weight, scale, _absent(graph), bias
            )
        else:  # rounding to a fixed range clips too, and needs no search for the extremes
            size = (limits[1] - limits[0]) / 255
            step = graph.op("Constant", value_t=torch.tensor(size))
            zero = graph.op("Constant", value_t=torch.tensor(round(-limits[0] / size), dtype=torch.uint8))
            rounded = graph.op("QuantizeLinear", inputs, step, zero)
            product = graph.op(
                "com.microsoft::MatMulIntegerToFloat",
                rounded,
                weight,
                step,
                scale,
                zero,
                _absent(graph),
                bias,
            )
        return product.setType(inputs.type().with_sizes([1, None, weight.type().sizes()[1]]))


class _FusedAttention(Attention):
    def forward(self, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> Tensor:
        return _AttentionOperator.apply(self.heads, queries, keys, values, *([] if bias is None else [bias]))


class _AttentionOperator(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, heads: int, *inputs: Tensor) -> Tensor:
        return Attention(heads)(*inputs)

    @staticmethod
    def symbolic(graph: Any, heads: int, queries: Any, keys: Any, values: Any, *bias: Any) -> Any:
        optional = [_absent(graph), _absent(graph), *bias] if bias else []
        attended = graph.op(
            "com.microsoft::MultiHeadAttention", queries, keys, values, *optional, num_heads_i=heads
        )
        return attended.setType(queries.type())


def _absent(graph: Any) -> Any:
    """An optional input that is left out."""
    return graph.op("prim::Constant").setType(torch._C.OptionalType.ofTensor())

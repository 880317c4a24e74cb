"""One int8 copy of the weights, which serves ONNX Runtime and torch alike."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import nn

from dst_plugins.trackers.streaming.layout import Shape
from dst_plugins.trackers.streaming.network import Network

_LINEAR_RANGE = 63  # of 127: a CPU without VNNI adds pairs of products in 16 bits, which wider ones overflow
_SMALLEST = 128  # a matrix with a narrower side stays in floating point


def quantise(network: Network) -> dict[str, np.ndarray]:
    """Large matrices as int8 with a `scale` a row; a linear layer's is transposed, as ONNX takes it."""
    weights = {name: tensor.detach().float().cpu().numpy() for name, tensor in network.state_dict().items()}
    for name, module in network.named_modules():
        large = isinstance(module, nn.Linear | nn.Embedding) and min(module.weight.shape) >= _SMALLEST
        if large or module is network.encoder.words:
            matrix = weights[f"{name}.weight"]
            largest = _LINEAR_RANGE if isinstance(module, nn.Linear) else 127
            scale = np.maximum(np.abs(matrix).max(1), 1e-8) / np.float32(largest)
            rounded = np.rint(matrix / scale[:, None]).astype(np.int8)
            weights[f"{name}.weight"] = np.ascontiguousarray(
                rounded.T if isinstance(module, nn.Linear) else rounded
            )
            weights[f"{name}.scale"] = scale
    return weights


def restore(shape: Shape, weights: Mapping[str, np.ndarray], dropout: float = 0.0) -> Network:
    network = Network(shape, dropout)
    restored = {name: torch.tensor(weights[name]) for name in network.state_dict()}
    for name, module in network.named_modules():
        if f"{name}.scale" in weights:
            matrix = restored[f"{name}.weight"]
            rows = matrix.T if isinstance(module, nn.Linear) else matrix
            restored[f"{name}.weight"] = rows * torch.tensor(weights[f"{name}.scale"])[:, None]
    network.load_state_dict(restored)
    return network


@torch.no_grad()
def dither(network: Network, weights: Mapping[str, np.ndarray]) -> None:
    """Spreads trainable weights over their rounding steps.

    Restored weights lie exactly on the int8 grid, so quantising again would undo every update smaller than
    half a step, which is most of a short fine-tuning. Spread out, a fair share of them cross over.
    """
    for name, module in network.named_modules():
        if isinstance(module, nn.Linear) and module.weight.requires_grad and f"{name}.scale" in weights:
            step = torch.tensor(weights[f"{name}.scale"])[:, None]
            inner = module.weight.abs() < (_LINEAR_RANGE - 0.5) * step  # the largest sets the row's scale
            module.weight += (torch.rand_like(module.weight) - 0.5) * step * inner

"""int8 matrix products for the CPU, whose result for a token depends on that token alone."""

import torch
from torch import Tensor, nn


class Int8Linear(nn.Module):
    """Weights have a scale for each output, and inputs one for each token, never one for the batch."""

    weight: Tensor
    scale: Tensor
    bias: Tensor

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight, scale = _quantize(linear.weight.detach())
        self.register_buffer("weight", weight.T.contiguous())
        self.register_buffer("scale", scale.flatten())
        self.register_buffer(
            "bias", torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()
        )

    def forward(self, inputs: Tensor) -> Tensor:
        rows, scale = _quantize(inputs.flatten(0, -2))
        product = torch._int_mm(rows, self.weight).float()
        return product.mul_(scale).mul_(self.scale).add_(self.bias).unflatten(0, inputs.shape[:-1])


def int8_pays() -> bool:
    """Without VNNI instructions, torch multiplies int8 matrices in a plain loop."""
    return torch.backends.mkldnn.is_available() and torch.cpu._is_vnni_supported()


def quantize(module: nn.Module) -> None:
    """Replaces every linear layer inside `module`."""
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            quantize(child)


def _quantize(matrix: Tensor) -> tuple[Tensor, Tensor]:
    scale = matrix.abs().amax(1, keepdim=True).clamp_min_(1e-8).div_(127)
    return (matrix / scale).round_().to(torch.int8), scale

"""Torch parts that several of the published trackers share."""

from typing import Any

import torch
from torch import Tensor, nn


class Lstm(nn.LSTM):
    """Stays in single precision under autocast, since a recurrence compounds rounding errors."""

    def forward(self, inputs: Any, hx: Any = None) -> Any:
        with torch.autocast(inputs.device.type, enabled=False):
            return super().forward(inputs.float(), hx)


def read_both_ways(
    forwards: nn.Module, backwards: nn.Module, words: Tensor, mask: Tensor
) -> tuple[Tensor, Tensor]:
    """Each word's two states, and each row's two final ones.

    A row is mirrored within its own length: unlike packing, that keeps torch's fused kernels.
    """
    rows, last = torch.arange(len(mask), device=mask.device), mask.sum(1) - 1
    mirror = ((last[:, None] - torch.arange(mask.shape[1], device=mask.device)) % mask.shape[1])[..., None]
    ahead, _ = forwards(words)
    back, _ = backwards(words.gather(1, mirror.expand_as(words)))
    states = torch.cat([ahead, back.gather(1, mirror.expand_as(back))], -1)
    return states, torch.cat([ahead[rows, last], back[rows, last]], -1)


def serving_precision(device: torch.device) -> torch.autocast:
    """Half precision on a GPU, and no change on a CPU."""
    return torch.autocast(device.type, torch.float16, enabled=device.type == "cuda")

"""Multi-head attention, for the encoder and the reader alike."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dst_plugins.trackers.streaming.layout import MASKED


class Attention(nn.Module):
    """A module of its own so that the export can swap in ONNX Runtime's fused operator."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> Tensor:
        """Keys and values that several layers share may come `by_head` already."""
        q, k, v = (by_head(part, self.heads) if part.dim() == 3 else part for part in (queries, keys, values))
        if bias is not None and q.is_cpu and q.dtype == torch.bfloat16:  # fused, this is 3 times slower
            mixed = _attend_in_steps(q, k, v, bias)
        else:
            mixed = F.scaled_dot_product_attention(q, k, v, bias)
        return mixed.transpose(1, 2).flatten(2)


def by_head(vectors: Tensor, heads: int) -> Tensor:
    """From [row, token, width] to [row, head, token, its share of the width]."""
    return vectors.reshape(len(vectors), -1, heads, int(vectors.shape[2]) // heads).transpose(1, 2)


def _attend_in_steps(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    if bias.dtype == torch.bool:
        bias = MASKED * ~bias
    scores = (queries * queries.shape[-1] ** -0.5) @ keys.contiguous().transpose(2, 3)
    return scores.add_(bias.to(scores.dtype)).softmax(-1) @ values

"""The encoder, which sees each exchange and each description once, and alone."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dst_plugins.trackers.streaming.layout import Shape
from dst_plugins.trackers.streaming.network.attention import Attention
from dst_plugins.trackers.streaming.text import CAN_END, CAN_START, CAPITAL, USER

_UP_RANGE, _DOWN_RANGE = (-10.0, 10.0), (-0.18, 4.92)  # left free, [CLS] would stretch int8's scale threefold
_FLAG_SETS = 2 * CAPITAL

Limits = tuple[float, float]


class ClippedLinear(nn.Linear):
    def __init__(self, inputs: int, outputs: int, limits: Limits | None) -> None:
        super().__init__(inputs, outputs)
        self.limits = limits

    def forward(self, inputs: Tensor) -> Tensor:
        return super().forward(F.hardtanh(inputs, *self.limits) if self.limits else inputs)


class EncoderLayer(nn.Module):
    """BERT's."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.width = width = shape.encoder_width
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up = ClippedLinear(width, shape.encoder_inner, _UP_RANGE if shape.clipped else None)
        self.down = ClippedLinear(shape.encoder_inner, width, _DOWN_RANGE if shape.clipped else None)
        self.mix_norm, self.down_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)
        self.attention = Attention(shape.encoder_heads)
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        attended = self.attention(*self.qkv(hidden).split(self.width, -1), mask)
        hidden = self.mix_norm(hidden + self.dropout(self.mix(attended)))
        return self.down_norm(hidden + self.dropout(self.down(F.gelu(self.up(hidden)))))


class Encoder(nn.Module):
    """From tokens to their memory: all that the reader will ever need of them."""

    probe_axes: Tensor
    probe_centre: Tensor
    bits: Tensor

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.last_position = shape.positions - 1
        self.words = nn.Embedding(shape.vocabulary, shape.encoder_width).requires_grad_(False)
        self.positions = nn.Embedding(shape.positions, shape.encoder_width)
        self.marks = nn.Embedding(4, shape.encoder_width)  # the flags USER and GLUED
        self.capital = nn.Parameter(torch.zeros(shape.encoder_width)) if shape.cased else None
        self.norm = nn.LayerNorm(shape.encoder_width, 1e-12)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(EncoderLayer(shape, dropout) for _ in range(shape.encoder_layers))
        self.memory = nn.Linear(shape.encoder_width, 3 * shape.reader_width)
        self.register_buffer("probe_axes", torch.zeros(shape.encoder_width, shape.probe_width))
        self.register_buffer("probe_centre", torch.zeros(shape.encoder_width))
        bits = torch.arange(_FLAG_SETS)[:, None] & torch.tensor([USER, CAN_START, CAN_END, CAPITAL]) > 0
        self.register_buffer("bits", bits.float(), persistent=False)

    def forward(self, ids: Tensor, flags: Tensor, positions: Tensor, texts: Tensor | None = None) -> Tensor:
        """All are [row, token]. Where texts share a row, `texts` says whose each token is."""
        words = self.words(ids)
        marks = self.marks.weight.repeat(_FLAG_SETS // 4, 1)  # a row for each set of flags
        if self.capital is not None:
            marks = marks + self.bits[:, 3:] * self.capital
        hidden = words + self.positions(positions.clamp(max=self.last_position)) + F.embedding(flags, marks)
        hidden = self.dropout(self.norm(hidden))
        mask = None if texts is None else texts[:, None, :, None] == texts[:, None, None, :]
        for layer in self.layers:
            hidden = layer(hidden, mask)
        memory = self.memory(hidden)
        word_vectors = F.normalize((words - self.probe_centre) @ self.probe_axes, dim=-1, eps=1e-4)
        roles = F.embedding(flags, self.bits[:, :3])
        return torch.cat([memory, word_vectors.to(memory.dtype), roles.to(memory.dtype)], -1)

"""The Transformer (Vaswani et al., 2017), with normalisation before each block and optional copying."""

import math

import torch
from pydantic import Field
from torch import Tensor, nn

from dst_plugins import InputError
from dst_plugins.seq2seq.network import Decoded, Memory, Network, Past
from dst_plugins.seq2seq.settings import NetworkSettings, SequenceSettings
from dst_plugins.seq2seq.vocabulary import Vocabulary


class LayerSettings(NetworkSettings):
    encoder_layers: int = Field(default=6, gt=0)
    decoder_layers: int = Field(default=6, gt=0)
    heads: int = Field(default=12, gt=0)
    feed_forward: int = Field(default=2048, gt=0)
    pointer: bool = False  # a copy mechanism like the pointer-generator's
    nearby: bool = False  # the encoder's heads favour nearby words, each to its own degree


class TransformerSettings(SequenceSettings):
    network: LayerSettings = LayerSettings()


class Transformer(Network):
    Settings = TransformerSettings

    def __init__(self, settings: LayerSettings, vocabulary: Vocabulary) -> None:
        width = settings.width
        if width % settings.heads or width % 2:
            raise InputError(
                f"network.width ({width}) must be even, and a multiple of heads ({settings.heads})"
            )
        super().__init__(settings, vocabulary, memory_width=width, output_width=width)
        self.encoder = nn.ModuleList(EncoderLayer(settings) for _ in range(settings.encoder_layers))
        self.decoder = nn.ModuleList(DecoderLayer(settings) for _ in range(settings.decoder_layers))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.memory_keys = nn.ModuleList(KeysAndValues(settings) for _ in self.decoder)
        self.pointer = Pointer(width) if settings.pointer else None

    def run_encoder(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, list[Tensor], Past]:
        states = self.dropout(embedded + positions(0, embedded))
        bias = torch.where(mask, 0.0, -math.inf)[:, None, None]
        if self.settings.nearby:
            bias = bias + _nearness(self.settings.heads, mask)
        for layer in self.encoder:
            states = layer(states, bias)
        states = self.encoder_norm(states)
        return states, [project(states) for project in self.memory_keys], []

    def run_decoder(self, embedded: Tensor, memory: Memory, past: Past) -> Decoded:
        states = self.dropout(embedded + positions(past[0].shape[-2] if past else 0, embedded))
        present = []
        for index, layer in enumerate(self.decoder):
            states, seen = layer(states, past[index] if past else None, memory.keys[index], memory.mask)
            present.append(seen)
        states = self.decoder_norm(states).flatten(1, 2)
        return Decoded(states, present, *(self.pointer(states, memory) if self.pointer else ()))


class KeysAndValues(nn.Linear):
    """From [rows, words, width] to [rows, 2, heads, words, width / heads]."""

    def __init__(self, settings: LayerSettings) -> None:
        super().__init__(settings.width, 2 * settings.width)
        self.heads = settings.heads

    def forward(self, states: Tensor) -> Tensor:
        return super().forward(states).unflatten(-1, (2, self.heads, -1)).permute(0, 2, 3, 1, 4)


class Attention(nn.Module):
    """Multi-head attention over keys and values that the caller projects, and so can keep."""

    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.heads = settings.heads
        self.norm = nn.LayerNorm(settings.width)
        self.query = nn.Linear(settings.width, settings.width)
        self.output = nn.Sequential(nn.Linear(settings.width, settings.width), nn.Dropout(settings.dropout))

    def forward(
        self, normed: Tensor, seen: Tensor, mask: Tensor | None = None, causal: bool = False
    ) -> Tensor:
        queries = self.query(normed).unflatten(-1, (self.heads, -1)).transpose(1, 2)
        keys, values = seen.unbind(1)
        mixed = nn.functional.scaled_dot_product_attention(queries, keys, values, mask, is_causal=causal)
        return self.output(mixed.transpose(1, 2).flatten(2))


class EncoderLayer(nn.Module):
    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.own_keys, self.own = KeysAndValues(settings), Attention(settings)
        self.feed_forward = _feed_forward(settings)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        normed = self.own.norm(states)
        states = states + self.own(normed, self.own_keys(normed), bias)
        return states + self.feed_forward(states)


class DecoderLayer(nn.Module):
    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.own_keys, self.own, self.source = (
            KeysAndValues(settings),
            Attention(settings),
            Attention(settings),
        )
        self.feed_forward = _feed_forward(settings)

    def forward(
        self, states: Tensor, past: Tensor | None, memory: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Hypotheses attend to their own past as separate rows, and to their source as one."""
        normed = self.own.norm(states).flatten(0, 1)
        seen = self.own_keys(normed) if past is None else torch.cat([past, self.own_keys(normed)], -2)
        states = states + self.own(normed, seen, causal=past is None).view_as(states)
        normed = self.source.norm(states).flatten(1, 2)
        states = states + self.source(normed, memory, mask[:, None, None]).view_as(states)
        return states + self.feed_forward(states), seen


class Pointer(nn.Module):
    """One more attention head, whose weights are the distribution to copy from."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.gate = nn.Linear(2 * width, 1)

    def forward(self, states: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        energies = (self.query(states) * states.shape[-1] ** -0.5) @ memory.states.transpose(1, 2)
        attention = energies.float().masked_fill(~memory.mask[:, None], -math.inf).softmax(-1)
        return attention, self.gate(torch.cat([states.float(), (attention @ memory.states).float()], -1))


def positions(start: int, like: Tensor) -> Tensor:
    """The sinusoidal encodings of as many places as `like` has, from `start` on."""
    length, width = like.shape[-2:]
    rates = 10_000 ** -(torch.arange(0, width, 2, device=like.device) / width)
    angles = torch.arange(start, start + length, device=like.device)[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


def _nearness(heads: int, mask: Tensor) -> Tensor:
    """A penalty on distance from the word before or, in every other head, the word after."""
    head = torch.arange(heads, device=mask.device)[:, None, None]
    places = torch.arange(mask.shape[1], device=mask.device)
    distances = (places - places[:, None] + 1 - 2 * (head % 2)).abs()
    return -4.0 * (1 - head // 2 / math.ceil(heads / 2)) ** 2 * distances.log1p()


def _feed_forward(settings: LayerSettings) -> nn.Module:
    return nn.Sequential(
        nn.LayerNorm(settings.width),
        nn.Linear(settings.width, settings.feed_forward),
        nn.ReLU(),
        nn.Linear(settings.feed_forward, settings.width),
        nn.Dropout(settings.dropout),
    )

"""The pointer-generator network (See, Liu and Manning, 2017)."""

import math

import torch
from pydantic import Field
from torch import Tensor, nn

from dst_plugins.networks import Lstm, read_both_ways
from dst_plugins.seq2seq.network import Decoded, Memory, Network, Past
from dst_plugins.seq2seq.settings import NetworkSettings, SequenceSettings
from dst_plugins.seq2seq.vocabulary import Vocabulary


class LstmSettings(NetworkSettings):
    hidden: int = Field(default=256, gt=0)  # of each direction of the encoder; the decoder is twice as wide
    attention: int = Field(default=256, gt=0)
    layers: int = Field(default=1, gt=0)
    dropout: float = Field(default=0.5, ge=0, lt=1)
    coverage: bool = True  # attention sees how much of it each word has had
    coverage_loss: float = Field(default=0, ge=0)  # the weight of the penalty for attending twice


class PointerGeneratorSettings(SequenceSettings):
    network: LstmSettings = LstmSettings()


class PointerGenerator(Network):
    Settings = PointerGeneratorSettings

    def __init__(self, settings: LstmSettings, vocabulary: Vocabulary) -> None:
        wide = 2 * settings.hidden
        super().__init__(settings, vocabulary, memory_width=wide, output_width=wide)
        inputs = [settings.width] + [wide] * (settings.layers - 1)
        self.encoder = nn.ModuleList(BiLstm(size, settings.hidden) for size in inputs)
        self.bridge = nn.Linear(wide, 2 * wide)
        self.decoder = Lstm(settings.width, wide, settings.layers, batch_first=True)
        self.keys = nn.Linear(wide, settings.attention, bias=False)
        self.query = nn.Linear(wide, settings.attention)
        self.coverage = nn.Parameter(torch.zeros(settings.attention)) if settings.coverage else None
        self.energy = nn.Linear(settings.attention, 1, bias=False)
        self.merge = nn.Linear(2 * wide, wide)
        self.gate = nn.Linear(2 * wide + settings.width, 1)

    def run_encoder(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, list[Tensor], Past]:
        states = embedded
        for layer in self.encoder:
            states, summary = layer(self.dropout(states), mask)
        hidden, cell = self.bridge(summary[:, None]).tanh().expand(-1, self.settings.layers, -1).chunk(2, -1)
        return states, [self.keys(states)], [hidden, cell, torch.zeros_like(mask, dtype=torch.float32)]

    def run_decoder(self, embedded: Tensor, memory: Memory, past: Past) -> Decoded:
        sources, hypotheses, steps, _ = embedded.shape
        *recurrent, covered = past
        embedded = self.dropout(embedded)
        start = tuple(tensor.transpose(0, 1).float().contiguous() for tensor in recurrent)
        states, recurrent = self.decoder(embedded.flatten(0, 1), start)
        states = states.reshape(sources, hypotheses * steps, -1)
        queries, penalty = self.query(states), None
        if self.coverage is None:
            attention = self._attend(queries, memory)
        else:
            attention, before = self._attend_in_turn(queries, memory, covered.view(sources, hypotheses, -1))
            penalty = self.settings.coverage_loss * torch.minimum(attention, before).sum(-1)
            covered = (before + attention).unflatten(1, (hypotheses, steps))[:, :, -1].flatten(0, 1)
        both = torch.cat([states, (attention @ memory.states).float()], -1)
        gate = self.gate(torch.cat([both, embedded.flatten(1, 2).float()], -1))
        past = [*(tensor.transpose(0, 1) for tensor in recurrent), covered]
        return Decoded(self.dropout(self.merge(both).tanh()), past, attention, gate, penalty)

    def _attend(self, queries: Tensor, memory: Memory, covered: Tensor | None = None) -> Tensor:
        """softmax(v tanh(W_h h + W_s s + w_c c + b))"""
        summed = memory.keys[0][:, None] + queries[:, :, None]
        if covered is not None and self.coverage is not None:
            summed = summed + covered[..., None].to(summed.dtype) * self.coverage.to(summed.dtype)
        energies = self.energy(summed.tanh_())[..., 0].float()
        return energies.masked_fill(~memory.mask[:, None], -math.inf).softmax(-1)

    def _attend_in_turn(self, queries: Tensor, memory: Memory, covered: Tensor) -> tuple[Tensor, Tensor]:
        """Each step's attention, and the coverage before it: the only part that cannot run all at once."""
        attentions, coverages = [], []
        for query in queries.unflatten(1, (covered.shape[1], -1)).unbind(2):
            coverages.append(covered)
            attentions.append(self._attend(query, memory, covered))
            covered = covered + attentions[-1]
        return torch.stack(attentions, 2).flatten(1, 2), torch.stack(coverages, 2).flatten(1, 2)


class BiLstm(nn.Module):
    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.forwards = Lstm(inputs, hidden, batch_first=True)
        self.backwards = Lstm(inputs, hidden, batch_first=True)

    def forward(self, words: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        return read_both_ways(self.forwards, self.backwards, words, mask)

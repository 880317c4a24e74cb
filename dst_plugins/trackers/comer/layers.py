"""The BiLSTM encoder and the conditional memory relation (CMR) decoder."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dst_plugins.networks import Lstm, read_both_ways
from dst_plugins.trackers.comer.inputs import SOURCES
from dst_plugins.trackers.comer.settings import Settings

NEVER = -1e4  # a logit

LstmState = tuple[Tensor, Tensor]


class Memory(NamedTuple):
    """The encoded sources, side by side, for each row of a decoder's batch."""

    ids: Tensor  # -1 in padding
    states: Tensor
    summary: Tensor  # the mean of the encoders' last hidden states, by layer
    widths: list[int]  # of each source

    def rows(self, index: Tensor) -> "Memory":
        return Memory(
            self.ids[index], self.states.index_select(0, index), self.summary[:, index], self.widths
        )


class BiLstm(nn.Module):
    def __init__(self, settings: Settings, inputs: int) -> None:
        super().__init__()
        sizes = [inputs] + [settings.width] * (settings.layers - 1)
        self.forwards, self.backwards = (
            nn.ModuleList(Lstm(size, settings.width // 2, batch_first=True) for size in sizes)
            for _ in range(2)
        )
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, states: Tensor, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each token's state, and each layer's last hidden state."""
        summaries: list[Tensor] = []
        for forwards, backwards in zip(self.forwards, self.backwards, strict=True):
            states = self.dropout(states) if summaries else states
            states, summary = read_both_ways(forwards, backwards, states, ids >= 0)
            summaries.append(summary)
        return states, torch.stack(summaries)


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.output = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, hidden: Tensor, states: Tensor, ids: Tensor) -> tuple[Tensor, Tensor]:
        weights = (self.query(hidden) @ states.mT).masked_fill(ids[:, None] < 0, NEVER).softmax(-1)
        return self.output(weights @ states), weights


class Decoder(nn.Module):
    """One set of weights for domains, slots and values, which the `condition` tells apart."""

    def __init__(self, settings: Settings, inputs: int) -> None:
        super().__init__()
        self.settings, width = settings, settings.width
        self.lstm = Lstm(inputs, width, settings.layers, batch_first=True)
        self.attention = nn.ModuleList(
            Attention(width) for _ in range(1 if settings.share_parameters else len(SOURCES))
        )
        sizes = [4 * width, width, width, width] if settings.mlp else [4 * width]
        self.relation = nn.Sequential(
            *(part for size in sizes for part in (nn.Linear(size, width), nn.ReLU()))
        )

    def forward(
        self, embedded: Tensor, condition: Tensor, memory: Memory, state: LstmState | None = None
    ) -> tuple[Tensor, Tensor, LstmState]:
        """Each step's representation and attention weights, and the state to go on from."""
        start = memory.summary.float().contiguous()
        output, state = self.lstm(embedded, state or (start, torch.zeros_like(start)))
        stages, weights = [output + condition], []
        sources = zip(memory.states.split(memory.widths, 1), memory.ids.split(memory.widths, 1), strict=True)
        for index, source in enumerate(sources):
            attend = self.attention[index % len(self.attention)]
            stacked = self.settings.hierarchical_attention
            read, weight = attend(stages[-1] if stacked else stages[0], *source)
            stages.append(stages[-1] + read if stacked else read)
            weights.append(weight)
        # Without the residual path, a blocked stage would get no gradient at all.
        if self.settings.block_gradients and self.settings.hierarchical_attention:
            stages[:-1] = [stage.detach() for stage in stages[:-1]]
        return self.relation(torch.cat(stages, -1)), torch.cat(weights, -1).detach(), state

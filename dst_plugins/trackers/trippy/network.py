"""The encoder, and the heads of all slots as single matrix products."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from dst_plugins import Schema
from dst_plugins.encoders.encoder import Encoder
from dst_plugins.trackers.trippy.gates import Gate, gates_of, is_yes_no
from dst_plugins.trackers.trippy.settings import Settings

IGNORED = -100  # a gate whose label is not known
_NEVER = -1e4  # a logit


class Logits(NamedTuple):
    """Each is indexed by turn, then slot."""

    gates: Any
    starts: Any  # by position
    ends: Any
    sources: Any  # by the slot referred to
    choices: Any  # by allowed value


class Network(nn.Module):
    closed_gates: Tensor
    multiple: Tensor
    no_choice: Tensor

    def __init__(self, settings: Settings, encoder: Encoder, slots: Schema) -> None:
        super().__init__()
        self.settings, self.encoder = settings, encoder
        count, width = len(slots), encoder.width
        self.choices = {
            slot.name: slot.values if settings.choices and not is_yes_no(slot) else () for slot in slots
        }
        sizes = [len(values) for values in self.choices.values()]

        self.dropout = nn.Dropout(settings.dropout)
        self.pooler = nn.Linear(width, count if settings.slot_attention else width)
        self.informed, self.filled = nn.Linear(count, count), nn.Linear(count, count)
        self.gates = _SlotLinear(count, width + 2 * count, len(Gate))
        self.sources = _SlotLinear(count, width + 2 * count, count)
        self.spans = nn.Linear(width, 2 * count)
        self.values = _SlotLinear(count, width, max(*sizes, 1))

        gates = [gates_of(slot, settings.withdrawals) for slot in slots]
        masks = {
            "closed_gates": torch.tensor([[gate not in open_ for gate in Gate] for open_ in gates]),
            "multiple": torch.tensor([slot.multiple for slot in slots]),
            "no_choice": torch.arange(max(*sizes, 1)) >= torch.tensor(sizes)[:, None],
        }
        for name, mask in masks.items():
            self.register_buffer(name, mask, persistent=False)

    def logits(self, batch: dict[str, Any]) -> Logits:
        states = self.encoder(batch["ids"], batch["lengths"], batch["segments"])
        pooled = self.dropout(self._pool(states, batch["ids"] < 0))
        auxiliary = torch.cat([self.informed(batch["informed"]), self.filled(batch["filled"])], -1)
        features = torch.cat([pooled, auxiliary[:, None].expand(-1, pooled.shape[1], -1)], -1)
        spans = self.spans(self.dropout(states)).float().masked_fill(~batch["pointable"][..., None], _NEVER)
        starts, ends = spans.mT.chunk(2, 1)
        return Logits(
            self.gates(features).masked_fill(self.closed_gates, _NEVER),
            starts,
            ends,
            self.sources(features),
            self.values(pooled).masked_fill(self.no_choice, _NEVER),
        )

    def forward(self, batch: dict[str, Any]) -> dict[str, Tensor]:
        logits, targets = self.logits(batch), batch["targets"]
        gate = functional.cross_entropy(
            logits.gates.mT, batch["gates"], ignore_index=IGNORED, reduction="sum"
        )
        start, end, refer, choice = (
            self._loss(getattr(logits, head), *targets[head]) for head in Logits._fields[1:]
        )
        span, weight, turns = (start + end) / 2, self.settings.gate_weight, len(batch["ids"])
        loss = weight * gate + (1 - weight) / 2 * (span + refer + choice)
        return {"loss": loss, "gate": gate.detach() / turns, "span": span.detach() / turns}

    def _pool(self, states: Tensor, padding: Tensor) -> Tensor:
        """A vector for each slot."""
        if self.settings.slot_attention:
            return self.pooler(states).masked_fill(padding[..., None], _NEVER).softmax(1).mT @ states
        return self.pooler(states[:, :1]).tanh().expand(-1, len(self.multiple), -1)

    def _loss(self, logits: Tensor, turns: Tensor, slots: Tensor, right: Tensor) -> Tensor:
        """A list slot needs every `right` entry; for the others, any one will do."""
        logits = logits[turns, slots]
        one = logits.logsumexp(-1) - logits.masked_fill(~right, _NEVER).logsumexp(-1)
        every = functional.binary_cross_entropy_with_logits(logits, right.float(), reduction="none").sum(-1)
        return torch.where(self.multiple[slots], every, one).sum()


class _SlotLinear(nn.Module):
    """A linear layer for each slot."""

    def __init__(self, slots: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(slots, inputs, outputs) * 0.02)
        self.bias = nn.Parameter(torch.zeros(slots, outputs))

    def forward(self, features: Tensor) -> Tensor:
        return torch.einsum("tsi,sio->tso", features, self.weight).float() + self.bias

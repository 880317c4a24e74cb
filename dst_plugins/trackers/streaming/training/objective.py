"""The loss."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dst_plugins.trackers.streaming.layout import MASKED, Kind, Operation
from dst_plugins.trackers.streaming.network import Network
from dst_plugins.trackers.streaming.packing import average, encode_packed
from dst_plugins.trackers.streaming.training.labels import IGNORED
from dst_plugins.training.learner import Batch

_URGENCY_WEIGHT = 0.2


class Objective(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        memory = encode_packed(self.network.encoder, batch["grid"], batch["places"])
        memory, described = memory.split([len(memory) - batch["text_tokens"], batch["text_tokens"]])
        meanings = average(described[:, : self.network.shape.meaning_width], batch["text_lengths"])
        probes = batch["probes"].to(memory.dtype)
        losses = torch.stack(
            [self._losses(group, memory, meanings, probes) for group in batch["groups"]]
        ).sum(0)
        turns = sum(len(group["rows"]) for group in batch["groups"])
        parts = zip(("operations", "requests", "spans", "choices"), losses.detach() / turns, strict=True)
        return {"loss": losses.sum(), **dict(parts)}

    def _losses(self, group: Batch, memory: Tensor, meanings: Tensor, probes: Tensor) -> Tensor:
        of_turn = group["dialogues"]
        owners, kinds = group["owners"][of_turn], group["kinds"][of_turn]
        operations, requests, starts, ends, choices, *urgencies = self.network.reader(
            memory=_rows(memory, group["rows"]),
            ages=group["ages"],
            held=group["held"],
            held_probes=probes,
            meanings=_rows(meanings, group["meanings"][of_turn]),
            probes=probes[group["probes"][of_turn]],
            kinds=kinds,
            domains=group["domains"][of_turn],
            choice_meanings=_rows(meanings, group["choice_meanings"][of_turn]),
            choice_probes=probes[group["choice_probes"][of_turn]],
            owners=owners.clamp(min=0),
        )
        operation_loss = F.nll_loss(operations.flatten(0, 1), group["operations"].flatten(), reduction="sum")
        asked = group["requests"]
        request_loss = F.binary_cross_entropy_with_logits(
            requests, (asked == 1).float(), (asked != IGNORED).float(), reduction="sum"
        )
        stirred = (group["operations"] > Operation.KEEP) | (asked == 1)
        known = (group["operations"] != IGNORED) | (asked != IGNORED)
        for urgency in urgencies:
            operation_loss = operation_loss + _URGENCY_WEIGHT * F.binary_cross_entropy_with_logits(
                urgency, stirred.float(), known.float(), reduction="sum"
            )

        # A span's likelihood is summed over the value's mentions.
        turn, slot, choice = group["values"].unbind(1)
        firsts, lasts = group["spans"].unbind(2)
        pair = turn * starts.shape[1] + slot
        starts, stops = _rows(starts.flatten(0, 1), pair), _rows(ends.flatten(0, 1), pair)
        going_on = F.logsigmoid(-stops)
        gone_on = going_on.cumsum(1)
        spans = (starts - gone_on + going_on).gather(1, firsts.clamp(min=0))
        spans = spans + (gone_on + stops).gather(1, lasts.clamp(min=0))
        span_losses = -spans.masked_fill(firsts == IGNORED, MASKED).logsumexp(1) * (firsts[:, 0] != IGNORED)

        # One value is chosen among the slot's. A list's are each in or out, and its items share that loss.
        scores = _rows(choices, turn).masked_fill(owners[turn] != slot[:, None], MASKED)
        named = choice[:, None] == torch.arange(scores.shape[1], device=scores.device)
        siblings = (pair[:, None] == pair).float()
        listed = (siblings @ named.float()).clamp(max=1).float()
        list_losses = F.binary_cross_entropy_with_logits(scores, listed, reduction="none").sum(
            1
        ) / siblings.sum(1)
        is_list = (kinds[turn, slot] == Kind.CHOICE_LIST) & (choice != IGNORED)
        choice_losses = torch.where(is_list, list_losses, F.cross_entropy(scores, choice, reduction="none"))
        value_losses = ((losses * group["weights"]).sum() for losses in (span_losses, choice_losses))
        return torch.stack([operation_loss, request_loss, *value_losses])


def _rows(table: Tensor, index: Tensor) -> Tensor:
    """`table[index]`, by the operation whose gradient is quickest where rows repeat."""
    return F.embedding(index, table)

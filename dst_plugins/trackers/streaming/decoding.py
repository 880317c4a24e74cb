"""From the reader's outputs to changes. Both engines share this."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from dst_plugins import DONTCARE, Prediction, Slot, Value
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.values import Scalar, fold
from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.layout import Kind, Operation
from dst_plugins.trackers.streaming.memory import Memory
from dst_plugins.trackers.streaming.slots import SchemaText
from dst_plugins.trackers.streaming.text import USER, Exchange

_SPANS = 6  # candidates for a slot, one from each of its likeliest starts
_SPAN_TOKENS = 64
_UNLIKELY = 0.01
_LIST_SHARE = 0.25  # a list takes the items that are at least this likely, relative to its likeliest

Candidates = dict[Scalar, float]  # values, with their probabilities


@dataclass
class Reading:
    """The reader's outputs for some turns of one schema, and what they were read from."""

    schema: SchemaText
    states: Sequence[Mapping[str, Value]]
    windows: Sequence[Sequence[Exchange]]
    rows: np.ndarray
    ages: np.ndarray
    outputs: Sequence[Any]


@dataclass
class Decoder:
    engine: Engine
    memory: Memory
    spelling: Spelling

    def __call__(self, reading: Reading) -> list[Prediction]:
        operations, requests, _, _, choices = reading.outputs
        slots, kinds = reading.schema.schema.slots, reading.schema.kinds
        predictions = [Prediction() for _ in reading.states]
        for turn, slot in np.argwhere(self.engine.fetch(requests) > 0).tolist():
            predictions[turn].requested.append(slots[slot].name)

        operations = self.engine.fetch(operations)
        doubted = (operations[..., Operation.KEEP] < math.log(0.5)) & (kinds != Kind.REQUEST_ONLY)
        turns, indices = np.nonzero(doubted)
        if not len(turns):
            return predictions
        scores = self.engine.fetch(choices, turns)
        spans = self._spans(reading, turns, indices)
        rows = zip(
            turns.tolist(), indices.tolist(), np.exp(operations[doubted]).tolist(), spans, scores, strict=True
        )
        for turn, index, likelihoods, said, choice_scores in rows:
            slot = slots[index]
            current = reading.states[turn].get(slot.name)
            candidates = self._candidates(reading.schema, index, said, choice_scores)
            value, likelihood = _decide(slot, current, likelihoods, candidates)
            if likelihood > likelihoods[Operation.KEEP] and value != current:
                predictions[turn].changes[slot.name] = value
                predictions[turn].confidence[slot.name] = likelihood
        return predictions

    def _spans(self, reading: Reading, turns: np.ndarray, slots: np.ndarray) -> list[list[tuple[str, float]]]:
        """For each (turn, slot), its likeliest stretches of text, each within one message."""
        starts, ends = (self.engine.fetch(output, turns, slots) for output in reading.outputs[2:4])
        pair, width = np.arange(len(turns))[:, None], starts.shape[1]
        firsts = np.argpartition(-starts, min(_SPANS, width) - 1)[:, :_SPANS]
        pairs, ranks = np.nonzero(starts[pair, firsts] > math.log(_UNLIKELY))
        firsts, turns = firsts[pairs, ranks], turns[pairs]

        reach = np.minimum(firsts[:, None] + np.arange(_SPAN_TOKENS), width - 1)
        rows = reading.rows[turns[:, None], reach]
        messages = 2 * reading.ages[turns[:, None], reach] + (self.memory.flags[rows] & USER)
        endings = np.where(messages == messages[:, :1], ends[pairs[:, None], reach], -np.inf)
        # Of ends that are about as likely, as a list's are, a start takes the nearest.
        steps = (endings >= endings.max(1, keepdims=True) - _end_margins(reading, slots[pairs])).argmax(1)
        span = np.arange(len(pairs))
        likelihoods = np.exp(starts[pairs, firsts] + endings[span, steps])
        begins, finishes = self.memory.offsets[rows[:, 0], 0], self.memory.offsets[rows[span, steps], 1]

        found: list[list[tuple[str, float]]] = [[] for _ in slots]
        order = np.lexsort((firsts, pairs))
        columns = (
            column[order].tolist() for column in (pairs, turns, messages[:, 0], begins, finishes, likelihoods)
        )
        taken = (-1, -1, 0)
        for index, turn, message, begin, finish, likelihood in zip(*columns, strict=True):
            words = reading.windows[turn][message // 2][message % 2][begin:finish]
            if (index, message, finish) != taken or reading.schema.kinds[slots[index]] != Kind.TEXT_LIST:
                found[index].append((words, likelihood))
            elif likelihood > found[index][-1][1]:  # two starts for one item of a list
                found[index][-1] = words, likelihood
            taken = index, message, finish
        return found

    def _candidates(
        self, schema: SchemaText, index: int, said: list[tuple[str, float]], scores: np.ndarray
    ) -> Candidates:
        slot, text = schema.schema.slots[index], schema.slots[index]
        spoken: Candidates = {}
        for words, likelihood in said if text.kind != Kind.YES_NO else ():
            value = slot.parse(words if text.values else self.spelling(slot, words))
            if value is not None:
                spoken[value] = spoken.get(value, 0) + likelihood
        if not text.values:
            return spoken
        # The learned choice, and beside it the pointer's belief in words that spell an allowed value.
        own = scores[schema.first_choice[index] : schema.first_choice[index + 1]].tolist()
        best = max(own)
        weights = [math.exp(score - best) for score in own]
        share = (1 - min(sum(spoken.values()), 1) / 2) / sum(weights)
        chosen = {value: likelihood / 2 for value, likelihood in spoken.items()}
        for allowed, weight in zip(text.values, weights, strict=True):
            if weight > _UNLIKELY and (value := slot.parse(allowed)) is not None:
                chosen[value] = chosen.get(value, 0) + weight * share
        return chosen


def _end_margins(reading: Reading, slots: np.ndarray) -> np.ndarray:
    return np.where(reading.schema.kinds[slots] == Kind.TEXT_LIST, -math.log(_LIST_SHARE), 0)[:, None]


def _decide(
    slot: Slot, current: Value | None, operations: list[float], candidates: Candidates
) -> tuple[Value | None, float]:
    """The likeliest new value other than keeping the current one."""
    options: list[tuple[Value | None, float]] = [
        (None, operations[Operation.CLEAR]),
        (DONTCARE, operations[Operation.DONTCARE]),
    ]
    if candidates and not slot.multiple:
        value = max(candidates, key=candidates.__getitem__)
        options.append((value, sum(operations[Operation.SET :]) * min(candidates[value], 1)))
    elif candidates:
        items = [
            item for item, share in candidates.items() if share >= _LIST_SHARE * max(candidates.values())
        ]
        # A span's start and end are each spread over all the items.
        belief = min(sum(candidates[item] for item in items) * (1 if slot.values else len(items)), 1)
        held = current if isinstance(current, list) else [] if current in (None, DONTCARE) else [current]
        others = [item for item in held if fold(item) not in map(fold, items)]
        added = held + [item for item in items if fold(item) not in map(fold, held)]
        setting, adding, removing = operations[Operation.SET :]
        options += [(items, setting * belief), (added, adding * belief + (0 if held else setting * belief))]
        options.append((others or None, removing * belief))
    return max(options, key=lambda option: option[1])

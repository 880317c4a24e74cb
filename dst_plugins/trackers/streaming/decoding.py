"""From the reader's outputs to changes. Both engines share this."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dst_plugins import DONTCARE, Prediction, Slot, Value
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.widening import has_numeral
from dst_plugins.trackers.streaming import lists
from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.host_edits import Recalled
from dst_plugins.trackers.streaming.layout import Kind, Operation
from dst_plugins.trackers.streaming.lists import Candidates, Option
from dst_plugins.trackers.streaming.memory import Memory
from dst_plugins.trackers.streaming.slots import SchemaText, SlotText
from dst_plugins.trackers.streaming.spans import UNLIKELY, Reading, Said, find_spans

_CONVERTING = 5  # raises the odds of "set" for a number that is worked out, which training seldom shows
_POINTED = 0.1


@dataclass
class Decoder:
    engine: Engine
    memory: Memory
    spelling: Spelling

    def __call__(self, reading: Reading) -> tuple[list[Prediction], list[Recalled]]:
        operations, requests, _, _, choices = reading.outputs
        slots = reading.schema.schema.slots
        predictions = [Prediction() for _ in reading.states]
        recalled: list[Recalled] = []
        for turn, index in zip(*(self.engine.fetch(requests) > 0).nonzero(), strict=True):
            predictions[turn].requested.append(slots[index].name)

        operations = self.engine.fetch(operations)
        doubted = operations[..., Operation.KEEP.value] < _doubted_below(reading.schema)
        turns, indices = doubted.nonzero()
        if not len(turns):
            return predictions, recalled
        scores = self.engine.fetch(choices, turns)
        spans = find_spans(self.engine, self.memory, reading, turns, indices)
        rows = zip(
            turns.tolist(), indices.tolist(), np.exp(operations[doubted]).tolist(), spans, scores, strict=True
        )
        for turn, index, likelihoods, said, choice_scores in rows:
            slot = slots[index]
            current = reading.states[turn].get(slot.name)
            likelihoods = _favour_conversion(likelihoods, said)
            candidates = self._candidates(reading.schema, index, said, choice_scores)
            user = reading.windows[turn][0][1]
            value, likelihood = _decide(slot, current, likelihoods, candidates, said, user)
            if likelihood > likelihoods[Operation.KEEP] and value != current:
                predictions[turn].changes[slot.name] = value
                predictions[turn].confidence[slot.name] = likelihood
                source = max(said, key=lambda span: span.likelihood, default=None)
                if source is None or value in (None, DONTCARE):
                    continue
                if current is None and source.age:
                    recalled.append(Recalled(turn, slot.name, source, None))
                elif _is_free_text(slot, current) and source.words.lower() not in user.lower():
                    recalled.append(Recalled(turn, slot.name, source, str(current)))
        return predictions, recalled

    def _candidates(self, schema: SchemaText, index: int, said: list[Said], scores: np.ndarray) -> Candidates:
        slot, text = schema.schema.slots[index], schema.slots[index]
        spoken: Candidates = {}
        for words, likelihood, *_ in said if text.kind != Kind.YES_NO else ():
            value = slot.parse(words if text.values else self.spelling(slot, words))
            if value is not None:
                spoken[value] = spoken.get(value, 0) + likelihood
        if not text.values or (text.counts and not slot.multiple and _settle_a_number(text, said)):
            return spoken
        # The learned choice, and beside it the pointer's belief in words that spell an allowed value.
        own = scores[schema.first_choice[index] : schema.first_choice[index + 1]].tolist()
        if slot.multiple:  # each value is in or out on its own
            odds = {
                slot.parse(value): 1 / (1 + math.exp(-max(s, -30)))
                for value, s in zip(text.values, own, strict=True)
            }
            return {value: likelihood for value, likelihood in odds.items() if value is not None}
        best = max(own)
        weights = [math.exp(score - best) for score in own]
        share = (1 - min(sum(spoken.values()), 1) / 2) / sum(weights)
        chosen = {value: likelihood / 2 for value, likelihood in spoken.items()}
        for allowed, weight in zip(text.values, weights, strict=True):
            if weight > UNLIKELY and (value := slot.parse(allowed)) is not None:
                chosen[value] = chosen.get(value, 0) + weight * share
        return chosen


@lru_cache(maxsize=64)
def _doubted_below(schema: SchemaText) -> np.ndarray:
    """The log probability of "keep" from which each slot's other options are not worth weighing."""
    bounds = np.log(np.where(schema.counts, _CONVERTING / (1 + _CONVERTING), 0.5), dtype=np.float32)
    return np.where(schema.kinds == Kind.REQUEST_ONLY, -np.inf, bounds)


def _is_free_text(slot: Slot, value: Value | None) -> bool:
    return isinstance(value, str) and value != DONTCARE and not slot.values and not slot.multiple


def _favour_conversion(operations: list[float], said: list[Said]) -> list[float]:
    if sum(span.likelihood for span in said if span.worked_out and span.words and not span.age) <= 0.5:
        return operations
    weights = [p * _CONVERTING if code == Operation.SET else p for code, p in enumerate(operations)]
    return [weight / sum(weights) for weight in weights]


def _settle_a_number(slot: SlotText, said: list[Said]) -> bool:
    """Whether the words leave no choice among allowed numbers: "22" is not 2, nor "2 weeks" 2 days."""
    allowed = set(map(parse_number, slot.values))
    settled = (
        s for s in said if s.worked_out or (has_numeral(s.words) and parse_number(s.words) not in allowed)
    )
    return sum(span.likelihood for span in settled) > 0.5


def _decide(
    slot: Slot,
    current: Value | None,
    operations: list[float],
    candidates: Candidates,
    said: list[Said],
    user: str,
) -> Option:
    """The likeliest new value other than keeping the current one."""
    options: list[Option] = [
        (lists.cleared(current, user), operations[Operation.CLEAR]),
        (DONTCARE, operations[Operation.DONTCARE]),
    ]
    if candidates and not slot.multiple:
        value = max(candidates, key=candidates.__getitem__)
        options.append((value, sum(operations[Operation.SET :]) * min(candidates[value], 1)))
    elif candidates:
        just_said = [span.words for span in said if not span.age and span.likelihood > _POINTED]
        options += lists.edits(slot, current, operations, candidates, user, just_said)
    return max(options, key=lambda option: option[1])

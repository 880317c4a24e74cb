"""From one turn's logits to its changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dst_plugins import DONTCARE, Slot, Value, apply_changes
from dst_plugins.core.values import items
from dst_plugins.encoders.supervision import same
from dst_plugins.trackers.trippy.gates import Gate
from dst_plugins.trackers.trippy.inputs import Input, Reader
from dst_plugins.trackers.trippy.network import Logits


class Update(NamedTuple):
    value: Value | None
    confidence: float
    age: int = 0  # how many turns ago the value was said


@dataclass
class Decoder:
    reader: Reader
    read: Input
    logits: Logits  # of this turn, as arrays
    choices: Mapping[str, tuple[str, ...]]

    def updates(self) -> dict[str, Update]:
        """References are resolved last, so that they see what the same turn has set."""
        context, gates = self.read.context, _softmax(self.logits.gates)
        opened = {
            slot: (Gate(row[1:].argmax() + 1), 1 - float(row[Gate.KEEP]))
            for slot in context.schema.tracked
            if (row := gates[self.reader.index[slot.name]])[Gate.KEEP] < 0.5
        }
        updates: dict[str, Update] = {}
        for slot, (gate, confidence) in sorted(opened.items(), key=lambda pair: pair[1][0] == Gate.REFER):
            if gate == Gate.REFER:
                update = self._refer(
                    slot, apply_changes(context.state, {n: u.value for n, u in updates.items()})
                )
            else:
                update = self._copy(slot, gate)
            if update:
                updates[slot.name] = update._replace(confidence=confidence * update.confidence)
        return updates

    def _copy(self, slot: Slot, gate: Gate) -> Update | None:
        if gate in (Gate.CLEAR, Gate.DONTCARE):
            return Update(None if gate == Gate.CLEAR else DONTCARE, 1)
        if gate in (Gate.TRUE, Gate.FALSE):
            value = slot.parse("yes" if gate == Gate.TRUE else "no")
            return None if value is None else Update(value, 1)
        offered = self.reader.parse(slot, self.read.informed.get(slot.name)) if gate == Gate.INFORM else None
        if slot.multiple:
            return self._edit_list(
                slot, gate, self._said_items(slot) if offered is None else [Update(offered, 1)]
            )
        return self._said(slot) if offered is None else Update(offered, 1)

    def _refer(self, slot: Slot, state: Mapping[str, Value]) -> Update | None:
        values = {
            self.reader.index[name]: value
            for name, held in state.items()
            if name != slot.name
            and name in self.reader.index
            and held != DONTCARE
            and not isinstance(held, list | bool)
            if (value := self.reader.parse(slot, str(held))) is not None
        }
        if not values:
            return None
        odds = _softmax(self.logits.sources[self.reader.index[slot.name]])[list(values)]
        return Update(list(values.values())[odds.argmax()], float(odds.max()))

    def _said(self, slot: Slot) -> Update | None:
        """The likeliest span or, if that is likelier, one of the allowed values."""
        row = self.reader.index[slot.name]
        starts, ends = _softmax(self.logits.starts[row]), _softmax(self.logits.ends[row])
        best, first, last = 0.0, 0, 0
        for passage in self.read.passages:
            if passage.stop > passage.start:
                within = slice(passage.start, passage.stop)
                odds = np.maximum.accumulate(starts[within]) * ends[within]
                if odds.max() > best:
                    best, last = float(odds.max()), passage.start + int(odds.argmax())
                    first = passage.start + int(starts[passage.start : last + 1].argmax())
        found = [self._quote(slot, first, last, best)]
        if choices := self.choices[slot.name]:
            odds = _softmax(self.logits.choices[row])
            found.append(self._update(slot, choices[odds.argmax()], float(odds.max())))
        return max(filter(None, found), key=lambda update: update.confidence, default=None)

    def _said_items(self, slot: Slot) -> list[Update]:
        row = self.reader.index[slot.name]
        found: list[Update | None] = []
        if choices := self.choices[slot.name]:
            odds = _sigmoid(self.logits.choices[row])
            found = [self._update(slot, choices[at], float(odds[at])) for at in _likely(odds)]
        else:
            starts, ends = _sigmoid(self.logits.starts[row]), _sigmoid(self.logits.ends[row])
            firsts = _likely(starts)
            for first, limit in zip(firsts, [*firsts[1:], len(ends)], strict=True):
                last = first + int(ends[first:limit].argmax())
                found.append(self._quote(slot, first, last, float(starts[first] * ends[last])))
        return [update for update in found if update]

    def _edit_list(self, slot: Slot, gate: Gate, said: list[Update]) -> Update | None:
        if not said:
            return None
        held = self.read.context.state.get(slot.name)
        values = [] if gate == Gate.SPAN or held == DONTCARE else list(items(held))
        for update in said:
            if gate == Gate.REMOVE:
                values = [value for value in values if not same(value, update.value)]
            elif not any(same(value, update.value) for value in values):
                values += items(update.value)
        return Update(values or None, min(u.confidence for u in said), max(u.age for u in said))

    def _quote(self, slot: Slot, first: int, last: int, confidence: float) -> Update | None:
        for passage in self.read.passages:
            if passage.start <= first <= last < passage.stop:
                counts = slot.type == "number"
                text = passage.tokens.quote(first - passage.shift, last - passage.shift, counts)
                return self._update(slot, text, confidence, passage.age)
        return None

    def _update(self, slot: Slot, text: str, confidence: float, age: int = 0) -> Update | None:
        value = self.reader.parse(slot, text)
        return None if value is None else Update(value, confidence, age)


def _softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(logits / 2)) / 2


def _likely(odds: np.ndarray) -> list[int]:
    """The entries that are more likely than not or, failing that, the likeliest."""
    return np.flatnonzero(odds > 0.5).tolist() or [int(odds.argmax())]

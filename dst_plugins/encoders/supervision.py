"""What a labelled dialogue teaches a tracker that is given the state before each turn."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from dst_plugins import Changes, Dialogue, Schema, Slot, State, Turn, Value
from dst_plugins.core.values import Scalar, alternatives, fold, items
from dst_plugins.training.mentions import Span, find_mentions, find_near_mention


class Transition(NamedTuple):
    turn: Turn
    before: State
    changes: Changes  # as labelled, so with any `a|b` alternatives
    repeated: list[str]  # unchanged slots whose value the user says again: to set them or not is as right


def tracked_slots(dialogues: Sequence[Dialogue]) -> Schema:
    schemas = dict.fromkeys(dialogue.schema for dialogue in dialogues if dialogue.schema)
    return Schema({slot.name: slot for schema in schemas for slot in schema.tracked}.values())


def transitions(
    dialogue: Dialogue, slots: Schema, rng: Random | None = None, resets: float = 0
) -> Iterator[Transition]:
    """In a share `resets` of turns the host has emptied a slot, which has to stay empty."""
    labels: State = {}
    for turn in dialogue.turns:
        previous = labels
        labels = {name: label for name, label in (turn.state or {}).items() if name in slots}
        changes: Changes = {
            name: labels.get(name)
            for name in {**previous, **labels}
            if name not in turn.unknown and not same(previous.get(name), labels.get(name))
        }
        before = {name: plain(label) for name, label in previous.items()}
        repeated = [
            name
            for name, label in previous.items()
            if name not in changes and any(mention(slots[name], item, turn.user) for item in items(label))
        ]
        if rng and before and rng.random() < resets:
            name = rng.choice(list(before))
            if name not in changes and name not in repeated:
                del before[name]
        yield Transition(turn, before, changes, repeated)


def plain(label: Value) -> Value:
    """The first of a label's alternatives."""
    firsts = [item.split("|")[0] if isinstance(item, str) else item for item in items(label)]
    return firsts if isinstance(label, list) else firsts[0]


def same(one: Value | None, other: Value | None) -> bool:
    if one == other:
        return True
    if one is None or other is None:
        return False
    if isinstance(one, list) or isinstance(other, list):
        return set(map(fold, items(plain(one)))) == set(map(fold, items(plain(other))))
    return not set(map(fold, alternatives(one))).isdisjoint(map(fold, alternatives(other)))


def mention(slot: Slot, label: Scalar, text: str, near: bool = False) -> Span | None:
    """Where `text` last gives `label`. With `near`, in a close spelling if in no exact one."""
    spellings = [spelling for spelling in alternatives(label) if spelling.strip()]
    spans = [span for spelling in spellings for span in find_mentions(spelling, text)]
    if slot.type == "number" and not spans:  # "2.5k", "a couple"
        words = sorted(re.finditer(r"\w+(?:[.,]\w+)*", text), key=lambda word: len(word.group()))
        return next((word.span() for word in reversed(words) if slot.parse(word.group()) == label), None)
    if near and not spans:
        spans = [span for spelling in spellings if (span := find_near_mention(spelling, text))]
    return max(spans, default=None)

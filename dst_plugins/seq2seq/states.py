"""States and their changes as words: `slot value slot value ...`, with one entry for each item of a list."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dst_plugins import DONTCARE, Prediction, Schema, Slot, Value
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.values import Scalar, fold, items
from dst_plugins.seq2seq.grammar import END, Node
from dst_plugins.seq2seq.words import Output, Passage, is_marker, spell

NO_PREFERENCE = "__DontCare"
REMOVE = "__Remove"  # empties the slot or, before a value, takes that out of its list
_SEPARATOR = "__,"
_SLOT = "__:"


class Entry(NamedTuple):
    slot: str
    value: Scalar | None  # None only where it removes
    removes: bool = False


class StateNotation:
    def __init__(self, schema: Schema, whole_names: bool, spelling: Spelling) -> None:
        self.schema = schema
        self._spelling = spelling
        self._heads = {slot.name: _head(slot, whole_names) for slot in schema.tracked}
        self._names = {head: name for name, head in self._heads.items()}
        self._openers = {head[0] for head in self._names}
        self._choices = {slot.name: _choices(slot) for slot in schema.tracked}

    def words(self) -> list[str]:
        """All that a state can hold, apart from free text."""
        phrases = [*self._names, *(words for choices in self._choices.values() for words in choices)]
        return [NO_PREFERENCE, REMOVE, *(word for phrase in phrases for word in phrase)]

    def entries(self, before: Mapping[str, Value], after: Mapping[str, Value]) -> Iterator[Entry]:
        """What turns one state into another, in the schema's order."""
        for name in self._heads:
            if before.get(name) == after.get(name):
                continue
            old, new = _by_fold(before.get(name)), _by_fold(after.get(name))
            gone = [item for key, item in old.items() if key not in new]
            if len(gone) < len(old):
                yield from (Entry(name, item, removes=True) for item in gone)
            elif old and (not new or self.schema[name].multiple):
                yield Entry(name, None, removes=True)
            yield from (Entry(name, item) for key, item in new.items() if key not in old)

    def write(self, entry: Entry) -> list[Passage]:
        head = Passage.marks(*self._heads[entry.slot], *([REMOVE] if entry.removes else []))
        if entry.value is None:
            return [head]
        if entry.value == DONTCARE:
            return [head, Passage.marks(NO_PREFERENCE)]
        return [head, Passage.of(entry.value if isinstance(entry.value, str) else fold(entry.value))]

    def read(
        self, output: Output, passages: Sequence[Passage], schema: Schema, state: Mapping[str, Value]
    ) -> tuple[Prediction, bool]:
        """The changes that `output` makes to `state` within `schema`, and whether it was all well-formed."""
        starts = sorted({0, *(index for index, word in enumerate(output.words) if word in self._openers)})
        ends = [len(output.words)] if output.finished and output.words else []  # or its last value may be cut
        prediction, sound = Prediction(), output.finished
        for start, stop in pairwise(starts + ends):
            entry = self._read_entry(output.words[start:stop], passages)
            if entry is None:
                sound = False
            elif entry.slot in schema and not schema[entry.slot].request_only:
                _apply(entry, schema[entry.slot], prediction, state)
                if entry.slot in prediction.changes:
                    chance = math.exp(sum(output.scores[start:stop]))
                    prediction.confidence[entry.slot] = min(chance, prediction.confidence.get(entry.slot, 1))
        return prediction, sound

    def grammar(self, removals: bool) -> Node:
        root = Node({END: Node()})
        done, text = Node(rest=root), Node(rest=root)
        text.text = text
        for name, head in self._heads.items():
            values = [root.grow(*head)]
            if removals:
                (removal := values[0].grow(REMOVE)).rest = root
                values += [removal] if self.schema[name].multiple else []
            for value in values:
                value.edges[NO_PREFERENCE] = done
                value.text = None if self._choices[name] else text
                for words in self._choices[name]:
                    value.grow(*words).rest = root
        return root

    def _read_entry(self, words: list[str], passages: Sequence[Passage]) -> Entry | None:
        size = next((index + 1 for index, word in enumerate(words) if word.startswith(_SLOT)), 0)
        name = self._names.get(tuple(words[:size]))
        removes = words[size : size + 1] == [REMOVE]
        words = words[size + removes :]
        if name is None:
            return None
        if not words:
            return Entry(name, None, removes) if removes else None
        if words == [NO_PREFERENCE]:
            return Entry(name, DONTCARE, removes)
        if any(map(is_marker, words)):
            return None
        slot = self.schema[name]
        chosen = self._choices[name].get(tuple(words))
        value = slot.parse(chosen or self._spelling(slot, spell(words, passages, slot.type == "number")))
        return None if value is None else Entry(name, value, removes)


def _head(slot: Slot, whole_names: bool) -> tuple[str, ...]:
    if whole_names:
        return (_SLOT + slot.name,)
    return (_SEPARATOR, *Passage.of(slot.domain).words, _SLOT + slot.short_name)


def _choices(slot: Slot) -> dict[tuple[str, ...], str]:
    """None for a number, which is written in the user's own words."""
    values = {"boolean": ("true", "false"), "number": (), "text": slot.values}[slot.type]
    return {tuple(Passage.of(value).words): value for value in values}


def _by_fold(value: Value | None) -> dict[str, Scalar]:
    return {fold(item): item for item in items(value)}


def _apply(entry: Entry, slot: Slot, prediction: Prediction, state: Mapping[str, Value]) -> None:
    held = prediction.changes.get(slot.name, state.get(slot.name))
    kept = _by_fold(held)
    if entry.value is None:
        kept = {}
    elif entry.removes:
        kept.pop(fold(entry.value), None)
    elif (value := slot.parse(str(entry.value))) is not None and fold(value) not in kept:
        adds = slot.multiple and DONTCARE not in (value, *kept)
        kept = {**(kept if adds else {}), fold(value): value}
    if kept != _by_fold(held):
        values = list(kept.values())
        listed = slot.multiple and values != [DONTCARE]
        prediction.changes[slot.name] = None if not values else values if listed else values[0]


def same_value(first: Value | None, second: Value | None) -> bool:
    return _by_fold(first).keys() == _by_fold(second).keys()

"""Which tokens can come next in a well-formed state, and what a finished value says."""

from collections import defaultdict

from dst_plugins import DONTCARE, Schema, Slot, Value
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.values import Scalar, items
from dst_plugins.encoders.supervision import same
from dst_plugins.trackers.comer.inputs import Input
from dst_plugins.trackers.comer.vocabulary import NO_PREFERENCE, Path, Vocabulary, is_open, text_of


class Grammar:
    """Allows all that was trained, even for a part of the schema, or the rest would be bent to fit it."""

    def __init__(self, vocabulary: Vocabulary, spelling: Spelling, schema: Schema) -> None:
        self.vocabulary, self.spelling = vocabulary, spelling
        self.slot_at = {vocabulary.paths[slot.name]: slot for slot in schema.tracked}
        self._names: dict[Path, set[int]] = defaultdict(set)
        self._spellings: dict[tuple[str, Path], str] = {}
        self._onward: dict[tuple[str, Path], set[int]] = defaultdict(set)  # a trie for each slot
        for slot in dict.fromkeys([*schema.tracked, *vocabulary.slots.tracked]):
            path = vocabulary.paths[slot.name]
            for level, token in enumerate(path):
                self._names[path[:level]].add(token)
            for text in vocabulary.spellings(slot):
                tokens = tuple(vocabulary.tokenizer(text).ids)
                self._spellings.setdefault((slot.name, tokens), text)
                for at, token in enumerate([*tokens, vocabulary.end]):
                    self._onward[slot.name, tokens[:at]].add(token)

    def names(self, path: Path) -> set[int]:
        """The domains, or the slots of a domain."""
        return self._names.get(path, set())

    def allowed(self, read: Input, path: Path, written: list[int]) -> list[int]:
        """A name comes once. A value is a known one or, in an open slot, whole words of an input."""
        end = self.vocabulary.end
        if path not in self.slot_at:
            return sorted(self.names(path).difference(written) | {end})
        slot, item = self.slot_at[path], self._split(written)[-1]
        tokens = set(self._onward.get((slot.name, tuple(item)), ()))
        copies = is_open(slot) or is_open(self.vocabulary.slots[slot.name])
        for passage, first in read.runs(item) if copies else ():
            tokens.update(passage.ids[first + len(item) : first + len(item) + 1])
            if item and passage.starts_word(first + len(item)):
                tokens.add(end)
        if slot.multiple and end in tokens:
            tokens.add(self.vocabulary.next_item)
        return sorted(tokens if written else tokens | {end})

    def value(self, read: Input, slot: Slot, written: list[int]) -> Value | None:
        """In the slot's type and the source's spelling, or None where `written` is no value of it."""
        values: list[Scalar] = []
        for tokens in self._split(written):
            value = self._item(read, slot, tokens)
            if value is None or (values and not slot.multiple):
                return None
            values.append(value)
        if DONTCARE in values:
            return DONTCARE
        return list(dict.fromkeys(values)) if slot.multiple else values[0]

    def _item(self, read: Input, slot: Slot, tokens: list[int]) -> Scalar | None:
        tokenizer = self.vocabulary.tokenizer
        if not tokens or tokenizer.start in tokens or max(tokens) >= tokenizer.size:
            return None
        known = self._spellings.get((slot.name, tuple(tokens)))
        if known == NO_PREFERENCE:
            return DONTCARE
        text = read.quote(tokens, slot.type == "number") or known or tokenizer.backend.decode(tokens)
        held = (item for item in items(read.state.get(slot.name)) if same(text_of(item), text))
        return next(held, slot.parse(self.spelling(slot, text)))

    def _split(self, written: list[int]) -> list[list[int]]:
        parts: list[list[int]] = [[]]
        for token in written:
            if token == self.vocabulary.next_item:
                parts.append([])
            else:
                parts[-1].append(token)
        return parts

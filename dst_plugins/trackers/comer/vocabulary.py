"""The encoder's tokens, then one item for each mark, domain and slot; and states written in them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from dst_plugins import DONTCARE, Schema, Slot, Value
from dst_plugins.core.values import Scalar, alternatives, fold, items
from dst_plugins.encoders.supervision import Transition, mention, plain
from dst_plugins.encoders.tokenizer import Tokenizer
from dst_plugins.trackers.comer.settings import Settings

Path = tuple[int, ...]  # a slot's domain and its own name or, without nesting, the two as one

NO_PREFERENCE = "do not care"
_MARKS = ["-", ",", ";", "and also"]  # never the tokens that the same characters are in a text
_WORD = re.compile(r"\w+|\S")


class Vocabulary:
    def __init__(
        self, settings: Settings, tokenizer: Tokenizer, slots: Schema, known: Mapping[str, Sequence[str]]
    ) -> None:
        """`slots` are in the order to write them. `known` are values that a turn meant but did not spell."""
        self.settings, self.tokenizer, self.slots, self.known = settings, tokenizer, slots, known
        self.start, self.end = tokenizer.start, tokenizer.separator
        self.dash, self.comma, self.semicolon, self.next_item = range(
            tokenizer.size, tokenizer.size + len(_MARKS)
        )

        names: dict[tuple[int, str], int] = {}
        self.paths: dict[str, Path] = {}
        for slot in slots:
            parts = enumerate([slot.domain, slot.short_name] if settings.nested else [slot.name])
            self.paths[slot.name] = tuple(
                names.setdefault(part, self.next_item + 1 + len(names)) for part in parts
            )
        self.depth = 2 if settings.nested else 1
        self.extra = [*_MARKS, *(name for _, name in names)]  # the items after the encoder's tokens
        self.size = tokenizer.size + len(self.extra)

    @classmethod
    def learn(
        cls, settings: Settings, tokenizer: Tokenizer, slots: Schema, steps: Iterable[Transition]
    ) -> "Vocabulary":
        filled: Counter[str] = Counter()
        known: dict[str, set[str]] = defaultdict(set)
        for step in steps:
            filled.update(list(step.turn.state or ()))
            for name, label in step.changes.items():
                if is_open(slots[name]) and label != DONTCARE:
                    unsaid = (item for item in items(label) if not _is_spelt(slots[name], item, step))
                    known[name].update(text_of(plain(item)) for item in unsaid)
        ordered = Schema(_by_frequency(settings, slots, filled))
        return cls(settings, tokenizer, ordered, {name: sorted(values) for name, values in known.items()})

    @property
    def generated(self) -> list[int]:
        """What the decoder can write without copying it."""
        if not self.settings.copying:
            return list(range(self.size))
        tokens = {
            token
            for slot in self.slots
            for text in self.spellings(slot)
            for token in self.tokenizer(text).ids
        }
        return sorted({self.end, *tokens, *range(self.next_item, self.size)})

    def spellings(self, slot: Slot) -> list[str]:
        """The values of `slot` that can be written even where no input spells them."""
        allowed = ["yes", "no"] if slot.type == "boolean" else slot.values or self.known.get(slot.name, [])
        return [NO_PREFERENCE, *allowed]

    def write_value(self, texts: Iterable[str]) -> list[int]:
        """The items of a list, or a single value."""
        return [token for text in texts for token in (self.next_item, *self.tokenizer(text).ids)][1:]

    def write_belief(self, state: Mapping[str, Value]) -> list[int]:
        """`domain - slot , value ; slot , value ; domain - ...`"""
        tokens, domain = [self.start], None
        for name in filter(state.__contains__, self.paths):
            path = self.paths[name]
            if self.settings.nested and path[0] != domain:
                tokens += [domain := path[0], self.dash]
            value = self.write_value(map(text_of, items(state[name])))[: self.settings.max_steps]
            tokens += [path[-1], self.comma, *value, self.semicolon]
        return [*tokens, self.end]

    def show(self, token: int) -> str:
        size = self.tokenizer.size
        return self.extra[token - size] if token >= size else self.tokenizer.backend.id_to_token(token) or ""


def is_open(slot: Slot) -> bool:
    return not slot.values and slot.type != "boolean"


def text_of(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return NO_PREFERENCE if value == DONTCARE else fold(value) if isinstance(value, float) else str(value)


def _by_frequency(settings: Settings, slots: Schema, filled: Counter[str]) -> list[Slot]:
    """Frequent domains first and, in each, the slots that are frequent in it, or else in the whole corpus."""
    domains: Counter[str] = Counter()
    short_names: Counter[str] = Counter()
    for slot in slots:
        domains[slot.domain] += filled[slot.name]
        short_names[slot.short_name] += filled[slot.name]
    ranked = sorted(
        slots, key=lambda s: -(filled[s.name] if settings.local_order else short_names[s.short_name])
    )
    return sorted(ranked, key=lambda slot: (-domains[slot.domain], slot.domain))


def _is_spelt(slot: Slot, label: Scalar, step: Transition) -> bool:
    text = "\n".join([step.turn.user, step.turn.system, *map(str, step.before.values())])
    if slot.type == "number":
        return mention(slot, label, text) is not None
    return any(_words(spelling) in _words(text) for spelling in alternatives(label))


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "

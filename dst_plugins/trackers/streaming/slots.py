"""A schema as the reader sees it."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dst_plugins import Schema, Slot, Value
from dst_plugins.core.values import TRUTHS, fold
from dst_plugins.trackers.streaming.layout import Kind

_YES_NO = {word: "yes" if truth else "no" for word, truth in TRUTHS.items()}
_WORD_BREAK = re.compile(r"_+|\.(?!\d)|(?<=[a-z])(?=[A-Z])")
_COUNT = re.compile(r"0|[1-9]\d{0,2}")
_LONGEST_TEXT = 300  # characters of a description that are read


@dataclass(frozen=True, slots=True)
class SlotText:
    kind: Kind
    meaning: str  # what the encoder reads
    probes: tuple[str, str, str]  # its name, its description and its allowed values
    choices: tuple[str, ...]  # what the encoder reads for each of `values`
    values: tuple[str, ...]
    counts: bool  # it takes numbers, even if it spells them as text


class SchemaText:
    """A schema's slots side by side, and all their allowed values in one list."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.slots = [describe(slot) for slot in schema]
        self.index = {slot.name: index for index, slot in enumerate(schema)}
        domains: dict[str, int] = {}
        self.domains = np.array([domains.setdefault(slot.domain, len(domains)) for slot in schema])
        self.kinds = np.array([slot.kind for slot in self.slots])
        self.counts = np.array([slot.counts for slot in self.slots])
        sizes = [len(slot.choices) for slot in self.slots]
        self.first_choice: list[int] = np.cumsum([0, *sizes]).tolist()
        # One more choice, which is no slot's, keeps the list from being empty.
        self.choices = [*(choice for slot in self.slots for choice in slot.choices), ""]
        self.owners = np.append(np.repeat(np.arange(len(sizes)), sizes), 0)


@lru_cache(maxsize=50_000)
def describe(slot: Slot) -> SlotText:
    values = ("yes", "no") if slot.type == "boolean" else slot.values
    choices = tuple(_YES_NO.get(fold(value)) or _words(value) for value in values)
    if slot.request_only:
        kind, values, choices = Kind.REQUEST_ONLY, (), ()
    elif slot.multiple:
        kind = Kind.CHOICE_LIST if values else Kind.TEXT_LIST
    elif values:
        kind = Kind.YES_NO if set(choices) == {"yes", "no"} else Kind.CHOICE
    else:
        kind = Kind.NUMBER if slot.type == "number" else Kind.TEXT
    domain, name = _words(re.sub(r"_\d+$", "", slot.domain)), _words(slot.short_name)
    description = slot.description[:_LONGEST_TEXT]
    meaning = f"{domain} {name}".strip() + (f": {description}" if description else "")
    probes = name, description or f"{domain} {name}", " ".join(choices[:12])
    counts = slot.type == "number" or (bool(values) and all(map(_COUNT.fullmatch, values)))
    return SlotText(kind, meaning, probes, choices, values, counts)


def value_text(value: Value) -> str:
    """The words that stand for a value which a slot holds."""
    if isinstance(value, list):
        return " ".join(map(value_text, value))
    text = str(value)[:_LONGEST_TEXT]
    return _YES_NO.get(text.lower(), text)


def _words(identifier: str) -> str:
    return _WORD_BREAK.sub(" ", identifier[:_LONGEST_TEXT]).strip().lower()

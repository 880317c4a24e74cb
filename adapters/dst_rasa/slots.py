"""One Rasa slot as a tracker sees it, and values on their way between the two."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dst_plugins import DONTCARE, InputError, Slot, Value
from dst_rasa.mappings import SlotMapping, as_list, carrier, of_type
from dst_rasa.options import COMPONENT, SlotOptions, SlotType

_TYPES: dict[str, SlotType] = {"float": "number", "bool": "boolean"}
_COUNTING_DIMENSIONS = {"number", "ordinal", "amount-of-money"}  # Duckling's, whose value is a bare number
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_ANSWERING_INTENTS = {
    True: re.compile(r"(.*_)?(affirm(ative|ation)?|yes|agree|accept)|confirm", re.I),
    False: re.compile(r"(.*_)?(deny|no|disagree|decline|reject)|negative|negate", re.I),
}
_NO_VALUES = ("null", "", "__other__", DONTCARE)
_NUMERAL = re.compile(r"-?\d+(\.\d+)?")


@dataclass(frozen=True)
class TrackedSlot:
    slot: Slot
    mappings: Sequence[SlotMapping]  # the bot's own
    carriers: Sequence[SlotMapping]  # those that bring the tracker's values
    spellings: Mapping[Any, Any]  # the bot's value for each of the tracker's; empty where any will do
    dontcare: Any  # None where the slot has no way to say it
    is_list: bool

    @classmethod
    def of(
        cls,
        name: str,
        declared: Mapping[str, Any],
        options: SlotOptions | None,
        question: str,
        dimensions: Sequence[str],
    ) -> "TrackedSlot | None":
        """None for a slot that is left to the bot. `dimensions` are the entities that Duckling finds."""
        mappings, kind = declared.get("mappings") or [], declared.get("type")
        sources = _sources(mappings, listed=options is not None)
        if not sources:
            return None
        options = options or SlotOptions()
        if kind in ("float", "bool", "categorical") and (
            options.type or (options.values and kind != "float")
        ):
            raise InputError(f"{COMPONENT}: slot {name!r} is a {kind} slot, so the domain says what it takes")
        by_intent = [mapping["value"] for mapping in of_type(sources, "from_intent")]
        takes_any = len(by_intent) < len(sources)
        listed = options.values or (declared.get("values") if kind == "categorical" else None) or []
        values = listed if takes_any else by_intent
        values = [v for v in values if v is not None and str(v).lower() not in _NO_VALUES]

        answers = _answers(mappings)
        spellings: dict[Any, Any]
        slot_type = options.type or _TYPES.get(str(kind)) or _infer_type(values, answers, sources, dimensions)
        if slot_type == "boolean":
            truths = {_TRUTHS[str(v).lower()]: v for v in values if str(v).lower() in _TRUTHS}
            spellings = (truths if values else {True: True, False: False}) | answers
            allowed: tuple[str, ...] = ()
        else:
            allowed = tuple(dict.fromkeys(map(str, values)))
            spellings = {Slot(name, type=slot_type).parse(str(v)): v for v in values}
        multiple = kind == "list" and takes_any and slot_type != "boolean"
        slot = Slot(name, options.description or question, allowed, slot_type, multiple)

        dontcare = options.dontcare
        if dontcare is None and takes_any:
            free = kind in ("text", "any") and not listed
            dontcare = DONTCARE if free else next((v for v in listed if str(v).lower() == DONTCARE), None)
        carriers = [carrier(name, like) for like in sources]
        carriers = [mapping for index, mapping in enumerate(carriers) if mapping not in carriers[:index]]
        return cls(slot, mappings, carriers, spellings, dontcare, kind == "list")

    @property
    def name(self) -> str:
        return self.slot.name

    @cached_property
    def entities(self) -> frozenset[str]:
        """The kinds of entity that fill it by the bot's own mappings."""
        return frozenset(mapping["entity"] for mapping in of_type(self.mappings, "from_entity"))

    @cached_property
    def all_mappings(self) -> list[SlotMapping]:
        """The first mapping that gives a value wins, so ours lead, but for custom ones that always ran."""
        custom = [mapping.get("type") == "custom" for mapping in self.mappings]
        lead = [*custom, False].index(False)
        return [*self.mappings[:lead], *self.carriers, *self.mappings[lead:]]

    def to_bot(self, value: Value) -> list[Any]:
        """A tracker's value as the slot's own: several for a list, and none where it cannot take it."""
        if value in (DONTCARE, [DONTCARE]):
            return as_list(self.dontcare) if self.is_list or self.dontcare is None else [self.dontcare]
        items = [self._parse(item) for item in as_list(value)]
        if None in items or (len(items) > 1 and not self.slot.multiple):
            return []
        if self.spellings:
            return [self.spellings[item] for item in items if item in self.spellings]
        return items

    def from_bot(self, value: Any) -> Value | None:
        """The slot's value, whatever an action put there, as a tracker's state."""
        items = [self._from_bot(item) for item in as_list(value) if item not in (None, "")]
        if not items:
            return None
        return items if self.slot.multiple and items != [DONTCARE] else items[-1]

    def _parse(self, item: Any) -> Any:
        if self.slot.type == "number" and type(item) in (int, float):
            return item if math.isfinite(item) else None
        parsed = self.slot.parse(str(item))
        return None if parsed == DONTCARE else parsed

    def _from_bot(self, item: Any) -> Any:
        for ours, theirs in self.spellings.items():
            if item == theirs:
                return ours
        if item == self.dontcare:
            return DONTCARE
        parsed = self._parse(item)
        return str(item) if parsed is None else parsed


def answer_of(intent: str) -> bool | None:
    """Whether an intent, going by its name, is a plain yes or a plain no."""
    return next((truth for truth, name in _ANSWERING_INTENTS.items() if name.fullmatch(str(intent))), None)


def _sources(mappings: Sequence[SlotMapping], listed: bool) -> list[SlotMapping]:
    """The mappings within whose filters the tracker may fill the slot."""
    by_entity = of_type(mappings, "from_entity")
    by_intent = [m for m in of_type(mappings, "from_intent") if isinstance(m.get("value"), str | int | float)]
    by_text = of_type(mappings, "from_text")
    if by_entity or (by_intent and not by_text):
        return by_entity + by_intent
    if listed:
        return (of_type(mappings, "from_text", "custom") or [{}]) + by_intent
    return []


def _answers(mappings: Sequence[SlotMapping]) -> dict[bool, Any]:
    """The values that the slot's mappings give for a plain yes and a plain no."""
    return {
        truth: mapping.get("value")
        for mapping in reversed(of_type(mappings, "from_intent"))
        for truth in map(answer_of, as_list(mapping.get("intent")))
        if truth is not None
    }


def _infer_type(
    values: Sequence[Any],
    answers: Mapping[bool, Any],
    sources: Sequence[SlotMapping],
    dimensions: Sequence[str],
) -> SlotType:
    if not values:
        counting = _COUNTING_DIMENSIONS.intersection(dimensions)
        return "number" if all(source.get("entity") in counting for source in sources) else "text"
    if all(v in answers.values() for v in values) or all(str(v).lower() in _TRUTHS for v in values):
        return "boolean"
    return "number" if all(type(v) is not bool and _NUMERAL.fullmatch(str(v)) for v in values) else "text"

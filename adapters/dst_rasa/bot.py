"""A bot's domain, as far as tracking goes: its tracked slots, its forms and its questions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from dst_plugins import InputError, Schema, State, limits
from dst_rasa.mappings import (
    ENTITY,
    Situation,
    SlotMapping,
    allows_intent,
    as_list,
    conditions_hold,
    forms_of,
    is_added,
    overruled,
)
from dst_rasa.options import COMPONENT, Options, is_named
from dst_rasa.slots import TrackedSlot

PLACEHOLDER = re.compile(r"(?<!\{)\{([^\n{}]+)\}")

_CARRYING_ENTITY = {ENTITY: {"influence_conversation": False}}  # or no story would match any more
_OWN_SLOTS = ("requested_slot", "session_started_metadata")
_DUCKLING_DIMENSIONS = [
    *("amount-of-money", "credit-card-number", "distance", "duration", "email", "number", "ordinal"),
    *("phone-number", "quantity", "temperature", "time", "url", "volume"),
]


def outline(domain: Mapping[str, Any], config: Mapping[str, Any]) -> dict[str, Any]:
    """All that `Bot` reads of a domain and a config, so that other changes leave Rasa's cache valid."""
    slots = {
        name: {**slot, "mappings": [m for m in slot.get("mappings") or [] if not is_added(m, name)]}
        for name, slot in (domain.get("slots") or {}).items()
        if name not in _OWN_SLOTS
    }
    texts = {
        name: [str(variant["text"]) for variant in variants or [] if variant.get("text")]
        for name, variants in (domain.get("responses") or {}).items()
    }
    duckling = (c for c in config.get("pipeline") or [] if is_named(c, "DucklingEntityExtractor"))
    actions = str(domain.get("actions"))
    fallbacks = [policy.get("core_fallback_action_name") for policy in config.get("policies") or []]
    return {
        "slots": slots,
        "forms": {name: form or {} for name, form in (domain.get("forms") or {}).items()},
        "responses": {
            name: variants
            for name, variants in texts.items()
            if name.startswith("utter_ask_") or slots.keys() & set(PLACEHOLDER.findall(" ".join(variants)))
        },
        "duckling": next(duckling, None),
        "extracts_by_action": "action_validate_slot_mappings" in actions,
        "has_fallback": "utter_default" in texts or "action_default_fallback" in actions or any(fallbacks),
    }


class Bot:
    def __init__(self, outline: Mapping[str, Any], options: Options) -> None:
        self.declared: dict[str, dict[str, Any]] = outline["slots"]
        self.forms: dict[str, dict[str, Any]] = outline["forms"]
        self.responses: dict[str, list[str]] = outline["responses"]
        self.duckling: dict[str, Any] | None = outline["duckling"]
        self.extracts_by_action: bool = outline["extracts_by_action"]
        self.has_fallback: bool = outline["has_fallback"]  # or what a form turns down gets no reply
        self.dimensions = (self.duckling.get("dimensions") or _DUCKLING_DIMENSIONS) if self.duckling else []

        chosen = options.slots or {}
        if self.declared and (unknown := [name for name in chosen if name not in self.declared]):
            known = ", ".join(self.declared)
            raise InputError(f"{COMPONENT}: the domain has no slot {unknown[0]!r}; it has {known}")
        slots = (
            TrackedSlot.of(name, declared, chosen.get(name), self.description(name), self.dimensions)
            for name, declared in self.declared.items()
            if name in chosen or not chosen
        )
        self.tracked = {slot.name: slot for slot in slots if slot}
        self.schema = Schema(slot.slot for slot in self.tracked.values())

    def questions(self, slot: str) -> list[str]:
        """Every wording of the question for `slot`, placeholders and all."""
        names = [f"utter_ask_{slot}", *(f"utter_ask_{form}_{slot}" for form in self.forms)]
        return [text for name in names for text in self.responses.get(name, [])]

    def description(self, slot: str) -> str:
        """The first of its questions with the fewest placeholders, without them."""
        question = min(self.questions(slot), key=lambda text: len(PLACEHOLDER.findall(text)), default="")
        question = re.sub(r"[ ,]+(?=[?!.,](\s|$))", "", " ".join(PLACEHOLDER.sub("", question).split()))
        return question.lstrip(", ")[-limits.LABEL_CHARACTERS :]

    def question(self, slot: str) -> str:
        """What stands in for a question that the bot put without text."""
        described = self.schema[slot].description if slot in self.schema else ""
        return self.description(slot) or f"{described or slot.replace('_', ' ')}?"

    def required_slots(self, form: str | None) -> list[str]:
        return list(self.forms.get(form or "", {}).get("required_slots") or ())

    def state(self, values: Mapping[str, Any]) -> State:
        """The tracker's state, from the values of Rasa's slots."""
        state = {name: slot.from_bot(values.get(name)) for name, slot in self.tracked.items()}
        return {name: value for name, value in state.items() if value is not None}

    def mappings(self, slot: str) -> list[SlotMapping]:
        """The slot's mappings in the domain that Rasa is given."""
        if slot in self.tracked:
            return self.tracked[slot].all_mappings
        # What the tracker overrules for its own slots must still reach the others.
        contested = {entity for tracked in self.tracked.values() for entity in tracked.entities}
        return [
            variant
            for mapping in self.declared.get(slot, {}).get("mappings") or []
            for variant in (
                [mapping, overruled(mapping)] if mapping.get("entity") in contested else [mapping]
            )
        ]

    def extend(self, domain: Mapping[str, Any]) -> dict[str, Any]:
        """`domain`, with the entity and the mappings that carry the tracker's values."""
        entities = [entity for entity in domain.get("entities") or [] if entity != _CARRYING_ENTITY]
        if any(ENTITY in (entity if isinstance(entity, dict) else [entity]) for entity in entities):
            raise InputError(f"{COMPONENT} needs the entity name {ENTITY!r}: rename the domain's own")
        slots = {name: {**domain["slots"][name], "mappings": self.mappings(name)} for name in self.declared}
        return {
            **domain,
            "entities": [*entities, _CARRYING_ENTITY],
            "slots": {**domain["slots"], **slots},
        }

    def applies(self, mapping: SlotMapping, slot: str, now: Situation) -> bool:
        """Whether Rasa's slot extraction considers `mapping`, one of the slot's, for a message."""
        form = self.forms.get(now.form or "", {})
        ignored = (
            form.get("ignored_intents")
            if now.form in forms_of(mapping) or not mapping.get("conditions")
            else None
        )
        return (
            allows_intent(mapping, now.intent, as_list(ignored))
            and conditions_hold(mapping, slot, now)
            and not self._is_ambiguous(mapping, slot, now)
        )

    def may_apply(self, mapping: SlotMapping, slot: str, now: Situation) -> bool:
        """Now, or when the message starts a form, which extracts slots from it again."""
        starts = (replace(now, form=form, rejected=False) for form in forms_of(mapping) if form != now.form)
        return any(self.applies(mapping, slot, situation) for situation in (now, *starts))

    def _is_ambiguous(self, mapping: SlotMapping, slot: str, now: Situation) -> bool:
        """Inside a form, a mapping that two of its slots share fills only the requested one."""
        required = self.required_slots(now.form)
        if mapping["type"] != "from_entity" or slot == now.requested_slot or slot not in required:
            return False
        return sum(self.mappings(name).count(mapping) for name in required) > 1

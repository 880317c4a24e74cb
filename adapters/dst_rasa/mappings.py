"""Slot mappings: those that carry the tracker's values, and when Rasa applies one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

ENTITY = "dst"  # carries a value to the slot that its role names
OVERRULED = "dst_overruled"  # the group of another extractor's entity that must not fill a tracked slot

SlotMapping = dict[str, Any]
Entity = dict[str, Any]

_FILTERS = ("conditions", "intent", "not_intent")


@dataclass(frozen=True)
class Situation:
    """What decides whether a mapping applies to a message."""

    intent: str | None = None
    form: str | None = None
    requested_slot: str | None = None
    rejected: bool = False  # the form turned down an earlier message, and has not run since


def of_type(mappings: Sequence[SlotMapping], *types: str) -> list[SlotMapping]:
    return [mapping for mapping in mappings if mapping.get("type") in types]


def as_list(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def carrier(slot: str, like: SlotMapping) -> SlotMapping:
    """Brings the tracker's value to `slot` under the same filters as one of the bot's own mappings.

    That of a `from_intent` mapping stands in for the intent, and takes only that mapping's value.
    """
    mapping = {"type": "from_entity", "entity": ENTITY, "role": slot}
    mapping |= {key: like[key] for key in _FILTERS if like.get(key)}
    if like.get("type") == "from_intent":
        mapping.pop("intent", None)
        mapping["group"] = str(like.get("value"))
    return mapping


def overruled(entity: Entity) -> Entity:
    """The entity, still there for stories but out of reach of its mappings; or a mapping that reaches it."""
    return {**entity, "role" if entity.get("group") else "group": OVERRULED}


def is_added(mapping: SlotMapping, slot: str) -> bool:
    """Whether it is one of ours, as in a domain that `rasa interactive` wrote back."""
    role, group = mapping.get("role"), mapping.get("group")
    return (mapping.get("entity"), role) == (ENTITY, slot) or OVERRULED in (role, group)


def takes(mapping: SlotMapping, entity: Entity) -> bool:
    return mapping.get("type") == "from_entity" and all(
        mapping.get(key) == entity.get(key) for key in ("entity", "role", "group")
    )


def allows_intent(mapping: SlotMapping, intent: str | None, ignored: Sequence[str]) -> bool:
    if wanted := as_list(mapping.get("intent")):
        return intent in wanted
    return intent not in (*as_list(mapping.get("not_intent")), *ignored)


def conditions_hold(mapping: SlotMapping, slot: str, now: Situation) -> bool:
    if not mapping.get("conditions") or mapping["type"] == "from_trigger_intent":
        return True
    if now.rejected and now.requested_slot == slot:
        return False
    return any(
        condition.get("active_loop") == now.form
        and (not now.form or condition.get("requested_slot") in (None, now.requested_slot))
        for condition in mapping["conditions"]
    )


def forms_of(mapping: SlotMapping) -> list[str]:
    """The forms that its conditions name."""
    return [form for condition in mapping.get("conditions") or [] if (form := condition.get("active_loop"))]

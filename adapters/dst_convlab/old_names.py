"""MultiWOZ's names in ConvLab-2, which the simulator and the rule policy still use inside.

`reverse_da`, `reverse_da_slot_name_map` and `normalize_domain_slot_value` stand in for those of the corpus's
`preprocess.py`, so they keep its names.
"""

from collections.abc import Mapping
from typing import Any

from dst_plugins import DONTCARE, Schema

BOOKING_SLOTS = ("People", "Stay", "Day", "Time")

reverse_da_slot_name_map: dict[str, Any] = {
    "address": "Addr",
    "postcode": "Post",
    "price range": "Price",
    "arrive by": "Arrive",
    "leave at": "Leave",
    "departure": "Depart",
    "destination": "Dest",
    "entrance fee": "Fee",
    "open hours": "Open",
    "price": "Ticket",
    "train id": "Id",
    "book people": "People",
    "book stay": "Stay",
    "book day": "Day",
    "book time": "Time",
    "duration": "Time",
    "taxi": {"type": "Car", "phone": "Phone"},
}
_INTENTS = {"nooffer": "NoOffer", "nobook": "NoBook", "offerbook": "OfferBook"}
_COLUMNS = {"price range": "pricerange", "arrive by": "arriveBy", "leave at": "leaveAt"}
_VALUES = {"do n't care": DONTCARE, "do nt care": DONTCARE, "?": "", "none": "", "not mentioned": ""}


def old_act(intent: str, domain: str, slot: str, value: str) -> list[str]:
    value = value or ("?" if intent == "request" else "none")
    if domain == "general":
        return [intent, domain, _old_slot(domain, slot), value]
    return [_INTENTS.get(intent, intent.capitalize()), domain.capitalize(), _old_slot(domain, slot), value]


def old_belief_state(belief_state: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    return {
        domain: {
            "semi": {_COLUMNS.get(s, s): value for s, value in slots.items() if not s.startswith("book ")},
            "book": {s.removeprefix("book "): value for s, value in slots.items() if s.startswith("book ")},
        }
        for domain, slots in {"police": {}, **belief_state}.items()
    }


def reverse_da(acts: Mapping[str, list[dict[str, str]]]) -> dict[str, list[list[str]]]:
    """Unified acts as `{"Domain-Intent": [[Slot, value]]}`."""
    old: dict[str, list[list[str]]] = {}
    for act in (act for group in acts.values() for act in group):
        intent, domain, slot, value = old_act(act["intent"], act["domain"], act["slot"], act.get("value", ""))
        old.setdefault(f"{domain}-{intent}", []).append([slot, value])
    return old


def normalize_domain_slot_value(domain: str, slot: str, value: str) -> tuple[str, str, str]:
    """An old act's domain, slot and value in the unified format."""
    domain, slot, value = domain.lower(), slot.lower(), value.strip()
    if slot == "none":
        return domain, "", ""
    return domain, _UNIFIED_SLOTS.get((domain, slot), slot), _VALUES.get(value, value)


def _old_slot(domain: str, slot: str) -> str:
    names = reverse_da_slot_name_map | reverse_da_slot_name_map.get(domain, {})
    return names.get(slot, slot.capitalize()) if slot else "none"


_UNIFIED_SLOTS = {
    (slot.domain, old.lower()): slot.short_name
    for slot in Schema.load("multiwoz21")
    for old in (_old_slot(slot.domain, slot.short_name), slot.short_name.replace(" ", ""))
}

"""Slot values and states."""

import math
from collections.abc import Mapping

from dst_plugins.core.errors import InputError

DONTCARE = "dontcare"
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}

Scalar = str | int | float | bool
Value = Scalar | list[Scalar]
State = dict[str, Value]  # filled slots only
Changes = dict[str, Value | None]  # None withdraws a slot


def items(value: Value | None) -> list[Scalar]:
    """A list's items, a single value as one, or none."""
    return [] if value is None else value if isinstance(value, list) else [value]


def filled_slots(state: Mapping[str, Value | None]) -> State:
    """A copy of a state from outside, without its empty slots. Refuses what is not a value."""
    filled: State = {}
    for name, value in state.items():
        if value is None or value == "" or value == []:
            continue
        for item in items(value):
            if not isinstance(item, Scalar) or (isinstance(item, float) and not math.isfinite(item)):
                raise InputError(f"slot {name!r} takes text, a number, true, false or a list of them")
        filled[name] = list(value) if isinstance(value, list) else value
    return filled


def apply_changes(state: Mapping[str, Value], changes: Mapping[str, Value | None]) -> State:
    return {slot: value for slot, value in {**state, **changes}.items() if value is not None}


def diff_states(before: Mapping[str, Value], after: Mapping[str, Value]) -> Changes:
    return {slot: after.get(slot) for slot in {**before, **after} if before.get(slot) != after.get(slot)}


def fold(value: Scalar) -> str:
    """The form in which two values are compared: without case or white space."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "".join(str(value).casefold().split())


def alternatives(label: Scalar) -> list[str]:
    """The spellings that a gold label accepts."""
    return label.split("|") if isinstance(label, str) else [fold(label)]

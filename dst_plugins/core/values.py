"""Slot values and states."""

from collections.abc import Mapping

DONTCARE = "dontcare"

Scalar = str | int | float | bool
Value = Scalar | list[Scalar]
State = dict[str, Value]  # filled slots only
Changes = dict[str, Value | None]  # None withdraws a slot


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

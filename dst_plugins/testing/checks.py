"""Assertions about single predictions."""

import math
from collections.abc import Sequence

import pytest

from dst_plugins import DONTCARE, Context, Prediction, Slot, TrackedTurn
from dst_plugins.core.values import items

Result = Prediction | TrackedTurn


def assert_same(found: Sequence[Result], expected: Sequence[Result], tolerance: float) -> None:
    assert [result.changes for result in found] == [result.changes for result in expected]
    assert [result.requested for result in found] == [result.requested for result in expected]
    for one, other in zip(found, expected, strict=True):
        assert one.confidence == pytest.approx(other.confidence, abs=tolerance)


def assert_fits_schema(context: Context, prediction: Prediction) -> None:
    for name in prediction.requested:
        assert name in context.schema, f"{name!r} was requested, but is no slot"
    for name, value in prediction.changes.items():
        assert name in context.schema, f"{name!r} was changed, but is no slot"
        slot = context.schema[name]
        assert not slot.request_only, f"{name!r} can only be asked about"
        if value is None or value == DONTCARE:
            continue
        assert isinstance(value, list) == slot.multiple, f"{name!r}: only a `multiple` slot takes a list"
        assert value != [], f"{name!r}: None withdraws a slot, not an empty list"
        for item in items(value):
            assert _is_value_of(slot, item), f"{item!r} lacks the type or spelling of {slot}"


def assert_has_confidence(prediction: Prediction) -> None:
    for name in prediction.changes:
        assert 0 <= prediction.confidence.get(name, math.nan) <= 1, f"{name!r} needs a confidence in [0, 1]"


def assert_keeps_case(context: Context, prediction: Prediction) -> None:
    """A free-text value that is in the conversation is written as it is there."""
    said = "\n".join(text for turn in context.turns for text in (turn.system, turn.user))
    given = [*context.state.values(), *(act.value for turn in context.turns for act in turn.acts or ())]
    for name, value in prediction.changes.items():
        if context.schema[name].values or value == DONTCARE or value in given:
            continue
        for item in items(value):
            if isinstance(item, str) and item.lower() in said.lower():
                assert item in said, f"{name!r}: {item!r} has lost the user's case"


def _is_value_of(slot: Slot, item: object) -> bool:
    if item == DONTCARE:
        return True
    if slot.type == "boolean":
        return type(item) is bool
    if slot.type == "number":
        allowed = [slot.parse(value) for value in slot.values]
        is_number = type(item) is int or (type(item) is float and math.isfinite(item))
        return is_number and (not allowed or item in allowed)
    return isinstance(item, str) and slot.parse(item) == item

"""When a predicted value counts as the labelled one."""

from dst_plugins import Slot, Value
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.values import Scalar, alternatives, fold, items
from dst_plugins.data import programs


def matches(slot: Slot, predicted: Value | None, label: Value | None) -> bool:
    """Case and white space are ignored, any of a label's `|` spellings will do, and lists are sets."""
    if predicted is None or label is None:
        return predicted is label
    if isinstance(label, str) and predicted == label:
        return True
    if slot.name == programs.SLOT and isinstance(label, str) and label.startswith("("):
        return programs.same_program(str(predicted), label)
    given = {_comparable(slot, item) for item in items(predicted)}
    accepted = [_spellings(slot, item) for item in items(label)]
    return all(given & spellings for spellings in accepted) and given <= set().union(*accepted)


def is_attainable(slot: Slot, label: Value) -> bool:
    """Whether a tracker that keeps to the slot's type and allowed values could match the label."""
    return not slot.request_only and all(
        any(slot.parse(spelling) is not None for spelling in alternatives(item)) for item in items(label)
    )


def same_label(slot: Slot, before: Value | None, after: Value | None) -> bool:
    """Whether two labels stand for one value: a label that only gains a spelling has not changed."""
    if isinstance(before, str):
        return any(matches(slot, spelling, after) for spelling in (before, *alternatives(before)))
    return before == after or matches(slot, before, after)


def _spellings(slot: Slot, label: Scalar) -> set[str]:
    spellings = (label, *alternatives(label)) if isinstance(label, str) else (label,)
    return {_comparable(slot, spelling) for spelling in spellings}


def _comparable(slot: Slot, value: Scalar) -> str:
    typed = None
    if isinstance(value, str) and slot.type != "text":
        typed = parse_number(value) if slot.type == "number" else slot.parse(value)
    return fold(value if typed is None else typed)

"""What a turn can do to a slot."""

from enum import IntEnum

from dst_plugins import Slot
from dst_plugins.core.values import fold


class Gate(IntEnum):
    KEEP = 0
    DONTCARE = 1
    SPAN = 2
    TRUE = 3
    FALSE = 4
    REFER = 5
    INFORM = 6
    # Beyond the paper
    CLEAR = 7
    ADD = 8  # to a list
    REMOVE = 9


def is_yes_no(slot: Slot) -> bool:
    """A boolean, or a slot that spells one as text, as MultiWOZ's `hotel.parking` does."""
    return slot.type == "boolean" or (not slot.multiple and set(map(fold, slot.values)) == {"yes", "no"})


def gates_of(slot: Slot, withdrawals: bool) -> set[Gate]:
    gates = {Gate.KEEP, Gate.DONTCARE, *([Gate.CLEAR] if withdrawals else [])}
    if is_yes_no(slot):
        return gates | {Gate.TRUE, Gate.FALSE}
    if slot.multiple:
        return gates | {Gate.SPAN, Gate.ADD, Gate.REMOVE, Gate.INFORM}
    return gates | {Gate.SPAN, Gate.REFER, Gate.INFORM}

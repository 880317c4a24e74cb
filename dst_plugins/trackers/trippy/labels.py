"""Finds, for each labelled change, the copy mechanism that can make it."""

from dataclasses import dataclass, field

from dst_plugins import DONTCARE, Slot, Value
from dst_plugins.core.values import Scalar, items
from dst_plugins.encoders.supervision import mention, same
from dst_plugins.trackers.trippy.gates import Gate, is_yes_no
from dst_plugins.trackers.trippy.inputs import Input, Passage, Reader


@dataclass(slots=True)
class Label:
    gate: Gate
    spans: list[tuple[int, int]] = field(default_factory=list)  # first and last position in the input
    choices: list[str] = field(default_factory=list)  # allowed values
    sources: list[str] = field(default_factory=list)  # slots that hold the value


def label_change(reader: Reader, read: Input, slot: Slot, value: Value | None) -> Label:
    """The user's own words come first, then the inform memory, another slot and the rest of the input.

    A value that none of them can give trains as `KEEP`.
    """
    settings = reader.settings
    if value is None and not slot.multiple:
        return Label(Gate.CLEAR if settings.withdrawals else Gate.KEEP)
    if value == DONTCARE:
        return Label(Gate.DONTCARE)
    if is_yes_no(slot):
        answers = {Gate.TRUE: slot.parse("yes"), Gate.FALSE: slot.parse("no")}
        return Label(next((gate for gate, answer in answers.items() if same(value, answer)), Gate.KEEP))
    gate, wanted = (
        _list_edit(read.context.state.get(slot.name), value) if slot.multiple else (Gate.SPAN, items(value))
    )
    message, others = read.passages[:1], read.passages[1:]
    said = [_point(slot, item, message, near=True) for item in wanted]
    spans = [span or _point(slot, item, others) for item, span in zip(wanted, said, strict=True)]
    label = Label(gate, [span for span in spans if span])
    if settings.choices:
        label.choices = [allowed for allowed in slot.values if any(same(item, allowed) for item in wanted)]
    if all(said):
        return label
    offered = reader.parse(slot, read.informed.get(slot.name))
    if gate != Gate.REMOVE and len(wanted) == 1 and same(offered, wanted[0]):
        label.gate = Gate.INFORM
    elif not slot.multiple and (
        sources := [n for n, held in read.context.state.items() if same(held, value)]
    ):
        label.gate, label.sources = Gate.REFER, sources
    elif not (label.spans or label.choices):
        label.gate = Gate.CLEAR if value is None and settings.withdrawals else Gate.KEEP
    return label


def _list_edit(before: Value | None, after: Value | None) -> tuple[Gate, list[Scalar]]:
    old = [] if before == DONTCARE else items(before)
    added = [item for item in items(after) if not any(same(item, other) for other in old)]
    removed = [item for item in old if not any(same(item, other) for other in items(after))]
    if not old or (added and removed):
        return Gate.SPAN, items(after)
    return (Gate.ADD, added) if added else (Gate.REMOVE, removed)


def _point(slot: Slot, label: Scalar, passages: list[Passage], near: bool = False) -> tuple[int, int] | None:
    for passage in passages:
        if span := mention(slot, label, passage.tokens.text, near):
            first, last = (index + passage.shift for index in passage.tokens.covering(*span))
            if passage.start <= first <= last:
                return first, last
    return None

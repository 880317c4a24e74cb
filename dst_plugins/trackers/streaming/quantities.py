"""The number that some words stand for in a slot, where it has to be worked out."""

from dst_plugins.core.numbers import parse_number
from dst_plugins.core.widening import widen
from dst_plugins.trackers.streaming.durations import AMOUNT_OF_TIME, in_own_unit
from dst_plugins.trackers.streaming.parties import PARTY, headcount
from dst_plugins.trackers.streaming.slots import SlotText


def work_out(slot: SlotText, text: str, start: int, end: int) -> str:
    """The words `text[start:end]`, or the number that they come to: "" where there is no exact one."""
    party = headcount(slot, text, start, end)
    return in_own_unit(slot, text, start, end) if party is None else party


def find_worked_out(slot: SlotText, value: str, text: str) -> list[tuple[int, int]]:
    """The spans of `text` that come to `value`."""
    number = parse_number(value)
    spans = [
        widen(text, *found.span(), True) for kind in (AMOUNT_OF_TIME, PARTY) for found in kind.finditer(text)
    ]
    return [span for span in spans if number and parse_number(work_out(slot, text, *span)) == number]

"""Puts a length of time into a number slot's own unit: "two weeks" is 14 where the slot counts days."""

import re

from dst_plugins.core.numbers import parse_number
from dst_plugins.trackers.streaming.slots import SlotText

_SCALES = [  # units convert only within a scale, where that is exact
    {"second": 1, "minute": 60, "min": 60, "hour": 3600, "hr": 3600},
    {"day": 1, "night": 1, "week": 7, "fortnight": 14},
    {"month": 1, "year": 12, "decade": 120},
]
_UNITS = "|".join(unit for scale in _SCALES for unit in scale)
_COUNTED = re.compile(rf"\b({_UNITS})s\b", re.IGNORECASE)
_SAID = re.compile(rf"(?<![a-z])({_UNITS})s?\b", re.IGNORECASE)
_UNIT_AFTER = re.compile(rf"(?:\s+(?:and a half|of|an?))?[\s-]*(?:{_UNITS})s?\b", re.IGNORECASE)
AMOUNT_OF_TIME = re.compile(rf"(?<![\w.])(?:\d[\d.]*|[a-z]+\b)(?={_UNIT_AFTER.pattern})", re.IGNORECASE)
_MORE = re.compile(rf",?\s+(?:and a half\b|(?:and\s+)?(\d+|[a-z-]+)\s*({_UNITS})s?\b)", re.IGNORECASE)
_WORKING_DAYS = re.compile(r"\b(?:working|business) days\b", re.IGNORECASE)


def in_own_unit(slot: SlotText, text: str, start: int, end: int) -> str:
    """The words `text[start:end]`, or their number in the slot's unit: "" where that is not exact."""
    words, counted = text[start:end], _COUNTED.search(slot.meaning)
    after = _UNIT_AFTER.match(text, end)
    said = _SAID.search(text, start, after.end() if after else end)
    if counted is None or said is None or (number := parse_number(text[start : said.start()])) is None:
        return words
    if after and after[0].split()[0] in ("a", "an") and number >= 1:  # "3 a week" is a rate
        return words
    wanted, given = counted[1].lower(), said[1].lower()
    scale = next((scale for scale in _SCALES if wanted in scale and given in scale), None)
    if scale is None or (given != wanted and _WORKING_DAYS.search(slot.meaning)):
        return ""
    total = number * scale[given]
    if more := _MORE.match(text, said.end()):  # "and a half", "15 minutes"
        if more[1] is None:
            total += scale[given] / 2
        elif more[1].lower() not in ("a", "an") and scale.get(more[2].lower(), total) < scale[given]:
            total += (parse_number(more[1]) or 0) * scale.get(more[2].lower(), 0)
    return f"{total / scale[wanted]:.10g}"

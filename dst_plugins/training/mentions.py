"""Distant supervision: finds where a label's value was said."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz

from dst_plugins.core.numbers import spell_number

Span = tuple[int, int]  # characters

_CLOCK = re.compile(r"(\d{1,2}):(\d\d)")
_FUZZY_FROM = 6  # characters; shorter values match too much
_FUZZY_SCORE = 84


def find_mentions(value: str, text: str) -> list[Span]:
    """Where `text` gives `value` in whole words, in any case and in its usual other spellings."""
    lowered = lower(text)
    spans: list[Span] = []
    for spelling in _spellings(value):
        start = lowered.find(spelling)
        while start >= 0:
            end = start + len(spelling)
            if _is_whole(lowered, start, end) and not any(start < b and a < end for a, b in spans):
                spans.append((start, end))
            start = lowered.find(spelling, end)
    return sorted(spans)


def find_near_mention(value: str, text: str) -> Span | None:
    """The words of `text` that come closest to `value`, where they are close: a typo, a lost apostrophe."""
    if not _FUZZY_FROM <= len(value) <= len(text) or not re.search(r"[^\W\d]{3}", value):
        return None
    match = fuzz.partial_ratio_alignment(lower(value), lower(text), score_cutoff=_FUZZY_SCORE)
    if match is None:
        return None
    words = [
        word.span()
        for word in re.finditer(r"\w+", text)
        if 2 * (min(word.end(), match.dest_end) - max(word.start(), match.dest_start)) >= len(word.group())
    ]
    return (words[0][0], words[-1][1]) if words else None


def locate(value: str, texts: Sequence[str], near: bool = True) -> list[tuple[int, Span]]:
    """Every mention in `texts`, by index; near ones only where there is no other."""
    found = [(index, span) for index, text in enumerate(texts) for span in find_mentions(value, text)]
    if found or not near:
        return found
    return [(index, span) for index, text in enumerate(texts) if (span := find_near_mention(value, text))]


def lower(text: str) -> str:
    """Lower case that keeps every character's position."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=100_000)
def _spellings(value: str) -> tuple[str, ...]:
    """Longest first, so that "5:15 pm" wins over "5:15"."""
    value = lower(value).strip()
    spellings = {value, value.replace("_", " ")}
    if value.isdecimal() and len(value) < 3:
        spellings |= {words := spell_number(int(value)), words.replace(" ", "-")}
    elif value.isdecimal() and len(value) < 16:
        spellings.add(f"{int(value):,}")
    elif clock := _CLOCK.fullmatch(value):
        spellings |= _clock_spellings(int(clock[1]), clock[2])
    elif "centre" in value:
        spellings.add(value.replace("centre", "center"))
    return tuple(sorted(filter(None, spellings), key=lambda spelling: (-len(spelling), spelling)))


def _clock_spellings(hour: int, minutes: str) -> set[str]:
    spellings = {f"{h}{mark}{minutes}" for h in (str(hour), f"{hour:02}") for mark in (":", ".", "")}
    short, half = hour % 12 or 12, "p" if 12 <= hour < 24 else "a"
    stems = [f"{short}:{minutes}", *([str(short)] if minutes == "00" else [])]
    spellings |= {
        f"{stem}{gap}{half}{end}" for stem in stems for gap in ("", " ") for end in ("m", ".m", ".m.")
    }
    return spellings | ({"noon"} if (hour, minutes) == (12, "00") else set())


def _is_whole(text: str, start: int, end: int) -> bool:
    """Whether the span is neither part of a word nor of a longer number, such as the 3 of "3:15"."""
    before, after = text[max(start - 2, 0) : start].rjust(2), text[end : end + 2].ljust(2)
    if text[start].isalnum() and before[1].isalnum():
        return False
    if (
        text[end - 1].isalnum()
        and after[0].isalnum()
        and not (text[end - 1].isdigit() and after[0].isalpha())
    ):
        return False
    joined_before = text[start].isdigit() and before[1] in ":.,/" and before[0].isdigit()
    joined_after = text[end - 1].isdigit() and after[0] in ":.,/" and after[1].isdigit()
    return not (joined_before or joined_after)

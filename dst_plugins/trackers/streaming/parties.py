"""Counts a party that is given by its members: "me, my wife and two kids" is 4 where a slot counts people."""

import re

from dst_plugins.core.numbers import UNITS, parse_number
from dst_plugins.trackers.streaming.slots import SlotText

_EVERYONE = re.compile(
    r"\b(?:people|persons|guests|party|group|passengers|travell?ers|diners|attendees|seats|tickets|covers)\b",
    re.IGNORECASE,
)
_ONLY_SOME = re.compile(
    r"\b(?:adult|child|kid|infant|senior|student|extra|additional|other|bring|accompan|besides|exclud)",
    re.IGNORECASE,
)

_COUNT = rf"(?:\d{{1,2}}|{'|'.join(UNITS[1:])}|a couple of)"
_PERSON = (
    "wife|husband|partner|spouse|fianc[eé]e?|(?:boy|girl)?friend|colleague|co-?worker|boss|guest|adult|"
    "(?:grand)?(?:mother|father|son|daughter|child|kid|parent)|mum|mom|dad|brother|sister|cousin|aunt|uncle|"
    "niece|nephew|baby|toddler|infant|teenager|boy|girl|other|"
    "client|customer|manager|neighbou?r|student|relative|carer|buddy|pal|grand(?:ma|pa|dad)|"
    "(?:flat|house|room|work|team|class)?mate"
)
_PEOPLE = rf"(?:{_PERSON})s|(?:grand)?children|babies|family|(?:other|more) people"
_WHOSE = "my|our|his|her|their|the"
_OTHERS = (
    rf"(?:(?:(?:{_WHOSE}) )?{_COUNT}|an?|{_WHOSE}) (?:of (?:{_WHOSE}) )?(?:\w+ )??(?:{_PEOPLE}|{_PERSON})"
)
_MEMBER = rf"(?:me|myself|{_OTHERS})\b(?-i: [A-Z][a-z]+\b)?"
_AND = r"(?:,? (?:and|plus) | ?[&+] ?)"
_JOIN = re.compile(rf"{_AND}|, ", re.IGNORECASE)
PARTY = re.compile(
    rf"\b(?:(?:me|myself) ?(?:plus|\+) ?{_COUNT}(?: more)?(?! ?\w)"
    rf"|(?=(?:my|our|a) ){_MEMBER}(?:(?:{_AND}|, ){_MEMBER})*{_AND}I(?![\w'’])"
    rf"|{_MEMBER}(?:, {_MEMBER})*(?:{_AND}{_MEMBER})+)",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    rf"{_AND}(?:{_WHOSE}|some|an?|{_COUNT}) (?:\w+ )?(?:{_PEOPLE}|{_PERSON})\b", re.IGNORECASE
)
_UNKNOWN_COMPANY = re.compile(  # "me and my physio" is not 1, whatever a physio is
    rf"\b(?:(?:me|myself){_AND}(?:my|our|an?|{_COUNT}) (?!dog|cat|pet|bag|bike)\w+"
    rf"|(?:my|our) \w+{_AND}(?:I|me)\b)",
    re.IGNORECASE,
)
_SPEAKER = re.compile(r"(?:me|myself|i)\b", re.IGNORECASE)
_COUNTED = re.compile(rf"\b{_COUNT}\b", re.IGNORECASE)
_PLURAL = re.compile(rf"\b(?:{_PEOPLE})\b", re.IGNORECASE)


def headcount(slot: SlotText, text: str, start: int, end: int) -> str | None:
    """The size of the party that `text[start:end]` is in: "" where that is unclear, None for no party."""
    if not _JOIN.search(text) or not _EVERYONE.search(slot.meaning) or _ONLY_SOME.search(slot.meaning):
        return None
    party = _around(PARTY, text, start, end)
    if party is None:
        return "" if _around(_UNKNOWN_COMPANY, text, start, end) else None
    members = _JOIN.split(party[0])
    sizes = [*map(_size, members)]
    # "My wife and two kids" may or may not leave the speaker out.
    whole = any(map(_SPEAKER.match, members)) != (
        "adult" in party[0].lower() and "other" not in party[0].lower()
    )
    return str(sum(sizes)) if whole and all(sizes) and not _GOES_ON.match(text, party.end()) else ""


def _around(pattern: re.Pattern[str], text: str, start: int, end: int) -> re.Match[str] | None:
    return next(
        (found for found in pattern.finditer(text) if found.start() < end and start < found.end()), None
    )


def _size(member: str) -> int:
    """0 where it is not said."""
    if counted := _COUNTED.search(member):
        return int(parse_number(counted[0]) or 0)
    return 2 if member.lower().endswith(" parents") else int(not _PLURAL.search(member))

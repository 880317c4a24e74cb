"""Widens a span that cuts an e-mail address, a number or a time: the part would look valid, and be wrong."""

import re
from functools import lru_cache

from dst_plugins.core.numbers import TENS, UNITS

_ADDRESS = re.compile(r"\w(?:\.?[\w%+-])*(?P<at>@)[\w-]+(?:\.(?:[a-z0-9-]+|[A-Z0-9-]+)\b)+")

# "2,3" may be two numbers, so a comma is a decimal point only in a price.
_FIGURE = r"(?<![\d.,])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+|(?<=€)\d+,\d\d|\d+,\d\d(?= ?€))(?!\d)"
_DIGIT_WORD = rf"(?:{'|'.join(UNITS[:10])})\b"
_BELOW_100 = rf"(?:(?:{'|'.join(TENS)})(?:[ -]{_DIGIT_WORD})?|{'|'.join(UNITS)})\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|\d+|a) hundred\b(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
_LEAD = rf"(?:{_FIGURE}|(?<!\w){_BELOW_1000}(?: point(?: {_DIGIT_WORD})+)?|\d+)(?: and a half\b)?"
_SCALE = r" (?:dozen|k|grand|thousand|million)\b"
_SIGN = r"(?:\b(?:minus|negative) |(?<![^\s(=])(?<!\d )[-−][$£€]?)"
_CLOCK = r"(?<![\w:.])(?:1[0-2]|0?[1-9])(?:[:.][0-5]\d)? ?(?i:[ap]\.?m\b(?! i\b)|p\.?m\b)"
_FIGURES = re.compile(f"{_CLOCK}|{_FIGURE}")
_NUMERALS = re.compile(
    rf"{_SIGN}?(?:(?:{_LEAD}|\ba){_SCALE}(?: (?:and )?{_BELOW_1000}(?:{_SCALE})?)*|{_LEAD})", re.IGNORECASE
)
_IDIOM = (
    r"\ba (?:couple|pair|few|lot|bunch|handful)\b(?:(?: of)? (?:hundred|dozen|grand|thousand|million)\b)?"
)
_COUNTS = re.compile(f"{_IDIOM}|{_NUMERALS.pattern}", re.IGNORECASE)
_BULLET = re.compile(r"^\s*-", re.MULTILINE)


def has_numeral(text: str) -> bool:
    """Unlike "a" or "me", which only imply a number."""
    return bool(_NUMERALS.search(text))


def widen(text: str, start: int, end: int, counts: bool) -> tuple[int, int]:
    """With `counts`, the span stands for a number, whose sign and words belong to it too."""
    for address in _ADDRESS.finditer(text) if "@" in text else ():
        if start <= address.start("at") < end:
            start, end = min(start, address.start()), max(end, address.end())
    for first, last in _numbers(text, counts):
        if first < end and start < last:
            start, end = min(start, first), max(end, last)
    return start, end


@lru_cache(maxsize=16)  # a message is asked about for span after span
def _numbers(text: str, counts: bool) -> list[tuple[int, int]]:
    if counts and len(_BULLET.findall(text)) > 1:  # the dashes of a list are no signs
        text = _BULLET.sub(lambda bullet: " " * len(bullet[0]), text)
    return [number.span() for number in (_COUNTS if counts else _FIGURES).finditer(text)]

"""Reads a number out of the words that a user gave for it."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

UNITS = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]

_WORDS = {
    **{word: n for n, word in enumerate(UNITS)},
    **{word: 20 + 10 * n for n, word in enumerate(TENS)},
    **{word: 1 + n for n, word in enumerate(_ORDINALS)},
}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 10**6}
_IMPLIED = {  # tried in this order, where the text holds no number
    **dict.fromkeys(["couple", "pair", "both", "twice"], 2),
    **dict.fromkeys(["no", "none", "nil", "nothing", "nobody"], 0),
    **dict.fromkeys(["single", "once", "myself", "alone", "solo", "me", "a", "an"], 1),
}
_REWORDINGS = {  # phrases whose words do not add up to their meaning
    re.compile(r"\bno[ -]one\b"): "nobody",
    re.compile(r"\bcouple (?:of )?(?=dozen|hundred|grand|thousand|million)"): "two ",
    re.compile(r"\ba (?:few|lot|little|bit|bunch|handful)\b"): "some",
    re.compile(r"^point\b"): "zero point",
    re.compile(r"(?<!\w)[-−][$£€]?(?=\d)"): "-",
}
_FRACTION = re.compile(r"(?<![\d/.,])(?:(\d+) ?)??(?:(?<!\d)(1/[2348]|2/3|3/[48])(?![\d/])|([¼-¾⅐-⅞]))")
_DIGITS = r"(?!0)\d{1,3}(?:[, ]\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|(?<!\w)\.\d+"
_TOKEN = re.compile(rf"(?P<digits>(?:(?<!\w)-)?(?:{_DIGITS}))|[^\W\d]+")
_LONGEST_TEXT = 200


@lru_cache(maxsize=1024)
def parse_number(text: str) -> int | float | None:
    """The first number in `text`: "1,200", "2.5k", "twenty-one", "two and a half", "a couple"."""
    tokens = list(_TOKEN.finditer(_reword(text))) if len(text) <= _LONGEST_TEXT else []
    words = [token.group() for token in tokens]
    total: float = 0
    group, started, sign = None, False, 1  # `group` is the part below the last thousand
    for index, token in enumerate(tokens):
        word = words[index]
        if token["digits"] and not started:
            group = _read_digits(word)
        elif word in _WORDS and _continues(group, _WORDS[word], words[index - 1]):
            group = (group or 0) + _WORDS[word]
        elif word in _SCALES and (started or word != "k"):
            group = (1 if group is None else group) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, None
        elif word == "half":
            group = (group or 0) + 0.5
        elif word == "point" and started and (decimals := _spoken_digits(words[index + 1 :])):
            group = (group or 0) + float("." + decimals)
            break
        elif started and word not in ("and", "a"):
            break
        else:
            if not started:
                sign = -1 if word in ("minus", "negative") else 1
            continue
        started = True
    if not started:
        return next((number for word, number in _IMPLIED.items() if word in words), None)
    number = round((total + (group or 0)) * sign, 12)
    return int(number) if number == int(number) else number


def spell_number(number: int) -> str:
    """A whole number below 100 in words."""
    if number < 20:
        return UNITS[number]
    tens, units = divmod(number, 10)
    return TENS[tens - 2] + (f" {UNITS[units]}" if units else "")


def _reword(text: str) -> str:
    text = _FRACTION.sub(_as_decimal, text.lower().strip())
    for phrase, plainer in _REWORDINGS.items():
        text = phrase.sub(plainer, text)
    return text


def _as_decimal(fraction: re.Match[str]) -> str:
    part = float(Fraction(fraction[2])) if fraction[2] else unicodedata.numeric(fraction[3])
    return f"{int(fraction[1] or 0) + part:.3f}"


def _read_digits(text: str) -> int | float:
    if not text.lstrip("-").startswith("0"):
        text = re.sub(r"[, ](?=\d{3}(?!\d))", "", text)
    text = text.replace(",", ".")
    return float(text) if "." in text else int(text)


def _continues(group: float | None, number: int, before: str) -> bool:
    """Whether `number` carries on the same numeral, as in "twenty one" but not "two three"."""
    return group is None or (group >= 20 and group % (10 if number < 10 and before != "and" else 100) == 0)


def _spoken_digits(words: list[str]) -> str:
    digits = ""
    for word in words:
        if word not in UNITS[:10]:
            break
        digits += str(_WORDS[word])
    return digits

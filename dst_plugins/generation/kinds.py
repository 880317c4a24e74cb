"""Values of common kinds, from the grammar in `phrases/kinds.yml`."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from random import Random
from string import ascii_uppercase, digits

from dst_plugins.core.numbers import spell_number
from dst_plugins.generation.markup import Gap, expand
from dst_plugins.generation.phrasebook import phrasebook, pick
from dst_plugins.generation.pools import POOLS, pool

# Each kind's family: within one, a bare value does not show which kind it is.
KINDS = {
    **dict.fromkeys(["first_name", "last_name", "full_name"], "name"),
    **dict.fromkeys(["city", "country", "region"], "place"),
    **dict.fromkeys(["date", "birth_date", "weekday", "month"], "date"),
    **dict.fromkeys(["money", "year"], "number"),
    **dict.fromkeys(["code", "postcode", "card_number", "iban", "username"], "code"),
    **dict.fromkeys(["company", "job", "note"], "text"),
    **{k: k for k in ["email", "phone", "url", "street_address", "time", "duration", "colour", "language"]},
}


def draw_kind(name: str, rng: Random) -> str:
    """A value of a kind, another rule of the grammar, a pool, a range (`01-12`) or a pattern (`??##`).

    A name may end in a filter, as in `1-28:ordinal`.
    """
    return _sampler(name)(rng)


def draw_pattern(pattern: str, rng: Random) -> str:
    return "".join(
        [pick(digits, rng) if c == "#" else pick(ascii_uppercase, rng) if c == "?" else c for c in pattern]
    )


def _ordinal(number: str) -> str:
    return number + (
        "th" if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
    )


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower()) or "x"


_FILTERS: dict[str, Callable[[str], str]] = {
    "ordinal": _ordinal,
    "slug": _slug,
    "words": lambda number: spell_number(int(number)),
    "title": str.capitalize,
    "short": lambda text: text[:3],
    "initial": lambda text: _slug(text)[0],
}


@cache
def _sampler(name: str) -> Callable[[Random], str]:
    source, _, last = name.rpartition(":")
    if source:
        inner, apply = _sampler(source), _FILTERS[last]
        return lambda rng: apply(inner(rng))
    if name in POOLS:
        return lambda rng: pick(pool(name), rng)
    if ends := re.fullmatch(r"(\d+)-(\d+)", name):
        numbers, width = range(int(ends[1]), int(ends[2]) + 1), len(ends[1])
        return lambda rng: str(pick(numbers, rng)).zfill(width)
    if name[0] in "#?":
        return lambda rng: draw_pattern(name, rng)
    rules = phrasebook()[f"kinds.{name}"]
    return lambda rng: "".join(
        [
            _sampler(part.name)(rng) if isinstance(part, Gap) else str(part)
            for part in expand(pick(rules, rng), rng)
        ]
    )

"""Phrase markup: `(a/b/)` picks one, `{name}` is a gap, `[slot=value: words]` sets a slot by fixed words."""

import re
from functools import lru_cache
from random import Random
from typing import NamedTuple

_TOKEN = re.compile(
    r"\\(.)|\{([^{}]*)\}|\[([^\[\]=]+)=([^\[\]]+?): ([^\[\]]*)\]|([()/])|([^\\{\[()/]+|.)", re.S
)


class Gap(NamedTuple):
    name: str  # empty for the phrase's own slot


class Fixed(NamedTuple):
    slot: str
    value: str
    words: str


Part = str | Gap | Fixed


def escape(text: str) -> str:
    """`text` as a phrase that stands for itself."""
    return re.sub(r"[\\(){}\[\]/]", r"\\\g<0>", text)


def expand(phrase: str, rng: Random) -> list[Part]:
    """The parts of `phrase`, with each of its choices made."""
    parts: list[Part] = []
    for options in _parse(phrase):
        parts += options[int(rng.random() * len(options))] if len(options) > 1 else options[0]
    return parts


@lru_cache(maxsize=100_000)
def marks(phrase: str) -> tuple[Gap | Fixed, ...]:
    """Every gap and fixed stretch that `phrase` can hold."""
    parts = (part for options in _parse(phrase) for option in options for part in option)
    return tuple(dict.fromkeys(part for part in parts if not isinstance(part, str)))


def split_phrases(text: str) -> tuple[str, ...]:
    """The phrases of `a | b | c`."""
    return tuple(phrase for part in text.split("|") if (phrase := part.strip()))


@lru_cache(maxsize=100_000)
def _parse(phrase: str) -> list[list[list[Part]]]:
    """A run of choices, each with its options; text outside parentheses is a choice of one."""
    choices: list[list[list[Part]]] = [[[]]]
    inside = False
    for token in _TOKEN.finditer(phrase):
        escaped, gap, slot, value, words, sign, text = token.groups()
        if sign == (")" if inside else "("):
            choices.append([[]])
            inside = not inside
        elif sign == "/" and inside:
            choices[-1].append([])
        elif gap is not None:
            choices[-1][-1].append(Gap(gap))
        elif slot is not None:
            choices[-1][-1].append(
                Fixed(re.sub(r"\\(.)", r"\1", slot), re.sub(r"\\(.)", r"\1", value), words)
            )
        else:
            choices[-1][-1].append(escaped or sign or text)
    return [options for options in choices if any(options)]

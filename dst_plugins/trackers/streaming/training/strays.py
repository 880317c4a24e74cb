"""Values that a state may hold in place of the labelled ones, so that training meets such states."""

from collections.abc import Collection, Sequence
from random import Random
from string import ascii_uppercase, digits

from dst_plugins.trackers.streaming.slots import SlotText

_DATES_AND_TIMES = "202#-0#-1#", "202#-1#-2#T1#:#0:00", "1#/0#/202#", "0#:#0:00"
_CODES = "+###########", "???", "??-####", "?#?_##"
_PLACEHOLDERS = {"#": digits, "?": ascii_uppercase}


def invented(slot: SlotText, held: Collection[str], texts: Sequence[str], rng: Random) -> str:
    """For a slot that should be empty: an allowed value, another slot's, or any word that was said."""
    words = rng.choice(texts).split() or [str(rng.randrange(100))]
    return rng.choice(slot.choices or [*held, rng.choice(words)])


def misheard(slot: SlotText, value: str, held: Collection[str], texts: Sequence[str], rng: Random) -> str:
    """Like an invented one, or `value` with words too few or too many. It may be empty, or right."""
    words, own = rng.choice(texts).split(), value.split()
    other = words[rng.randrange(len(words) + 1) :][:2]
    return rng.choice(slot.choices or [*held, *map(" ".join, (other, own[1:], own[:-1], own + other))])


def normalised(rng: Random) -> str:
    """What a host's validation makes of a user's words."""
    form = rng.choice(_DATES_AND_TIMES + _CODES)
    return "".join(rng.choice(_PLACEHOLDERS.get(mark, mark)) for mark in form)

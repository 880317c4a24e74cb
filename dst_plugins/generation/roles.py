"""A field as one dialogue's schema declares it: the values that it can take, and their labels."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from dst_plugins.core.numbers import parse_number, spell_number
from dst_plugins.core.schema import Slot
from dst_plugins.core.values import DONTCARE, Scalar, Value
from dst_plugins.generation.form import Field, Form
from dst_plugins.generation.kinds import KINDS, draw_kind, draw_pattern
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.traits import ARTICLE, Traits

_AMOUNT = re.compile(r"(\D*)(\d[\d,.]*k?)(.*)")
# By family, values that only their context can place, and how often they stand in.
_INVENTED = {
    "text": ("invented", 0.16),
    "name": ("invented_name", 0.06),
    "place": ("invented_name", 0.06),
    "time": ("loose_time", 0.2),
    "date": ("loose_date", 0.03),
    "email": ("spoken_email", 0.03),
}


@dataclass(slots=True, eq=False)
class Mention:
    """One value in words. Noise rewrites `words` in place, so that the label follows the text."""

    key: Scalar  # what it means
    words: str = ""
    before: str = ""  # an article or a currency sign, outside the label
    after: str = ""
    robust: bool = False  # its label survives a typo

    def plain(self) -> "Mention":
        """A copy to say again, in words that fit any sentence, unlike "just me"."""
        words = self.words if isinstance(self.key, str) or self.words[:1].isdigit() else str(self.key)
        return Mention(self.key, words, self.before.strip("\"'“*"), self.after.strip("\"'”*"), self.robust)


Filling = tuple[Mention, ...]  # several for a `multiple` slot; none withdraws the slot
NO_PREFERENCE: Filling = (Mention(DONTCARE),)
TRUTH: dict[bool, Filling] = {True: (Mention(True),), False: (Mention(False),)}


@dataclass(slots=True, eq=False)
class Role:
    field: Field
    traits: Traits
    slot: Slot | None  # None where the schema lacks it, so that talk of it fills nothing
    labels: Mapping[Scalar, str]  # by meaning, where the schema lists allowed values
    unlisted: str = ""  # a value of the field that the schema does not allow
    distinct: bool = False  # no other role of its task could take one of its values

    @property
    def family(self) -> str:
        return self.traits.family

    def can_imply(self, key: Scalar) -> bool:
        """Whether `key` has a label even when its words are not said."""
        return self.slot is None or self.slot.type == "boolean" or key in self.labels

    def draw(self, rng: Random, invent: bool = False, unlike: Filling = ()) -> Mention:
        """A value, if possible none of `unlike`. Only context can place one that `invent` allows."""
        for _ in range(12):
            mention = self._draw(rng, invent)
            if not unlike or all(mention.key != other.key for other in unlike):
                break
        return mention

    def word(self, key: str, rng: Random) -> Mention:
        """`key` in its own words or a synonym."""
        synonyms = self.field.synonyms.get(key)
        words = pick(synonyms, rng) if synonyms and rng.random() < 0.4 else key
        if words == key and self.field.slot.values:
            words = key.replace("_", " ")
            if key.isdecimal() and len(key) < 3 and rng.random() < 0.3:
                words = spell_number(int(key))
        start = 0 if self.field.kind == "duration" else ARTICLE.match(words).end()  # type: ignore[union-attr]
        return Mention(key, words[start:], words[:start], robust=bool(self.labels))

    def label(self, filling: Filling) -> Value:
        assert self.slot is not None
        if self.slot.multiple and filling is not NO_PREFERENCE:
            return list(dict.fromkeys(map(self._label, filling)))
        return self._label(filling[0])

    def _label(self, mention: Mention) -> Scalar:
        assert self.slot is not None
        if mention.key == DONTCARE or self.slot.type == "boolean":
            return mention.key
        if self.slot.type == "number":
            respelt = mention.words != str(mention.key) and parse_number(mention.words) == mention.key
            return f"{mention.key}|{mention.words}" if respelt else mention.key
        return self.labels[mention.key] if self.labels else mention.words

    def _draw(self, rng: Random, invent: bool) -> Mention:
        field = self.field
        numeric = (self.slot or field.slot).type == "number"
        if self.labels or field.slot.values:
            key = pick(list(self.labels or field.slot.values), rng)
            if numeric:
                key = parse_number(str(key)) or 0
            return self.word(key, rng) if isinstance(key, str) else _word_number(key, rng)
        rule, share = _INVENTED.get(self.family, ("", 0))
        if invent and rng.random() < share:
            return self.word(draw_kind(rule, rng), rng)
        value = pick(_sources(field, numeric), rng)(rng)
        if not isinstance(value, str):
            return _word_number(value, rng)
        return _read_number(value, rng) if numeric else self.word(value, rng)


@dataclass(slots=True)
class Task:
    form: Form
    roles: list[Role]  # those that can be filled, in the order of asking
    requestable: list[Role]


@lru_cache(maxsize=10_000)
def _sources(field: Field, numeric: bool) -> list[Callable[[Random], str | float]]:
    sources: list[Callable[[Random], str | float]] = [field.sampler] if field.sampler else []
    if field.examples:
        sources.append(partial(pick, field.examples))
    if field.kind and (not numeric or KINDS[field.kind] == "number"):
        sources.append(partial(draw_kind, field.kind))
    if field.patterns:
        sources.append(lambda rng: draw_pattern(pick(field.patterns, rng), rng))
    if field.range:
        sources.append(partial(_draw_number, *field.range))
    return sources or [partial(_draw_number, 1, 12) if numeric else partial(draw_kind, "invented")]


def _draw_number(low: float, high: float, rng: Random) -> int | float:
    number = low + (high - low + (low % 1 == 0 == high % 1)) * rng.random() ** 1.5
    if low % 1 or high % 1:
        number = round(number, 1 if high - low > 1 else 2)
        return int(number) if number % 1 == 0 else number
    step = 10 ** (len(str(int(high - low))) - 2) if high - low > 150 and rng.random() < 0.7 else 1
    return int(max(low, number // step * step))


def _word_number(number: float, rng: Random) -> Mention:
    words, chance = str(number), rng.random()
    if isinstance(number, int) and 0 <= number < 100 and chance < (0.35 if number <= 12 else 0.1):
        words = spell_number(number).replace(" ", pick(" -", rng))
    elif isinstance(number, int) and number >= 1000 and chance < 0.3 and not 1900 < number < 2100:
        words = f"{number // 1000}k" if number % 1000 == 0 and chance < 0.15 else f"{number:,}"
    elif number in range(100, 1000, 100) and chance < 0.2:
        words = f"{spell_number(int(number) // 100)} hundred"
    return Mention(number, words)


def _read_number(text: str, rng: Random) -> Mention:
    """The number in `text`, apart from its sign or unit."""
    amount = _AMOUNT.fullmatch(text) if not text.startswith("-") else None
    number = parse_number(text)
    if number is None:
        return _word_number(rng.randint(1, 12), rng)
    if amount and parse_number(amount[2]) == number:
        return Mention(number, amount[2], amount[1], amount[3])
    return Mention(number, text)

"""An open slot's values in generated dialogues: the bot's own, and more that are like them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import Any

from rstr.xeger import Xeger

from dst_plugins import Slot
from dst_plugins.generation import Field, guess_kind, load_bank

_MOST_EXAMPLES = 500
_ENOUGH_EXAMPLES = 40  # with fewer, a tracker learns them by heart in place of learning to read
_NUMBER = Slot("", type="number")
_ENTITY_KINDS = {  # Duckling's and spaCy's
    **{"amount-of-money": "money", "credit-card-number": "card_number", "phone-number": "phone"},
    **{"PERSON": "full_name", "GPE": "city", "ORG": "company"},
}


def with_values(
    field: Field,
    examples: Sequence[str],
    entities: Sequence[str],
    regexes: Sequence[str],
    declared: Mapping[str, Any],
) -> Field:
    slot, rng = field.slot, Random(field.slot.name)
    examples = rng.sample(examples, min(len(examples), _MOST_EXAMPLES))
    kind = _kind(slot, entities, examples)
    if slot.type == "number" or (kind in ("", "money") and examples and all(map(_is_count, examples))):
        return replace(field, kind=kind, range=_range(declared, examples, kind))
    codes = [] if kind in ("email", "url") else [text for regex in regexes for text in _matches(regex, rng)]
    if kind and (kind != "code" or not (examples or codes)):
        return replace(field, examples=examples + codes, kind=kind)
    patterns = [re.sub(r"\d", "#", words) for words in examples if re.fullmatch(r"(?=.*\d)\S{4,}", words)]
    if codes or patterns or len(examples) >= _ENOUGH_EXAMPLES:
        return replace(field, examples=examples + codes, patterns=patterns)
    return replace(
        field, examples=examples, sampler=partial(Random.choice, seq=_borrowed(_are_names(examples)))
    )


def _kind(slot: Slot, entities: Sequence[str], examples: Sequence[str]) -> str:
    """Going by names first: a question may mention anything."""
    named = [guess_kind(slot.name), *(_ENTITY_KINDS.get(entity) or guess_kind(entity) for entity in entities)]
    if kind := next(filter(None, named), ""):
        return kind
    question = re.split(r"[.!] ", slot.description)[-1]
    if not _are_names(examples):
        return "" if examples else guess_kind("", question)
    if kind := guess_kind("", question):
        return kind
    if re.search(r"\b(name|who)\b", question, re.I):
        return "full_name" if any(" " in words for words in examples) else "first_name"
    return "city" if re.search(r"\b(where|(air)?port|station)\b", question, re.I) else ""


def _are_names(examples: Sequence[str]) -> bool:
    return sum(words.istitle() and not re.search(r"\d", words) for words in examples) > len(examples) / 2


@cache
def _borrowed(names: bool) -> tuple[str, ...]:
    """Values of any of the bank's open slots: proper names, or else ordinary words."""
    fields = (field for form in load_bank() for field in form.fields if field.slot.type == "text")
    wordy = {words for field in fields for words in field.examples if not re.search(r"\d", words)}
    return tuple(sorted(words for words in wordy if words.istitle() == names))


def _is_count(words: str) -> bool:
    return len(words) < 4 if words.isdigit() else words.isalpha() and _NUMBER.parse(words) is not None


def _range(declared: Mapping[str, Any], examples: Sequence[str], kind: str) -> tuple[float, float] | None:
    """Wider than the examples (a small count can be none), or else what the domain gives for featurising."""
    numbers = [number for number in map(_NUMBER.parse, examples) if isinstance(number, int | float)]
    if kind == "year" or (kind == "money" and not numbers):
        return None
    if numbers:
        return min(int(max(numbers) > 20), *numbers), max(9, max(numbers) * 2)
    return declared.get("min_value", 0), declared["max_value"] if declared.get("max_value", 1) > 1 else 12


def _matches(regex: str, rng: Random) -> list[str]:
    """Some short texts that `regex` matches; none where it is too loose to say what a value looks like."""
    with suppress(re.error, KeyError, IndexError, ValueError):  # Rasa takes more syntax than the sampler does
        texts = [Xeger(rng).xeger(regex).strip() for _ in range(60)]
        return [text for text in texts if re.fullmatch(r"[\w #+./-]{2,24}", text) and re.search(regex, text)]
    return []

"""What follows from a field's declaration, worked out once."""

import re
from dataclasses import dataclass
from functools import lru_cache

from dst_plugins.core.values import fold
from dst_plugins.generation.form import Field
from dst_plugins.generation.guessing import spaced
from dst_plugins.generation.kinds import KINDS
from dst_plugins.generation.markup import escape
from dst_plugins.generation.phrasebook import phrasebook

ARTICLE = re.compile(r"(?:(?:an?|the|my|our|some) (?=\S))?")

_IDENTIFYING = {"name", "email", "phone", "url", "code", "street_address"}
_WISH = re.compile(
    r"(?:^|[.!?] )(would you like|do you (want|need)|shall|should (i|we)|want|add|include|need)\b", re.I
)
_NOT_A_NOUN = re.compile(
    r"(wh|how|if|true|is|has|the)\w*\b|\w+ed\b|.*\b(user|customer|they|is|are|to|(by|at|on|in|for|from)$)\b"
)
_PEOPLE = re.compile(r"\b(people|guests|passengers|travell?ers|party|adults|diners|attendees|persons|pax)\b")
_ATTACHED = re.compile(r"\(?(for|to|from|on|at|in|with|under|by|until|starting|leaving|arriving)[ /]")
_COUNTED = re.compile(r"people|guests|passengers|adults|nights")
_WEEKDAY = re.compile(r"(mon|tues|wednes|thurs|fri|satur|sun)day|today|tomorrow")


@dataclass(frozen=True)
class Traits:
    family: str  # "boolean", "choice", "request" or a family of `KINDS`
    wordings: frozenset[str]  # of its listed values
    topics: tuple[str, ...]
    clear_says: tuple[str, ...]  # those with a word that points to the slot, unlike "make it {}"
    attachments: dict[bool, tuple[str, ...]]  # phrases that run on from a sentence, by `Role.distinct`
    identifies: bool  # a name or a code, which nobody is offered or indifferent to
    wish: bool  # a boolean that the user wants or not, unlike a fact
    counts_people: bool
    none: str  # the allowed value that "no" or "nothing" gives
    waivable: bool  # "I don't mind" makes sense, and is none of its allowed values


@lru_cache(maxsize=10_000)
def traits_of(field: Field) -> Traits:
    listed = [*field.slot.values, *field.examples, *(w for words in field.synonyms.values() for w in words)]
    family = _family(field)
    vague = set(phrasebook()["words.vague"])
    called = spaced(" ".join([field.slot.short_name, *field.units]))
    clear = tuple(says for says in field.says if set(re.findall(r"[a-z']+", says.lower())) - vague)
    counted = tuple(f"for {{}} {unit}" for unit in field.units if _COUNTED.fullmatch(unit))
    by_kind = phrasebook().get(f"inform.{field.kind}_attached", ())
    identifies = family in _IDENTIFYING or field.kind == "birth_date"
    wish = family == "boolean" and any(map(is_wish, field.asks))
    allowed = {spaced(value): value for value in field.slot.values}
    return Traits(
        family=family,
        wordings=frozenset(spaced(without_article(words)) for words in listed),
        topics=tuple(map(without_article, field.topics)) or _topics(field),
        clear_says=clear,
        attachments={
            False: tuple(filter(_ATTACHED.match, clear)) + counted,
            True: tuple(filter(_ATTACHED.match, field.says)) + counted + by_kind,
        },
        identifies=identifies,
        wish=wish,
        counts_people=bool(_PEOPLE.search(called)),
        none=allowed.get("none", ""),
        waivable=bool(field.any or (wish if family == "boolean" else not identifies))
        and allowed.keys().isdisjoint(["any", "either", "no preference"]),
    )


def is_wish(question: str) -> bool:
    """Whether "yes please" and "no thanks" answer the question."""
    return bool(_WISH.search(question))


def without_article(text: str) -> str:
    return ARTICLE.sub("", text, count=1)


def _family(field: Field) -> str:
    slot = field.slot
    if slot.request_only:
        return "request"
    if slot.type == "boolean" or sorted(map(fold, slot.values)) in (["no", "yes"], ["false", "true"]):
        return "boolean"
    listed = slot.values or field.examples
    if slot.type == "number" or field.range or (listed and all(value[:1].isdigit() for value in listed)):
        return "number"
    if any(_WEEKDAY.fullmatch(value.lower()) for value in slot.values):
        return "date"
    return "choice" if slot.values else KINDS.get(field.kind, "code" if field.patterns else "text")


def _topics(field: Field) -> tuple[str, ...]:
    """The slot's name, and those of its other names and descriptions that read as a short noun phrase."""
    name = re.sub(r"^(is|has|wants?|needs?) ", "", spaced(field.slot.short_name)) or field.slot.name
    names = [words for words in map(spaced, field.names) if re.fullmatch(r"([a-z]{4,}( |$))+", words)]
    descriptions = [text.lower().rstrip(".") for text in field.descriptions or [field.slot.description]]
    nouns = [t for t in descriptions if re.fullmatch(r"([a-z]+( |$)){1,4}", t) and not _NOT_A_NOUN.match(t)]
    return tuple(escape(without_article(topic)) for topic in [name, name, *names, *nouns, *nouns])

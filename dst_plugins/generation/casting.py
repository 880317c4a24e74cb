"""Turns forms into one dialogue's tasks and schema, declared as any of many authors might have."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from dst_plugins.core.schema import Schema, Slot, SlotType
from dst_plugins.core.values import TRUTHS, Scalar, fold
from dst_plugins.generation.bank import common_fields
from dst_plugins.generation.form import Field, Form
from dst_plugins.generation.guessing import guess_kind, spaced
from dst_plugins.generation.kinds import KINDS
from dst_plugins.generation.lines import render
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import Role, Task
from dst_plugins.generation.traits import traits_of, without_article

_MOST_SLOTS = 25
_NAME_PARTS = ("first_name", "last_name")

Style = Callable[[str], str]


def _snake(words: str) -> str:
    return words.replace(" ", "_")


def _camel(words: str) -> str:
    return words[:1] + words.title().replace(" ", "")[1:]


_NAME_STYLES: list[Style] = [*[_snake] * 7, _camel, str, str, str.title, lambda s: s.replace(" ", "-")]
_VALUE_STYLES: list[Style] = [
    *[str] * 5,
    _snake,
    _snake,
    str.title,
    str.capitalize,
    lambda s: _snake(s).upper(),
]
_TRUTH_SPELLINGS = [("yes", "no"), ("yes", "no"), ("true", "false"), ("True", "False"), ("Yes", "No")]


def cast_exactly(form: Form, rng: Random) -> tuple[Schema, list[Task]]:
    """The form's own schema. The bot may still ask for something outside it."""
    roles = [Role(field, traits_of(field), field.slot, _own_labels(field)) for field in form.fields]
    if rng.random() < 0.25 and (spare := _spare_fields(form)):
        roles.insert(rng.randint(0, len(roles)), _outside(pick(spare, rng)))
    return _own_schema(form), [_task(form, roles, rng)]


def cast_freely(forms: Sequence[Form], rng: Random) -> tuple[Schema, list[Task]]:
    """A schema made of some of the forms' slots, under other names, descriptions and types."""
    author = _Author(rng)
    fields = [_with_common_fields(form, rng, first=form is forms[0]) for form in forms]
    families = [{traits_of(field).family for field in own} - {"boolean", "choice"} for own in fields]
    dotted = rng.random() < (0.55 if len(forms) > 1 else 0.12)
    tasks: list[Task] = []
    slots: dict[str, Slot] = {}
    for index, form in enumerate(forms):
        elsewhere = set().union(*families[:index], *families[index + 1 :])
        roles = []
        for field, declared in _choose(fields[index], _MOST_SLOTS // len(forms), rng):
            shared = traits_of(field).family in elsewhere
            if declared:
                role = author.declare(field, author.name(field, form, dotted, shared, slots))
                assert role.slot is not None
                slots[role.slot.name] = role.slot
                roles.append(role)
            elif not shared:  # else another task's slot would seem to be meant
                roles.append(_outside(field))
        tasks.append(_task(form, roles, rng))
    listed = list(slots.values())
    if rng.random() < 0.4:
        rng.shuffle(listed)
    rng.shuffle(tasks)
    return Schema(listed), tasks


class _Author:
    """One schema's habits."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.name_style, self.value_style = pick(_NAME_STYLES, rng), pick(_VALUE_STYLES, rng)
        self.renames = pick([0, 0.3, 0.7], rng)
        self.describes = pick(
            ["about", "about", "about", "about", "ask", "ask", "ask", "none", "none", ""], rng
        )
        self.truths = pick(_TRUTH_SPELLINGS, rng) if rng.random() < 0.2 else None
        self.untyped = rng.random() < 0.2

    def name(self, field: Field, form: Form, dotted: bool, shared: bool, taken: dict[str, Slot]) -> str:
        renamed = field.names and self.rng.random() < self.renames
        words = spaced(pick(field.names, self.rng) if renamed else field.slot.name) or field.slot.name
        domain, name = spaced(form.name), self.name_style(words)
        if dotted:
            name = f"{self.name_style(domain)}.{name}"
        elif shared or name in taken:
            name = self.name_style(f"{domain} {words}")
        while name in taken:
            name += "2"
        return name

    def declare(self, field: Field, name: str) -> Role:
        slot_type, labels = self._type(field)
        unlisted = ""
        if field.slot.values and len(labels) > 3 and self.rng.random() < 0.1:
            unlisted = pick(field.slot.values, self.rng)
            labels.pop(unlisted, None)
        values = list(labels.values())
        if values and not field.range and self.rng.random() < 0.3:
            self.rng.shuffle(values)
        own = field.slot
        slot = Slot(name, self._describe(field), tuple(values), slot_type, own.multiple, own.request_only)
        return Role(field, traits_of(field), slot, labels, unlisted)

    def _describe(self, field: Field) -> str:
        way = self.describes or pick(["about", "ask", "none"], self.rng)
        if way == "ask" and field.asks:
            return render(pick(field.asks, self.rng), self.rng)
        return "" if way == "none" else pick(field.descriptions or [field.slot.description], self.rng)

    def _type(self, field: Field) -> tuple[SlotType, dict[Scalar, str]]:
        chance = self.rng.random()
        if traits_of(field).family == "boolean":
            return ("text", {True: self.truths[0], False: self.truths[1]}) if self.truths else ("boolean", {})
        if field.range:
            low, high = field.range
            if chance < 0.2 and high - low < 12 and low % 1 == 0 == high % 1:
                return "text", {number: str(number) for number in range(int(low), int(high) + 1)}
            return "text" if self.untyped else "number", {}
        if field.kind in ("money", "year") and chance < 0.45 and not self.untyped:
            return "number", {}
        if field.slot.type == "number":
            return "number", _own_labels(field)
        if field.slot.values and chance > (0.4 if self.untyped else 0.06):
            return "text", self._spell(field.slot.values)
        return "text", self._spell(field.examples) if chance < 0.18 and len(field.examples) > 2 else {}

    def _spell(self, values: Sequence[str]) -> dict[Scalar, str]:
        return {value: self.value_style(without_article(value).replace("_", " ")) for value in values}


def _choose(fields: Sequence[Field], most: int, rng: Random) -> list[tuple[Field, bool]]:
    """Each field, and whether the schema has it."""
    fillable = [field for field in fields if not field.slot.request_only] or fields
    share = pick([*[1] * 7, 0.85, 0.85, 0.85, 0.7, 0.7, 0.5, 0.3, 0], rng)
    kept = [pick(fillable, rng)]
    kept += [field for field in fields if field is not kept[0] and rng.random() < share]
    return [(field, field in kept[:most]) for field in fields]


def _with_common_fields(form: Form, rng: Random, first: bool) -> list[Field]:
    fields, spare = list(form.fields), _spare_fields(form)
    added: set[str] = set()
    for _ in range(pick([0, 0, 0, 1, 1, 2, 3], rng) if first and spare else 0):
        field = pick(spare, rng)
        if (family := traits_of(field).family) not in added:
            added.add(family)
            at = pick([0, len(fields), len(fields)], rng)
            paired = field.kind in _NAME_PARTS and rng.random() < 0.7
            fields[at:at] = dict.fromkeys(f for f in spare if f.kind in _NAME_PARTS) if paired else [field]
    return fields


@lru_cache(maxsize=10_000)
def _spare_fields(form: Form) -> list[Field]:
    """The common fields that none of the form's own could be mistaken for; those of a kind, thrice."""
    words = {
        word for field in form.fields for word in spaced(" ".join([field.slot.name, *field.names])).split()
    }
    kinds = {field.kind or guess_kind(field.slot.short_name, field.slot.description) for field in form.fields}
    families = {KINDS.get(kind) for kind in kinds if kind}
    return [
        field
        for field in common_fields()
        if words.isdisjoint(spaced(" ".join([field.slot.name, *field.names])).split())
        and (not field.kind or KINDS[field.kind] not in families)
        for _ in range(3 if field.kind in ("full_name", "email", "phone") else 1)
    ]


@lru_cache(maxsize=10_000)
def _own_schema(form: Form) -> Schema:
    return Schema(field.slot for field in form.fields)


def _own_labels(field: Field) -> dict[Scalar, str]:
    if traits_of(field).family == "boolean":
        return {TRUTHS[fold(value)]: value for value in field.slot.values}
    return {value: value for value in field.slot.values}


def _outside(field: Field) -> Role:
    return Role(field, traits_of(field), None, {})


def _task(form: Form, roles: list[Role], rng: Random) -> Task:
    fillable = [role for role in roles if role.family != "request"]
    families = Counter([role.family for role in fillable])
    for role in fillable:
        wordings = role.traits.wordings
        role.distinct = (role.family == "choice" or families[role.family] == 1) and not (
            wordings and any(other is not role and wordings & other.traits.wordings for other in fillable)
        )
    if rng.random() < 0.35:
        rng.shuffle(fillable)
    return Task(form, fillable, [role for role in roles if role.family == "request" or role.field.requests])

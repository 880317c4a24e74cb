"""Reads forms from YAML. docs/generation.md gives the format."""

from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from dst_plugins.core.documents import Document, Keys, suggest
from dst_plugins.core.errors import InputError
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.schema import Slot, SlotType
from dst_plugins.generation.form import Field, Form
from dst_plugins.generation.kinds import KINDS
from dst_plugins.generation.markup import Fixed, Gap, marks, split_phrases

_HERE = Path(__file__).parent


class _FormEntry(BaseModel, extra="forbid"):
    slots: dict[str, Any]
    openers: str = ""
    several: str = ""
    chatter: str = ""


class _FieldEntry(BaseModel, extra="forbid"):
    names: str = ""
    about: str = ""
    topic: str = ""
    kind: str = ""
    pattern: str = ""
    range: str = ""
    unit: str = ""
    examples: str = ""
    values: dict[str, str] = {}
    implied: dict[str, str] = {}
    multiple: bool = False
    yes: str = ""
    no: str = ""
    asks: str = ""
    says: str = ""
    answers: str = ""
    offers: str = ""
    any: str = ""
    requests: str = ""


def load_bank(folder: str | PathLike[str] = _HERE / "forms") -> list[Form]:
    """The forms in the `.yml` files of `folder`; by default, the built-in ones."""
    forms = [form for path in sorted(Path(folder).glob("*.yml")) for form in _read_forms(path)]
    if not forms:
        raise InputError(f"{folder}: no .yml file with a form in it")
    return forms


@cache
def common_fields() -> tuple[Field, ...]:
    """What any bot might ask for, whatever its task."""
    return tuple(_read_forms(_HERE / "common_fields.yml")[0].fields)


def _read_forms(path: Path) -> list[Form]:
    document = Document.read(path)
    if not isinstance(document.data, dict):
        raise InputError(f"{path}: expected form names, each with its `slots`")
    return [_read_form(document, name, path.stem) for name in document.data]


def _read_form(document: Document, name: str, group: str) -> Form:
    entry = document.validate(_FormEntry, document.data[name], (name,))
    fields = {slot: _read_field(document, (name, "slots", slot), data) for slot, data in entry.slots.items()}
    several = split_phrases(entry.several)
    for mark in (mark for phrase in several for mark in marks(phrase)):
        if not _fits(mark, fields):
            raise InputError(f"{document.locate((name, 'several'))}: no slot of the form takes {mark}")
    openers, chatter = split_phrases(entry.openers), split_phrases(entry.chatter)
    if any(map(marks, openers + chatter)):
        raise InputError(f"{document.locate((name,))}: `openers` and `chatter` can fill no slot")
    return Form(name, tuple(fields.values()), openers, several, chatter, group)


def _fits(mark: Gap | Fixed, fields: dict[str, Field]) -> bool:
    field = fields.get(mark[0])
    if field is None or field.slot.request_only:
        return False
    if isinstance(mark, Fixed):
        return mark.value in (("yes", "no") if field.slot.type == "boolean" else field.slot.values)
    return field.slot.type != "boolean"


def _read_field(document: Document, keys: Keys, data: Any) -> Field:
    entry = document.validate(_FieldEntry, data, keys)
    sources = sum(
        map(bool, [entry.kind, entry.pattern, entry.range, entry.examples, entry.values, entry.yes])
    )
    ends = [number for end in entry.range.split() if (number := parse_number(end)) is not None]
    if problem := _find_problem(entry, sources, ends):
        raise InputError(f"{document.locate(keys)}: slot {keys[-1]!r} {problem}")
    descriptions = split_phrases(entry.about)
    slot_type: SlotType = "boolean" if entry.yes else "number" if ends else "text"
    description = descriptions[0] if descriptions else ""
    return Field(
        Slot(str(keys[-1]), description, tuple(entry.values), slot_type, entry.multiple, not sources),
        examples=split_phrases(entry.examples),
        kind=entry.kind,
        patterns=split_phrases(entry.pattern),
        range=(ends[0], ends[1]) if ends else None,
        synonyms={value: split_phrases(words) for value, words in entry.values.items()},
        asks=split_phrases(entry.asks),
        offers=split_phrases(entry.offers),
        says=split_phrases(entry.says),
        answers=split_phrases(entry.answers),
        implied={value: split_phrases(clauses) for value, clauses in entry.implied.items()},
        yes=split_phrases(entry.yes),
        no=split_phrases(entry.no),
        any=split_phrases(entry.any),
        requests=split_phrases(entry.requests),
        topics=split_phrases(entry.topic),
        units=split_phrases(entry.unit),
        names=split_phrases(entry.names),
        descriptions=descriptions,
    )


def _find_problem(entry: _FieldEntry, sources: int, ends: list[float]) -> str:
    if sources > 1 or not (sources or entry.requests):
        return "needs one of kind, pattern, range, examples, values and yes, or else requests"
    if entry.kind and entry.kind not in KINDS:
        return f"has the unknown kind {entry.kind!r}{suggest(entry.kind, list(KINDS))}"
    if entry.range and (len(ends) != 2 or ends[0] >= ends[1]):
        return "needs a range of two rising numbers"
    if unknown := sorted(set(entry.implied) - set(entry.values)):
        return f"implies {unknown[0]!r}, which is not one of its values"
    for phrase in split_phrases(f"{entry.says}|{entry.answers}|{'' if entry.yes else entry.offers}"):
        if marks(phrase) != (Gap(""),):
            return f"needs `{{}}` and no other gap in {phrase!r}"
    plain = [entry.asks, entry.yes, entry.no, entry.any, entry.requests, entry.topic, *entry.implied.values()]
    return next((f"can have no gap in {text!r}" for text in plain if "{" in text), "")

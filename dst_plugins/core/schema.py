"""What a tracker is asked to fill."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from dst_plugins.core import limits
from dst_plugins.core.documents import Document, suggest
from dst_plugins.core.errors import InputError
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.values import DONTCARE, TRUTHS, Scalar, State, Value, filled_slots, fold

SlotType = Literal["text", "number", "boolean"]

_BUILT_IN = Path(__file__).with_name("schemas")
BUILT_IN_SCHEMAS = tuple(sorted(path.stem for path in _BUILT_IN.glob("*.yml")))


def domain_of(name: str) -> str:
    """What stands before the first dot of a slot's name, if it has one."""
    domain, dot, _ = name.partition(".")
    return domain if dot else ""


@dataclass(frozen=True)
class Slot:
    name: str
    description: str = ""
    values: tuple[str, ...] = ()
    type: SlotType = "text"
    multiple: bool = False
    request_only: bool = False

    @property
    def domain(self) -> str:
        return domain_of(self.name)

    @property
    def short_name(self) -> str:
        return self.name.split(".", 1)[-1]

    def parse(self, text: str) -> Scalar | None:
        """`text` as one value of this slot's own type and spelling, or None where it is not one."""
        if text == DONTCARE:
            return DONTCARE
        if self.type == "boolean":
            return TRUTHS.get(fold(text))
        if self.type == "number":
            number = parse_number(text)
            return number if not self.values or number in self._numbers else None
        if self.values and text not in self._value_set:
            return self._values_by_fold.get(fold(text))
        return text.strip() or None

    @cached_property
    def _numbers(self) -> frozenset[int | float | None]:
        return frozenset(map(parse_number, self.values))

    @cached_property
    def _value_set(self) -> frozenset[str]:
        return frozenset(self.values)

    @cached_property
    def _values_by_fold(self) -> dict[str, str]:
        return {fold(value): value for value in reversed(self.values)}


class Schema:
    """An immutable, ordered set of slots. Iterating gives the slots; indexing takes a name."""

    def __init__(self, slots: Iterable[Slot], name: str = "") -> None:
        self.name = name
        self.slots = tuple(slots)
        self.tracked = tuple(slot for slot in self.slots if not slot.request_only)
        self._by_name = {slot.name: slot for slot in self.slots}
        self._hash = hash(self.slots)
        if len(self._by_name) < len(self.slots):
            repeated = next(
                slot for slot in self.slots if self.slots.count(slot) > 1 or slot != self[slot.name]
            )
            raise InputError(f"slot {repeated.name!r} is repeated")
        limits.check("slots in the schema", len(self.slots), limits.SLOTS)
        limits.check("allowed values in the schema", sum(len(s.values) for s in self), limits.ALLOWED_VALUES)
        longest = max((len(text) for s in self for text in (s.name, s.description, *s.values)), default=0)
        limits.check("characters in a slot's name, description or value", longest, limits.LABEL_CHARACTERS)

    @staticmethod
    def built_in() -> list[str]:
        """The names of the built-in schemas."""
        return list(BUILT_IN_SCHEMAS)

    @classmethod
    def load(cls, source: str | PathLike[str]) -> "Schema":
        """A YAML or JSON file, or the name of a built-in schema."""
        built_in = cls.built_in()
        if source in built_in:
            return _load_built_in(str(source))
        if not Path(source).exists():
            raise InputError(f"{source}: no such file, nor a built-in schema ({', '.join(built_in)})")
        return _parse(Document.read(Path(source)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Schema":
        return _parse(Document(data, "schema"))

    def to_dict(self) -> dict[str, Any]:
        """What `from_dict` takes, without the defaults."""
        defaults = asdict(Slot(""))

        def describe(slot: Slot) -> dict[str, Any]:
            given = {key: value for key, value in asdict(slot).items() if value != defaults[key]}
            return {
                key: list(value) if key == "values" else value
                for key, value in given.items()
                if key != "name"
            }

        return ({"name": self.name} if self.name else {}) | {"slots": {s.name: describe(s) for s in self}}

    def check_state(self, state: Mapping[str, Value | None]) -> State:
        """A copy of a host's state without its empty slots. Refuses unknown slots and non-values."""
        self.check_names(state)
        return filled_slots(state)

    def check_names(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self:
                raise InputError(f"the schema has no slot {name!r}{suggest(str(name), list(self._by_name))}")

    def __iter__(self) -> Iterator[Slot]:
        return iter(self.slots)

    def __len__(self) -> int:
        return len(self.slots)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Slot:
        return self._by_name[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Schema) and self.slots == other.slots

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return Schema, (self.slots, self.name)  # another process hashes strings differently

    def __repr__(self) -> str:
        return f"<Schema {self.name or 'of'} {len(self)} slots>"


class _SchemaFile(BaseModel, extra="forbid"):
    slots: Any = None
    name: str = ""


class _SlotEntry(BaseModel, extra="forbid"):
    description: str = ""
    values: list[Any] = []
    type: SlotType = "text"
    multiple: bool = False
    request_only: bool = False


@cache
def _load_built_in(name: str) -> Schema:
    return _parse(Document.read(_BUILT_IN / f"{name}.yml"))


def _parse(document: Document) -> Schema:
    file = document.validate(_SchemaFile, document.data)
    if isinstance(file.slots, list) and all(isinstance(name, str) for name in file.slots):
        entries = [(name, None) for name in file.slots]
        first: dict[str, int] = {}
        for index, name in enumerate(file.slots):
            if first.setdefault(name, index) != index:
                raise InputError(f"{document.locate(['slots', index])}: {name!r} is repeated")
    elif isinstance(file.slots, Mapping):
        entries = list(file.slots.items())
    else:
        entries = []
    if not entries:
        raise InputError(f"{document.locate(['slots'])}: `slots` must map slot names to their settings")
    slots = [_parse_slot(document, str(name), entry) for name, entry in entries]
    try:
        return Schema(slots, file.name)
    except InputError as error:
        raise type(error)(f"{document.source}: {error}") from None


def _parse_slot(document: Document, name: str, data: Any) -> Slot:
    keys = ("slots", name)
    entry = document.validate(
        _SlotEntry, {"description": data} if isinstance(data, str) else data or {}, keys
    )
    values = tuple(dict.fromkeys(str(value) for value in entry.values))
    if not name.strip():
        problem = "needs a name"
    elif not all(isinstance(value, Scalar) and str(value).strip() for value in entry.values):
        problem = "has an allowed value that is empty or not plain text"
    elif entry.type == "number" and None in map(parse_number, values):
        problem = "is a number, but not all of its allowed values are"
    elif entry.type == "boolean" and (entry.multiple or not all(fold(v) in TRUTHS for v in values)):
        problem = "is a boolean, so it takes neither other values nor `multiple`"
    else:
        return Slot(name, entry.description, values, entry.type, entry.multiple, entry.request_only)
    raise InputError(f"{document.locate(keys)}: slot {name!r} {problem}")

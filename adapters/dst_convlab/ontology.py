"""A unified-format ontology, as the schema to track and the belief state to fill."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from dst_convlab.database import Database
from dst_convlab.installation import MULTIWOZ, corpus_file, data_folder, how_to_get
from dst_plugins import InputError, Schema, Slot
from dst_plugins.data import schema_from_ontology
from dst_plugins.data.files import members, reading

OntologySource = str | PathLike[str] | Mapping[str, Any]

_DEPARTMENT = Slot("hospital.department", "specific department of the hospital")


@dataclass(frozen=True)
class Ontology:
    state: Mapping[str, Mapping[str, Any]]  # each domain's slots, in the order that vectorizers rely on
    schema: Schema
    database: Database

    @classmethod
    def load(cls, source: OntologySource) -> "Ontology":
        """The ontology itself, its file, a corpus's `data.zip` or folder, or a corpus's name."""
        if isinstance(source, Mapping):
            return cls._parse(source, Database({}), "ontology")
        named = data_folder() / corpus_file(str(source))
        if source == MULTIWOZ and not named.is_file():
            return cls._multiwoz()
        path = named if isinstance(source, str) and named.is_file() else Path(source)
        if not path.exists():
            raise InputError(
                f"{source}: no such ontology file, and {data_folder()} lacks {how_to_get(path.name)}"
            )
        path = path / "data.zip" if (path / "data.zip").is_file() else path
        with reading(path):
            patterns = ["*.json"] if path.suffix == ".json" else ["ontology.json", "data/ontology.json"]
            found = [member.json() for member in members(path, *patterns)]
            if not found:
                raise InputError(f"{path}: holds no ontology.json")
            return cls._parse(found[0], Database.read(path), str(path))

    def empty_belief_state(self) -> dict[str, dict[str, str]]:
        return {domain: dict.fromkeys(slots, "") for domain, slots in self.state.items()}

    @classmethod
    def _parse(cls, ontology: Mapping[str, Any], database: Database, place: str) -> "Ontology":
        try:
            return cls(ontology["state"], _prefer_built_in(schema_from_ontology(ontology)), database)
        except (KeyError, TypeError, AttributeError):
            raise InputError(f"{place}: not a unified-format ontology, with `domains` and `state`") from None

    @classmethod
    def _multiwoz(cls) -> "Ontology":
        """Needs none of ConvLab's data."""
        schema = Schema([*Schema.load(MULTIWOZ), _DEPARTMENT], MULTIWOZ)
        state: dict[str, dict[str, str]] = {}
        for slot in schema.tracked:
            state.setdefault(slot.domain, {})[slot.short_name] = ""
        return cls(state, schema, Database({}))


def _prefer_built_in(schema: Schema) -> Schema:
    """Models know a built-in corpus by its built-in slots, so those stay, and the rest are added."""
    for built_in in map(Schema.load, Schema.built_in()):
        same_domains = {slot.domain for slot in built_in} == {slot.domain for slot in schema}
        if same_domains and all(slot.name in schema for slot in built_in):
            return Schema([*built_in, *(s for s in schema.tracked if s.name not in built_in)], built_in.name)
    return schema

"""The Schema-Guided Dialogue corpus, with SGD-X's reworded schemas where they lie beside it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from dst_plugins import Act, Dialogue, Schema, Slot, State, Turn, Value
from dst_plugins.data.files import holds, members

Json = dict[str, Any]
Services = dict[str, list[Slot]]

_FOLDERS = {"train": "train", "validation": "dev", "test": "test"}
_BOOLEANS = {"True": True, "False": False}


def detect(path: Path) -> bool:
    return _is_split(path) or holds(
        path, *(f"{folder}/dialogues_[0-9]*.json" for folder in _FOLDERS.values())
    )


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    if _is_split(path):
        path, split = path.parent, next(name for name, folder in _FOLDERS.items() if folder == path.name)
    originals: dict[str, list[Json]] = {}
    variants: dict[str, list[list[Json]]] = {}
    for member in members(path, "*/schema.json", "sgd_x/data/*/*/schema.json"):
        if member.path.match("sgd_x/data/*/*/schema.json"):
            variants.setdefault(member.path.parent.name, []).append(member.json())
        else:
            originals[member.path.parent.name] = member.json()
    seen = {service["service_name"] for service in originals["train"]} if "train" in originals else None

    for name, folder in _FOLDERS.items():
        if split in (None, name) and folder in originals:
            schemas = _schema_maker(originals[folder], variants.get(folder, []))
            for member in members(path, f"{folder}/dialogues_[0-9]*.json"):
                for dialogue in member.json_items():
                    services = tuple(dialogue["services"])
                    schema, *rewordings = schemas(services)
                    unseen = None if seen is None else tuple(s for s in services if s not in seen)
                    turns = _turns(dialogue["turns"], schema)
                    yield Dialogue(dialogue["dialogue_id"], turns, schema, unseen, tuple(rewordings))


def _is_split(path: Path) -> bool:
    return path.name in _FOLDERS.values() and holds(path, "dialogues_[0-9]*.json")


def _schema_maker(
    original: list[Json], variants: list[list[Json]]
) -> Callable[[tuple[str, ...]], list[Schema]]:
    """From a dialogue's services to its schema and then its rewordings, each made once."""
    services = {service["service_name"]: _slots(service) for service in original}
    wordings = [services, *(_reworded(services, variant) for variant in variants)]
    return cache(lambda names: [Schema(slot for name in names for slot in each[name]) for each in wordings])


def _slots(service: Json) -> list[Slot]:
    taken = {
        name
        for intent in service["intents"]
        for name in (*intent["required_slots"], *intent["optional_slots"])
    }
    slots = []
    for slot in service["slots"]:
        values = tuple(slot["possible_values"]) if slot["is_categorical"] else ()
        boolean = set(values) == set(_BOOLEANS)
        slots.append(
            Slot(
                f"{service['service_name']}.{slot['name']}",
                slot["description"],
                values=() if boolean else values,
                type="boolean" if boolean else "text",
                request_only=slot["name"] not in taken,
            )
        )
    return slots


def _reworded(services: Services, variant: list[Json]) -> Services:
    """SGD-X keeps the order of services and slots."""
    return {
        name: [
            replace(slot, name=f"{other['service_name']}.{words['name']}", description=words["description"])
            for slot, words in zip(slots, other["slots"], strict=True)
        ]
        for (name, slots), other in zip(services.items(), variant, strict=True)
    }


def _turns(utterances: list[Json], schema: Schema) -> list[Turn]:
    turns: list[Turn] = []
    by_service: dict[str, State] = {}
    system: Json = {"utterance": "", "frames": []}
    for utterance in utterances:
        if utterance["speaker"] == "SYSTEM":
            system = utterance
            continue
        frames = {frame["service"]: frame["state"] for frame in utterance["frames"]}
        for service, frame in frames.items():
            labels = {f"{service}.{slot}": values for slot, values in frame["slot_values"].items()}
            by_service[service] = {name: _label(schema[name], values) for name, values in labels.items()}
        state = {slot: value for part in by_service.values() for slot, value in part.items()}
        requested = tuple(
            f"{name}.{slot}" for name, frame in frames.items() for slot in frame["requested_slots"]
        )
        turns.append(
            Turn(
                utterance["utterance"],
                system["utterance"],
                _acts(system),
                state,
                requested,
                frames=tuple(frames),
            )
        )
    return turns


def _label(slot: Slot, spellings: list[str]) -> Value:
    label = "|".join(spellings)
    return _BOOLEANS.get(label, label) if slot.type == "boolean" else label


def _acts(utterance: Json) -> tuple[Act, ...]:
    return tuple(
        Act(action["act"].lower(), action["slot"] and f"{frame['service']}.{action['slot']}", value)
        for frame in utterance["frames"]
        for action in frame.get("actions", ())
        for value in action["values"] or [""]
    )

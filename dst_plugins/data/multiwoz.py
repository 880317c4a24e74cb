"""MultiWOZ as its authors publish it: `data.json`, with the lists of held-out dialogues beside it."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dst_plugins import DONTCARE, Act, Dialogue, InputError, Schema, State, Turn
from dst_plugins.data.files import holds, is_archive, members

Json = dict[str, Any]

logger = logging.getLogger(__name__)

_LISTS = {"validation": "valListFile.*", "test": "testListFile.*"}
_EMPTY = {"", "not mentioned", "none"}
_DONTCARE = {"dont care", "don't care", "do n't care", "do nt care"}
_SLOTS = {  # the states' and the acts' names, where the unified ones differ
    "addr": "address",
    "arrive": "arrive by",
    "arriveby": "arrive by",
    "car": "type",
    "day": "book day",
    "depart": "departure",
    "dest": "destination",
    "fee": "entrance fee",
    "id": "train id",
    "leave": "leave at",
    "leaveat": "leave at",
    "open": "open hours",
    "people": "book people",
    "post": "postcode",
    "price": "price range",
    "pricerange": "price range",
    "stay": "book stay",
    "ticket": "price",
    "time": "book time",
}
_TRAIN_SLOTS = _SLOTS | {"day": "day", "time": "duration"}


def detect(path: Path) -> bool:
    if path.is_dir() or is_archive(path):
        return holds(path, "data.json")
    with path.open("rb") as file:  # `data.json` is also a name that people give their own files
        start = file.read(4096)
    return path.suffix == ".json" and b'"turns"' not in start and (b'"goal"' in start or b'"log"' in start)


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    schema = Schema.load("multiwoz21")
    alone = not (path.is_dir() or is_archive(path))
    splits = {
        name: held_out
        for held_out, pattern in _LISTS.items()
        for member in members(path.parent if alone else path, pattern)
        for name in member.text().split()
    }
    if split == "train" and not splits:
        raise InputError(
            f"{path}: without valListFile and testListFile, training would take in the test split"
        )
    if split and not splits:
        logger.warning("%s has no valListFile or testListFile beside it, so all of it is read", path)
        split = None
    for member in members(path, "*" if alone else "data.json"):
        for name, dialogue in member.json().items():
            if split in (None, splits.get(name, "train")):
                yield Dialogue(name, _turns(dialogue["log"], schema), schema)


def _turns(log: list[Json], schema: Schema) -> list[Turn]:
    """The state after a user's turn is recorded on the system's reply."""
    labelled = any(entry.get("dialog_act") for entry in log)
    turns = []
    for system, user, reply in zip([{"text": ""}, *log[1::2]], log[::2], log[1::2], strict=False):
        asked = (act.slot for act in _acts(user) if act.intent == "request" and act.slot in schema)
        acts, requested = (_acts(system), tuple(dict.fromkeys(asked))) if labelled else (None, None)
        turns.append(Turn(user["text"], system["text"], acts, _state(reply["metadata"], schema), requested))
    return turns


def _state(metadata: Json, schema: Schema) -> State:
    state: State = {}
    for domain, parts in metadata.items():
        for slot, value in (parts.get("semi", {}) | parts.get("book", {})).items():
            name = _slot_name(domain, slot)
            if name in schema and not schema[name].request_only:
                label = ("|".join(value) if isinstance(value, list) else value).strip()
                if label.lower() not in _EMPTY:
                    state[name] = DONTCARE if label.lower() in _DONTCARE else label
    return state


def _acts(entry: Json) -> tuple[Act, ...]:
    acts = []
    labels = entry.get("dialog_act")
    for name, pairs in labels.items() if isinstance(labels, dict) else ():  # or "No Annotation"
        domain, _, intent = name.lower().partition("-")
        for slot, value in pairs:
            slot = "" if slot == "none" else _slot_name(domain, slot)
            acts.append(Act(intent, slot, "" if value in ("?", "none") else value))
    return tuple(acts)


def _slot_name(domain: str, slot: str) -> str:
    names = _TRAIN_SLOTS if domain == "train" else _SLOTS
    return f"{domain}.{names.get(slot.lower(), slot.lower())}"

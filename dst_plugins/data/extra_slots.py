"""Many small corpora in one folder: `schemas.json`, and `dialogues.jsonl` with what each turn sets."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dst_plugins import Dialogue, Schema, Slot, State, Turn
from dst_plugins.data.files import holds, json_lines, members, numbered_lines

_DIALOGUES = "dialogues.jsonl*"
_SPOKEN = {"dob": "date of birth", "people": "number of people"}


def detect(path: Path) -> bool:
    return path.is_dir() and holds(path, "schemas.json") and holds(path, _DIALOGUES)


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    """It has no splits."""
    schemas = {
        name: Schema((Slot(_flat(slot), description or "") for slot, description in slots.items()), name)
        for member in members(path, "schemas.json")
        for name, slots in member.json().items()
    }
    for record in json_lines(numbered_lines(min(path.glob(_DIALOGUES)))):
        yield Dialogue(
            f"{record['source']}/{record['id']}", _turns(record["turns"]), schemas[record["schema"]]
        )


def _turns(records: list[dict[str, Any]]) -> list[Turn]:
    turns = []
    state: State = {}
    for record in records:
        state = state | {_flat(slot): value for slot, value in record["set"].items()}
        system = record["system"] or _question(record.get("requested", []))
        unknown = tuple(map(_flat, record.get("unknown", ())))
        turns.append(Turn(record["user"], system, state=state, unknown=unknown))
    return turns


def _flat(slot: str) -> str:
    """A dot would start a domain."""
    return slot.replace(".", "_")


def _question(slots: list[str]) -> str:
    """Words for a bot that is known only to have asked for `slots`."""
    names = dict.fromkeys(_SPOKEN.get(slot, _flat(slot).replace("_", " ")) for slot in slots)
    return f"What is the {' and '.join(names)}?" if names else ""

"""Reads Rasa's tracker JSON as dialogues: one tracker, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dst_plugins import Dialogue, RegisterReader, State, Turn, apply_changes, hookimpl
from dst_plugins.data.files import json_lines, members, numbered_lines
from dst_rasa.history import exchanges, sessions

_SNIFFED_BYTES = 1 << 20
_MARKS = re.compile(rb'"(events|turns)"\s*:\s*\[')


@hookimpl
def register_readers(register: RegisterReader) -> None:
    register("rasa", read, detect=detect)


def detect(path: Path) -> bool:
    if not path.is_file() or path.suffix not in (".json", ".jsonl"):
        return False
    with path.open("rb") as file:
        return set(_MARKS.findall(file.read(_SNIFFED_BYTES))) == {b"events"}


def read(path: Path, split: str | None = None) -> Iterator[Dialogue]:
    """Each session is a dialogue, labelled with the slots that Rasa recorded in it."""
    for number, tracker in enumerate(_trackers(path), 1):
        name = str(tracker.get("sender_id") or number)
        for index, turns in enumerate(filter(None, _dialogues(tracker)), 1):
            yield Dialogue(name if index == 1 else f"{name}/{index}", turns)


def _trackers(path: Path) -> Iterator[Mapping[str, Any]]:
    if path.suffix == ".json":
        for member in members(path, "*"):
            content = member.json()
            yield from content if isinstance(content, list) else [content]
    else:
        yield from json_lines(numbered_lines(path))


def _dialogues(tracker: Mapping[str, Any]) -> Iterator[list[Turn]]:
    """An action that empties every slot ends a dialogue too, since no tracker could follow it."""
    for session in sessions(tracker["events"]):
        turns: list[Turn] = []
        state: State = {}
        for exchange in list(exchanges(session))[:-1]:
            state = apply_changes(state, {name: _label(value) for name, value in exchange.slots.items()})
            turns.append(Turn(exchange.user, exchange.system, state=state))
            if exchange.reset:
                yield turns
                turns, state = [], {}
        yield turns


def _label(value: Any) -> Any:
    if isinstance(value, list):
        return [json.dumps(v) if isinstance(v, dict | list) else v for v in value if v is not None] or None
    return json.dumps(value) if isinstance(value, dict) else None if value == "" else value

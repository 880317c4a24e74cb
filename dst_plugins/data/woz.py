"""WoZ 2.0 as its authors publish it: `woz_train_en.json` and so on."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dst_plugins import Dialogue, Schema, State, Turn
from dst_plugins.data.files import holds, members

_FILES = {"train": "woz_train_en.json", "validation": "woz_validate_en.json", "test": "woz_test_en.json"}
_SPELLINGS = {"center": "centre", "east side": "east"}  # as ConvLab's copy has them


def detect(path: Path) -> bool:
    return holds(path, *_FILES.values())


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    schema = Schema.load("woz2")
    for name, file in _FILES.items():
        if split in (None, name) or path.name == file:
            for member in members(path, file):
                for dialogue in member.json_items():
                    turns = [_turn(turn) for turn in dialogue["dialogue"]]
                    yield Dialogue(str(dialogue["dialogue_idx"]), turns, schema)


def _turn(turn: dict[str, Any]) -> Turn:
    state: State = {}
    requested: dict[str, None] = {}
    for belief in turn["belief_state"]:
        for slot, value in belief["slots"]:
            if belief["act"] == "request":
                requested[f"restaurant.{value}"] = None
            else:
                state[f"restaurant.{slot}"] = _SPELLINGS.get(value.strip(), value.strip())
    user, system = turn["transcript"].strip(), turn["system_transcript"].strip()
    return Turn(user, system, state=state, requested=tuple(requested))

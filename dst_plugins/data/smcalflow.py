"""SMCalFlow: the official `*.dataflow_dialogues.jsonl`, and flat turns in `train_subset.jsonl`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from dst_plugins import Act, Dialogue, InputError, Schema, Slot, Turn
from dst_plugins.data.files import is_archive, json_lines, members, numbered_lines
from dst_plugins.data.programs import EXECUTED, SLOT, parse, render

SCHEMA = Schema([Slot(SLOT, "the program that does what the user asks")], "smcalflow")

_OFFICIAL, _FLAT = "*.dataflow_dialogues.jsonl*", "train_subset.jsonl*"
_PREFIXES = {"train": "train", "validation": "valid"}
_TOKENISER_SPACES = re.compile(r" (?=n't\b|'(?:s|m|re|ve|ll|d)\b|[,.?!:;])|(?<=\d :) (?=\d)", re.IGNORECASE)

Record = dict[str, Any]


def detect(path: Path) -> bool:
    return bool(_files(path))


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    """It has no test split. Where the whole training set is there, the subset is not read."""
    files = _files(path)
    for name, prefix in _PREFIXES.items():
        file = next((file for file in files if file.name.startswith(prefix)), None)
        if file and split in (None, name):
            yield from _regroup(_records(file)) if file.match(_FLAT) else map(_official, _records(file))


def _files(path: Path) -> list[Path]:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [file for pattern in (_OFFICIAL, _FLAT) for file in files if file.match(pattern)]


def _records(file: Path) -> Iterator[Record]:
    lines: Iterable[tuple[str, str]] = numbered_lines(file)
    if is_archive(file):
        lines = (
            (f"{member.path}, line {number}", line)
            for member in members(file, "[!.]*.jsonl")
            for number, line in enumerate(member.text().split("\n"), 1)
            if line.strip()
        )
    return json_lines(lines)


def _official(record: Record) -> Dialogue:
    turns = record["turns"]
    replies = ["", *(turn["agent_utterance"]["original_text"] for turn in turns)]
    return _dialogue(
        record["dialogue_id"],
        (
            (reply, turn["user_utterance"]["original_text"], turn["lispress"], turn.get("skip", False))
            for reply, turn in zip(replies, turns, strict=False)
        ),
    )


def _regroup(records: Iterable[Record]) -> Iterator[Dialogue]:
    """A dialogue for each run of consecutive turns."""
    dialogues: dict[str, dict[int, Record]] = defaultdict(dict)
    for record in records:
        dialogues[record["datum_id"]["dialogue_id"]][record["datum_id"]["turn_index"]] = record
    for name, turns in dialogues.items():
        for _, numbered in groupby(enumerate(sorted(turns)), key=lambda pair: pair[1] - pair[0]):
            run = [index for _, index in numbered]
            yield _dialogue(f"{name}/{run[0]}", (_flat_turn(turns[index]) for index in run))


def _flat_turn(record: Record) -> tuple[str, str, str, bool]:
    """Its text was tokenised; joined again, it reads like the official files'."""
    system, user = (_TOKENISER_SPACES.sub("", record[key] or "") for key in ("agent_turn_0", "user_turn_1"))
    return system, user, record["tgt"], False


def _dialogue(name: str, rows: Iterable[tuple[str, str, str, bool]]) -> Dialogue:
    """A skipped turn is context only: its program is unknown to the trainer and the scorer."""
    turns: list[Turn] = []
    acts: tuple[Act, ...] = ()
    for system, user, lispress, skip in rows:
        try:
            program = render(parse(lispress))
        except InputError as error:
            raise type(error)(f"dialogue {name!r}, turn {len(turns) + 1}: {error}") from None
        turns.append(Turn(user, system, acts, {SLOT: program}, unknown=(SLOT,) if skip else ()))
        acts = (Act(EXECUTED, SLOT, program),)
    return Dialogue(name, turns, SCHEMA)

"""`dst-plugins track`."""

import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import dst_plugins
from dst_plugins import Dialogue, InputError, Schema, Turn
from dst_plugins.cli import options
from dst_plugins.data import jsonl, read_dialogues
from dst_plugins.data.files import STDIN
from dst_plugins.data.reading import find_reader, locate
from dst_plugins.data.records import Record, to_record


def track(
    file: Annotated[
        str, Argument(metavar="FILE", help="A dialogue file, a corpus, or - for standard input.")
    ],
    schema: options.SchemaOption = None,
    tracker: options.TrackerOption = options.DEFAULT_TRACKER,
    split: Annotated[str, Option(metavar="NAME", help="The split, of a corpus that has splits.")] = "all",
    details: Annotated[bool, Option("--details", help="Add changes, confidence and requested.")] = False,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
) -> None:
    """Print dialogues back with each turn's predicted state."""
    path, given = locate(file), options.resolve_schema(schema)
    _refuse_own_output(path)
    model = dst_plugins.load(tracker, device, threads)
    waiting: deque[Record] = deque()

    def dialogues() -> Iterator[Dialogue]:
        for record, dialogue in _read(path, options.resolve_split(split), given):
            waiting.append(record)
            yield dialogue

    for _, tracked in dst_plugins.track(model, dialogues()):
        record = waiting.popleft()
        for turn, result in zip(record["turns"], tracked, strict=True):
            turn["state"] = result.state
            if details:
                confidence = {slot: round(value, 4) for slot, value in result.confidence.items()}
                turn.update(changes=result.changes, confidence=confidence, requested=result.requested)
        sys.stdout.buffer.write(jsonl.encode_line(record))


def _read(path: Path, split: str | None, schema: Schema | None) -> Iterator[tuple[Record, Dialogue]]:
    if find_reader(path).name == jsonl.NAME:
        yield from jsonl.read_records(path, split, schema, labels=False)
    else:
        for labelled in read_dialogues(path, split, schema):
            dialogue = replace(labelled, turns=[Turn(turn.user, turn.system) for turn in labelled.turns])
            yield to_record(dialogue), dialogue


def _refuse_own_output(path: Path) -> None:
    """`track FILE >> FILE` would never end."""
    with suppress(OSError):  # standard output need not be a file
        if path != STDIN and path.is_file() and os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())):
            raise InputError(f"{path} is both the input and the output; write to another file")

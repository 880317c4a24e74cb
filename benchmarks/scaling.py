"""How the time and memory of `dst-plugins track` grow with each size of its input, on one thread.

    python benchmarks/scaling.py [--turns 1000000]

Prints Markdown. Growth is linear or better where ten times the size takes at most ten times as long.
"""

import json
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer
from speed import CHATTER, run_command

from dst_plugins import Schema
from dst_plugins.evaluation.speed import conversations, resized

USUAL = {"characters": 200, "slots": 30, "values": 200, "length": 10, "turns": 200}
NAMES = {
    "characters": "characters in a message",
    "slots": "slots",
    "values": "allowed values",
    "length": "turns in a dialogue",
    "turns": "turns in the file",
}


def records(characters: int, length: int, dialogues: int) -> Iterator[dict[str, Any]]:
    for seed in range(dialogues):
        [dialogue], serials = conversations(1, length, seed), count(seed)
        turns = []
        for turn in dialogue.turns:
            padding = "".join(f"{next(serials)}. {CHATTER}" for _ in range(characters // len(CHATTER)))
            turns.append({"system": turn.system, "user": (padding + turn.user)[-characters:]})
        yield {"turns": turns}


def measure(
    folder: Path, characters: int, slots: int, values: int, length: int, turns: int
) -> tuple[float, float]:
    """Seconds and peak MB. Longer dialogues make a longer file."""
    schema = resized(Schema.load("multiwoz21").tracked, slots).to_dict()
    schema["slots"]["shop.item"] = {"values": [f"item {number}" for number in range(values)]}
    (folder / "schema.json").write_text(json.dumps(schema))
    with (folder / "talk.jsonl").open("w") as file:
        file.writelines(
            json.dumps(each) + "\n" for each in records(characters, length, turns // USUAL["length"])
        )
    options = "--schema", str(folder / "schema.json"), "--threads", "1"
    return run_command("track", str(folder / "talk.jsonl"), *options)


def main(turns: Annotated[int, typer.Option(help="Also track a file of so many turns.")] = 0) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start, _ = measure(folder, **USUAL | {"turns": 0})
        usual, memory = measure(folder, **USUAL)
        print("| input | seconds, after start-up | against the usual | peak MB |\n|" + " --- |" * 4)
        described = ", ".join(f"{size} {NAMES[what]}" for what, size in USUAL.items())
        print(f"| usual: {described} | {usual - start:.2f} | 1 | {memory:.0f} |")
        for what, size in [(what, 10 * size) for what, size in USUAL.items()] + [("turns", turns)] * bool(
            turns
        ):
            seconds, memory = measure(folder, **USUAL | {what: size})
            figures = f"{seconds - start:.2f} | {(seconds - start) / (usual - start):.1f} | {memory:.0f}"
            print(f"| {size:,} {NAMES[what]} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(main)

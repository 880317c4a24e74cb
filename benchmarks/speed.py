"""The default tracker's speed on one CPU thread, beside a BERT-base pass in the same run.

    python benchmarks/speed.py --data multiwoz21

Needs the torch extra, for BERT alone. Prints Markdown.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from statistics import median

import dst_plugins
from dst_plugins import Dialogue, Schema, Tracker
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation.speed import Latency, conversations, latency, resized, throughput, time_turns

COMMAND = [sys.executable, "-m", "dst_plugins.cli"]
CHATTER = "Sorry for the long message, it has been quite a week here and I lost track of everything. "


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def shown(times: Latency) -> str:
    return f"{times.p50_ms:.1f} ms (p99 {times.p99_ms:.1f})"


def run_command(*arguments: str) -> tuple[float, float]:
    """Seconds from the process's start to its end, and its peak memory in MB."""
    began = time.perf_counter()
    process = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6


def time_commands(tracker: str) -> None:
    """First, while this process is small: a child's peak memory starts from its parent's."""
    row("`dst-plugins list`", f"{median(run_command('list')[0] for _ in range(5)):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "dialogues.jsonl")
        for dialogues, turns, repeats in (1, 1, 5), (250, 8, 1):
            made = conversations(dialogues, turns)
            records = [{"turns": [{"system": t.system, "user": t.user} for t in d.turns]} for d in made]
            file.write_text("".join(json.dumps(record) + "\n" for record in records))
            arguments = "track", str(file), "--tracker", tracker, "--schema", "multiwoz21", "--threads", "1"
            seconds, memory = sorted(run_command(*arguments) for _ in range(repeats))[repeats // 2]
            row(
                f"`dst-plugins track`, process start to end, turns: {dialogues * turns:,}",
                f"{seconds:.2f} s, {memory:.0f} MB",
            )


def bert_pass() -> Callable[[], float]:
    import torch
    from transformers import BertModel

    torch.set_num_threads(1)
    bert, ids = (
        BertModel.from_pretrained("google-bert/bert-base-uncased").eval(),
        torch.arange(2000, 2180)[None],
    )

    @torch.inference_mode()
    def seconds() -> float:
        began = time.perf_counter()
        bert(ids)
        return time.perf_counter() - began

    return seconds


def time_against_bert(tracker: Tracker, schema: Schema, dialogues: list[Dialogue]) -> None:
    """They take turns, so that a change in the machine's speed falls on both."""
    bert, passes, turns = bert_pass(), [], []
    for first in range(0, len(dialogues), 10):
        passes.append(bert())
        turns += chain(*time_turns(tracker, schema, dialogues[first : first + 10]))
    turn, bert_ms = Latency.of(turns), 1000 * median(passes)
    row("a live turn, 30 slots, MultiWOZ test dialogues", shown(turn))
    row(
        "BERT-base over 180 tokens, torch fp32", f"{bert_ms:.0f} ms: {bert_ms / turn.p50_ms:.0f} times a turn"
    )


def time_by_schema(tracker: Tracker, whole: Schema) -> None:
    schemas = {
        "3 slots": resized(whole.tracked, 3),
        "30 slots and 25 request-only": whole,
        "300 slots": resized(whole.tracked, 300),
        "300 slots and 250 request-only": resized(whole.slots, 10 * len(whole)),
    }
    times: dict[str, list[float]] = {name: [] for name in schemas}
    for seed in range(30):
        for name, schema in schemas.items():
            times[name] += chain(*time_turns(tracker, schema, conversations(1, 8, seed)))
    usual = median(times["30 slots and 25 request-only"])
    for name, seconds in times.items():
        warm = seconds[1:]  # the first turn encodes the schema
        row(f"a live turn, {name}", f"{shown(Latency.of(warm))}: {median(warm) / usual:.1f} times the usual")


def time_by_turn(tracker: Tracker, schema: Schema) -> None:
    """Conversations resumed near these turns take turns, twelve turns each."""
    times: dict[int, list[float]] = {20: [], 300: [], 1000: []}
    for seed in range(20):
        for number, seconds in times.items():
            [dialogue] = conversations(1, number + 6, seed)
            session = tracker.session(schema, turns=dialogue.turns[: number - 18], state={})
            for turn in dialogue.turns[number - 18 :]:
                began = time.perf_counter()
                session.update(turn.user, turn.system)
                seconds.append(time.perf_counter() - began)
            del seconds[-24:-12]  # these filled the state and the cache
    for number, seconds in times.items():
        ratio = median(seconds) / median(times[20])
        row(f"around turn {number:,}", f"{shown(Latency.of(seconds))}: {ratio:.2f} times turn 20")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default="multiwoz21", help="MultiWOZ 2.1, whose test dialogues are timed")
    parser.add_argument("--tracker", default="streaming")
    options = parser.parse_args()

    print("| measure | figure |\n| --- | --- |")
    time_commands(options.tracker)
    tracker, schema = dst_plugins.load(options.tracker, "cpu", threads=1), Schema.load("multiwoz21")
    real = list(islice(read_dialogues(options.data, "test"), 400))
    latency(tracker, schema, conversations(3, 8))
    time_against_bert(tracker, schema, real[:200])
    row("batches, one thread", f"{throughput(tracker, schema, real[200:300]):.0f} turns/s")
    threaded = dst_plugins.load(options.tracker, "cpu")
    latency(threaded, schema, conversations(1, 1))
    row(f"batches, {os.cpu_count()} cores", f"{throughput(threaded, schema, real[300:]):.0f} turns/s")
    time_by_schema(tracker, schema)
    time_by_turn(tracker, schema)

    for characters in 400, 4000, 40_000:
        wordy = []
        for dialogue in conversations(5, 1):
            [short] = dialogue.turns
            padding = "".join(f"{n}. {CHATTER}" for n in range(characters // len(CHATTER)))
            wordy.append(replace(dialogue, turns=[replace(short, user=(padding + short.user)[-characters:])]))
        row(f"a message of {characters:,} characters", f"{latency(tracker, schema, wordy).p50_ms:.0f} ms")


if __name__ == "__main__":
    main()

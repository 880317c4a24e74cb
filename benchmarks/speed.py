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
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import median

import dst_plugins
from dst_plugins import Schema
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
                f"`dst-plugins track`, {dialogues * turns:,} turns, process start to end",
                f"{seconds:.2f} s, {memory:.0f} MB",
            )


def time_bert() -> float:
    import torch
    from transformers import BertModel

    torch.set_num_threads(1)
    bert, ids, times = (
        BertModel.from_pretrained("google-bert/bert-base-uncased").eval(),
        torch.arange(180)[None],
        [],
    )
    with torch.inference_mode():
        for _ in range(11):
            began = time.perf_counter()
            bert(ids + 2000)
            times.append(time.perf_counter() - began)
    return 1000 * median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default="multiwoz21", help="MultiWOZ 2.1, whose test dialogues are timed")
    parser.add_argument("--tracker", default="streaming")
    options = parser.parse_args()

    print("| measure | figure |\n| --- | --- |")
    time_commands(options.tracker)
    tracker, schema = dst_plugins.load(options.tracker, "cpu", threads=1), Schema.load("multiwoz21")
    real = list(islice(read_dialogues(options.data, "test"), 300))
    latency(tracker, schema, conversations(3, 8))
    turn = latency(tracker, schema, real[:100])
    row("a live turn, 30 slots, MultiWOZ test dialogues", shown(turn))
    row("batches, one thread", f"{throughput(tracker, schema, real[100:200]):.0f} turns/s")
    threaded = dst_plugins.load(options.tracker, "cpu")
    row(f"batches, {os.cpu_count()} cores", f"{throughput(threaded, schema, real[200:]):.0f} turns/s")

    by_size = {}
    for slots in 3, 30, 300:
        latency(tracker, resized(schema, slots), conversations(1, 2))
        by_size[slots] = latency(tracker, resized(schema, slots), conversations(40, 8))
        row(f"a live turn, {slots} slots, made-up dialogues", shown(by_size[slots]))
    row("300 slots against 30", f"{by_size[300].p50_ms / by_size[30].p50_ms:.2f} times")

    long = time_turns(tracker, schema, conversations(4, 1005))
    around = {
        n: Latency.of(t for turns in long for t in turns[max(n - 6, 0) : n + 6]) for n in (20, 300, 1000)
    }
    for number, times in around.items():
        row(f"around turn {number:,}", shown(times))
    row("turn 300 against turn 20", f"{around[300].p50_ms / around[20].p50_ms:.2f} times")

    for characters in 400, 4000, 40_000:
        wordy = []
        for dialogue in conversations(5, 1):
            [short] = dialogue.turns
            padding = "".join(f"{n}. {CHATTER}" for n in range(characters // len(CHATTER)))
            wordy.append(replace(dialogue, turns=[replace(short, user=(padding + short.user)[-characters:])]))
        row(f"a message of {characters:,} characters", f"{latency(tracker, schema, wordy).p50_ms:.0f} ms")

    bert = time_bert()
    row("BERT-base over 180 tokens, torch fp32", f"{bert:.0f} ms: {bert / turn.p50_ms:.0f} times a live turn")


if __name__ == "__main__":
    main()

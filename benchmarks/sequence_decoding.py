"""Tracking dialogues in batches against tracking them turn by turn, for any model folder."""

import time
from itertools import islice
from pathlib import Path
from statistics import median

import typer

import dst_plugins
from dst_plugins.data import read_dialogues

ROUNDS = 7  # a batch lasts under a second, so a single timing says little


def main(model: Path, corpus: Path, dialogues: int = 200, device: str = "cpu") -> None:
    chosen = list(islice(read_dialogues(corpus, "validation"), dialogues + 1))
    warm_up, turns = [chosen.pop()], sum(len(dialogue.turns) for dialogue in chosen)
    # On the CPU, one thread's own time, which other work on the machine hardly changes.
    clock = time.process_time if device == "cpu" else time.perf_counter
    times, states = {"turn by turn": [], "in batches": []}, {}
    for way in [*times] * ROUNDS:
        tracker = dst_plugins.load(model, device, threads=1)  # anew, for an empty cache
        if way == "turn by turn":
            tracker.batch_size = 1
        list(dst_plugins.track(tracker, warm_up))
        began = clock()
        states[way] = [turn.state for _, tracked in dst_plugins.track(tracker, chosen) for turn in tracked]
        times[way].append(1000 * (clock() - began) / turns)
    milliseconds = {way: median(each) for way, each in times.items()}
    for way, each in times.items():
        print(f"{way:14}{milliseconds[way]:8.2f} ms a turn ({min(each):.2f} to {max(each):.2f})")
    same = sum(alone == batched for alone, batched in zip(*states.values(), strict=True))
    print(f"Speed-up: {milliseconds['turn by turn'] / milliseconds['in batches']:.1f}")
    print(f"The same state on {same:,} of {turns:,} turns")


if __name__ == "__main__":
    typer.run(main)

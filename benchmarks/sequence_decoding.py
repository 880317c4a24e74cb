"""Tracking dialogues in batches against tracking them turn by turn, for any model folder."""

import time
from itertools import islice
from pathlib import Path

import typer

import dst_plugins
from dst_plugins.data import read_dialogues


def main(model: Path, corpus: Path, dialogues: int = 200, device: str = "cpu") -> None:
    chosen = list(islice(read_dialogues(corpus, "validation"), dialogues + 1))
    warm_up, turns = [chosen.pop()], sum(len(dialogue.turns) for dialogue in chosen)
    # On the CPU, one thread's own time, which other work on the machine hardly changes.
    clock = time.process_time if device == "cpu" else time.perf_counter
    milliseconds, states = {}, []
    for way in "turn by turn", "in batches":
        tracker = dst_plugins.load(model, device, threads=1)  # anew, for an empty cache
        if way == "turn by turn":
            tracker.batch_size = 1
        list(dst_plugins.track(tracker, warm_up))
        began = clock()
        states.append([turn.state for _, tracked in dst_plugins.track(tracker, chosen) for turn in tracked])
        milliseconds[way] = 1000 * (clock() - began) / turns
        print(f"{way:14}{milliseconds[way]:8.2f} ms a turn")
    same = sum(alone == batched for alone, batched in zip(*states, strict=True))
    print(f"Speed-up: {milliseconds['turn by turn'] / milliseconds['in batches']:.1f}")
    print(f"The same state on {same:,} of {turns:,} turns")


if __name__ == "__main__":
    typer.run(main)

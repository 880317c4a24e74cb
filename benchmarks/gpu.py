"""The default tracker on a GPU, from text to state: a live turn, batches, and several processes at once.

python benchmarks/gpu.py --data multiwoz21
"""

import argparse
import multiprocessing
import time
from dataclasses import replace

import torch

import dst_plugins
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation.speed import latency, throughput

COPIES = 5  # of the test set, in a timed run


def unheard(dialogues, copies, first):
    """Copies of the dialogues that no cache can know: each message ends in its own number of spaces."""
    return [
        replace(d, turns=[replace(turn.unlabelled(), user=turn.user + " " * copy) for turn in d.turns])
        for copy in range(first, first + copies)
        for d in dialogues
    ]


def warmed_up(name, dialogues):
    tracker = dst_plugins.load(name, "cuda")
    throughput(tracker, dialogues[0].schema, unheard(dialogues, 2, 1))
    return tracker


def work(name, dialogues, ready, finished):
    tracker, load = warmed_up(name, dialogues), unheard(dialogues, COPIES, 10)
    ready.wait()
    throughput(tracker, load[0].schema, load)
    finished.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default="multiwoz21", help="MultiWOZ 2.1, whose test dialogues are timed")
    parser.add_argument("--tracker", default="streaming")
    parser.add_argument("--processes", type=int, default=4)
    options = parser.parse_args()
    dialogues = list(read_dialogues(options.data, "test"))
    schema = dialogues[0].schema

    spawn = multiprocessing.get_context("spawn")
    ready, finished = (spawn.Barrier(options.processes + 1, timeout=300) for _ in range(2))
    for _ in range(options.processes):
        spawn.Process(target=work, args=(options.tracker, dialogues, ready, finished), daemon=True).start()
    tracker = warmed_up(options.tracker, dialogues)
    ready.wait()
    began = time.perf_counter()
    finished.wait()
    turns = options.processes * COPIES * sum(len(dialogue.turns) for dialogue in dialogues)
    print(f"{torch.cuda.get_device_name()}")
    print(f"batches, {options.processes} processes: {turns / (time.perf_counter() - began):,.0f} turns/s")
    for process in multiprocessing.active_children():
        process.join()

    print(f"batches, one process: {throughput(tracker, schema, unheard(dialogues, COPIES, 10)):,.0f} turns/s")
    latency(tracker, schema, unheard(dialogues[:60], 1, 20))  # captures the CUDA graphs
    live = latency(tracker, schema, unheard(dialogues[60:160], 1, 21))
    print(f"a live turn: {live.p50_ms:.2f} ms (p99 {live.p99_ms:.2f})")


if __name__ == "__main__":
    main()

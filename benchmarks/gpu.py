"""A GPU's speed with the default tracker, from text to state, and its accuracy beside the CPU's.

python benchmarks/gpu.py --data multiwoz21 --models models/trippy models/comer
"""

import argparse
import multiprocessing
import time
from dataclasses import replace

import torch

import dst_plugins
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.evaluation.speed import latency, throughput

COPIES = 5  # of the test set, in a timed run


def unheard(dialogues, copies, first):
    """Copies of the dialogues that no cache can know: each message ends in its own number of spaces."""
    return [
        replace(d, turns=[replace(turn.unlabelled(), user=turn.user + " " * copy) for turn in d.turns])
        for copy in range(first, first + copies)
        for d in dialogues
    ]


def warmed_up(options, dialogues):
    tracker = dst_plugins.load(options.tracker, options.device)
    throughput(tracker, dialogues[0].schema, unheard(dialogues, 2, 1))
    return tracker


def work(options, dialogues, ready, finished):
    tracker, load = warmed_up(options, dialogues), unheard(dialogues, COPIES, 10)
    ready.wait()
    throughput(tracker, load[0].schema, load)
    finished.wait()


def time_processes(options, dialogues):
    spawn = multiprocessing.get_context("spawn")
    ready, finished = (spawn.Barrier(options.processes + 1, timeout=300) for _ in range(2))
    for _ in range(options.processes):
        spawn.Process(target=work, args=(options, dialogues, ready, finished), daemon=True).start()
    ready.wait()
    began = time.perf_counter()
    finished.wait()
    turns = options.processes * COPIES * sum(len(dialogue.turns) for dialogue in dialogues)
    print(f"batches, {options.processes} processes: {turns / (time.perf_counter() - began):,.0f} turns/s")
    for process in multiprocessing.active_children():
        process.join()


def time_one_process(tracker, dialogues):
    schema = dialogues[0].schema
    print(f"batches, one process: {throughput(tracker, schema, unheard(dialogues, COPIES, 10)):,.0f} turns/s")
    latency(tracker, schema, unheard(dialogues[:60], 1, 20))  # captures the CUDA graphs
    live = latency(tracker, schema, unheard(dialogues[-100:], 1, 21))
    print(f"a live turn: {live.p50_ms:.2f} ms (p99 {live.p99_ms:.2f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default="multiwoz21", help="MultiWOZ 2.1, whose test dialogues are used")
    parser.add_argument("--tracker", default="streaming")
    parser.add_argument("--models", nargs="*", default=[], help="more MultiWOZ models to score on both")
    parser.add_argument("--processes", type=int, default=4)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--limit", type=int, help="dialogues")
    parser.add_argument("--no-scores", action="store_true", help="time only")
    options = parser.parse_args()
    dialogues = list(read_dialogues(options.data, "test"))[: options.limit]

    tracker = warmed_up(options, dialogues)  # first, so that a missing GPU is one clear error
    print(options.device if options.device == "cpu" else torch.cuda.get_device_name(options.device))
    time_one_process(tracker, dialogues)
    time_processes(options, dialogues)
    for name in [] if options.no_scores else [options.tracker, *options.models]:
        there, on_cpu = (
            evaluate(dst_plugins.load(name, device), dialogues).joint_goal_accuracy
            for device in (options.device, "cpu")
        )
        print(f"{name}: joint goal accuracy {there:.2%}, and {on_cpu:.2%} on the CPU")


if __name__ == "__main__":
    main()

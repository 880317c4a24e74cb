"""A `trippy` turn on one core, against one fp32 pass of the same encoder over 180 tokens.

ConvLab's TripPy makes that pass for every turn, and then loops over its slots, so it is slower than the pass.
"""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean, quantiles

import torch
import typer

from dst_plugins import ModelFolder
from dst_plugins.data import read_dialogues
from dst_plugins.trackers.trippy.tracker import TripPy


def milliseconds(calls: Iterable[Callable[[], object]]) -> list[float]:
    """CPU time, which other work on the machine hardly changes."""
    times = []
    for call in calls:
        began = time.process_time()
        call()
        times.append(1000 * (time.process_time() - began))
    return times[1:]  # the first warms up


def main(model: Path, corpus: Path, dialogues: int = 20) -> None:
    chosen = list(read_dialogues(corpus, "validation"))[:dialogues]
    fp32, served = (
        TripPy.load(ModelFolder.open(model), device="cpu", threads=1, exact=on) for on in (True, False)
    )

    def turns(tracker: TripPy) -> Iterable[Callable[[], object]]:
        for dialogue in chosen:
            session = tracker.session(dialogue.schema)
            yield from (lambda s=session, t=turn: s.update(t.user, t.system) for turn in dialogue.turns)

    with torch.no_grad():
        padded = milliseconds([lambda: fp32.network.encoder.model(torch.ones(1, 180, dtype=torch.long))] * 20)
    rows = {
        "pass over 180 tokens": padded,
        "trippy, fp32": milliseconds(turns(fp32)),
        "trippy, as served": milliseconds(turns(served)),
    }
    print(f"{'ms':22}{'mean':>8}{'p50':>8}{'p99':>8}{'speed-up':>10}")
    for name, times in rows.items():
        cuts = quantiles(times, n=100, method="inclusive")
        print(
            f"{name:22}{fmean(times):8.1f}{cuts[49]:8.1f}{cuts[98]:8.1f}{fmean(padded) / fmean(times):10.2f}"
        )


if __name__ == "__main__":
    typer.run(main)

"""`dst-plugins bench`."""

import time
from typing import Annotated, Any

from typer import Option

import dst_plugins
from dst_plugins import Schema
from dst_plugins.cli import options
from dst_plugins.cli.terminal import print_json, print_table

_TURNS = 8  # in a conversation


def bench(
    trackers: options.TrackersOption = None,
    schema: options.SchemaOption = None,
    dialogues: Annotated[int, Option(min=1, metavar="N", help="Live conversations to time.")] = 25,
    as_json: options.JsonOption = False,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
) -> None:
    """Time trackers on this machine."""
    given = options.resolve_schema(schema)
    results = [
        _time(name, given, dialogues, device, threads) for name in trackers or [options.DEFAULT_TRACKER]
    ]
    if as_json:
        print_json(results)
        return
    header = ["tracker", "slots", "first answer (s)", "p50 (ms)", "p99 (ms)", "batch turns/s"]
    rows = [[f"{v:,.2f}" if isinstance(v, float) else str(v) for v in result.values()] for result in results]
    print_table(header, rows, figures=True)


def _time(
    name: str, schema: Schema | None, dialogues: int, device: str, threads: int | None
) -> dict[str, Any]:
    from dst_plugins.evaluation.speed import conversations, latency, throughput

    began = time.perf_counter()
    tracker = dst_plugins.load(name, device, threads)
    schema = tracker.resolve_schema(schema or tracker.schema or Schema.load("multiwoz21"))
    latency(tracker, schema, conversations(1, 1))
    first_answer = time.perf_counter() - began
    latency(tracker, schema, conversations(2, _TURNS))  # warms up
    live = latency(tracker, schema, conversations(dialogues, _TURNS))
    return {
        "tracker": name,
        "slots": len(schema.tracked),
        "first_answer_s": first_answer,
        "p50_ms": live.p50_ms,
        "p99_ms": live.p99_ms,
        "turns_per_second": throughput(
            tracker, schema, conversations(max(dialogues, 2 * tracker.batch_size), _TURNS)
        ),
    }

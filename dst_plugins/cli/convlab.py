"""`dst-plugins convlab`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from dst_plugins import find_model
from dst_plugins.cli import options
from dst_plugins.cli.outputs import check_output_file
from dst_plugins.cli.terminal import print_json, print_table, with_progress
from dst_plugins.data import jsonl
from dst_plugins.data.files import write_file

_CEILING = "RuleDST on gold acts"

app = Typer(help="Use trackers in ConvLab-3.", rich_markup_mode=None)


@app.command()
def evaluate(
    dialogues: Annotated[int, Option(min=1, metavar="N", help="How many users to simulate.")] = 1000,
    tracker: options.TrackerOption = options.DEFAULT_TRACKER,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="A folder laid out like ConvLab's data/.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives other users.")] = 0,
    failures: Annotated[
        Path | None, Option(metavar="FILE", help="Write the failed dialogues, as JSON Lines.")
    ] = None,
    as_json: options.JsonOption = False,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
) -> None:
    """Score a tracker end to end, with ConvLab's simulated users."""
    import dst_convlab
    from dst_convlab.installation import choose_data_folder
    from dst_convlab.outcomes import summarise

    # What can be refused is refused before ConvLab's slow import.
    data = choose_data_folder(data)
    find_model(tracker)
    if failures:
        check_output_file(failures, [data, tracker])

    dst = dst_convlab.StateTracker(tracker, device, threads=threads)
    simulation = dst_convlab.Simulation(data)
    outcomes = list(simulation.run(dst, with_progress(range(dialogues), tracker), seed))
    ceiling = summarise(list(simulation.run_ceiling(with_progress(range(dialogues), _CEILING), seed)))

    scores = summarise(outcomes)
    if as_json:
        print_json({"tracker": tracker, "seed": seed, **scores, "ceiling": ceiling})
    else:
        header = ["tracker", "complete", "strict success", "book rate", "turns", "seconds"]
        print_table(header, [_row(tracker, scores), _row(_CEILING, ceiling)], figures=True)
    if failures:
        write_file(failures, (jsonl.encode_line(asdict(each)) for each in outcomes if not each.success))


def _row(name: str, scores: dict[str, Any]) -> list[str]:
    rates = [
        "-" if scores[key] is None else f"{scores[key]:.1%}" for key in ("complete", "success", "book_rate")
    ]
    return [name, *rates, f"{scores['turns']:.1f}", f"{scores['seconds']:.1f}"]

"""`dst-plugins evaluate`."""

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Option

import dst_plugins
from dst_plugins import Dialogue, InputError, Schema
from dst_plugins.cli import options
from dst_plugins.cli.outputs import check_output_file
from dst_plugins.cli.terminal import note, print_json, print_table, say, with_progress
from dst_plugins.core.devices import batch_device
from dst_plugins.data import read_dialogues
from dst_plugins.data.files import write_file
from dst_plugins.evaluation import JudgedDialogue, Scores, judge
from dst_plugins.evaluation.judging import used_domains
from dst_plugins.evaluation.matching import is_attainable
from dst_plugins.evaluation.predictions import convlab_predictions
from dst_plugins.evaluation.report import Result, html_report
from dst_plugins.evaluation.tables import domain_table, headline_table, slot_table


def evaluate(
    data: Annotated[str, Option(metavar="PATH", help="Labelled dialogues, or a ConvLab corpus's name.")],
    split: Annotated[str, Option(metavar="NAME", help="train, validation, test or all.")] = "test",
    trackers: options.TrackersOption = None,
    schema: options.SchemaOption = None,
    domain: Annotated[
        str | None, Option(metavar="NAME", help="Score only this domain, on the dialogues that use it.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, metavar="N", help="Score only the first N dialogues.")] = None,
    as_json: options.JsonOption = False,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write an HTML report.")] = None,
    predictions: Annotated[
        Path | None, Option(metavar="FILE", help="Write the predictions for ConvLab's scorer.")
    ] = None,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
) -> None:
    """Score trackers on labelled dialogues."""
    names = list(dict.fromkeys(trackers or [options.DEFAULT_TRACKER]))
    _check_outputs(report, predictions, names, [data, schema])
    dialogues = _read(data, options.resolve_split(split), options.resolve_schema(schema), domain, limit)
    models = {name: dst_plugins.load(name, batch_device(device), threads) for name in names}

    results = []
    for name, model in models.items():
        judged = list(judge(model, with_progress(dialogues, name), domain=domain))
        results.append(Result(name, Scores.of(judged, model.predicts_requests), judged))

    if not results[0].dialogues:
        raise InputError(f"{data}: no turn has a known label to score")
    _note_unattainable(results[0].dialogues)
    try:
        _write_outputs(results, _title(data, domain), report, predictions)
    finally:  # last, so that a closed pipe costs no file; always, so that a full disk costs no scores
        _print_scores({result.tracker: result.scores for result in results}, as_json)


def _write_outputs(results: list[Result], title: str, report: Path | None, predictions: Path | None) -> None:
    if predictions:
        write_file(predictions, [json.dumps(convlab_predictions(results[0].dialogues)).encode(), b"\n"])
    if report:
        write_file(report, [html_report(results, title).encode(errors="backslashreplace")])


def _title(data: str, domain: str | None) -> str:
    path = Path(data).absolute()
    name = path.parent.name if path.name == "data.zip" else path.name
    return f"{name}: {domain}" if domain else name


def _check_outputs(
    report: Path | None, predictions: Path | None, trackers: list[str], inputs: list[str | None]
) -> None:
    if predictions and len(trackers) > 1:
        raise InputError("--predictions takes one --tracker")
    if report and predictions and report.resolve() == predictions.resolve():
        raise InputError("--report and --predictions name the same file")
    for output in filter(None, [report, predictions]):
        check_output_file(output, [*inputs, *trackers])


def _read(
    data: str, split: str | None, schema: Schema | None, domain: str | None, limit: int | None
) -> list[Dialogue]:
    domains: set[str] = set()

    def wanted(dialogue: Dialogue) -> bool:
        if domain is None:
            return bool(dialogue.turns)
        domains.update(used := used_domains(dialogue))
        return domain in used

    if dialogues := list(islice(filter(wanted, read_dialogues(data, split, schema)), limit)):
        return dialogues
    if domain is None:
        raise InputError(f"{data}: no dialogues to score")
    raise InputError(
        f"{data}: no dialogue uses the domain {domain!r}; it has {', '.join(sorted(domains)) or 'none'}"
    )


def _note_unattainable(dialogues: Sequence[JudgedDialogue]) -> None:
    """Such labels are scored like any other, but they are more often a slip than meant."""
    found = [
        (judged.dialogue.id, slot)
        for judged in dialogues
        for turn in judged.turns
        for slot in turn.wrong
        if slot in turn.labels and not is_attainable(judged.schema[slot], turn.labels[slot])
    ]
    if found:
        name, slot = found[0]
        first = f"the first for {slot!r} in dialogue {name!r}"
        note(f"Labels that the schema does not allow: {len(found):,}, {first}.")


def _print_scores(scores: dict[str, Scores], as_json: bool) -> None:
    if as_json:
        objects = [{"tracker": name, **each.to_dict()} for name, each in scores.items()]
        print_json(objects if len(objects) > 1 else objects[0])
        return
    print_table(*headline_table(scores), figures=True)
    for header, rows in domain_table(scores), slot_table(scores):
        if len(rows) > 1:
            say()
            print_table(header, rows, figures=True)

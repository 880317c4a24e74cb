"""One self-contained HTML page: scores, charts, and the wrong turns to browse."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dst_plugins.evaluation import tables
from dst_plugins.evaluation.judging import JudgedDialogue
from dst_plugins.evaluation.scores import Scores
from dst_plugins.evaluation.tallies import Accuracy

_LAST_POSITION = 12  # later turns share its bar


@dataclass
class Result:
    tracker: str
    scores: Scores
    dialogues: Sequence[JudgedDialogue]


def html_report(results: Sequence[Result], title: str) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters.update(percent=tables.percent, by_position=_by_position)
    return environment.get_template("report.html").render(
        title=title,
        results=results,
        headlines=tables.headline_table({result.tracker: result.scores for result in results}),
        mistakes=[_mistakes(result.dialogues) for result in results],
    )


def _by_position(dialogues: Sequence[JudgedDialogue]) -> dict[str, Accuracy]:
    """How often the state is right after the first turn, the second, and so on."""
    positions: dict[int, Accuracy] = {}
    for judged in dialogues:
        for turn in judged.turns:
            positions.setdefault(min(turn.number, _LAST_POSITION), Accuracy()).add(not turn.wrong)
    return {f"{n}+" if n == _LAST_POSITION else str(n): positions[n] for n in sorted(positions)}


def _mistakes(dialogues: Sequence[JudgedDialogue]) -> list[dict[str, Any]]:
    """The dialogues with a wrong turn. A mistake is new unless the same one was standing before."""
    listed = []
    for judged in dialogues:
        standing: dict[str, Any] = {}
        turns: list[dict[str, Any]] = [
            {"system": turn.system, "user": turn.user, "wrong": []} for turn in judged.dialogue.turns
        ]
        for turn in judged.turns:
            wrong = {slot: (turn.labels.get(slot), turn.predicted.get(slot)) for slot in turn.wrong}
            rows = [[slot, *pair, standing.get(slot) != pair] for slot, pair in wrong.items()]
            turns[turn.number - 1]["wrong"] = rows
            scored = turn.labels | turn.predicted
            standing = {slot: pair for slot, pair in standing.items() if slot not in scored} | wrong
        if any(turn.wrong for turn in judged.turns):
            listed.append({"id": judged.dialogue.id, "turns": turns})
    return listed

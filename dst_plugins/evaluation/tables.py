"""Scores as rows of text, for the terminal and the report. Several trackers get a column each."""

from collections.abc import Mapping

from dst_plugins.evaluation.scores import HEADLINES, Scores
from dst_plugins.evaluation.tallies import Retrieval

Table = tuple[list[str], list[list[str]]]  # the header and the rows


def headline_table(scores: Mapping[str, Scores]) -> Table:
    first = next(iter(scores.values()))
    figures = {title: [getattr(each, name) for each in scores.values()] for name, title in HEADLINES.items()}
    rows = [[title, *map(percent, row)] for title, row in figures.items() if set(row) != {None}]
    return [f"{first.dialogues.total:,} dialogues, {first.turns.total:,} turns", *scores], rows


def domain_table(scores: Mapping[str, Scores]) -> Table:
    domains = sorted(next(iter(scores.values())).domain_states)
    rows = [
        [name, *(percent(each.domain_states[name].value) for each in scores.values())] for name in domains
    ]
    return ["Joint goal accuracy by domain", *scores], rows


def slot_table(scores: Mapping[str, Scores]) -> Table:
    rows = []
    for slot in sorted({slot for each in scores.values() for slot in each.per_slot}):
        counts = [each.per_slot.get(slot, Retrieval()) for each in scores.values()]
        [first, *others] = counts
        figures = [part.f1 for part in counts] if others else [first.precision, first.recall, first.f1]
        rows.append([slot, f"{first.labelled:,}", *map(percent, figures)])
    if len(scores) > 1:
        return ["F1 by slot", "labelled", *scores], rows
    return ["Slot", "labelled", "precision", "recall", "F1"], rows


def percent(fraction: float | None) -> str:
    return "-" if fraction is None else f"{fraction:.1%}"

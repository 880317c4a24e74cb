"""How simulated dialogues went."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any


@dataclass(frozen=True)
class Outcome:
    number: int
    goal: dict[str, Any]
    turns: list[dict[str, Any]]
    complete: bool  # every booking was made and every question answered, rightly or not
    success: bool  # strict: also the right places, booked for the right day, time and party
    book_rate: float | None  # None where the goal has nothing to book
    seconds: float


def summarise(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    book_rates = [outcome.book_rate for outcome in outcomes if outcome.book_rate is not None]
    return {
        "dialogues": len(outcomes),
        "complete": fmean(outcome.complete for outcome in outcomes),
        "success": fmean(outcome.success for outcome in outcomes),
        "book_rate": fmean(book_rates) if book_rates else None,
        "turns": fmean(len(outcome.turns) for outcome in outcomes),
        "seconds": sum(outcome.seconds for outcome in outcomes),
    }

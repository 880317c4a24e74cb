"""One strict scorer for every tracker and corpus."""

from collections.abc import Iterable

from dst_plugins import Dialogue, Schema, Tracker
from dst_plugins.evaluation.judging import JudgedDialogue, JudgedTurn, judge
from dst_plugins.evaluation.matching import matches
from dst_plugins.evaluation.scores import Scores

__all__ = ["JudgedDialogue", "JudgedTurn", "Scores", "evaluate", "judge", "matches"]


def evaluate(
    tracker: Tracker,
    dialogues: Iterable[Dialogue],
    schema: Schema | None = None,
    *,
    domain: str | None = None,
) -> Scores:
    """Scores `tracker` on its own previous states, and without the system's labelled acts.

    With `domain`, only that domain's slots are scored, on the dialogues that use it.
    """
    return Scores.of(judge(tracker, dialogues, schema, domain=domain), tracker.predicts_requests)

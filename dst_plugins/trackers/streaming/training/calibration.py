"""Fits confidence to how often changes turn out right."""

from collections.abc import Sequence

import torch
from torch.nn import functional as F

from dst_plugins import Dialogue, Tracker, track
from dst_plugins.evaluation import matches
from dst_plugins.trackers.streaming.tracker import Calibration

_FEWEST_ERRORS = 20  # fewer say too little about when the model errs
_THRESHOLD = 0.5  # calibrated, so a change below it is more likely wrong than right


def calibrate(tracker: Tracker, dialogues: Sequence[Dialogue]) -> Calibration | None:
    """From an uncalibrated tracker's changes; None where the dialogues are too few."""
    outcomes = [
        (confidence, matches(dialogue.schema[slot], tracked.changes[slot], (turn.state or {}).get(slot)))
        for dialogue, results in track(tracker, dialogues)
        for turn, tracked in zip(dialogue.turns, results, strict=True)
        for slot, confidence in tracked.confidence.items()
        if dialogue.schema and slot not in turn.unknown
    ]
    if sum(not right for _, right in outcomes) < _FEWEST_ERRORS:
        return None
    confidences, right = torch.tensor(outcomes, dtype=torch.float64).T
    scaling = torch.tensor([1.0, 0.0], dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([scaling], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        value = F.binary_cross_entropy_with_logits(scaling[0] * confidences.logit() + scaling[1], right)
        value.backward()
        return value

    optimizer.step(loss)
    slope, shift = scaling.tolist()
    return Calibration(slope, shift, _THRESHOLD)

"""Fits, on validation data, how readily the model makes a change and how sure it is of one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

import torch
from torch.nn import functional as F

from dst_plugins import Dialogue, Schema, Tracker, track
from dst_plugins.evaluation import evaluate, matches
from dst_plugins.trackers.streaming.layout import Operation
from dst_plugins.trackers.streaming.network import Network
from dst_plugins.trackers.streaming.tracker import Calibration

_SET_SHIFTS = 0.0, 0.5  # more invents values on the schemas that it knows
_FEWEST_TURNS = 200
_FEWEST_ERRORS = 20  # fewer say too little about when the model errs
_THRESHOLD = 0.5  # calibrated, so a change below it is more likely wrong than right


@torch.no_grad()
def fit_set_bias(network: Network, tracker: Callable[[], Tracker], dialogues: Sequence[Dialogue]) -> None:
    """On a schema it has not seen, the model misses more than it invents. Favouring "set" evens that out.

    Clearing is not favoured with it: a slot cleared by mistake loses what the user said.
    """
    if sum(len(dialogue.turns) for dialogue in dialogues) < _FEWEST_TURNS:
        return
    by_schema: dict[Schema | None, list[Dialogue]] = defaultdict(list)
    for dialogue in dialogues:
        by_schema[dialogue.schema].append(dialogue)
    bias, reading = network.reader.decision.bias, tracker()
    filling = slice(Operation.SET, Operation.ADD + 1)
    trained = bias[filling].clone()

    def accuracy(shift: float) -> float:
        bias[filling] = trained + shift
        return fmean(evaluate(reading, own).turn_accuracy for own in by_schema.values())

    best = max(_SET_SHIFTS, key=accuracy)
    bias[filling] = trained + best


def calibrate(tracker: Tracker, dialogues: Sequence[Dialogue]) -> Calibration | None:
    """From an uncalibrated tracker's changes; None where the dialogues are too few."""
    by_schema: dict[Schema, list[tuple[float, bool]]] = defaultdict(list)
    for dialogue, results in track(tracker, dialogues):
        assert dialogue.schema is not None
        for turn, tracked in zip(dialogue.turns, results, strict=True):
            for slot in tracked.changes.keys() - set(turn.unknown):
                correct = matches(dialogue.schema[slot], tracked.changes[slot], (turn.state or {}).get(slot))
                by_schema[dialogue.schema].append((tracked.confidence[slot], correct))
    # Every schema weighs the same, or a large corpus would set the confidence for all.
    outcomes = sorted((*outcome, 1 / len(own)) for own in by_schema.values() for outcome in own)
    if sum(not correct for _, correct, _ in outcomes) < _FEWEST_ERRORS:
        return None
    confidences, right, weights = torch.tensor(outcomes, dtype=torch.float64).T
    scaling = torch.tensor([1.0, 0.0], dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([scaling], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        value = F.binary_cross_entropy_with_logits(
            scaling[0] * confidences.logit() + scaling[1], right, weights / weights.mean()
        )
        value.backward()
        return value

    optimizer.step(loss)
    slope, shift = scaling.tolist()
    return Calibration(slope, shift, _THRESHOLD)

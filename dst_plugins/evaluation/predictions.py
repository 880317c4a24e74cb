"""Predictions as ConvLab's `evaluate_unified_datasets.py` reads them."""

from collections.abc import Iterable, Sequence
from typing import Any

from dst_plugins import Slot, State, Value
from dst_plugins.core.values import fold
from dst_plugins.evaluation.judging import JudgedDialogue


def convlab_predictions(dialogues: Iterable[JudgedDialogue]) -> list[dict[str, Any]]:
    """One sample a user's turn, holding the slots that were scored there."""
    return [
        {
            "dialogue_id": judged.dialogue.id,
            "utterance": turn.turn.user,
            "state": _nested(turn.labels, judged.schema.slots),
            "predictions": {"state": _nested(turn.predicted, judged.schema.slots)},
        }
        for judged in dialogues
        for turn in judged.turns
    ]


def _nested(state: State, slots: Sequence[Slot]) -> dict[str, dict[str, str]]:
    """Empty slots are listed too: that scorer looks only at the slots that the labels name."""
    nested: dict[str, dict[str, str]] = {}
    for slot in slots:
        if slot.name in state or not slot.request_only:
            nested.setdefault(slot.domain, {})[slot.short_name] = _text(state.get(slot.name, ""))
    return nested


def _text(value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(sorted(set(map(_text, value)), key=fold))
    return value if isinstance(value, str) else fold(value)

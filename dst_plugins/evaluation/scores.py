"""Adds judged dialogues up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from dst_plugins.core.schema import domain_of
from dst_plugins.evaluation.judging import JudgedDialogue, JudgedTurn, used_domains
from dst_plugins.evaluation.tallies import Accuracy, Calibration, Retrieval


class Scores:
    """Every score is a fraction, or None where the corpus or the tracker gives nothing to score."""

    def __init__(self, predicts_requests: bool = True) -> None:
        self.predicts_requests = predicts_requests
        self.states = Accuracy()  # one a turn or, where the corpus has frames, one a frame
        self.empty_states = Accuracy()
        self.domain_sets = Accuracy()
        self.slot_sets = Accuracy()
        self.seen_states = Accuracy()
        self.unseen_states = Accuracy()
        self.dialogues = Accuracy()
        self.turns = Accuracy()
        self.slots = Retrieval()
        self.requests = Retrieval()
        self.calibration = Calibration()
        self.per_slot: dict[str, Retrieval] = defaultdict(Retrieval)
        self.domain_slots: dict[str, Retrieval] = defaultdict(Retrieval)
        self.domain_states: dict[str, Accuracy] = defaultdict(Accuracy)  # in the dialogues that use it

    @classmethod
    def of(cls, dialogues: Iterable[JudgedDialogue], predicts_requests: bool = True) -> "Scores":
        scores = cls(predicts_requests)
        for judged in dialogues:
            scores.add(judged)
        return scores

    def add(self, judged: JudgedDialogue) -> None:
        self.dialogues.add(not any(turn.wrong for turn in judged.turns))
        domains = used_domains(judged.dialogue) if judged.domain is None else {judged.domain}
        for turn in judged.turns:
            self._add_states(turn, domains, judged.dialogue.unseen)
            self._add_slots(turn)
            self.turns.add(turn.changes_right)
            self.domain_sets.add(set(map(domain_of, turn.labels)) == set(map(domain_of, turn.predicted)))
            self.slot_sets.add(turn.labels.keys() == turn.predicted.keys())
            for confidence, right in turn.changes:
                self.calibration.add(confidence, right)
            if turn.requests is not None:
                predicted, labelled = turn.requests
                self.requests.add(len(predicted & labelled), len(predicted), len(labelled))

    @property
    def joint_goal_accuracy(self) -> float:
        return self.states.value

    @property
    def joint_domain_accuracy(self) -> float:
        """Turns where just the labelled domains have a filled slot."""
        return self.domain_sets.value

    @property
    def joint_domain_slot_accuracy(self) -> float:
        """Turns where just the labelled slots are filled, whatever their values."""
        return self.slot_sets.value

    @property
    def dialogue_accuracy(self) -> float:
        return self.dialogues.value

    @property
    def turn_accuracy(self) -> float:
        return self.turns.value

    @property
    def slot_precision(self) -> float:
        return self.slots.precision

    @property
    def slot_recall(self) -> float:
        return self.slots.recall

    @property
    def slot_f1(self) -> float:
        return self.slots.f1

    @property
    def requests_f1(self) -> float | None:
        return self.requests.f1 if self.predicts_requests and self.requests.labelled else None

    @property
    def seen_joint_goal_accuracy(self) -> float | None:
        return self.seen_states.value if self.seen_states.total else None

    @property
    def unseen_joint_goal_accuracy(self) -> float | None:
        return self.unseen_states.value if self.unseen_states.total else None

    @property
    def empty_joint_goal_accuracy(self) -> float:
        """What a tracker that predicts nothing scores."""
        return self.empty_states.value

    @property
    def calibration_error(self) -> float | None:
        return self.calibration.error

    @property
    def per_domain(self) -> dict[str, dict[str, float]]:
        return {
            domain: {"joint_goal_accuracy": states.value, **self.domain_slots[domain].to_dict()}
            for domain, states in sorted(self.domain_states.items())
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            **{name: getattr(self, name) for name in HEADLINES},
            "dialogues": self.dialogues.total,
            "turns": self.turns.total,
            "per_domain": self.per_domain,
            "per_slot": {slot: counts.to_dict() for slot, counts in sorted(self.per_slot.items())},
        }

    def __repr__(self) -> str:
        return f"<Scores: joint goal accuracy {self.joint_goal_accuracy:.1%} on {self.turns.total:,} turns>"

    def _add_states(self, turn: JudgedTurn, domains: set[str], unseen: tuple[str, ...] | None) -> None:
        wrong = set(map(domain_of, turn.wrong))
        for domain in domains if turn.frames is None else turn.frames:
            self.domain_states[domain].add(domain not in wrong)
        if turn.frames is None:
            self.states.add(not wrong)
            self.empty_states.add(not turn.labels)
        for frame in turn.frames or ():
            self.states.add(frame not in wrong)
            self.empty_states.add(frame not in map(domain_of, turn.labels))
            if unseen is not None:
                (self.unseen_states if frame in unseen else self.seen_states).add(frame not in wrong)

    def _add_slots(self, turn: JudgedTurn) -> None:
        for slot in turn.labels | turn.predicted:
            for counts in self.slots, self.per_slot[slot], self.domain_slots[domain_of(slot)]:
                counts.add(slot not in turn.wrong, slot in turn.predicted, slot in turn.labels)


HEADLINES = {
    "joint_goal_accuracy": "Joint goal accuracy",
    "seen_joint_goal_accuracy": "Joint goal accuracy, seen services",
    "unseen_joint_goal_accuracy": "Joint goal accuracy, unseen services",
    "empty_joint_goal_accuracy": "Joint goal accuracy of predicting nothing",
    "joint_domain_accuracy": "Joint domain accuracy",
    "joint_domain_slot_accuracy": "Joint domain-slot accuracy",
    "dialogue_accuracy": "Dialogue accuracy",
    "turn_accuracy": "Turn accuracy",
    "slot_precision": "Slot precision",
    "slot_recall": "Slot recall",
    "slot_f1": "Slot F1",
    "requests_f1": "Requests F1",
    "calibration_error": "Calibration error",
}

"""Keeps the state for a tracker: in one live conversation, or in a stream of finished ones."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from dst_plugins.core.dialogue import Act, Context, Dialogue, Prediction, Turn
from dst_plugins.core.errors import InputError
from dst_plugins.core.schema import Schema
from dst_plugins.core.values import Changes, State, Value, apply_changes

if TYPE_CHECKING:
    from dst_plugins.core.tracker import Tracker


@dataclass(slots=True)
class TrackedTurn:
    state: State
    changes: Changes
    requested: list[str]
    confidence: dict[str, float]


class Session:
    """One conversation. Make one with `Tracker.session`."""

    def __init__(
        self,
        tracker: "Tracker",
        schema: Schema,
        turns: Iterable[Turn | Mapping[str, Any]] = (),
        state: Mapping[str, Value | None] | None = None,
    ) -> None:
        self.tracker = tracker
        self.schema = schema
        self.turns: list[Turn] = []
        self.state = state or {}
        for given in turns:
            turn = given if isinstance(given, Turn) else _as_turn(given)
            if state is None:
                self.update(turn.user, turn.system, turn.acts)
            else:
                self.turns.append(turn.unlabelled())

    @property
    def state(self) -> State:
        return self._state

    @state.setter
    def state(self, state: Mapping[str, Value | None]) -> None:
        self._state = self.schema.check_state(state)

    def update(self, user: str, system: str | None = "", acts: Sequence[Act] | None = None) -> TrackedTurn:
        """Tracks what the user said in reply to `system`. After an error the session is as it was."""
        turn = Turn(user, system or "", None if acts is None else tuple(Act(*act) for act in acts))
        state = self.schema.check_state(self._state)  # it may have been edited in place
        [prediction] = self.tracker.predict([Context(self.schema, [*self.turns, turn], state)])
        tracked = _advance(state, prediction)
        self.state = tracked.state
        self.turns.append(turn)
        return tracked


def track(
    tracker: "Tracker", dialogues: Iterable[Dialogue], schema: Schema | None = None
) -> Iterator[tuple[Dialogue, list[TrackedTurn]]]:
    """Tracks dialogues in batches on the tracker's own states, and yields them in order.

    A dialogue's own schema comes first, then `schema`, then the model's.
    """
    waiting = iter(dialogues)
    opened: deque[_Run] = deque()
    running: list[_Run] = []
    while True:
        # Refill as dialogues end, but never read far past one that is still going.
        room = min(tracker.batch_size - len(running), 4 * tracker.batch_size - len(opened))
        for dialogue in islice(waiting, room):
            opened.append(_Run(dialogue, tracker.resolve_schema(dialogue.schema or schema)))
            running.append(opened[-1])
        if not opened:
            return
        if running := [run for run in running if not run.done]:
            predictions = tracker.predict([run.next_context() for run in running])
            for run, prediction in zip(running, predictions, strict=True):
                run.tracked.append(_advance(run.state, prediction))
            running = [run for run in running if not run.done]
        while opened and opened[0].done:
            run = opened.popleft()
            yield run.dialogue, run.tracked


class _Run:
    """A dialogue part-way through `track`."""

    __slots__ = ("dialogue", "heard", "schema", "tracked")

    def __init__(self, dialogue: Dialogue, schema: Schema) -> None:
        self.dialogue = dialogue
        self.schema = schema
        self.heard: list[Turn] = []
        self.tracked: list[TrackedTurn] = []

    @property
    def done(self) -> bool:
        return len(self.tracked) == len(self.dialogue.turns)

    @property
    def state(self) -> State:
        return self.tracked[-1].state if self.tracked else {}

    def next_context(self) -> Context:
        self.heard.append(self.dialogue.turns[len(self.heard)].unlabelled())
        return Context(self.schema, self.heard, self.state)


def _as_turn(record: Mapping[str, Any]) -> Turn:
    if "user" not in record:
        raise InputError("each turn needs `user`, which must be text")
    return Turn(record["user"], record.get("system") or "")


def _advance(state: State, prediction: Prediction) -> TrackedTurn:
    if not prediction.changes:
        return TrackedTurn(dict(state), {}, prediction.requested, {})
    changes = {slot: value for slot, value in prediction.changes.items() if value != state.get(slot)}
    confidence = {slot: prediction.confidence.get(slot, 1.0) for slot in changes}
    return TrackedTurn(apply_changes(state, changes), changes, prediction.requested, confidence)

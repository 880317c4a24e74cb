"""Follows a Rasa conversation with a tracker: from the stored events to the slots' new values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dst_plugins import Context, Prediction, State, Tracker, Turn, limits
from dst_rasa.bot import Bot
from dst_rasa.history import Event, Exchange, exchanges, last_overrides, sessions
from dst_rasa.mappings import Entity, Situation, as_list
from dst_rasa.normalising import Normaliser
from dst_rasa.slots import TrackedSlot


@dataclass
class Findings:
    """What a message does to the slots, in the bot's own values."""

    values: dict[str, list[Any]] = field(default_factory=dict)  # one item, a list's items, or none to clear
    confidence: dict[str, float] = field(default_factory=dict)
    wordings: dict[str, str] = field(default_factory=dict)  # each value as the tracker gave it
    doubted: bool = False  # the tracker found more, but was unsure, or the slot cannot take it


@dataclass(frozen=True)
class Follower:
    """Keeps nothing between messages."""

    bot: Bot
    tracker: Tracker
    normaliser: Normaliser
    threshold: float

    def follow(
        self,
        events: Iterable[Event],
        slots: Mapping[str, Any],
        now: Situation,
        text: str,
        entities: list[Entity],
    ) -> Findings:
        """`events` and `slots` are Rasa's, from before the message."""
        limits.check("characters in a message", len(text), limits.MESSAGE_CHARACTERS)
        conversation = list(exchanges(sessions(events)[-1], self.bot.question))
        conversation[-1].user, conversation[-1].entities = text, entities
        # A slot that the form asks for again takes an answer, even one that it already holds.
        slots = {name: value for name, value in slots.items() if name != now.requested_slot or not now.form}
        state = self.bot.state(slots)

        findings = Findings()
        prediction = self._predict(conversation, state)
        for name, value in prediction.changes.items():
            if name not in self.bot.tracked or value == state.get(name):
                continue
            slot, held = self.bot.tracked[name], slots.get(name)
            confidence = float(prediction.confidence.get(name, 1.0))
            items = self._convert(slot, value, held, conversation) if confidence >= self.threshold else None
            if items is None:
                findings.doubted = True
            elif items != (as_list(held) if slot.is_list or held is None else [held]):
                findings.values[name], findings.confidence[name] = items, confidence
                findings.wordings[name] = str(value)
        return findings

    def _predict(self, conversation: Sequence[Exchange], state: State) -> Prediction:
        """What the user said before the bot overrode a slot has no say in that slot."""
        longest = limits.MESSAGE_CHARACTERS  # one refused message must not spoil those after it
        turns = [Turn(self.normaliser.message(e)[:longest], e.system[-longest:]) for e in conversation]
        [prediction] = self.tracker.predict([Context(self.bot.schema, turns, state)])
        overrides = last_overrides(conversation[:-1], self.bot.tracked) if prediction.changes else {}
        starts = sorted({overrides[name] for name in prediction.changes if name in overrides})
        if not starts:
            return prediction
        contexts = [Context(self.bot.schema, turns[start:], state) for start in starts]
        since = dict(zip(starts, self.tracker.predict(contexts), strict=True))
        checked = Prediction()
        for name in prediction.changes:
            source = since[overrides[name]] if name in overrides else prediction
            if name in source.changes:
                checked.changes[name] = source.changes[name]
                checked.confidence[name] = source.confidence.get(name, 1.0)
        return checked

    def _convert(
        self, slot: TrackedSlot, value: Any, held: Any, conversation: Sequence[Exchange]
    ) -> list[Any] | None:
        """None where the slot cannot take the value."""
        if value is None or value == []:
            return []
        items = [
            item if item in as_list(held) else self.normaliser.value(slot, item, conversation)
            for item in slot.to_bot(value)
        ]
        if not items or None in items:
            return None
        return [item for index, item in enumerate(items) if item not in items[:index]]

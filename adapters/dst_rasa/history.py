"""The conversation in a list of Rasa's events, given as the JSON that Rasa stores."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from dst_rasa.mappings import ENTITY, Entity, as_list

Event = Mapping[str, Any]


@dataclass
class Exchange:
    """A user's message, what the bot said before it, and what became of it."""

    system: str
    user: str = ""
    entities: list[Entity] = field(default_factory=list)
    requested: str | None = None  # the slot that a form was asking for
    slots: dict[str, Any] = field(default_factory=dict)  # those set from here to the next message
    reset: bool = False  # an action then emptied every slot


def sessions(events: Iterable[Event]) -> list[list[Event]]:
    """The events that stand, in one list from each restart or session start to the next.

    Unlike Rasa's `applied_events`, this keeps the turns inside forms.
    """
    found: list[list[Event]] = [[]]
    for event in events:
        kind = event.get("event")
        if kind in ("restart", "session_started"):
            found.append([])
        elif kind == "rewind":
            _undo(found[-1], "user")
            _undo(found[-1], "action")
        elif kind == "undo":
            _undo(found[-1], "action")
        else:
            found[-1].append(event)
    return found


def exchanges(session: Iterable[Event], question: Callable[[str], str] | None = None) -> Iterator[Exchange]:
    """One for each message, then one for the message to come, which holds only what the bot said.

    `question` gives the words for a slot that a form asked for without any.
    """
    last = Exchange("")  # takes what happens before the first message, and is dropped
    said: list[str] = []
    form, requested, started = None, None, False
    for event in (*session, {"event": "user"}):
        kind = event.get("event")
        if kind == "user" and not (event.get("metadata") or {}).get("is_external"):
            if question and form and requested and not (said and said[-1]):
                said.append(question(requested))
            if started:
                yield last
            entities = (event.get("parse_data") or {}).get("entities") or []
            last = Exchange(" ".join(filter(None, said)), _text(event), entities, form and requested)
            said, started = [], True
        elif kind == "bot":
            said.append(_text(event))
        elif kind == "slot" and event["name"] == "requested_slot":
            requested = event.get("value")
        elif kind == "slot":
            last.slots[event["name"]] = event.get("value")
        elif kind == "reset_slots":
            last.reset, requested = True, None
        elif kind == "active_loop":
            form = event.get("name")
    yield last


def last_overrides(past: Iterable[Exchange], slots: Iterable[str]) -> dict[str, int]:
    """For each slot, how many exchanges had passed when the bot last had its own way with it.

    That is when an action set or reset it, or a mapping's filters kept the tracker's value out.
    """
    overrides: dict[str, int] = {}
    values: dict[str, list[Any]] = {}
    for count, exchange in enumerate(past, 1):
        proposed = _proposals(exchange.entities)
        for name in {*proposed, *exchange.slots}:
            expected = proposed.get(name, values.get(name))
            if name in exchange.slots:
                values[name] = as_list(exchange.slots[name])
            if values.get(name, []) != expected:
                overrides[name] = count
        if exchange.reset:
            overrides, values = dict.fromkeys(slots, count), {}
    return overrides


def _proposals(entities: Iterable[Entity]) -> dict[str, list[Any]]:
    proposed: dict[str, list[Any]] = {}
    for entity in entities:
        if entity.get("entity") == ENTITY:
            values = proposed.setdefault(entity.get("role", ""), [])
            values += [value for value in as_list(entity.get("value")) if value not in values]
    return proposed


def _undo(events: list[Event], kind: str) -> None:
    while events and events.pop().get("event") != kind:
        pass


def _text(event: Event) -> str:
    return clean(event.get("text") or "")


def clean(text: object) -> str:
    """Without half of an emoji, which JSON can hold and no tokenizer takes."""
    return str(text).encode(errors="replace").decode()

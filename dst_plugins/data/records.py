"""Between a line's JSON and a `Dialogue`. Keys that are not ours are the user's, and are let be."""

import json
from functools import lru_cache
from typing import Any

from dst_plugins import Act, Dialogue, InputError, Schema, State, Turn, limits
from dst_plugins.core.schema import BUILT_IN_SCHEMAS
from dst_plugins.core.values import Scalar, filled_slots

Record = dict[str, Any]


_DIALOGUE_KEYS = frozenset({"id", "schema", "turns", "unseen"})
_TURN_KEYS = frozenset({"system", "acts", "user", "state", "requested", "unknown", "frames"})
_CHECKED_FOR_TYPOS = frozenset({"schema", "turns", "system", "user", "state", "requested", "unknown"})


def from_record(record: Any, default_id: str, schema: Schema | None, labels: bool = True) -> Dialogue:
    _check_keys(record, _DIALOGUE_KEYS, "a dialogue", required="turns")
    if not isinstance(record["turns"], list):
        raise InputError("`turns` must be a list")
    if not isinstance(name := record.get("id"), Scalar | None):
        raise InputError("`id` must be text or a number")
    if record.get("schema") is not None:
        _check_nesting(record["schema"])
        schema = _shared_schema(json.dumps(record["schema"]))
    turns = []
    for number, turn in enumerate(record["turns"], 1):
        try:
            turns.append(_turn(turn, schema, labels))
        except InputError as error:
            raise type(error)(f"turn {number}: {error}") from None
    return Dialogue(default_id if name is None else str(name), turns, schema, _names(record, "unseen"))


def to_record(dialogue: Dialogue) -> Record:
    turns = [
        _given(
            system=turn.system or None,
            acts=turn.acts,
            user=turn.user,
            state=turn.state,
            requested=turn.requested,
            unknown=turn.unknown or None,
            frames=turn.frames,
        )
        for turn in dialogue.turns
    ]
    schema = dialogue.schema and _schema_record(dialogue.schema)
    return _given(id=dialogue.id, schema=schema, unseen=dialogue.unseen, turns=turns)


def _given(**fields: Any) -> Record:
    return {key: value for key, value in fields.items() if value is not None}


@lru_cache(maxsize=256)
def _schema_record(schema: Schema) -> str | Record:
    return next((name for name in BUILT_IN_SCHEMAS if Schema.load(name) == schema), None) or schema.to_dict()


@lru_cache(maxsize=2048)
def _shared_schema(text: str) -> Schema:
    """Equal schemas become one object, so that trackers' caches hit at once."""
    data = json.loads(text)
    if data in BUILT_IN_SCHEMAS:
        return Schema.load(data)
    if not isinstance(data, dict):
        raise InputError(f"`schema` must be an object with `slots`, or one of {', '.join(BUILT_IN_SCHEMAS)}")
    return Schema.from_dict(data)


def _turn(record: Any, schema: Schema | None, labels: bool) -> Turn:
    _check_keys(record, _TURN_KEYS, "a turn", required="user")
    user, system, acts = _text(record, "user"), _text(record, "system"), _acts(record.get("acts"))
    if not labels:
        return Turn(user, system, acts)
    state, requested = _state(record.get("state")), _names(record, "requested")
    unknown = _names(record, "unknown") or ()
    if schema is not None:
        schema.check_names((*(state or ()), *(requested or ()), *unknown))
    return Turn(user, system, acts, state, requested, unknown, _names(record, "frames"))


def _text(record: Record, key: str) -> str:
    text = record.get(key)
    if not isinstance(text, str | None):
        raise InputError(f"`{key}` must be text, in quotes")
    # Half of an emoji, as a log that cut a message short writes it, is no text that a tokenizer takes.
    return (text or "").encode(errors="replace").decode()


def _names(record: Record, key: str) -> tuple[str, ...] | None:
    names = record.get(key)
    if names is not None and not _is_texts(names):
        raise InputError(f"`{key}` must be a list of names")
    return None if names is None else tuple(names)


def _acts(acts: Any) -> tuple[Act, ...] | None:
    if acts is None:
        return None
    if not isinstance(acts, list) or not all(_is_texts(act) and 1 <= len(act) <= 3 for act in acts):
        raise InputError("`acts` must be a list of [intent, slot, value]")
    return tuple(Act(*act) for act in acts)


def _state(state: Any) -> State | None:
    if state is None:
        return None
    if not isinstance(state, dict):
        raise InputError("`state` must be an object of slots and their values")
    return filled_slots(state)


def _is_texts(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(item, str) for item in items)


def _check_keys(record: Any, known: frozenset[str], what: str, required: str) -> None:
    if not isinstance(record, dict):
        raise InputError(f"{what} must be a JSON object with `{required}`")
    for key in sorted(record.keys() - known):
        meant = _misspelt(key[:20], known)
        if meant and meant not in record:
            raise InputError(f"unknown key {key!r}; did you mean {meant!r}?")
        _check_nesting(record[key])
    if required not in record:
        raise InputError(f"{what} needs `{required}`")


@lru_cache(maxsize=1024)
def _misspelt(key: str, known: frozenset[str]) -> str | None:
    """The key of ours that is one slip away from `key`."""
    from rapidfuzz.distance import OSA

    return next((ours for ours in known & _CHECKED_FOR_TYPOS if OSA.distance(key.lower(), ours) <= 1), None)


def _check_nesting(value: Any, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        limits.check("levels of nesting", depth, limits.NESTING)
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(item, depth + 1)

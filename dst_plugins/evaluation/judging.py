"""Tracks labelled dialogues, and sets each turn's prediction beside its labels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from dst_plugins import Dialogue, InputError, Schema, Slot, State, TrackedTurn, Tracker, Turn, track
from dst_plugins.core.schema import domain_of
from dst_plugins.data.programs import EXECUTED
from dst_plugins.evaluation.matching import matches, same_label


@dataclass(slots=True)
class JudgedTurn:
    """The fields after `tracked` hold only the slots that are scored at this turn."""

    number: int  # its place in the dialogue, from 1
    turn: Turn
    tracked: TrackedTurn
    labels: State
    predicted: State
    wrong: list[str]  # slots that are missed, spurious or have another value
    frames: tuple[str, ...] | None  # the domains that are scored apart
    changes_right: bool  # each slot that the labels or the tracker changed here has the right value
    changes: list[tuple[float, bool]]  # each change's confidence, and whether it is right
    requests: tuple[set[str], set[str]] | None  # predicted and labelled, where the corpus labels them


@dataclass(slots=True)
class JudgedDialogue:
    dialogue: Dialogue
    schema: Schema
    turns: list[JudgedTurn]
    domain: str | None = None  # the only one that is scored


def judge(
    tracker: Tracker,
    dialogues: Iterable[Dialogue],
    schema: Schema | None = None,
    *,
    domain: str | None = None,
) -> Iterator[JudgedDialogue]:
    prepared = (
        _prepare(dialogue, tracker.resolve_schema(dialogue.schema or schema)) for dialogue in dialogues
    )
    chosen = (d for d in prepared if d.turns and (domain is None or domain in used_domains(d)))
    for dialogue, tracked in track(tracker, chosen):
        assert dialogue.schema is not None
        turns = [
            _judge_turn(dialogue, index, tracked[index], domain)
            for index, turn in enumerate(dialogue.turns)
            if _is_scored(turn, dialogue.schema, domain)
        ]
        if turns:
            yield JudgedDialogue(dialogue, dialogue.schema, turns, domain)


def used_domains(dialogue: Dialogue) -> set[str]:
    """The domains that it has a frame for, or fills a slot of."""
    filled = {slot for turn in dialogue.turns for slot in turn.state or ()}
    framed = {frame for turn in dialogue.turns for frame in turn.frames or ()}
    return {*map(domain_of, filled), *framed} - {""}


def _prepare(dialogue: Dialogue, schema: Schema) -> Dialogue:
    """The dialogue with its schema, and without the acts, which are labels too."""
    for number, turn in enumerate(dialogue.turns, 1):
        try:
            if turn.state is None:
                raise InputError("no `state` to score against")
            schema.check_names(turn.state)
        except InputError as error:
            raise InputError(f"dialogue {dialogue.id!r}, turn {number}: {error}") from None
    turns = [turn if turn.acts is None else _without_acts(turn) for turn in dialogue.turns]
    return replace(dialogue, turns=turns, schema=schema)


def _without_acts(turn: Turn) -> Turn:
    """SMCalFlow is scored with the earlier turns' own programs as context, so those stay."""
    return replace(turn, acts=tuple(act for act in turn.acts or () if act.intent == EXECUTED) or None)


def _is_scored(turn: Turn, schema: Schema, domain: str | None) -> bool:
    """A turn with no known label would be right whatever was predicted."""
    if turn.frames is not None and domain not in (None, *turn.frames):
        return False
    return any(slot.name not in turn.unknown and domain in (None, slot.domain) for slot in schema.tracked)


def _judge_turn(dialogue: Dialogue, index: int, tracked: TrackedTurn, domain: str | None) -> JudgedTurn:
    def in_domain(name: str) -> bool:
        return domain is None or domain_of(name) == domain

    def slot(name: str) -> Slot:
        return schema[name] if schema and name in schema else Slot(name)

    schema, turn = dialogue.schema, dialogue.turns[index]
    labels = turn.state or {}
    before = (dialogue.turns[index - 1].state if index else None) or {}
    right = {
        name: matches(slot(name), tracked.state.get(name), labels.get(name))
        for name in {**labels, **tracked.state, **before, **tracked.changes}
        if name not in turn.unknown and in_domain(name)
    }
    frames = turn.frames if domain is None or turn.frames is None else (domain,)
    scored = [name for name in right if frames is None or domain_of(name) in frames]
    changes_right = not any(
        name in tracked.changes or not same_label(slot(name), before.get(name), labels.get(name))
        for name in right
        if not right[name]
    )
    requests = None
    if turn.requested is not None:
        requests = set(filter(in_domain, tracked.requested)), set(filter(in_domain, turn.requested))
    return JudgedTurn(
        index + 1,
        turn,
        tracked,
        labels={name: labels[name] for name in scored if name in labels},
        predicted={name: tracked.state[name] for name in scored if name in tracked.state},
        wrong=[name for name in scored if not right[name]],
        frames=frames,
        changes_right=changes_right,
        changes=[(tracked.confidence[name], right[name]) for name in tracked.changes if name in right],
        requests=requests,
    )

"""Conversations, and what a tracker takes and gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dst_plugins.core import limits
from dst_plugins.core.errors import InputError
from dst_plugins.core.schema import Schema
from dst_plugins.core.values import Changes, State, Value


class Act(NamedTuple):
    """One thing the system did, such as `Act("inform", "hotel.area", "north")`."""

    intent: str
    slot: str = ""
    value: str = ""


@dataclass(frozen=True, slots=True)
class Turn:
    """What the user said, and what the system said before it. The labels never reach a tracker."""

    user: str
    system: str = ""
    acts: tuple[Act, ...] | None = None  # the system's, where the host has them

    state: State | None = None  # the whole state after the turn; `a|b` accepts either spelling
    requested: tuple[str, ...] | None = None  # None where the corpus does not label requests
    unknown: tuple[str, ...] = ()  # slots whose label is missing, not empty
    frames: tuple[str, ...] | None = None  # the domains scored at this turn, each apart (SGD)

    def __post_init__(self) -> None:
        for text in (self.user, self.system):
            if not isinstance(text, str):
                raise InputError(f"a message must be text, not {type(text).__name__}")
            limits.check("characters in a message", len(text), limits.MESSAGE_CHARACTERS)

    def unlabelled(self) -> "Turn":
        labelled = self.unknown or (self.state, self.requested, self.frames) != (None, None, None)
        return Turn(self.user, self.system, self.acts) if labelled else self


@dataclass(frozen=True, slots=True)
class Dialogue:
    id: str
    turns: Sequence[Turn]
    schema: Schema | None = None
    unseen: tuple[str, ...] | None = None  # its domains that the training split lacks, where that is known
    rewordings: tuple[Schema, ...] = ()  # its schema, slot for slot, in other words (SGD-X), for training


@dataclass(frozen=True, slots=True)
class Context:
    """All that a prediction may depend on."""

    schema: Schema
    turns: Sequence[Turn]  # the last is the new one
    state: Mapping[str, Value] = field(default_factory=dict)  # the host's, before the new turn


@dataclass(slots=True)
class Prediction:
    changes: Changes = field(default_factory=dict)
    requested: list[str] = field(default_factory=list)
    confidence: dict[str, float] = field(default_factory=dict)  # for each change

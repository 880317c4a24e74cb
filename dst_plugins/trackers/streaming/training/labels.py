"""What the reader should say at each turn, worked out from the states alone."""

import re
from dataclasses import dataclass, field
from random import Random

import numpy as np

from dst_plugins import DONTCARE, Dialogue, Turn, Value
from dst_plugins.core.values import Scalar, alternatives, fold
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES, Kind, Operation
from dst_plugins.trackers.streaming.lists import named
from dst_plugins.trackers.streaming.quantities import find_worked_out
from dst_plugins.trackers.streaming.slots import SchemaText, value_text
from dst_plugins.trackers.streaming.text import CAN_END, CAN_START, USER, Tokens, Vocabulary
from dst_plugins.training.mentions import Span, locate

IGNORED = -100
MENTIONS = 4

_LONGEST_MESSAGE = 700  # characters that are trained on
_AGREEMENT = re.compile(
    r"\b(ye[sap]|yeah|yup|sure|ok|okay|right|correct|fine|good|works|please|perfect)\b", re.I
)
_RECALL_WEIGHT = 0.3
_SINGLE_VALUED = Kind.TEXT, Kind.NUMBER, Kind.CHOICE, Kind.YES_NO

Mention = tuple[int, int, int]  # a turn, and the first and last token in its exchange


@dataclass(slots=True)
class ValueLabel:
    turn: int
    slot: int
    mentions: list[Mention]  # any of them is right
    choice: int  # among all the schema's, or IGNORED
    weight: float


@dataclass
class Example:
    """One dialogue."""

    schema: SchemaText
    tokens: Tokens  # an exchange a turn
    operations: np.ndarray  # [turn, slot]
    requests: np.ndarray  # [turn, slot]
    held: list[dict[int, str]] = field(default_factory=list)  # the state before each turn
    values: list[ValueLabel] = field(default_factory=list)
    unlearnable: list[str] = field(default_factory=list)  # slots set to what is neither said nor allowed


class Labeller:
    """Labels one dialogue.

    Now and then a filled slot is hidden from the state, as when a host resets it. The label is then to leave
    it empty unless the user says it again, while the pointer is still taught where it was said. And now
    and then an empty slot is given a stray value, as a host or an earlier mistake may leave one.

    Of the turns before `first`, only the state is known, as when a host resumes a conversation.
    """

    def __init__(
        self, dialogue: Dialogue, vocabulary: Vocabulary, hide: float, rng: Random, first: int = 0
    ) -> None:
        assert dialogue.schema is not None
        self._turns, self._hide, self._rng = dialogue.turns[first:], hide, rng
        self._given = (dialogue.turns[first - 1].state or {}) if first else {}
        exchanges = [(turn.system[-_LONGEST_MESSAGE:], turn.user[:_LONGEST_MESSAGE]) for turn in self._turns]
        self._texts = [text for exchange in exchanges for text in exchange]
        self._schema, self._tokens = SchemaText(dialogue.schema), vocabulary.tokenize(exchanges)
        self._starts = self._tokens.starts.tolist()
        grid = np.zeros((len(exchanges), len(dialogue.schema)), np.int64)
        self._example = Example(self._schema, self._tokens, grid, grid + IGNORED)

    def example(self) -> Example:
        example, index = self._example, self._schema.index
        state: dict[int, Value] = {  # with each label's alternatives narrowed to one
            index[name]: alternatives(label)[0] if isinstance(label, str) else label
            for name, label in self._given.items()
            if name in index
        }
        for number, turn in enumerate(self._turns):
            gold = {index[name]: label for name, label in (turn.state or {}).items() if name in index}
            hide = 1.0 if self._rng.random() < self._hide / 4 else self._hide
            example.held.append({slot: value_text(value) for slot, value in state.items()})
            self._add_stray_value(number, example.held[number])
            for slot in sorted(state.keys() | gold.keys()):
                if slot not in gold:
                    example.operations[number, slot] = Operation.CLEAR
                    del state[slot]
                elif slot not in state or not _agrees(state[slot], gold[slot]):
                    state[slot] = self._change(number, slot, state.get(slot), gold[slot])
                elif self._rng.random() < hide:
                    del example.held[number][slot]
                    self._recall(number, turn, slot, gold[slot])
            example.operations[number, [index[name] for name in turn.unknown if name in index]] = IGNORED
            if turn.requested is not None:
                example.requests[number] = 0
                example.requests[number, [index[name] for name in turn.requested if name in index]] = 1
        example.operations[:, self._schema.kinds == Kind.REQUEST_ONLY] = IGNORED
        return example

    def _add_stray_value(self, turn: int, held: dict[int, str]) -> None:
        """The slot is drawn blind to the labels, so that a stray value is no hint of a change."""
        slot = self._rng.randrange(len(self._schema.slots))
        text = self._schema.slots[slot]
        if self._rng.random() < 3 * self._hide and text.kind in _SINGLE_VALUED:
            words = self._rng.choice(self._texts[: 2 * turn + 1]).split() or [str(self._rng.randrange(100))]
            strays = text.choices or [*held.values(), self._rng.choice(words)]
            held.setdefault(slot, self._rng.choice(strays))

    def _change(self, turn: int, slot: int, before: Value | None, label: Value) -> Value:
        if label == DONTCARE:
            self._example.operations[turn, slot] = Operation.DONTCARE
            return label
        operation, items = _edit(before, label, self._turns[turn].user)
        said = [self._label_value(turn, slot, item, 1.0) for item in items]
        closed = bool(self._schema.slots[slot].values)
        if not all(value.choice != IGNORED if closed else value.mentions for _, value in said):
            operation = IGNORED
            self._example.unlearnable.append(self._schema.schema.slots[slot].name)
        self._example.operations[turn, slot] = operation
        return label if isinstance(label, list) else said[0][0]

    def _recall(self, number: int, turn: Turn, slot: int, label: Value) -> None:
        if label == DONTCARE or isinstance(label, list):
            return
        _, value = self._label_value(number, slot, label, _RECALL_WEIGHT)
        anew = [first for mentioned, first, _ in value.mentions if mentioned == number]
        by_user = any(self._tokens.flags[self._starts[number] + first] & USER for first in anew)
        # Said again, or agreed to, it may be meant anew or for another slot: neither is taught.
        if by_user or (anew and "?" in turn.system and _AGREEMENT.search(turn.user)):
            self._example.operations[number, slot] = IGNORED

    def _label_value(self, turn: int, slot: int, label: Scalar, weight: float) -> tuple[str, ValueLabel]:
        """Adds the label of one value, and returns it with the spelling that was said."""
        text, spellings = self._schema.slots[slot], alternatives(label)
        said, mentions = spellings[0], []
        if text.kind != Kind.YES_NO:
            oldest = 2 * max(0, turn + 1 - WINDOW_EXCHANGES)
            texts = self._texts[oldest : 2 * turn + 2]
            found = [
                (*hit, spelling) for spelling in spellings for hit in locate(spelling, texts, near=False)
            ]
            if text.counts and not any(message >= len(texts) - 2 for message, _, _ in found):
                found += [(len(texts) - 1, span, said) for span in find_worked_out(text, said, texts[-1])]
            found = sorted(found or [(*hit, said) for hit in locate(said, texts)])
            found = [hit for hit in found if hit[0] >= len(texts) - 2] or found  # this exchange's come first
            mentions = [
                m for message, span, _ in found[-MENTIONS:] if (m := self._tokens_of(oldest + message, span))
            ]
            said = found[-1][2] if found and not text.values else said
        choice = IGNORED
        if text.values:
            own = self._schema.schema.slots[slot]
            wanted = [value_text(v) if text.kind == Kind.YES_NO else own.parse(v) for v in spellings]
            offered = text.choices if text.kind == Kind.YES_NO else [*map(own.parse, text.values)]
            first = self._schema.first_choice[slot]
            choice = next((first + offered.index(value) for value in wanted if value in offered), IGNORED)
        self._example.values.append(ValueLabel(turn, slot, mentions, choice, weight))
        return said, self._example.values[-1]

    def _tokens_of(self, message: int, span: Span) -> Mention | None:
        """The whole words that cover `span`."""
        turn, by_user = divmod(message, 2)
        own = slice(self._starts[turn], self._starts[turn] + self._tokens.lengths[turn])
        tokens = enumerate(
            zip(self._tokens.flags[own].tolist(), self._tokens.offsets[own].tolist(), strict=True)
        )
        first = None
        for index, (flags, (start, end)) in tokens:
            if flags & USER == by_user:
                if flags & CAN_START and start <= span[0]:
                    first = index
                if flags & CAN_END and end >= span[1]:
                    return None if first is None else (turn, first, index)
        return None


def _agrees(held: Value, label: Value) -> bool:
    if isinstance(held, list) or isinstance(label, list):
        return held == label
    return held == label or fold(held) in map(fold, alternatives(label))


def _edit(before: Value | None, label: Value, user: str) -> tuple[int, list[Scalar]]:
    """The operation that leads from `before` to `label`, and the values that it names."""
    if not isinstance(label, list):
        return Operation.SET, [label]
    if isinstance(before, list):
        added, removed = (
            [item for item in label if item not in before],
            [item for item in before if item not in label],
        )
        if bool(added) != bool(removed):
            return (Operation.ADD, added) if added else (Operation.REMOVE, removed)
        if added and removed == named(before, user):  # a swap, in which decoding keeps the rest
            return Operation.SET, added
    return Operation.SET, label

"""What the network reads for one turn: user, system, then the history, newest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from dst_plugins import Context, Schema, Slot
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.values import Scalar
from dst_plugins.encoders.encoder import padded
from dst_plugins.encoders.tokenizer import Tokenizer, Tokens
from dst_plugins.trackers.trippy.memory import InformMemory
from dst_plugins.trackers.trippy.settings import Settings


class Passage(NamedTuple):
    """An utterance, of which the input holds the end at least."""

    tokens: Tokens
    start: int  # positions in the input
    stop: int
    age: int  # in turns
    by_user: bool

    @property
    def shift(self) -> int:
        """From an index in `tokens` to a position in the input."""
        return self.stop - len(self.tokens)


@dataclass(slots=True)
class Input:
    context: Context
    ids: list[int]
    passages: list[Passage]  # those that a span may lie in; the first is the new message
    informed: dict[str, str]


class Reader:
    def __init__(
        self,
        settings: Settings,
        tokenizer: Tokenizer,
        slots: Schema,
        memory: InformMemory,
        spelling: Spelling,
    ) -> None:
        self.settings, self.tokenizer, self.slots = settings, tokenizer, slots
        self.memory, self.spelling = memory, spelling
        self.index = {slot.name: index for index, slot in enumerate(slots)}

    def __call__(self, context: Context) -> Input:
        ids, passages = [self.tokenizer.start], []
        for text, age, by_user in self._utterances(context):
            room = self.settings.max_tokens - len(ids) - 1
            if room < 1:
                break
            tokens, start = self.tokenizer(text), len(ids)
            ids += tokens.ids[-room:]
            if by_user or self.settings.system_spans:
                passages.append(Passage(tokens, start, len(ids), age, by_user))
            ids.append(self.tokenizer.separator)
        return Input(context, ids, passages, self.memory(context.turns[-1]))

    def parse(self, slot: Slot, text: str | None) -> Scalar | None:
        return slot.parse(self.spelling(slot, text)) if text else None

    def collate(self, inputs: Sequence[Input]) -> dict[str, Any]:
        ids = padded([one.ids for one in inputs])
        pointable = np.zeros(ids.shape, bool)
        informed, filled = np.zeros((2, len(inputs), len(self.slots)), np.float32)
        for row, one in enumerate(inputs):
            for passage in one.passages:
                pointable[row, passage.start : passage.stop] = True
            informed[row, [self.index[name] for name in one.informed]] = 1
            filled[row, [self.index[name] for name in one.context.state if name in self.index]] = 1
        message_ends = torch.tensor([one.passages[0].stop for one in inputs])
        return {
            "ids": ids,
            "lengths": [len(one.ids) for one in inputs],
            "segments": (torch.arange(ids.shape[1]) > message_ends[:, None]).long(),
            "pointable": torch.from_numpy(pointable),
            "informed": torch.from_numpy(informed),
            "filled": torch.from_numpy(filled),
        }

    def _utterances(self, context: Context) -> Iterator[tuple[str, int, bool]]:
        for age, turn in enumerate(reversed(context.turns)):
            if self.settings.history is not None and age > self.settings.history:
                return
            yield turn.user, age, True
            yield turn.system, age, False

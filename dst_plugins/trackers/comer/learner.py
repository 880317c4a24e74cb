"""Trains COMER."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch

from dst_plugins import DONTCARE, Changes, Dialogue, InputError, ModelFolder, Slot, apply_changes
from dst_plugins.core.values import Scalar, alternatives, items
from dst_plugins.encoders.encoder import Encoder, padded, save_network, take_weights
from dst_plugins.encoders.supervision import Transition, mention, plain, same, tracked_slots, transitions
from dst_plugins.trackers.comer.inputs import Input, collate
from dst_plugins.trackers.comer.network import Network
from dst_plugins.trackers.comer.settings import Settings
from dst_plugins.trackers.comer.tracker import Comer
from dst_plugins.trackers.comer.vocabulary import Vocabulary, is_open, text_of
from dst_plugins.training import Learner
from dst_plugins.training.learner import Batch
from dst_plugins.training.spelling import learn_spelling

Entry = tuple[tuple[int, ...], list[int]]  # a slot's path, and its value's tokens


class Example(NamedTuple):
    read: Input
    entries: list[Entry]  # in the order to write them


class Target(NamedTuple):
    """A sequence to write, and the step of the level above that is its condition."""

    turn: int
    row: int
    position: int
    entries: list[Entry]


class ComerLearner(Learner):
    module: Network

    def __init__(self, settings: Settings, dialogues: Sequence[Dialogue], start: ModelFolder | None) -> None:
        if settings.width % 2:
            raise InputError("model.width must be even: each direction of an LSTM gets half")
        self.settings, slots = settings, tracked_slots(dialogues)
        encoder = Encoder.described_in(start) if start else Encoder.pretrained(settings.encoder, dropout=0)
        steps = (step for dialogue in dialogues for step in transitions(dialogue, slots))
        self.vocabulary = Vocabulary.learn(settings, encoder.tokenizer, slots, steps)
        self.spelling = learn_spelling(dialogues)
        self.module = Network(settings, encoder, self.vocabulary)
        if start:
            take_weights(self.module, start)
        if not start or _layout(start.settings) != _layout(self._describe()):
            self.module.embed_vocabulary()

    Settings = Settings  # after `__init__`, whose annotation it would shadow

    def encode(self, dialogue: Dialogue, rng: Random) -> list[Example]:
        vocabulary, examples = self.vocabulary, []
        for step in transitions(dialogue, vocabulary.slots, rng, self.settings.resets):
            read, labels = Input(vocabulary, step.turn, step.before), self._to_write(step)
            entries = []
            for name in filter(labels.__contains__, vocabulary.paths):
                texts = (_spell(read, vocabulary.slots[name], item) for item in items(labels[name]))
                entries.append((vocabulary.paths[name], vocabulary.write_value(texts)))
            examples.append(Example(read, entries))
        return examples

    def collate(self, examples: Sequence[list[Example]]) -> Batch:
        turns = [example for dialogue in examples for example in dialogue]
        targets = [Target(turn, 0, 0, example.entries) for turn, example in enumerate(turns)]
        levels: list[dict[str, torch.Tensor]] = []
        while targets:
            sequences, below = [], []
            for row, target in enumerate(targets):
                if len(levels) == self.vocabulary.depth:
                    sequences.append(target.entries[0][1])
                    continue
                groups = [list(group) for _, group in groupby(target.entries, lambda e: e[0][len(levels)])]
                sequences.append([group[0][0][len(levels)] for group in groups])
                below += [Target(target.turn, row, position, group) for position, group in enumerate(groups)]
            where = torch.tensor([target[:3] for target in targets]).T
            tokens = padded([[self.vocabulary.start, *tokens, self.vocabulary.end] for tokens in sequences])
            levels.append({"turns": where[0], "rows": where[1], "positions": where[2], "tokens": tokens})
            targets = below
        return collate([turn.read for turn in turns]) | {"levels": levels}

    def tracker(self) -> Comer:
        return Comer(self.module, self.spelling)

    def save(self, folder: Path) -> dict[str, Any]:
        save_network(self.module, self.module.features.encoder, folder)
        self.spelling.save(folder)
        return self._describe()

    def _to_write(self, step: Transition) -> Changes:
        """Among the changes is a repeated value that is surely this slot's, which spares comparing values."""
        after = apply_changes(step.before, step.changes)
        if not self.settings.changes_only:
            return dict(after)
        alone = (name for name in step.repeated if sum(same(after[name], v) for v in after.values()) == 1)
        return {name: after[name] for name in alone if not str(after[name]).isdigit()} | step.changes

    def _describe(self) -> dict[str, Any]:
        slots, known = self.vocabulary.slots.to_dict(), self.vocabulary.known
        return {"model": dict(self.settings), "slots": slots, "known_values": known}


def _layout(described: dict[str, Any]) -> tuple[Any, ...]:
    """What decides the rows of the embedding and output tables."""
    slots, model = list(described["slots"]["slots"].items()), described["model"]
    return slots, described["known_values"], model["nested"], model["copying"]


def _spell(read: Input, slot: Slot, label: Scalar) -> str:
    """The label in words that the inputs hold, where they do."""
    if is_open(slot) and label != DONTCARE:
        if slot.type == "number":
            for text in read.user.text, read.system.text:
                if span := mention(slot, label, text):
                    return text[slice(*span)]
        elif len(spellings := alternatives(label)) > 1:
            quotes = (read.quote(ids) for text in spellings if (ids := read.vocabulary.tokenizer(text).ids))
            return next(filter(None, quotes), spellings[0])
    return text_of(plain(label))

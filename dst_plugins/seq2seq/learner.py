"""Trains a sequence model by teacher forcing."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar

import numpy as np

from dst_plugins import Dialogue, ModelFolder, Schema, Slot
from dst_plugins.seq2seq.contexts import BELIEF, Source
from dst_plugins.seq2seq.grammar import END
from dst_plugins.seq2seq.model import Model
from dst_plugins.seq2seq.settings import SequenceSettings
from dst_plugins.seq2seq.tasks import TASKS, Task
from dst_plugins.seq2seq.tracker import SequenceTracker
from dst_plugins.seq2seq.transfer import inherit, load_glove
from dst_plugins.seq2seq.vocabulary import PAD_ID, Encoded, Vocabulary, pad
from dst_plugins.seq2seq.words import is_marker, words_of
from dst_plugins.training.learner import Batch, Learner
from dst_plugins.training.spelling import learn_spelling


class SequenceLearner(Learner):
    tracker_class: ClassVar[type[SequenceTracker]]

    def __init__(
        self, settings: SequenceSettings, dialogues: Sequence[Dialogue], start: ModelFolder | None
    ) -> None:
        network_class: Any = self.tracker_class.network_class
        earlier = Model.load(start, network_class) if start else None
        if earlier:
            settings.network = earlier.settings.network
        task = TASKS[settings.target](_all_slots(dialogues), settings, learn_spelling(dialogues))
        vocabulary = _vocabulary(task, dialogues, earlier.vocabulary.words if earlier else ())
        self.module = network = network_class(settings.network, vocabulary)
        self.model = Model(settings, task, vocabulary, network)
        self._fixed_words = set(task.words())
        if settings.glove:
            load_glove(self.model, Path(settings.glove))
        if earlier:
            inherit(self.model, earlier)

    def encode(self, dialogue: Dialogue, rng: Random) -> list[Encoded]:
        settings = self.model.settings
        examples = list(self.model.task.examples(dialogue, rng))
        written = dict.fromkeys(word for _, target in examples for word in target)
        free_text = (word for word in written if not is_marker(word) and word not in self._fixed_words)
        hidden = {word for word in free_text if rng.random() < settings.hide_values}
        return [
            self.model.vocabulary.encode(source, [*target, END][: settings.max_output], hidden)
            for source, target in examples
        ]

    def collate(self, examples: Sequence[list[Encoded]]) -> Batch:
        turns = [turn for dialogue in examples for turn in dialogue] or [self._nothing_to_learn()]
        turns.sort(key=lambda turn: turn.source.size * (turn.target.size + 8))
        size = -(-len(turns) // self.model.settings.buckets)
        buckets = [turns[start : start + size] for start in range(0, len(turns), size)]
        return {"buckets": [[pad([t.source for t in b]), pad([t.target for t in b])] for b in buckets]}

    def tracker(self) -> SequenceTracker:
        return self.tracker_class(self.model)

    def save(self, folder: Path) -> dict[str, Any]:
        return self.model.save(folder)

    def _nothing_to_learn(self) -> Encoded:
        """For a step whose turns are all context only."""
        return self.model.vocabulary.encode(Source.of([], BELIEF))._replace(target=np.full((2, 1), PAD_ID))


def _all_slots(dialogues: Sequence[Dialogue]) -> Schema:
    slots: dict[str, Slot] = {}
    for schema in dict.fromkeys(dialogue.schema for dialogue in dialogues):
        for slot in schema.tracked if schema else ():
            slots.setdefault(slot.name, slot)
    return Schema(slots.values())


def _vocabulary(task: Task, dialogues: Sequence[Dialogue], inherited: Sequence[str]) -> Vocabulary:
    """Counts the dialogues that hold each word, since a word is repeated in every later context."""
    settings = task.settings
    read, written = Counter(dict.fromkeys(inherited, settings.min_count)), Counter[str]()
    for dialogue in dialogues:
        inputs: dict[str, None] = {}
        outputs: dict[str, None] = {}
        for source, target in task.examples(dialogue, Random(0)):
            heard = dict.fromkeys(words_of(source.passages))
            copied = {
                word for word in target if settings.copy_first and word in heard and not is_marker(word)
            }
            inputs |= heard | dict.fromkeys(target)
            outputs |= dict.fromkeys(word for word in target if word not in copied)
        read.update(inputs.keys())
        written.update(outputs.keys())
    return Vocabulary.count(task.words(), written, read, settings.min_count)

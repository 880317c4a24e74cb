"""Serves a sequence model as a tracker."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from itertools import islice
from threading import Lock
from typing import ClassVar

from dst_plugins import (
    Context,
    ModelFolder,
    Prediction,
    Schema,
    Slot,
    Tracker,
    apply_changes,
    diff_states,
    registry,
)
from dst_plugins.core.devices import torch_device
from dst_plugins.seq2seq.contexts import Source
from dst_plugins.seq2seq.model import Model
from dst_plugins.seq2seq.network import Network
from dst_plugins.seq2seq.words import Output

_REMEMBERED = 4_096  # outputs: a whole-state model needs each again one turn later


class SequenceTracker(Tracker):
    name: ClassVar[str]
    network_class: ClassVar[type[Network]]

    def __init__(self, model: Model, schema: Schema | None = None) -> None:
        self.model = model
        self.schema = schema
        self.batch_size = 2048 if model.device.type == "cuda" else 512
        self._outputs: OrderedDict[bytes, Output] = OrderedDict()
        self._lock = Lock()

    @classmethod
    def load(cls, folder: ModelFolder | None, *, device: str, threads: int | None) -> "SequenceTracker":
        assert folder is not None
        device = torch_device(device, threads)
        model = Model.load(folder, cls.network_class)
        model.network.to(device)
        return cls(model, folder.schema)

    def check_schema(self, schema: Schema) -> None:
        known = self.model.task.schema
        if schema is self.schema:
            return
        for slot in schema.tracked:
            if slot.name not in known or not _serves(known[slot.name], slot):
                raise registry().tracker(self.name).untrained_slot(slot.name)

    def predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        """A long message is tracked as several turns, one after another."""
        for schema in {context.schema for context in contexts}:
            self.check_schema(schema)
        pieces = [self.model.task.pieces(context.turns[-1]) for context in contexts]
        turns = [list(context.turns[:-1]) for context in contexts]
        states = [dict(context.state) for context in contexts]
        confidences: list[dict[str, float]] = [{} for _ in contexts]
        for piece in range(max(map(len, pieces), default=0)):
            going = [index for index in range(len(contexts)) if piece < len(pieces[index])]
            for index in going:
                turns[index].append(pieces[index][piece])
            asked = [Context(contexts[index].schema, turns[index], states[index]) for index in going]
            for index, prediction in zip(going, self._predict_pieces(asked), strict=True):
                states[index] = apply_changes(states[index], prediction.changes)
                confidences[index] |= prediction.confidence
        changes = [diff_states(context.state, state) for context, state in zip(contexts, states, strict=True)]
        return [
            Prediction(changed, confidence={name: confidence[name] for name in changed})
            for changed, confidence in zip(changes, confidences, strict=True)
        ]

    def _predict_pieces(self, contexts: Sequence[Context]) -> list[Prediction]:
        task = self.model.task
        needed = [task.sources(context) for context in contexts]
        outputs = iter(self._write([source for sources in needed for source in sources]))
        return [
            task.predict(context, sources, list(islice(outputs, len(sources))))
            for context, sources in zip(contexts, needed, strict=True)
        ]

    def _write(self, sources: Sequence[Source]) -> list[Output]:
        if self.model.settings.target != "state":
            return self.model.write(sources)
        keys = [_digest(source) for source in sources]
        with self._lock:
            known = {key: self._outputs[key] for key in keys if key in self._outputs}
        missing = {key: source for key, source in zip(keys, sources, strict=True) if key not in known}
        written = dict(zip(missing, self.model.write(list(missing.values())), strict=True))
        with self._lock:
            self._outputs.update(written)
            while len(self._outputs) > _REMEMBERED:
                self._outputs.popitem(last=False)
        known |= written
        return [known[key] for key in keys]


def _serves(trained: Slot, asked: Slot) -> bool:
    alike = (trained.type, trained.multiple, trained.request_only) == (asked.type, asked.multiple, False)
    if not trained.values or trained.type == "boolean":
        return alike
    return alike and bool(asked.values) and all(trained.parse(value) is not None for value in asked.values)


def _digest(source: Source) -> bytes:
    return hashlib.sha256(
        ascii([passage.text or passage.words for passage in source.passages]).encode()
    ).digest()

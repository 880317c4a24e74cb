"""The tracker itself: batches contexts, and runs them through an engine."""

import math
import os
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from dst_plugins import DONTCARE, Context, ModelFolder, Prediction, Schema, Tracker, Value, apply_changes
from dst_plugins.core.devices import torch_device
from dst_plugins.core.spelling import Spelling
from dst_plugins.trackers.streaming import layout
from dst_plugins.trackers.streaming.decoding import Decoder
from dst_plugins.trackers.streaming.engine import Array, Engine
from dst_plugins.trackers.streaming.host_edits import Recalled, keep_host_edits
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES, Shape
from dst_plugins.trackers.streaming.memory import Memory
from dst_plugins.trackers.streaming.slots import SchemaText, value_text
from dst_plugins.trackers.streaming.spans import Reading
from dst_plugins.trackers.streaming.text import Exchange, Vocabulary
from dst_plugins.trackers.streaming.windows import history

_SLOTS_AT_ONCE = 64_000  # over all the turns of one call to the engine


@dataclass(frozen=True)
class Calibration:
    """Platt scaling of the model's own probabilities."""

    slope: float = 1.0
    shift: float = 0.0
    threshold: float = 0.0

    def __call__(self, likelihood: float) -> float:
        likelihood = min(max(likelihood, 1e-6), 1 - 1e-6)
        return 1 / (1 + math.exp(-self.shift) * (1 / likelihood - 1) ** self.slope)


class StreamingTracker(Tracker):
    predicts_requests = True

    def __init__(
        self,
        engine: Engine,
        shape: Shape,
        vocabulary: Vocabulary,
        spelling: Spelling,
        calibration: Calibration,
    ) -> None:
        self.threshold = calibration.threshold
        self.batch_size = engine.turns_at_once * engine.buckets
        self._engine, self._shape, self._vocabulary, self._calibrate = engine, shape, vocabulary, calibration
        self._memory = Memory(engine, vocabulary)
        self._decode = Decoder(engine, self._memory, spelling)
        self._prepare = lru_cache(maxsize=64)(self._prepare_schema)
        self._lock = threading.Lock()  # threads share the memory
        if hasattr(os, "register_at_fork"):  # or a child forked during a call would wait for ever
            free = self._lock.release
            os.register_at_fork(before=self._lock.acquire, after_in_parent=free, after_in_child=free)

    @classmethod
    def load(cls, folder: ModelFolder | None, *, device: str, threads: int | None) -> "StreamingTracker":
        assert folder is not None
        shape, weights = Shape(**folder.settings["shape"]), load_file(folder.path / layout.WEIGHTS)
        engine: Engine
        if device in ("auto", "cpu"):
            from dst_plugins.trackers.streaming.onnx_engine import OnnxEngine

            engine = OnnxEngine(folder.path, shape, weights, threads)
        else:
            device = torch_device(device, threads)
            from dst_plugins.trackers.streaming.torch_engine import TorchEngine
            from dst_plugins.trackers.streaming.weights import restore

            engine = TorchEngine(restore(shape, weights).eval().half().to(device))
        vocabulary = Vocabulary(Tokenizer.from_file(str(folder.path / layout.TOKENIZER)), weights)
        calibration = Calibration(**folder.settings["calibration"])
        tracker = cls(engine, shape, vocabulary, Spelling.load(folder.path), calibration)
        tracker.schema = folder.schema
        return tracker

    def predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        by_schema: dict[Schema, list[int]] = defaultdict(list)
        for index, context in enumerate(contexts):
            by_schema[context.schema].append(index)
        predictions: dict[int, Prediction] = {}
        with self._lock:
            for schema, indices in by_schema.items():
                indices.sort(key=lambda index: len(contexts[index].turns))  # like windows, less padding
                size = self._turns_at_once(schema)
                for first in range(0, len(indices), size):
                    chunk = indices[first : first + size]
                    predictions.update(
                        zip(chunk, self._predict(schema, [contexts[i] for i in chunk]), strict=True)
                    )
        return [predictions[index] for index in range(len(contexts))]

    def _predict(self, schema: Schema, contexts: Sequence[Context]) -> list[Prediction]:
        """A long message is several exchanges, each read on the state that the one before it left."""
        histories = [
            history(context.turns) if context.turns and len(schema) else ([], 0) for context in contexts
        ]
        results = [Prediction() for _ in contexts]
        for piece in reversed(range(max(own for _, own in histories))):
            due = [i for i, (recent, own) in enumerate(histories) if own > piece and recent[piece][1].strip()]
            if not due:
                continue
            windows = [histories[i][0][piece : piece + WINDOW_EXCHANGES] for i in due]
            states = [
                apply_changes(contexts[i].state, results[i].changes)
                if results[i].changes
                else contexts[i].state
                for i in due
            ]
            for i, prediction in zip(due, self._decide(schema, windows, states), strict=True):
                self._merge(results[i], prediction, contexts[i].state)
        return results

    def _decide(
        self, schema: Schema, windows: Sequence[Sequence[Exchange]], states: Sequence[Mapping[str, Value]]
    ) -> list[Prediction]:
        predictions, recalled = self._read(schema, windows, states)
        if recalled:
            keep_host_edits(predictions, recalled, windows, partial(self._read_afresh, schema))
        return predictions

    def _read_afresh(self, schema: Schema, windows: Sequence[Sequence[Exchange]]) -> list[Prediction]:
        size = self._turns_at_once(schema)
        chunks = (windows[first : first + size] for first in range(0, len(windows), size))
        return [made for chunk in chunks for made in self._read(schema, chunk, [{}] * len(chunk))[0]]

    def _turns_at_once(self, schema: Schema) -> int:
        return max(1, min(self._engine.turns_at_once, _SLOTS_AT_ONCE // max(len(schema), 1)))

    def _read(
        self, schema: Schema, windows: Sequence[Sequence[Exchange]], states: Sequence[Mapping[str, Value]]
    ) -> tuple[list[Prediction], list[Recalled]]:
        text, schema_inputs = self._prepare(schema)
        rows, ages = self._memory.windows(windows)
        turn_inputs = {"ages": ages, **self._held(text, states)}
        outputs = self._engine.read(self._memory.vectors, rows, turn_inputs, schema_inputs)
        return self._decode(Reading(text, states, windows, rows, ages, outputs))

    def _merge(self, result: Prediction, later: Prediction, before: Mapping[str, Value]) -> None:
        if later.requested:
            result.requested = list(dict.fromkeys(result.requested + later.requested))
        for slot, value in later.changes.items():
            result.changes[slot], result.confidence[slot] = value, self._calibrate(later.confidence[slot])
            if value == before.get(slot):
                del result.changes[slot], result.confidence[slot]

    def _held(self, schema: SchemaText, states: Sequence[Mapping[str, Value]]) -> dict[str, np.ndarray]:
        held = np.full((len(states), len(schema.slots)), layout.EMPTY, np.int64)
        values: dict[str, int] = {"": layout.EMPTY, DONTCARE: layout.NO_PREFERENCE}
        for turn, state in enumerate(states):
            for name, value in state.items():
                if name in schema.index and value is not None:
                    held[turn, schema.index[name]] = values.setdefault(value_text(value), len(values))
        return {"held": held, "held_probes": np.array([*map(self._vocabulary.probe, values)])}

    def _prepare_schema(self, schema: Schema) -> tuple[SchemaText, dict[str, Array]]:
        text, probe = SchemaText(schema), self._vocabulary.probe
        texts = list(dict.fromkeys([slot.meaning for slot in text.slots] + text.choices))
        vectors = self._engine.average(self._vocabulary.tokenize(texts))[:, : self._shape.meaning_width]
        meaning = dict(zip(texts, vectors, strict=True))
        inputs = {
            "meanings": [meaning[slot.meaning] for slot in text.slots],
            "probes": [[probe(slot.probes[kind]) for slot in text.slots] for kind in range(3)],
            "kinds": text.kinds,
            "domains": text.domains,
            "choice_meanings": [meaning[choice] for choice in text.choices],
            "choice_probes": [probe(choice) for choice in text.choices],
            "owners": text.owners,
        }
        return text, {name: self._engine.array(np.array([values])) for name, values in inputs.items()}

"""Serving a network that knows a fixed set of slots and reads a bounded stretch of text."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock
from typing import ClassVar

import torch

from dst_plugins import Context, ModelFolder, Prediction, Schema, Tracker, Value, registry
from dst_plugins.core.devices import torch_device
from dst_plugins.core.values import items
from dst_plugins.encoders.encoder import Encoder, read_weights
from dst_plugins.encoders.int8 import int8_pays, quantize
from dst_plugins.encoders.tokenizer import Tokenizer
from dst_plugins.networks import serving_precision

WINDOW = 64  # tokens of a user's message that are read at once
_DOUBT = 0.1  # how much less sure a later window may be, and still overrule an earlier one


class EncoderTracker(Tracker):
    name: ClassVar[str]
    int8: ClassVar[bool] = False  # whether its accuracy holds with an encoder that multiplies in eight bits

    def __init__(self, network: torch.nn.Module, tokenizer: Tokenizer, slots: Schema) -> None:
        self.tokenizer, self._network = tokenizer, network
        self.schema = slots
        self._kinds = {slot.name: (slot.type, slot.multiple) for slot in slots}
        self._lock = RLock()  # transformers keeps a call's hidden states on the model
        self._move(next(network.parameters()).device)

    @classmethod
    def load(
        cls, folder: ModelFolder | None, *, device: str, threads: int | None, exact: bool = False
    ) -> "EncoderTracker":
        """`exact` keeps the encoder in fp32 on the CPU."""
        assert folder is not None
        device = torch_device(device, threads)
        encoder, slots = Encoder.described_in(folder), Schema.from_dict(folder.settings["slots"])
        tracker = cls.build(folder, encoder, slots)
        tracker._network.load_state_dict(read_weights(folder))
        if cls.int8 and not exact and device == "cpu" and int8_pays():
            quantize(encoder)
        tracker._move(torch.device(device))
        tracker.schema = folder.schema or slots
        return tracker

    @classmethod
    @abstractmethod
    def build(cls, folder: ModelFolder, encoder: Encoder, slots: Schema) -> "EncoderTracker":
        """The tracker that `folder` describes, before its weights are read."""

    @abstractmethod
    def read(self, contexts: Sequence[Context]) -> list[Prediction]:
        """`predict`, for at most a batch of contexts whose new messages fit a window."""

    def check_schema(self, schema: Schema) -> None:
        for slot in schema.tracked:
            if self._kinds.get(slot.name) != (slot.type, slot.multiple):
                raise registry().tracker(self.name).untrained_slot(slot.name)

    def predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        for schema in {context.schema for context in contexts}:
            self.check_schema(schema)
        parts = [(index, part) for index, context in enumerate(contexts) for part in self._windows(context)]
        predictions = [Prediction() for _ in contexts]
        for first in range(0, len(parts), self.batch_size):
            owners, batch = zip(*parts[first : first + self.batch_size], strict=True)
            with self.running():
                for owner, found in zip(owners, self.read(batch), strict=True):
                    _merge(predictions[owner], found, contexts[owner].state)
        for context, prediction in zip(contexts, predictions, strict=True):
            for slot in [s for s, value in prediction.changes.items() if value == context.state.get(s)]:
                del prediction.changes[slot], prediction.confidence[slot]
        return predictions

    @contextmanager
    def running(self) -> Iterator[None]:
        """For one thread at a time, without gradients, and in half precision on a GPU."""
        with self._lock, torch.no_grad(), serving_precision(self.device):
            yield

    def _move(self, device: torch.device) -> None:
        self._network.to(device).eval()
        self.device, self.batch_size = device, 512 if device.type == "cuda" else 32

    def _windows(self, context: Context) -> list[Context]:
        turn = context.turns[-1]
        texts = list(self.tokenizer.windows(turn.user, WINDOW))
        if len(texts) == 1:
            return [context]
        return [replace(context, turns=[*context.turns[:-1], replace(turn, user=text)]) for text in texts]


def _merge(prediction: Prediction, later: Prediction, state: Mapping[str, Value]) -> None:
    """Adds what a later window of the same message says. Each window's edits to a list count."""
    for slot, value in later.changes.items():
        earlier, held = prediction.changes.get(slot), items(state.get(slot))
        if isinstance(earlier, list) and isinstance(value, list):
            kept = [item for item in earlier if item in value or item not in held]
            value = kept + [item for item in value if item not in earlier + held] or None
        elif later.confidence[slot] < prediction.confidence.get(slot, 0) - _DOUBT:
            continue
        prediction.changes[slot], prediction.confidence[slot] = value, later.confidence[slot]

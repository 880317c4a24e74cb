"""The streaming tracker as the trainer sees it."""

import logging
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from pydantic import BaseModel, Field
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from dst_plugins import Dialogue, ModelFolder
from dst_plugins.core.schema import BUILT_IN_SCHEMAS
from dst_plugins.core.spelling import Spelling
from dst_plugins.trackers.streaming import layout
from dst_plugins.trackers.streaming.text import CAN_END, CAN_START, Vocabulary
from dst_plugins.trackers.streaming.torch_engine import TorchEngine
from dst_plugins.trackers.streaming.tracker import Calibration, StreamingTracker
from dst_plugins.trackers.streaming.training.batches import Collator
from dst_plugins.trackers.streaming.training.calibration import calibrate, fit_set_bias
from dst_plugins.trackers.streaming.training.labels import Example, Labeller
from dst_plugins.trackers.streaming.training.objective import Objective
from dst_plugins.trackers.streaming.weights import dither, quantise, restore
from dst_plugins.training.learner import Batch, Learner
from dst_plugins.training.spelling import learn_spelling

logger = logging.getLogger("dst_plugins")

_CHECKED_DIALOGUES = 300
_FRESH = "reader.", "encoder.memory.", "encoder.capital"  # weights that the pretrained encoder lacks
_SHORT_EXCHANGE = 24  # tokens; a shorter one may hang on any single word, so none is masked


class StreamingSettings(BaseModel, extra="forbid"):
    # These give a new network its shape. One that starts from a model keeps that model's.
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    reader_width: int = Field(256, gt=0)
    reader_layers: int = Field(3, gt=0)
    reader_heads: int = Field(8, ge=2)
    reader_inner: int = Field(768, gt=0)
    probe_width: int = Field(128, gt=0)
    copy_width: int = Field(64, ge=0)
    cased: bool = True
    clipped: bool = True
    shortlist: int = Field(16, ge=0)

    encoder_rate: float = Field(0.2, ge=0)  # the encoder's learning rate, as a share of the reader's
    frozen_layers: int = Field(0, ge=0)  # of the encoder, from the bottom
    dropout: float = Field(0.1, ge=0, lt=1)
    mask_tokens: float = Field(0.03, ge=0, lt=1)
    hide_slots: float = Field(0.1, ge=0, lt=1)
    resume: float = Field(0, ge=0, le=1)  # the share of dialogues that start midway, from the state alone
    spelling: list[str] = list(BUILT_IN_SCHEMAS)  # the schemas whose values take their corpus's spelling


class StreamingLearner(Learner):
    Settings = StreamingSettings

    def __init__(
        self, settings: StreamingSettings, dialogues: Sequence[Dialogue], start: ModelFolder | None
    ) -> None:
        self._settings, self._start = settings, start
        self._spelling = learn_spelling(dialogues, settings.spelling)
        if start is None:
            from dst_plugins.trackers.streaming.training.pretrained import from_pretrained

            shape = {name: size for name, size in settings if name in layout.Shape.__annotations__}
            self._network, tokenizer = from_pretrained(settings.encoder, settings.dropout, **shape)
            weights, self._calibration = quantise(self._network), Calibration()
        else:
            weights = load_file(start.path / layout.WEIGHTS)
            self._network = restore(layout.Shape(**start.settings["shape"]), weights, settings.dropout)
            tokenizer = Tokenizer.from_file(str(start.path / layout.TOKENIZER))
            self._calibration = Calibration(**start.settings["calibration"])
            for slot, table in Spelling.load(start.path).tables.items():
                own = self._spelling.tables.setdefault(slot, table)
                own["values"] = table["values"] | own["values"]
        if settings.frozen_layers:
            encoder = self._network.encoder
            for part in (encoder.positions, encoder.marks, encoder.capital, encoder.norm):
                if part is not None:
                    part.requires_grad_(False)
            encoder.layers[: settings.frozen_layers].requires_grad_(False)
        if start is not None:
            dither(self._network, weights)
        self._vocabulary = Vocabulary(tokenizer, weights)
        self._collate = Collator(self._vocabulary)
        self.module = Objective(self._network)
        self._report_unlearnable(dialogues[:_CHECKED_DIALOGUES])

    def encode(self, dialogue: Dialogue, rng: Random) -> Example:
        resumed = self._settings.resume and rng.random() < self._settings.resume
        first = rng.randrange(len(dialogue.turns)) if resumed else 0
        example = Labeller(dialogue, self._vocabulary, self._settings.hide_slots, rng, first).example()
        tokens = example.tokens
        masked = (
            np.random.default_rng(rng.getrandbits(64)).random(len(tokens.ids)) < self._settings.mask_tokens
        )
        masked &= np.repeat(tokens.lengths > _SHORT_EXCHANGE, tokens.lengths) & (
            tokens.flags & (CAN_START | CAN_END) > 0
        )
        tokens.ids[masked] = self._vocabulary.tokenizer.token_to_id("[MASK]")
        return example

    def collate(self, examples: Sequence[Example]) -> Batch:
        return self._collate(examples, banded=self._network.encoder.words.weight.is_cpu)

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        pretrained: list[Any] = []
        fresh: list[Any] = []
        for name, parameter in self._network.named_parameters():
            if parameter.requires_grad:
                (fresh if name.startswith(_FRESH) else pretrained).append(parameter)
        return [
            {"params": pretrained, "lr": learning_rate * self._settings.encoder_rate},
            {"params": fresh, "lr": learning_rate},
        ]

    def tracker(self) -> StreamingTracker:
        """Uncalibrated."""
        engine = TorchEngine(self._network)
        return StreamingTracker(engine, self._network.shape, self._vocabulary, self._spelling, Calibration())

    def calibrate(self, validation: Sequence[Dialogue]) -> None:
        # A corpus with a spelling of its own also has label noise of its own, which is not the model's doubt.
        plain = [d for d in validation if d.schema and d.schema.name not in self._settings.spelling]
        plain = [d for d in plain if d.unseen != ()] or plain  # and it is surer of the schemas that it knows
        fit_set_bias(self._network, self.tracker, plain or validation)
        self._calibration = calibrate(self.tracker(), plain or validation) or self._calibration

    def save(self, folder: Path) -> dict[str, Any]:
        weights = quantise(self._network)
        save_file(weights, folder / layout.WEIGHTS)
        self._vocabulary.tokenizer.save(str(folder / layout.TOKENIZER), pretty=False)
        self._spelling.save(folder)
        if self._start is None:
            from dst_plugins.trackers.streaming.training.export import export_graphs

            export_graphs(self._network, weights, folder)
        else:
            for graph in (layout.ENCODER_GRAPH, layout.READER_GRAPH):
                shutil.copyfile(self._start.path / graph, folder / graph)
        return {"shape": asdict(self._network.shape), "calibration": asdict(self._calibration)}

    def _report_unlearnable(self, dialogues: Sequence[Dialogue]) -> None:
        slots = Counter(slot for d in dialogues for slot in self.encode(d, Random(0)).unlearnable)
        if slots:
            logger.warning(
                "Skipping %d changes in the first %d dialogues, whose value is not said or not allowed: %s",
                slots.total(),
                len(dialogues),
                ", ".join(f"{slot!r}: {count}" for slot, count in slots.most_common(5)),
            )

"""Trains TripPy."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch

from dst_plugins import Context, Dialogue, InputError, ModelFolder, Schema, Turn
from dst_plugins.encoders.encoder import Encoder, save_network, take_weights
from dst_plugins.encoders.supervision import tracked_slots, transitions
from dst_plugins.trackers.trippy.gates import Gate
from dst_plugins.trackers.trippy.inputs import Input, Reader
from dst_plugins.trackers.trippy.labels import Label, label_change
from dst_plugins.trackers.trippy.memory import InformMemory
from dst_plugins.trackers.trippy.network import IGNORED, Network
from dst_plugins.trackers.trippy.settings import Settings
from dst_plugins.trackers.trippy.tracker import TripPy
from dst_plugins.training import Learner
from dst_plugins.training.learner import Batch
from dst_plugins.training.spelling import learn_spelling


class Example(NamedTuple):
    read: Input
    labels: dict[str, Label]  # of the slots that change
    unlabelled: list[str]


class TripPyLearner(Learner):
    module: Network

    def __init__(self, settings: Settings, dialogues: Sequence[Dialogue], start: ModelFolder | None) -> None:
        self.settings, self.slots = settings, tracked_slots(dialogues)
        encoder = (
            Encoder.described_in(start)
            if start
            else Encoder.pretrained(settings.encoder, settings.encoder_dropout)
        )
        if settings.max_tokens > encoder.longest:
            raise InputError(f"model.max_tokens is over this encoder's limit of {encoder.longest}")
        encoder.model.get_input_embeddings().requires_grad_(settings.train_embeddings)
        self.module = Network(settings, encoder, self.slots)
        if start:  # the heads belong to their slots
            same_slots = Schema.from_dict(start.settings["slots"]) == self.slots
            take_weights(self.module, start, prefix="" if same_slots else "encoder.")
        steps = (step for dialogue in dialogues for step in transitions(dialogue, self.slots))
        memory = InformMemory.learn(self.slots, steps)
        self.reader = Reader(settings, encoder.tokenizer, self.slots, memory, learn_spelling(dialogues))

    Settings = Settings  # after `__init__`, whose annotation it would shadow

    def encode(self, dialogue: Dialogue, rng: Random) -> list[Example]:
        assert dialogue.schema is not None
        foreign = [slot.name for slot in self.slots if slot.name not in dialogue.schema]
        heard, examples = [], []
        for turn, before, changes, repeated in transitions(dialogue, self.slots, rng, self.settings.resets):
            heard.append(Turn(turn.user, turn.system))  # scoring gives no acts either
            read = self.reader(Context(dialogue.schema, heard.copy(), before))
            labels = {
                n: label_change(self.reader, read, self.slots[n], value) for n, value in changes.items()
            }
            unknown = filter(self.slots.__contains__, turn.unknown)
            examples.append(Example(read, labels, [*foreign, *unknown, *repeated]))
        return examples

    def collate(self, examples: Sequence[list[Example]]) -> Batch:
        turns = [example for dialogue in examples for example in dialogue]
        batch, index = self.reader.collate([turn.read for turn in turns]), self.reader.index
        gates = np.full((len(turns), len(self.slots)), Gate.KEEP.value)
        picks: dict[str, list[tuple[int, int, list[int]]]] = {
            "starts": [],
            "ends": [],
            "sources": [],
            "choices": [],
        }
        for row, turn in enumerate(turns):
            gates[row, [index[name] for name in turn.unlabelled]] = IGNORED
            for name, label in turn.labels.items():
                gates[row, index[name]] = label.gate
                picks["starts"].append((row, index[name], [first for first, _ in label.spans]))
                picks["ends"].append((row, index[name], [last for _, last in label.spans]))
                picks["sources"].append((row, index[name], [index[source] for source in label.sources]))
                picks["choices"].append(
                    (row, index[name], [self.slots[name].values.index(v) for v in label.choices])
                )
        length = batch["ids"].shape[1]
        widths = {
            "starts": length,
            "ends": length,
            "sources": len(self.slots),
            "choices": self.module.no_choice.shape[1],
        }
        targets = {head: _targets(picks[head], width) for head, width in widths.items()}
        return batch | {"gates": torch.from_numpy(gates), "targets": targets}

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        trained = [
            (name, weights) for name, weights in self.module.named_parameters() if weights.requires_grad
        ]
        return [
            {
                "params": [w for name, w in trained if name.startswith("encoder.") == in_encoder],
                "lr": learning_rate * rate,
            }
            for in_encoder, rate in [(True, 1), (False, self.settings.head_rate)]
        ]

    def tracker(self) -> TripPy:
        return TripPy(self.module, self.reader)

    def save(self, folder: Path) -> dict[str, Any]:
        save_network(self.module, self.module.encoder, folder)
        self.reader.spelling.save(folder)
        return {
            "model": dict(self.settings),
            "slots": self.slots.to_dict(),
            "known_values": self.reader.memory.known,
        }


def _targets(picks: list[tuple[int, int, list[int]]], width: int) -> list[torch.Tensor]:
    """The turns and slots that a head has a label for, and which entries are right for each."""
    picks = [pick for pick in picks if pick[2]]
    right = np.zeros((len(picks), width), bool)
    for row, (_, _, entries) in zip(right, picks, strict=True):
        row[entries] = True
    turns, slots = (torch.tensor([pick[at] for pick in picks], dtype=torch.long) for at in (0, 1))
    return [turns, slots, torch.from_numpy(right)]

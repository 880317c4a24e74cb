"""A network with its vocabulary and task: words in, words out, and the files that hold them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from dst_plugins import ModelError, ModelFolder, Schema
from dst_plugins.core.spelling import Spelling
from dst_plugins.networks import serving_precision
from dst_plugins.seq2seq.contexts import Source
from dst_plugins.seq2seq.network import Network
from dst_plugins.seq2seq.search import Constraint, Hypothesis, search
from dst_plugins.seq2seq.settings import SequenceSettings
from dst_plugins.seq2seq.tasks import TASKS, Task
from dst_plugins.seq2seq.vocabulary import END_ID, Vocabulary
from dst_plugins.seq2seq.words import Output

_WEIGHTS, _VOCABULARY, _SLOTS = "model.safetensors", "vocabulary.json", "slots.json"


@dataclass
class Model:
    settings: SequenceSettings
    task: Task
    vocabulary: Vocabulary
    network: Network

    @classmethod
    def load(cls, folder: ModelFolder, network_class: Any) -> "Model":
        try:
            settings = network_class.Settings(**folder.settings)
            schema = Schema.from_dict(json.loads((folder.path / _SLOTS).read_bytes()))
            task = TASKS[settings.target](schema, settings, Spelling.load(folder.path))
            vocabulary = Vocabulary.load(folder.path / _VOCABULARY)
            network = network_class(settings.network, vocabulary)
            network.load_state_dict(load_file(folder.path / _WEIGHTS))
        except (OSError, ValueError, RuntimeError) as error:
            raise ModelError(
                f"{folder.path}: its config does not fit a {folder.tracker} model's files"
            ) from error
        return cls(settings, task, vocabulary, network.eval())

    def save(self, folder: Path) -> dict[str, Any]:
        weights = {name: tensor.cpu().clone() for name, tensor in self.network.state_dict().items()}
        save_file(weights, folder / _WEIGHTS)
        self.task.spelling.save(folder)
        self.vocabulary.save(folder / _VOCABULARY)
        (folder / _SLOTS).write_bytes(json.dumps(self.task.schema.to_dict()).encode())
        return self.settings.to_dict()

    @property
    def device(self) -> torch.device:
        return self.network.words.weight.device

    def write(self, sources: Sequence[Source]) -> list[Output]:
        encoded, settings = [self.vocabulary.encode(source) for source in sources], self.settings
        with torch.no_grad(), serving_precision(self.device):
            arrays = [each.source for each in encoded]
            found = search(self.network, arrays, settings.beams, settings.max_output, self._constraint)
        return [self._output(hypothesis, each.words) for hypothesis, each in zip(found, encoded, strict=True)]

    @cached_property
    def _constraint(self) -> Constraint | None:
        if not self.settings.constrained:
            return None
        return Constraint(
            self.task.grammar(self.vocabulary.words[: self.vocabulary.generated]), self.vocabulary
        )

    def _output(self, hypothesis: Hypothesis, source: Sequence[str]) -> Output:
        words = [self.vocabulary.decode(word, source) for word in hypothesis.ids if word != END_ID]
        return Output(words, hypothesis.scores, finished=len(words) < len(hypothesis.ids))

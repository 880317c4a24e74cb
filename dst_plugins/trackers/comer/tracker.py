"""Serves a COMER network."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import prod

from dst_plugins import Context, ModelFolder, Prediction, Schema, Turn
from dst_plugins.core.spelling import Spelling
from dst_plugins.encoders.encoder import Encoder
from dst_plugins.encoders.supervision import same
from dst_plugins.encoders.tracker import EncoderTracker
from dst_plugins.trackers.comer.decoding import Line, decode
from dst_plugins.trackers.comer.grammar import Grammar
from dst_plugins.trackers.comer.inputs import Input
from dst_plugins.trackers.comer.network import Network
from dst_plugins.trackers.comer.settings import Settings
from dst_plugins.trackers.comer.vocabulary import Vocabulary


class Comer(EncoderTracker):
    name = "comer"

    def __init__(self, network: Network, spelling: Spelling) -> None:
        super().__init__(network, network.vocabulary.tokenizer, network.vocabulary.slots)
        self.network = network
        self.grammar = lru_cache(maxsize=32)(partial(Grammar, network.vocabulary, spelling))

    @classmethod
    def build(cls, folder: ModelFolder, encoder: Encoder, slots: Schema) -> "Comer":
        settings = Settings(**folder.settings["model"])
        vocabulary = Vocabulary(settings, encoder.tokenizer, slots, folder.settings["known_values"])
        return cls(Network(settings, encoder, vocabulary), Spelling.load(folder.path))

    def read(self, contexts: Sequence[Context]) -> list[Prediction]:
        predictions = self._predict(contexts)
        if not self.network.settings.changes_only:
            self._drop_miscopies(contexts, predictions)
        return predictions

    def _predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        inputs = [Input(self.network.vocabulary, context.turns[-1], context.state) for context in contexts]
        grammars = [self.grammar(context.schema) for context in contexts]
        lines: list[list[Line]] = [[] for _ in contexts]
        for level in decode(self.network, inputs, grammars):
            for line in level.lines:
                lines[line.turn].append(line)
        return [self._changes(*turn) for turn in zip(inputs, grammars, lines, strict=True)]

    def _changes(self, read: Input, grammar: Grammar, lines: list[Line]) -> Prediction:
        """A slot whose value is malformed or unfinished stays as it was."""
        prediction, whole = Prediction(), not self.network.settings.changes_only
        written = {line.path: line for line in lines}
        for path, slot in grammar.slot_at.items():
            held = read.state.get(slot.name)
            if path not in written and not (whole and held is not None):
                continue
            line = next(
                written[path[:depth]] for depth in range(len(path), -1, -1) if path[:depth] in written
            )
            withdrawn = line.path != path or not line.tokens
            value = None if withdrawn else grammar.value(read, slot, line.tokens)
            if line.ended and (withdrawn or value is not None) and not same(value, held):
                prediction.changes[slot.name] = value
                prediction.confidence[slot.name] = line.prior * prod(line.odds)
        return prediction

    def _drop_miscopies(self, contexts: Sequence[Context], predictions: list[Prediction]) -> None:
        """What a silent turn would also do to a filled slot is a failure to carry the host's value over."""
        doubtful = [
            (prediction, replace(context, turns=[Turn("")]))
            for context, prediction in zip(contexts, predictions, strict=True)
            if any(slot in context.state for slot in prediction.changes)
        ]
        silent = self._predict([context for _, context in doubtful]) if doubtful else []
        for (prediction, context), anyway in zip(doubtful, silent, strict=True):
            for slot, value in anyway.changes.items():
                if slot in context.state and slot in prediction.changes and prediction.changes[slot] == value:
                    del prediction.changes[slot], prediction.confidence[slot]

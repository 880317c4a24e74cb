"""Serves a TripPy network."""

from collections.abc import Sequence
from dataclasses import replace

from dst_plugins import Context, ModelFolder, Prediction, Schema
from dst_plugins.core.spelling import Spelling
from dst_plugins.encoders.encoder import Encoder, to_device
from dst_plugins.encoders.tracker import EncoderTracker
from dst_plugins.trackers.trippy.decoding import Decoder, Update
from dst_plugins.trackers.trippy.inputs import Reader
from dst_plugins.trackers.trippy.memory import InformMemory
from dst_plugins.trackers.trippy.network import Logits, Network
from dst_plugins.trackers.trippy.settings import Settings


class TripPy(EncoderTracker):
    name = "trippy"
    int8 = True

    def __init__(self, network: Network, reader: Reader) -> None:
        super().__init__(network, reader.tokenizer, reader.slots)
        self.network, self.reader = network, reader

    @classmethod
    def build(cls, folder: ModelFolder, encoder: Encoder, slots: Schema) -> "TripPy":
        settings, memory = Settings(**folder.settings["model"]), InformMemory(folder.settings["known_values"])
        reader = Reader(settings, encoder.tokenizer, slots, memory, Spelling.load(folder.path))
        return cls(Network(settings, encoder, slots), reader)

    def read(self, contexts: Sequence[Context]) -> list[Prediction]:
        found = self._updates(contexts)
        self._drop_undone(contexts, found)
        return [
            Prediction(
                changes={slot: update.value for slot, update in updates.items()},
                confidence={slot: update.confidence for slot, update in updates.items()},
            )
            for updates in found
        ]

    def _updates(self, contexts: Sequence[Context]) -> list[dict[str, Update]]:
        inputs = [self.reader(context) for context in contexts]
        logits = self.network.logits(to_device(self.reader.collate(inputs), self.device))
        rows = zip(*(head.cpu().numpy() for head in logits), strict=True)
        return [
            Decoder(self.reader, read, Logits(*row), self.network.choices).updates()
            for read, row in zip(inputs, rows, strict=True)
        ]

    def _drop_undone(self, contexts: Sequence[Context], found: list[dict[str, Update]]) -> None:
        """Drops a value from the history that its own turn gave too: the host has removed it since."""
        asked = sorted({(row, u.age) for row, updates in enumerate(found) for u in updates.values() if u.age})
        past = [replace(contexts[row], turns=contexts[row].turns[:-age]) for row, age in asked]
        for (row, age), then in zip(asked, self._updates(past) if past else [], strict=True):
            for slot in found[row].keys() & then.keys():
                if (found[row][slot].age, found[row][slot].value) == (age, then[slot].value):
                    del found[row][slot]

"""Numbers the words that a model reads and writes."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from dst_plugins.seq2seq.contexts import AGENT, BELIEF, PROGRAM, USER, Source
from dst_plugins.seq2seq.grammar import END
from dst_plugins.seq2seq.words import is_marker, words_of

_SPECIAL = ["__Padding", "__Unknown", "__Start", END]
PAD_ID, UNKNOWN_ID, START_ID, END_ID = range(len(_SPECIAL))


class Encoded(NamedTuple):
    """A word has an input id, for its vector, and an output id, which is its own even if it is unknown."""

    words: list[str]
    source: np.ndarray  # rows: input ids, output ids, shapes, roles
    target: np.ndarray  # rows: input ids, output ids


class Vocabulary:
    """The first `generated` words can be generated. The output ids past those are places in the source."""

    def __init__(self, words: Sequence[str], generated: int) -> None:
        self.words = list(words)
        self.generated = generated
        self.ids = {word: index for index, word in enumerate(self.words)}

    @classmethod
    def count(
        cls, required: Iterable[str], written: Counter[str], read: Counter[str], min_count: int
    ) -> "Vocabulary":
        def common(counts: Counter[str]) -> list[str]:
            return [word for word, count in counts.most_common() if count >= min_count or is_marker(word)]

        generated = dict.fromkeys([*_SPECIAL, *required, *common(written)])
        return cls(
            list(dict.fromkeys([*generated, USER, AGENT, BELIEF, PROGRAM, *common(read)])), len(generated)
        )

    @classmethod
    def load(cls, path: Path) -> "Vocabulary":
        return cls(**json.loads(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_bytes(json.dumps({"generated": self.generated, "words": self.words}).encode())

    def encode(self, source: Source, target: Sequence[str] = (), hidden: Collection[str] = ()) -> Encoded:
        """`hidden` words are read as if they were unknown."""
        words = words_of(source.passages)
        inputs, outputs = {}, {}
        for place, word in enumerate([*words, *target]):
            if word not in inputs:
                known = self.ids.get(word)
                inputs[word] = UNKNOWN_ID if known is None or word in hidden else known
                if known is not None and known < self.generated:
                    outputs[word] = known
                else:
                    copied = place < len(words) and not is_marker(word)
                    outputs[word] = self.generated + place if copied else UNKNOWN_ID
        shapes = [shape for passage in source.passages for shape in passage.shapes]
        roles = [role for passage, role in zip(*source, strict=True) for _ in passage.words]
        source_ids, target_ids = (
            [[ids[word] for word in part] for ids in (inputs, outputs)] for part in (words, target)
        )
        return Encoded(words, np.array([*source_ids, shapes, roles]), np.array(target_ids, dtype=np.int64))

    def decode(self, output_id: int, source: Sequence[str]) -> str:
        return self.words[output_id] if output_id < self.generated else source[output_id - self.generated]


def pad(arrays: Sequence[np.ndarray]) -> torch.Tensor:
    """Arrays of [rows, any length] as one tensor of [rows, arrays, the longest length]."""
    padded = np.full((len(arrays[0]), len(arrays), max(array.shape[1] for array in arrays)), PAD_ID, np.int64)
    for index, array in enumerate(arrays):
        padded[:, index, : array.shape[1]] = array
    return torch.from_numpy(padded)

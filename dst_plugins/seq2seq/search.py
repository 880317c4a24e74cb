"""Batched beam search, optionally within a grammar."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from dst_plugins.seq2seq.grammar import Node
from dst_plugins.seq2seq.network import Network
from dst_plugins.seq2seq.vocabulary import END_ID, START_ID, Vocabulary, pad
from dst_plugins.seq2seq.words import is_marker

_ANY_TEXT = ""  # stands for every word that can only be copied
_BUCKET_WORDS = {"cpu": (3_000, 300), "cuda": (131_072, 131_072)}  # decoded together, and of them padding
_BUCKET_ROWS = 32  # a bucket may have so many, however long they are


class Hypothesis(NamedTuple):
    ids: list[int]  # through the end marker, if it was reached
    scores: list[float]  # the log-probability of each


class Constraint:
    """A grammar in terms of a vocabulary's output ids."""

    def __init__(self, root: Node, vocabulary: Vocabulary) -> None:
        self.root = root
        self._ids = vocabulary.ids
        self._words = [*vocabulary.words[: vocabulary.generated], _ANY_TEXT]
        self._text = np.array([not is_marker(word) for word in self._words])
        self._allowed = lru_cache(maxsize=2048)(self._find_allowed)

    def follow(self, nodes: list[Node], parents: list[int], ids: list[int]) -> list[Node]:
        """A hypothesis that has ended stays where it is."""
        words, last = self._words, len(self._words) - 1
        return [
            nodes[parent].follow(words[min(word, last)]) or nodes[parent]
            for parent, word in zip(parents, ids, strict=True)
        ]

    def forbidden(self, nodes: list[Node], size: int, device: torch.device) -> Tensor:
        """[nodes, size], for output ids up to `size`."""
        distinct: dict[Node, int] = {}
        rows = [distinct.setdefault(node, len(distinct)) for node in nodes]
        masks = np.stack([self._allowed(node) for node in distinct])[
            :, np.arange(size).clip(max=len(self._words) - 1)
        ]
        return torch.from_numpy(~masks).to(device)[torch.tensor(rows, device=device)]

    def _find_allowed(self, node: Node) -> np.ndarray:
        allowed = self._text & (node.text is not None)
        allowed[[self._ids[word] for word in node.words()]] = True
        return allowed


def search(
    network: Network,
    sources: Sequence[np.ndarray],
    beams: int,
    steps: int,
    constraint: Constraint | None = None,
) -> list[Hypothesis]:
    """What `beam_search` finds, with less work on a CPU. On a GPU, a wide beam costs little.

    An output with over half of the probability leads every beam at every step, so greedy search finds it.
    """
    device = network.words.weight.device
    found: dict[int, Hypothesis] = {}
    waiting = list(range(len(sources)))
    for width in dict.fromkeys([1, beams] if device.type == "cpu" else [beams]):
        for bucket in _buckets({row: sources[row].shape[1] for row in waiting}, device):
            source = pad([sources[row] for row in bucket]).to(device)
            found.update(zip(bucket, beam_search(network, source, width, steps, constraint), strict=True))
        waiting = [row for row in waiting if sum(found[row].scores) <= math.log(0.5)]
    return [found[row] for row in range(len(sources))]


def _buckets(lengths: Mapping[int, int], device: torch.device) -> Iterator[list[int]]:
    """Rows of like length. A bucket ends where its padding would cost more than one more search does."""
    most_words, most_padding = _BUCKET_WORDS[device.type]
    bucket: list[int] = []
    padding = 0
    for row in sorted(lengths, key=lambda row: -lengths[row]):
        longest = lengths[bucket[0]] if bucket else lengths[row]
        padding += longest - lengths[row]
        if padding > most_padding or (len(bucket) >= _BUCKET_ROWS and len(bucket) * longest > most_words):
            yield bucket
            bucket, padding = [], 0
        bucket.append(row)
    if bucket:
        yield bucket


def beam_search(
    network: Network, source: Tensor, beams: int, steps: int, constraint: Constraint | None = None
) -> list[Hypothesis]:
    """The likeliest output for each source. A source leaves the batch as soon as its best has ended.

    Scores only fall as a hypothesis grows, so nothing in the beam could overtake that one.
    """
    memory, past = network.encode(source)
    device, size = source.device, source.shape[1]
    results = [Hypothesis([], [])] * size
    waiting = np.arange(size)
    last = torch.full((size, 1), START_ID, device=device)
    totals = torch.zeros(size, 1, device=device)
    nodes = [constraint.root] * size if constraint else []
    history = np.zeros((size, 0, 2))  # for each hypothesis and step, the id and the total score
    for step in range(steps):
        chances, past = network.step(last, memory, past)
        sources, width, choices = chances.shape
        chances[..., : network.generated].clamp_(min=1e-30)  # whatever a grammar demands stays possible
        scores = chances.log()
        if constraint:
            scores.masked_fill_(constraint.forbidden(nodes, choices, device).view_as(scores), -math.inf)
        ended = last == END_ID
        scores.masked_fill_(ended[..., None], -math.inf)
        scores[..., END_ID].masked_fill_(ended, 0)
        totals, best = (totals[..., None] + scores).flatten(1).topk(min(beams, width * choices))
        last = (best % choices).masked_fill(totals == -math.inf, END_ID)
        parents = best // choices + width * torch.arange(sources, device=device)[:, None]

        found = torch.stack([parents.double(), last.double(), totals.double()], -1).cpu().numpy()  # one wait
        origins, ids = found[..., 0].astype(np.int64), found[..., 1].astype(np.int64)
        history = np.concatenate([history[origins], found[:, :, None, 1:]], axis=2)
        done = (ids[:, 0] == END_ID) | (step == steps - 1)
        for row in np.flatnonzero(done):
            results[waiting[row]] = _hypothesis(history[row, 0])
        if done.all():
            break
        if done.any():
            rows = torch.from_numpy(np.flatnonzero(~done)).to(device)
            memory, last, totals, parents = memory.select(rows), last[rows], totals[rows], parents[rows]
        waiting, history = waiting[~done], history[~done].reshape(-1, step + 1, 2)
        if beams > 1 or done.any():
            past = [tensor[parents.flatten()] for tensor in past]
        if constraint:
            nodes = constraint.follow(nodes, origins[~done].ravel().tolist(), ids[~done].ravel().tolist())
    return results


def _hypothesis(history: np.ndarray) -> Hypothesis:
    ids = history[:, 0].astype(np.int64).tolist()
    size = ids.index(END_ID) + 1 if END_ID in ids else len(ids)
    return Hypothesis(ids[:size], np.diff(history[:size, 1], prepend=0).clip(max=0).tolist())

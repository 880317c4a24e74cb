"""What both networks share: the embeddings at one end, and generating or copying at the other."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from dst_plugins.seq2seq.contexts import ROLES
from dst_plugins.seq2seq.settings import SequenceSettings
from dst_plugins.seq2seq.vocabulary import PAD_ID, START_ID, UNKNOWN_ID, Vocabulary
from dst_plugins.seq2seq.words import SHAPES

Past = list[Tensor]  # the decoder's cache, with a row for each hypothesis


class Memory(NamedTuple):
    """The encoded sources, a row each. The hypotheses of a source share its row."""

    states: Tensor
    keys: list[Tensor]  # whatever the decoder would otherwise compute anew at each step
    input_ids: Tensor
    output_ids: Tensor
    mask: Tensor  # True for a word, False for padding

    def select(self, rows: Tensor) -> "Memory":
        states, keys, *rest = self
        return Memory(states[rows], [key[rows] for key in keys], *(tensor[rows] for tensor in rest))


class Decoded(NamedTuple):
    """Each tensor but the past is [sources, hypotheses × steps, ...]."""

    features: Tensor
    past: Past
    attention: Tensor | None = None  # over the source, where the network copies
    gate: Tensor | None = None  # the logit of generating rather than copying
    penalty: Tensor | None = None  # a loss of the network's own


class Network(nn.Module, ABC):
    Settings: ClassVar[type[SequenceSettings]]

    def __init__(self, settings: Any, vocabulary: Vocabulary, memory_width: int, output_width: int) -> None:
        super().__init__()
        self.settings = settings
        self.generated = vocabulary.generated
        self.words = nn.Embedding(len(vocabulary.words), settings.width)
        nn.init.normal_(self.words.weight, std=settings.width**-0.5)
        self.roles = _feature(ROLES, settings.width) if settings.roles else None
        self.shapes = _feature(SHAPES, settings.width) if settings.shapes else None
        self.reader = nn.Linear(memory_width, settings.width, bias=False) if settings.read_copies else None
        self.dropout = nn.Dropout(settings.dropout)
        self.output = nn.Linear(output_width, vocabulary.generated)

    @abstractmethod
    def run_encoder(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, list[Tensor], Past]:
        """The memory's states and keys, and the decoder's past before its first step."""

    @abstractmethod
    def run_decoder(self, embedded: Tensor, memory: Memory, past: Past) -> Decoded:
        """`embedded` is [sources, hypotheses, steps, width]: all steps from the start, or the next one."""

    def encode(self, source: Tensor) -> tuple[Memory, Past]:
        input_ids, output_ids, shapes, roles = source
        mask, read_ids = input_ids != PAD_ID, input_ids
        if self.training and self.settings.word_dropout:
            dropped = torch.rand(input_ids.shape, device=input_ids.device) < self.settings.word_dropout
            read_ids = input_ids.masked_fill(dropped, UNKNOWN_ID)
        embedded = self.words(read_ids)
        for table, ids in ((self.shapes, shapes), (self.roles, roles)):
            if table is not None:
                embedded = embedded + table(ids)
        states, keys, past = self.run_encoder(embedded * self.settings.width**0.5, mask)
        return Memory(states, keys, input_ids, output_ids, mask), past

    def decode(self, input_ids: Tensor, output_ids: Tensor, memory: Memory, past: Past) -> Decoded:
        """The ids are those of the words before each step, as [sources, hypotheses, steps]."""
        embedded = self.words(input_ids) * self.settings.width**0.5
        if self.reader is not None:
            same = output_ids.flatten(1)[:, :, None] == memory.output_ids[:, None]
            places = (same & memory.mask[:, None]).float()
            found = places / places.sum(-1, keepdim=True).clamp(min=1) @ memory.states
            embedded = embedded + self.reader(found).view_as(embedded)
        return self.run_decoder(embedded, memory, past)

    def distribution(self, decoded: Decoded, memory: Memory) -> Tensor:
        """The probability of each output id: p P_vocabulary(w) + (1 - p) (the attention on w)."""
        generated = self.output(decoded.features).float().softmax(-1)
        if decoded.attention is None or decoded.gate is None:
            return generated
        gate = decoded.gate.float()
        mixed = nn.functional.pad(gate.sigmoid() * generated, (0, memory.mask.shape[1]))
        copied = (-gate).sigmoid() * decoded.attention.float()
        return mixed.scatter_add(-1, memory.output_ids[:, None].expand_as(copied), copied)

    def step(self, last: Tensor, memory: Memory, past: Past) -> tuple[Tensor, Past]:
        """The distribution after the output ids `last`, which are [sources, hypotheses]."""
        copied = memory.input_ids.gather(1, (last - self.generated).clamp(min=0))
        input_ids = torch.where(last < self.generated, last, copied)
        decoded = self.decode(input_ids[..., None], last[..., None], memory, past)
        return self.distribution(decoded, memory), decoded.past

    def forward(self, batch: dict[str, list[list[Tensor]]]) -> dict[str, Tensor]:
        """The teacher-forced loss, token accuracy and perplexity of buckets of (source, target)."""
        sums = torch.stack([self._score(*bucket) for bucket in batch["buckets"]]).sum(0)
        surprise, penalty, right, words = sums
        words = words.clamp(min=1)
        return {
            "loss": surprise + penalty,
            "token accuracy": (right / words).detach(),
            "perplexity": (surprise / words).detach().clamp(max=80).exp(),
        }

    def _score(self, source: Tensor, target: Tensor) -> Tensor:
        memory, past = self.encode(source)
        input_ids, output_ids = nn.functional.pad(target[..., :-1], (1, 0), value=START_ID)[:, :, None]
        decoded = self.decode(input_ids, output_ids, memory, past)
        chances = self.distribution(decoded, memory)
        gold = target[1].masked_fill(target[1] >= chances.shape[-1], UNKNOWN_ID)
        real = gold != PAD_ID
        surprise = -(chances.gather(-1, gold[..., None])[..., 0] + 1e-12).log()
        penalty = torch.zeros_like(surprise) if decoded.penalty is None else decoded.penalty
        return (
            torch.stack([surprise, penalty, (chances.argmax(-1) == gold).float(), real.float()]) * real
        ).sum((1, 2))


def _feature(kinds: int, width: int) -> nn.Embedding:
    """Starts at zero, so that a kind which training never met counts as the plain one."""
    return nn.Embedding(kinds, width, padding_idx=0, _weight=torch.zeros(kinds, width))

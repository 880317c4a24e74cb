"""The training data: which dialogues each step sees, as a function of the seed and the step alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from rapidfuzz import fuzz, process

from dst_plugins import Dialogue, InputError, Schema
from dst_plugins.data import read_dialogues
from dst_plugins.generation import GeneratedDialogues, load_bank
from dst_plugins.training.augmentation import ValueSwapper, vary_schema
from dst_plugins.training.recipe import Source
from dst_plugins.training.wording import vary_wording

_GENERATED_SAMPLE = 500  # generated dialogues that a learner sees up front, for its vocabulary
_COMPARED_CHARACTERS = 250
_COPY_SCORE = 80


@dataclass
class Corpus:
    source: Source
    dialogues: Sequence[Dialogue]

    @classmethod
    def read(cls, source: Source, split: str, seed: int) -> "Corpus":
        if source.generate:
            return cls(source, GeneratedDialogues(load_bank(), source.generate, seed=f"{seed}/{split}"))
        if not source.path:
            raise InputError("the recipe names no corpus: pass --data")
        schema = Schema.load(source.schema_file) if source.schema_file else None
        return cls.of(source, list(read_dialogues(source.path, source.split or split, schema)))

    @classmethod
    def of(cls, source: Source, dialogues: Sequence[Dialogue]) -> "Corpus":
        """The part of `dialogues` that `source` chooses."""
        name = source.path or "the dialogues"
        chosen = [d for d in dialogues if d.turns and not _fills(d, source.without_domains)]
        chosen = chosen[source.skip :][: source.take]
        if source.apart_from:
            chosen = _apart_from(chosen, source.apart_from)
        for dialogue in chosen:
            if dialogue.schema is None:
                raise InputError(f"{name}: dialogue {dialogue.id!r} has no schema: pass --schema")
            if any(turn.state is None for turn in dialogue.turns):
                raise InputError(f"{name}: dialogue {dialogue.id!r} needs a `state` on every turn")
        if not chosen:
            raise InputError(f"{name}: no dialogues to train or validate on")
        return cls(source, _cap(chosen, source.turns_per_schema) if source.turns_per_schema else chosen)

    @property
    def name(self) -> str:
        """Without the folders that lead to it, which are nobody else's business."""
        path = Path(self.source.path)
        stem = (path.parent.name if path.stem == "data" else path.name).split(".")[0]
        name = "generated" if self.source.generate else stem or "own dialogues"
        return f"{name} {self.source.split or ''}".strip()

    @property
    def sample(self) -> Sequence[Dialogue]:
        if self.source.generate:
            return [self.dialogues[index] for index in range(min(_GENERATED_SAMPLE, len(self.dialogues)))]
        return self.dialogues

    @cached_property
    def swapper(self) -> ValueSwapper:
        return ValueSwapper(self.dialogues)

    def varied(self, index: int, rng: Random) -> Dialogue:
        dialogue = self.dialogues[index]
        if not self.source.generate and rng.random() < self.source.swap_values:
            dialogue = self.swapper(dialogue, rng)
        if self.source.vary_wording and rng.random() < self.source.vary_wording:
            dialogue = vary_wording(dialogue, rng)
        if rng.random() < self.source.vary_schema:
            dialogue = vary_schema(dialogue, rng.choice(self.dialogues), rng)
        return dialogue


class Mixture:
    """Corpora interleaved by weight, each shuffled anew for every pass over it."""

    def __init__(self, corpora: Sequence[Corpus], batch_size: int, seed: int) -> None:
        self.corpora = corpora
        self.batch_size = batch_size
        self.seed = seed
        self.size = sum(len(corpus.dialogues) for corpus in corpora)
        weights = [corpus.source.weight or len(corpus.dialogues) for corpus in corpora]
        self._rates = [batch_size * weight / sum(weights) for weight in weights]
        self._orders: dict[int, tuple[int, list[int]]] = {}

    def step(self, step: int) -> list[tuple[Dialogue, Random]]:
        """About `batch_size` dialogues, each with a random generator of its own."""
        drawn = [
            self._draw(corpus, position)
            for corpus, rate in enumerate(self._rates)
            for position in range(int(step * rate), int((step + 1) * rate))
        ]
        return drawn or [self._draw(self._rates.index(max(self._rates)), step)]

    def _draw(self, corpus: int, position: int) -> tuple[Dialogue, Random]:
        size = len(self.corpora[corpus].dialogues)
        epoch, index = divmod(position, size)
        if not self.corpora[corpus].source.generate:
            if self._orders.get(corpus, (None,))[0] != epoch:
                self._orders[corpus] = (
                    epoch,
                    Random(f"{self.seed}/{corpus}/{epoch}").sample(range(size), size),
                )
            index = self._orders[corpus][1][index]
        rng = Random(f"{self.seed}/{corpus}/{epoch}/{index}")
        return self.corpora[corpus].varied(index, rng), rng


def _fills(dialogue: Dialogue, domains: Sequence[str]) -> bool:
    prefixes = tuple(f"{domain}." for domain in domains)
    return bool(domains) and any(s.startswith(prefixes) for turn in dialogue.turns for s in turn.state or ())


def _apart_from(dialogues: list[Dialogue], corpus: str) -> list[Dialogue]:
    """MultiWOZ, for one, holds respelt copies of WoZ's test dialogues."""

    def said(dialogue: Dialogue) -> str:
        return " ".join(turn.user for turn in dialogue.turns).lower()[:_COMPARED_CHARACTERS]

    held_out = [
        said(dialogue) for split in ("validation", "test") for dialogue in read_dialogues(corpus, split)
    ]
    likeness = process.cdist([*map(said, dialogues)], held_out, scorer=fuzz.ratio, score_cutoff=_COPY_SCORE)
    return [dialogue for dialogue, scores in zip(dialogues, likeness, strict=True) if not scores.any()]


def _cap(dialogues: list[Dialogue], turns_per_schema: int) -> list[Dialogue]:
    turns: Counter[Schema | None] = Counter()
    kept = []
    for dialogue in Random(0).sample(dialogues, len(dialogues)):
        if turns[dialogue.schema] < turns_per_schema:
            turns[dialogue.schema] += len(dialogue.turns)
            kept.append(dialogue)
    return kept

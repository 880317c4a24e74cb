"""Recipes: what to train, on what, and for how long."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from dst_plugins import InputError
from dst_plugins.core.documents import Document

# The project's own recipes: inside the package in a wheel, beside it in a checkout.
_RECIPE_ROOTS = Path(__file__).parents[1:3]


class Source(BaseModel, extra="forbid"):
    """One corpus, or a number of generated dialogues."""

    path: str = ""  # a file, a folder or the name of a ConvLab corpus
    generate: int = Field(default=0, ge=0)  # this many dialogues from the form bank, in place of a path
    split: str | None = None
    schema_file: str | None = Field(default=None, alias="schema")  # for dialogues that carry none
    skip: int = Field(default=0, ge=0)
    take: int | None = Field(default=None, gt=0)
    turns_per_schema: int | None = Field(default=None, gt=0)
    without_domains: list[str] = []  # leaves out the dialogues that fill a slot of these
    apart_from: str | None = None  # leaves out what it shares with this corpus's validation and test splits
    weight: float | None = Field(default=None, gt=0)  # its share of a step's dialogues; by default, its size
    swap_values: float = Field(default=0, ge=0, le=1)  # the share whose values are swapped for others
    vary_schema: float = Field(default=0, ge=0, le=1)  # the share whose slots are reworded, dropped or added
    vary_wording: float = Field(default=0, ge=0, le=1)  # the share that is typed as another user might
    credit: str = ""  # source and licence, for the model card


class Schedule(BaseModel, extra="forbid"):
    """Training ends at the first of `steps`, `epochs` and `minutes`; the learning rate follows that one."""

    steps: int | None = Field(default=None, gt=0)
    epochs: float | None = Field(default=None, gt=0)
    minutes: float | None = Field(default=None, gt=0)
    batch_size: int = Field(default=8, gt=0)  # dialogues a step, over all processes
    optimizer: Literal["adamw", "amsgrad", "adagrad"] = "adamw"
    learning_rate: float = Field(default=5e-4, gt=0)  # the peak
    decay: Literal["linear", "noam", "constant"] = "linear"
    warmup: float = Field(default=0.05, ge=0)  # a share of training or, from 1 up, steps
    betas: tuple[float, float] = (0.9, 0.999)
    weight_decay: float = Field(default=0.01, ge=0)
    clip: float = Field(default=1.0, gt=0)
    precision: Literal["auto", "fp32", "bf16"] = "auto"  # auto: bf16 where the hardware has it
    validations: int = Field(default=5, ge=0)  # spread evenly; the best is kept
    patience: int | None = Field(default=None, gt=0)  # validations without a gain before stopping
    checkpoint_minutes: float = Field(default=5, ge=0)
    workers: int = Field(default=0, ge=0)  # processes that prepare batches
    seed: int = 0


class _RecipeFile(BaseModel, extra="forbid"):
    tracker: str
    start_from: str | None = None
    data: list[Source] = []
    validation: list[Source] = []
    model: dict[str, Any] = {}
    training: Schedule = Schedule()
    notes: str = ""


@dataclass
class Recipe:
    tracker: str
    start_from: str | None  # whatever `dst_plugins.load` takes
    data: list[Source]
    validation: list[Source]
    model: dict[str, Any]  # the tracker's own settings
    training: Schedule
    notes: str  # Markdown for the model card
    document: Document

    @classmethod
    def load(
        cls,
        path: str | PathLike[str],
        *,
        data: str | PathLike[str] | None = None,
        overrides: dict[str, Any] | None = None,
    ) -> "Recipe":
        """Reads a recipe; one under `configs/` is found in the installed package too.

        `data` is the folder that holds the recipe's corpora or, where it names just one, that corpus.
        `overrides` replaces settings by dotted key: `{"training.minutes": 5, "data.0.take": 50}`.
        """
        places = [Path(path), *(root / path for root in _RECIPE_ROOTS)]
        document = Document.read(next((place for place in places if place.is_file()), places[0]))
        for key, value in (overrides or {}).items():
            _override(document.data, key, value)
        recipe = cls._parse(document)
        if data is not None:
            recipe._find_corpora(Path(data))
        return recipe

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Recipe":
        return cls._parse(Document(data, "recipe"))

    @classmethod
    def _parse(cls, document: Document) -> "Recipe":
        file = document.validate(_RecipeFile, document.data)
        if not (file.training.steps or file.training.epochs or file.training.minutes):
            raise InputError(f"{document.locate(['training'])}: training needs steps, epochs or minutes")
        return cls(**dict(file), document=document)

    def _find_corpora(self, data: Path) -> None:
        sources = [source for source in self.data + self.validation if not source.generate]
        alone = len({source.path for source in sources}) == 1
        for source in sources:
            if source.apart_from and (data / source.apart_from).exists():
                source.apart_from = str(data / source.apart_from)
            inside = data / source.path
            if inside.exists() or not (alone or Path(source.path).exists()):
                source.path = str(inside)
            elif alone:
                source.path = str(data)


def _override(data: Any, key: str, value: Any) -> None:
    *parents, last = [int(part) if part.isdigit() else part for part in key.split(".")]
    try:
        for part in parents:
            data = data.setdefault(part, {}) if isinstance(data, dict) else data[part]
        data[last] = value
    except (IndexError, TypeError):
        raise InputError(f"the recipe has no setting {key!r}") from None

"""One trainer for every tracker. Importing this package does not import torch."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from dst_plugins import Dialogue
from dst_plugins.core.devices import require_torch
from dst_plugins.training.learner import Learner
from dst_plugins.training.recipe import Recipe

__all__ = ["Learner", "Recipe", "train"]


def train(
    recipe: Recipe | str | PathLike[str],
    output: str | PathLike[str],
    *,
    dialogues: Sequence[Dialogue] | None = None,
    validation: Sequence[Dialogue] | None = None,
    device: str = "auto",
    overwrite: bool = False,
) -> Path:
    """Trains a model into the folder `output`, resuming where an interrupted run left a checkpoint.

    `dialogues` and `validation` stand in for the recipe's own corpora (its generated dialogues stay).
    """
    recipe = recipe if isinstance(recipe, Recipe) else Recipe.load(recipe)
    require_torch("training")
    from dst_plugins.training.run import run

    return run(recipe, Path(output), dialogues, validation, device, overwrite)

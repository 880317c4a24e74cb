"""Writes a model folder's card."""

from collections.abc import Sequence

import yaml

from dst_plugins import ModelFolder
from dst_plugins.training.checkpoint import Progress
from dst_plugins.training.mixture import Corpus
from dst_plugins.training.recipe import Recipe


def model_card(
    recipe: Recipe, corpora: Sequence[Corpus], progress: Progress, hardware: str, start: ModelFolder | None
) -> str:
    origin = f", starting from a trained `{start.tracker}` model whose credits also apply" if start else ""
    lines = [
        f"# A `{recipe.tracker}` model for dst-plugins",
        "",
        f"Trained for {progress.step:,} steps ({progress.seconds / 60:.1f} minutes) on {hardware}{origin}.",
        "",
        *([recipe.notes.strip(), ""] if recipe.notes else []),
        "## Data",
        "",
        "| corpus | dialogues | source and licence |",
        "| --- | --- | --- |",
        *(f"| {c.name} | {len(c.dialogues):,} | {c.source.credit or 'not stated'} |" for c in corpora),
        "",
    ]
    if progress.best_scores:
        lines += ["## Validation", "", "| corpus | joint goal accuracy |", "| --- | --- |"]
        lines += [*(f"| {name} | {score:.1%} |" for name, score in progress.best_scores.items()), ""]
    schedule = {
        key: list(value) if key == "betas" else value for key, value in recipe.training if value is not None
    }
    settings = yaml.safe_dump({"model": recipe.model, "training": schedule}, sort_keys=False)
    return "\n".join([*lines, "## Recipe", "", "```yaml", settings.strip(), "```", ""])

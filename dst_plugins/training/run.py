"""From a recipe to a model folder."""

from collections.abc import Sequence
from pathlib import Path

import torch

from dst_plugins import Dialogue, InputError, ModelError, ModelFolder, find_model, registry
from dst_plugins.core.devices import torch_device
from dst_plugins.core.model_folder import CARD, check_output, staged
from dst_plugins.training.card import model_card
from dst_plugins.training.mixture import Corpus
from dst_plugins.training.recipe import Recipe, Source
from dst_plugins.training.trainer import Trainer


def run(
    recipe: Recipe,
    output: Path,
    dialogues: Sequence[Dialogue] | None,
    validation: Sequence[Dialogue] | None,
    device: str,
    overwrite: bool,
) -> Path:
    check_output(output, overwrite)
    learner_class = registry().tracker(recipe.tracker).learner_class()
    settings = recipe.document.validate(learner_class.Settings, recipe.model, ("model",))
    start = _start_model(recipe)
    device = torch_device(device)
    corpora = _corpora(recipe.data, dialogues, "train", recipe.training.seed)
    if not corpora:
        raise InputError(f"{recipe.document.source}: the recipe has no `data`")
    # A recipe's own validation corpora do not suit dialogues that stand in for its training data.
    held_out = (
        [] if dialogues and not validation else _corpora(recipe.validation, validation, "validation", 0)
    )

    torch.manual_seed(recipe.training.seed)
    learner = learner_class(settings, [dialogue for corpus in corpora for dialogue in corpus.sample], start)
    trainer = Trainer(recipe, learner, corpora, held_out, output, device)
    trainer.fit()
    if trainer.accelerator.is_main_process:
        learner.calibrate([dialogue for corpus in held_out for dialogue in corpus.dialogues])
        schemas = {dialogue.schema for dialogue in corpora[0].sample}
        with staged(output, overwrite) as folder:
            card = model_card(recipe, corpora, trainer.checkpoint.progress, trainer.hardware, start)
            (folder / CARD).write_text(card, encoding="utf-8")
            own_schema = schemas.pop() if len(schemas) == 1 else None
            ModelFolder.seal(folder, recipe.tracker, learner.save(folder), own_schema)
        trainer.checkpoint.path.unlink(missing_ok=True)
    trainer.accelerator.wait_for_everyone()
    return output


def _corpora(sources: list[Source], given: Sequence[Dialogue] | None, split: str, seed: int) -> list[Corpus]:
    if given is None:
        return [Corpus.read(source, split, seed) for source in sources]
    own = next((source for source in sources if not source.generate), Source())
    return [
        Corpus.of(own, given),
        *(Corpus.read(source, split, seed) for source in sources if source.generate),
    ]


def _start_model(recipe: Recipe) -> ModelFolder | None:
    if recipe.start_from is None:
        return None
    entry, folder = find_model(recipe.start_from)
    if folder is None or entry.name != recipe.tracker:
        raise ModelError(f"start_from: {recipe.start_from} is not a trained {recipe.tracker} model")
    return folder

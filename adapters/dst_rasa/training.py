"""The part of `rasa train` that leaves a tracker, ready to serve, in the Rasa model."""

import hashlib
import json
import shutil
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import dst_plugins
from dst_plugins import ModelError, ModelFolder, TrackerEntry
from dst_plugins.training import Recipe, train
from dst_rasa.bot import Bot
from dst_rasa.examples import BotData
from dst_rasa.options import Options


def prepare_model(options: Options, bot: Bot, data: BotData, folder: Path) -> None:
    """Adapts the tracker into `folder`, or copies its model there. One that needs no model leaves none."""
    shutil.rmtree(folder, ignore_errors=True)  # `rasa train --finetune` starts with the last model's files
    entry, model = dst_plugins.find_model(options.tracker)
    if recipe := _recipe(options, entry):
        _check_installed(entry)
        from dst_rasa.adaptation import generate_dialogues

        train(recipe, folder, dialogues=generate_dialogues(bot, data), device=options.device)
    elif model:
        for name in ("config.json", "README.md", *model.checksums):
            if (model.path / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(model.path / name, folder / name)
    load_model(options, folder).check_schema(bot.schema)


def load_model(options: Options, folder: Path) -> dst_plugins.Tracker:
    return dst_plugins.load(folder if folder.exists() else options.tracker, options.device)


def fingerprint(options: Options) -> str:
    """What the result depends on besides the bot, so that new weights at an old path are noticed."""
    entry, model = dst_plugins.find_model(options.tracker)
    recipe = _recipe(options, entry)
    parts = [version("dst-plugins"), _identify(model), recipe and recipe.document.data]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _identify(model: ModelFolder | None) -> object:
    return model and [model.tracker, model.settings, model.checksums]


def _recipe(options: Options, entry: TrackerEntry) -> Recipe | None:
    """Only a tracker given by name is adapted."""
    adapts = options.adapt and options.tracker == entry.name
    return Recipe.load(entry.adapt_recipe) if adapts and entry.adapt_recipe else None


def _check_installed(entry: TrackerEntry) -> None:
    if missing := [name for name in ("torch", "transformers", "accelerate", "rstr") if not find_spec(name)]:
        remedy = entry.install + (", or set `adapt: false`" if entry.model else "")
        raise ModelError(f"adapting the tracker needs {', '.join(missing)}: {remedy}")

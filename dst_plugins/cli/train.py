"""`dst-plugins train`."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import yaml
from typer import Argument, Option

from dst_plugins import InputError
from dst_plugins.cli import options
from dst_plugins.cli.outputs import check_output_folder
from dst_plugins.cli.terminal import note, say
from dst_plugins.data import jsonl
from dst_plugins.data.reading import find_reader

if TYPE_CHECKING:
    from dst_plugins.training.recipe import Recipe, Source


def train(
    recipe: Annotated[
        str, Argument(metavar="RECIPE", help="A recipe file; those under configs/ are built in.")
    ],
    output: Annotated[Path, Option(metavar="DIR", help="The model folder to write.")],
    data: Annotated[
        str | None,
        Option(metavar="PATH", help="The recipe's one corpus, or the folder that holds its corpora."),
    ] = None,
    schema: options.SchemaOption = None,
    validation: Annotated[
        str | None, Option(metavar="PATH", help="Dialogues to validate on, in place of the recipe's.")
    ] = None,
    minutes: Annotated[float | None, Option(metavar="N", help="A time budget.")] = None,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="Replace a setting, as in training.steps=500. Repeatable."),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an existing model folder.")] = False,
    device: options.DeviceOption = "auto",
) -> None:
    """Train a tracker into a model folder. Run it again to resume after an interruption."""
    from dst_plugins import training
    from dst_plugins.training.recipe import Source

    overrides = dict(map(_parse_setting, settings or []))
    if minutes is not None:
        overrides["training.minutes"] = minutes
    plan = training.Recipe.load(recipe, data=data, overrides=overrides)
    if validation is not None:
        plan.validation = [Source(path=validation)]
    elif any(_is_training_data(source, plan) for source in plan.validation):
        note("Not validating on the training file: pass --validation, or a folder with validation.jsonl.")
        plan.validation = [source for source in plan.validation if not _is_training_data(source, plan)]
    sources = plan.data + plan.validation
    check_output_folder(output, [recipe, schema, *(source.path for source in sources)])

    with tempfile.TemporaryDirectory() as scratch:
        if given := options.resolve_schema(schema):  # a recipe names its schema by file
            file = Path(scratch, "schema.yml")
            file.write_text(yaml.safe_dump(given.to_dict(), sort_keys=False), encoding="utf-8")
            for source in sources:
                source.schema_file = str(file)
        say(str(training.train(plan, output, device=device, overwrite=overwrite)))


def _parse_setting(setting: str) -> tuple[str, Any]:
    """As in a recipe, the value stays text for its setting to convert, unless it is a list or a mapping."""
    key, equals, value = setting.partition("=")
    if not (key and equals):
        raise InputError(f"--set {setting}: expected KEY=VALUE")
    try:
        return key, yaml.load(value, yaml.BaseLoader) if value.startswith(("[", "{")) else value or None
    except yaml.YAMLError:
        raise InputError(f"--set {setting}: not a valid list or mapping") from None


def _is_training_data(source: "Source", plan: "Recipe") -> bool:
    """A single dialogue file has no splits, so the recipe's validation split would be all of it again."""
    path = Path(source.path)
    same = any(other.path == source.path and not (other.skip or other.take) for other in plan.data)
    return same and path.is_file() and find_reader(path).name == jsonl.NAME

"""Finds ConvLab and its data without importing it, and says what to get where they are missing."""

from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from dst_plugins import DstError, InputError

MULTIWOZ = "multiwoz21"

_INSTALL = 'in a clone of dst-plugins, pip install ".[convlab]" && pip install --no-deps convlab==3.0.2a0'
_IMPORTED_BY_CONVLAB = ("convlab", "boto3", "fuzzywuzzy", "requests", "sentence_transformers")
_DATABASES = ("attraction", "hospital", "hotel", "police", "restaurant", "taxi", "train")
_SIMULATOR_FILES = (
    *(f"multiwoz/db/{domain}_db.json" for domain in _DATABASES),
    "multiwoz/goal/new_goal_model.pkl",
    "multiwoz/value_dict.json",
    "multiwoz/value_set.json",
)

_chosen: Path | None = None


def require_convlab() -> Path:
    """The folder that holds the `convlab` package."""
    specs = {module: find_spec(module) for module in _IMPORTED_BY_CONVLAB}
    if missing := [module for module, spec in specs.items() if spec is None or spec.origin is None]:
        raise DstError(f"this needs {', '.join(missing)}: {_INSTALL}")
    return Path(getattr(specs["convlab"], "origin", "")).parents[1]


def own_data_folder() -> Path:
    """The only place where ConvLab itself looks."""
    return require_convlab() / "data"


def data_folder() -> Path:
    return _chosen or own_data_folder()


def choose_data_folder(folder: str | PathLike[str] | None) -> Path:
    """Makes `folder` the one that `data_folder` gives, once it is known to hold what the simulator reads."""
    global _chosen
    path = data_folder() if folder is None else Path(folder).resolve()
    wanted = []
    if missing := [name for name in _SIMULATOR_FILES if not (path / name).is_file()]:
        wanted.append(f"{missing[0]} (copy data/multiwoz from https://github.com/ConvLab/ConvLab-3)")
    if not (path / corpus_file(MULTIWOZ)).is_file():
        wanted.append(how_to_get(MULTIWOZ))
    if wanted:
        raise InputError(f"{path} lacks {' and '.join(wanted)}; add them, or name another folder with --data")
    _chosen = path
    return path


def corpus_file(name: str) -> str:
    return f"unified_datasets/{name}/data.zip"


def how_to_get(name: str) -> str:
    return f"{corpus_file(name)} (from https://huggingface.co/datasets/ConvLab/{name})"

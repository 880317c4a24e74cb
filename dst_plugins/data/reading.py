"""From a path or a corpus's name to its dialogues."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

from dst_plugins import Dialogue, DstError, InputError, Schema, registry
from dst_plugins.core.registry import ReaderEntry
from dst_plugins.data import jsonl
from dst_plugins.data.files import STDIN, reading

_SPLIT_NAMES = {"dev": "validation", "val": "validation", "valid": "validation"}
_HUB_NAMES = {"woz2": "woz"}


def read_dialogues(
    path: str | PathLike[str], split: str | None = None, schema: Schema | None = None
) -> Iterator[Dialogue]:
    """The dialogues of a file, a folder, standard input (`-`), or a ConvLab corpus on the Hub.

    `split` applies to the formats that have splits; without it, all are read.
    `schema` is given to the dialogues that carry none.
    """
    source = locate(path)
    entry = find_reader(source)
    split = split and _SPLIT_NAMES.get(split, split)
    if entry.name == jsonl.NAME:  # takes the schema itself, to name the line of a label that does not fit
        return jsonl.read(source, split, schema)
    return (
        _under(schema, dialogue) if schema and dialogue.schema is None else dialogue
        for dialogue in _read_corpus(entry, source, split)
    )


def _under(schema: Schema, dialogue: Dialogue) -> Dialogue:
    """A host's log also records slots that no tracker is asked for; their labels are dropped."""
    turns = [
        replace(turn, state=turn.state and {slot: turn.state[slot] for slot in turn.state if slot in schema})
        for turn in dialogue.turns
    ]
    return replace(dialogue, turns=turns, schema=schema)


def locate(path: str | PathLike[str]) -> Path:
    """`path` itself, or the download of the corpus that it names."""
    if Path(path) == STDIN or Path(path).exists():
        return Path(path)
    if isinstance(path, str) and re.fullmatch(r"\w[\w-]*", path, re.ASCII):
        return _download(path)
    raise InputError(f"{path}: no such file or folder")


def find_reader(path: Path) -> ReaderEntry:
    """JSON Lines comes last, since other formats are made of it, and takes any file that is left."""
    readers = registry().readers
    if path != STDIN and (path.is_file() or path.is_dir()):  # looking into a pipe would use it up
        with reading(path):
            for entry in readers.values():
                if entry.name != jsonl.NAME and entry.detect(path):
                    return entry
        if not jsonl.detect(path):
            raise InputError(f"{path}: holds no corpus in a known format ({', '.join(readers)})")
    return readers[jsonl.NAME]


def _read_corpus(entry: ReaderEntry, path: Path, split: str | None) -> Iterable[Dialogue]:
    empty = True
    try:
        with reading(path):
            for dialogue in entry.reader()(path, split):
                empty = False
                yield dialogue
    except DstError as error:
        if str(path) in str(error):
            raise
        raise type(error)(f"{path}: {error}") from None
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise InputError(f"{path}: not a valid corpus in the {entry.name} format: {cause}") from error
    if empty:
        raise InputError(f"{path}: no dialogues" + (f" in the split {split!r}" if split else ""))


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    repository = f"ConvLab/{_HUB_NAMES.get(name, name)}"
    try:
        return Path(hf_hub_download(repository, "data.zip", repo_type="dataset"))
    except Exception as error:  # the Hub's client raises its transport's own errors
        raise InputError(
            f"{name}: no such file or folder, and the Hub did not serve {repository} ({type(error).__name__})"
        ) from error

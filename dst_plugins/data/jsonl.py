"""Our own dialogue files: JSON Lines, one dialogue a line."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from dst_plugins import Dialogue, InputError, LimitError, Schema, limits
from dst_plugins.data.files import STDIN, is_archive, numbered_lines, write_file
from dst_plugins.data.records import Record, from_record, to_record

NAME = "jsonl"

_SPLITS = ("train", "validation", "test")
_SUFFIXES = (".jsonl", ".jsonl.xz", ".jsonl.gz")


def detect(path: Path) -> bool:
    return bool(_split_files(path, _SPLITS)) if path.is_dir() else not is_archive(path)


def read(path: Path, split: str | None = None, schema: Schema | None = None) -> Iterator[Dialogue]:
    return (dialogue for _, dialogue in read_records(path, split, schema))


def read_records(
    path: Path, split: str | None = None, schema: Schema | None = None, *, labels: bool = True
) -> Iterator[tuple[Record, Dialogue]]:
    """Each line as it was written, and as a dialogue. With `labels` off, those are not even checked."""
    files = _split_files(path, [split] if split else _SPLITS) if path != STDIN and path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: no split {split!r}: there is no {split}.jsonl")
    for file in files:
        for number, (place, line) in enumerate(numbered_lines(file), 1):
            try:
                record = _parse(line)
                dialogue = from_record(record, str(number), schema, labels)
            except InputError as error:
                raise type(error)(f"{place}: {error}") from None
            yield record, dialogue


def write_dialogues(dialogues: Iterable[Dialogue], path: str | PathLike[str]) -> None:
    """Writes a file that `read_dialogues` reads back the same, but for `Dialogue.rewordings`."""
    write_file(Path(path), (encode_line(to_record(dialogue)) for dialogue in dialogues))


def encode_line(record: Record) -> bytes:
    """Other scripts stay legible; what a terminal would obey, or take for a line's end, is escaped."""
    line = json.dumps(record, ensure_ascii=False)
    if not line.isprintable():
        line = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line)
    return line.encode() + b"\n"


def _split_files(folder: Path, splits: Iterable[str]) -> list[Path]:
    """One file a split: a compressed copy beside the plain file is not read as well."""
    found = ([file for end in _SUFFIXES if (file := folder / f"{split}{end}").is_file()] for split in splits)
    return [files[0] for files in found if files]


def _parse(line: str) -> Any:
    if line.lstrip().startswith("["):
        raise InputError("a JSON array, not one dialogue a line; convert it with: jq -c '.[]'")
    try:
        return _DECODER.decode(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {min(error.pos, len(line.rstrip())) + 1}"
        raise InputError(f"not valid JSON: {cause} (each line holds one whole dialogue)") from None
    except RecursionError:
        raise LimitError(f"levels of nesting: over the limit of {limits.NESTING}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    if len(record) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"{key!r} is repeated")
    return record


def _integer(digits: str) -> int:
    limits.check("digits in a number", len(digits), limits.LABEL_CHARACTERS)
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_integer)

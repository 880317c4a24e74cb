"""A model is a folder: `config.json`, which lists the other files, and no code."""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dst_plugins.core.errors import InputError, ModelError
from dst_plugins.core.schema import Schema

FORMAT_VERSION = 1
CONFIG = "config.json"
SCHEMA = "schema.json"
CARD = "README.md"


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    tracker: str
    settings: dict[str, Any]  # the tracker's own
    schema: Schema | None
    checksums: dict[str, int]  # CRC-32 of each file that the model needs

    @classmethod
    def open(cls, path: Path) -> "ModelFolder":
        """Refuses a folder that is foreign, newer than this release, or damaged."""
        try:
            config = json.loads((path / CONFIG).read_bytes())
            version = int(config["format_version"])
            if version > FORMAT_VERSION:
                raise ModelError(
                    f"{path}: model format {version} is newer than this release reads ({FORMAT_VERSION}); "
                    "upgrade dst-plugins"
                )
            tracker, settings, checksums = (
                str(config["tracker"]),
                dict(config["settings"]),
                dict(config["files"]),
            )
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            raise ModelError(
                f"{path}: not a dst-plugins model folder ({CONFIG} is missing, damaged or foreign)"
            ) from None
        for name, checksum in checksums.items():
            if not (path / name).is_file() or _checksum(path / name) != checksum:
                raise ModelError(f"{path}: {name} is missing, truncated or damaged")
        schema = Schema.from_dict(json.loads((path / SCHEMA).read_bytes())) if SCHEMA in checksums else None
        return cls(path, tracker, settings, schema, checksums)

    @staticmethod
    def seal(path: Path, tracker: str, settings: Mapping[str, Any], schema: Schema | None = None) -> None:
        """Makes a model folder of the files in `path`."""
        if schema is not None:
            _write_json(path / SCHEMA, schema.to_dict())
        files = {
            file.relative_to(path).as_posix(): file for file in sorted(path.rglob("*")) if file.is_file()
        }
        checksums = {name: _checksum(file) for name, file in files.items() if name not in (CONFIG, CARD)}
        config = {
            "tracker": tracker,
            "format_version": FORMAT_VERSION,
            "settings": settings,
            "files": checksums,
        }
        _write_json(path / CONFIG, config)


def check_output(path: Path, overwrite: bool) -> None:
    """Only an empty folder, or a model folder when asked, may be replaced."""
    if not path.exists() or (path.is_dir() and not any(path.iterdir())):
        return
    if not overwrite:
        raise InputError(f"{path} already exists; choose another --output, or pass --overwrite")
    try:
        ModelFolder.open(path)
    except ModelError:
        raise InputError(f"{path} is not a whole model folder, so --overwrite leaves it alone") from None


@contextmanager
def staged(path: Path, overwrite: bool = False) -> Iterator[Path]:
    """An empty folder that becomes `path` only once it is whole and on the disk."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
        folder = Path(scratch, "new")
        folder.mkdir()
        yield folder
        for file in filter(Path.is_file, folder.rglob("*")):
            shutil.copymode(folder / CONFIG, file)  # safetensors writes files that only their owner can read
            with file.open("r+b") as written:
                os.fsync(written.fileno())
        check_output(path, overwrite)
        old = Path(scratch, "old")
        try:
            if path.exists():
                path.rename(old)
            folder.rename(path)
        finally:
            if old.exists() and not path.exists():
                old.rename(path)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _write_json(path: Path, data: Any) -> None:
    path.write_bytes(json.dumps(data, indent=1).encode() + b"\n")

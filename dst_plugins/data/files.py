"""Text and JSON in files, folders and archives. Nothing is unpacked to the disk."""

import gzip
import json
import lzma
import os
import re
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from dst_plugins import InputError, LimitError, limits

STDIN = Path("-")

_OPENERS: dict[str, Callable[..., Any]] = {".xz": lzma.open, ".gz": gzip.open}
_TAR = re.compile(r"\.(tar(\.\w+)?|tgz|txz)$")
_PUNCTUATION = re.compile(r"\s*(.?)\s*")


@dataclass(frozen=True)
class Member:
    """A file of a corpus. One in an archive can be read only until the next is asked for."""

    path: PurePath
    size: int
    content: Callable[[], bytes]

    def text(self) -> str:
        limits.check(f"{self.path}: bytes", self.size, limits.CORPUS_FILE_BYTES)
        return self.content().decode("utf-8-sig")

    def json(self) -> Any:
        with reading(self.path):
            return json.loads(self.text())

    def json_items(self) -> Iterator[Any]:
        """The items of a JSON array, parsed one at a time: several times less memory than all at once."""
        with reading(self.path):
            text, decode = self.text(), json.JSONDecoder().raw_decode
            mark, position = _punctuation(text, 0, "[")
            while mark != "]" and not (mark == "[" and text.startswith("]", position)):
                item, position = decode(text, position)
                yield item
                mark, position = _punctuation(text, position, ",]")


def members(path: Path, *patterns: str) -> Iterator[Member]:
    """The files that match a glob: from the top of a folder, at any depth of an archive, or `path` itself."""

    def wanted(name: str) -> bool:
        return any(map(PurePosixPath(name).match, patterns))

    if path.is_dir():
        for file in sorted({file for pattern in patterns for file in path.glob(pattern)}):
            yield Member(file, file.stat().st_size, file.read_bytes)
    elif _TAR.search(path.name):
        with tarfile.open(path) as tar:
            for entry in tar:
                if entry.isfile() and wanted(entry.name) and (packed := tar.extractfile(entry)):
                    yield Member(path / entry.name, entry.size, packed.read)
    elif path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            for info in archive.infolist():
                if wanted(info.filename):
                    yield Member(path / info.filename, info.file_size, partial(archive.read, info))
    elif wanted(path.name):
        yield Member(path, path.stat().st_size, path.read_bytes)


def holds(path: Path, *patterns: str) -> bool:
    return any(members(path, *patterns))


def is_archive(path: Path) -> bool:
    return path.suffix == ".zip" or bool(_TAR.search(path.name))


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    """The lines that are not blank, each after its place: `file, line 3`."""
    name = "standard input" if path == STDIN else str(path)
    opener = partial(open, closefd=False) if path == STDIN else _OPENERS.get(path.suffix, open)
    source = sys.stdin.fileno() if path == STDIN else path
    with reading(name), opener(source, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
        for number, line in enumerate(iter(partial(file.readline, limits.LINE_CHARACTERS + 1), ""), 1):
            place = f"{name}, line {number}"
            if len(line) > limits.LINE_CHARACTERS:
                raise LimitError(f"{place}: longer than the limit of {limits.LINE_CHARACTERS:,} characters")
            try:
                line.encode()
            except UnicodeEncodeError:
                raise InputError(f"{place}: not UTF-8 text; save the file as UTF-8") from None
            if not line.isspace():
                yield place, line


def json_lines(lines: Iterable[tuple[str, str]]) -> Iterator[Any]:
    """The JSON on each of `numbered_lines`."""
    for place, line in lines:
        try:
            yield json.loads(line)
        except json.JSONDecodeError as error:
            raise InputError(f"{place}: not valid JSON: {error.msg}") from None


def write_file(path: Path, chunks: Iterable[bytes]) -> None:
    """Replaces `path` only once all is written, so a failure or a full disk leaves what was there."""
    direct = path.exists() and not path.is_file()  # a pipe or a device
    draft = path if direct else path.resolve().with_name(f".{path.name}.{os.getpid()}")
    try:
        with _OPENERS.get(path.suffix, open)(draft, "wb") as file:
            file.writelines(chunks)
        if not direct:
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path.resolve())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if not direct:
            draft.unlink(missing_ok=True)


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Reports a file that cannot be opened, unpacked or parsed, by name."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise InputError(f"{name}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise InputError(f"{name}: not UTF-8 text; save the file as UTF-8") from None
    except RecursionError:
        raise LimitError(f"{name}: levels of nesting: over the limit of {limits.NESTING}") from None
    except (OSError, EOFError, lzma.LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or "damaged, truncated, or not what its name says"
        raise InputError(f"{name}: {cause}") from None


def _punctuation(text: str, position: int, expected: str) -> tuple[str, int]:
    match = _PUNCTUATION.match(text, position)
    if not (match and match[1] and match[1] in expected):
        raise json.JSONDecodeError(f"Expecting {' or '.join(expected)}", text, position)
    return match[1], match.end()

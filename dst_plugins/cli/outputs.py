"""Keeps a command's output from replacing its input."""

from collections.abc import Iterable
from pathlib import Path

from dst_plugins import InputError


def check_output_file(output: Path, inputs: Iterable[str | Path | None]) -> None:
    """Refuses, before the work is done, a file that is an input or could not be written."""
    if output.is_dir():
        raise InputError(f"{output} is a folder; name a file")
    if not output.resolve().parent.is_dir():
        raise InputError(f"{output}: no such folder to write it in")
    for source in _existing(inputs):
        # No reader takes HTML, so an earlier report may lie in a corpus's folder.
        inside = output.resolve().is_relative_to(source) and output.resolve().suffix != ".html"
        if output.is_file() and (inside or output.samefile(source)):
            raise InputError(f"{output} is, or lies in, an input of this command; write to another file")


def check_output_folder(output: Path, inputs: Iterable[str | Path | None]) -> None:
    for source in _existing(inputs):
        if source.is_relative_to(output.resolve()):
            raise InputError(f"{output} is or holds the input {source.name}; choose another --output")


def _existing(paths: Iterable[str | Path | None]) -> list[Path]:
    return [Path(path).resolve() for path in paths if path and Path(path).exists()]

"""Writes to the terminal, so that neither escape codes nor markup in a user's text take effect."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")

_JOINERS = "\u200c\u200d"  # part of emoji and of several scripts


def printable(text: str) -> str:
    """`text` with its control characters spelt out, on one line."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS
        else char
        for char in text
    )


def say(text: str = "") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(text).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def complain(message: str) -> None:
    note(f"Error: {' '.join(message.splitlines())}")


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], *, figures: bool = False) -> None:
    """With `figures`, the columns after the first align right. No cell is ever cut short."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(
            Text(printable(title)), justify="right" if figures and index else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


def with_progress(items: Sequence[Item], description: str) -> Iterator[Item]:
    """Shows a bar on standard error, where that is a terminal."""
    if not sys.stderr.isatty():
        return iter(items)
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    return iter(track(items, escape(printable(description)), console=Console(stderr=True), transient=True))

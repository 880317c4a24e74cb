"""The hooks that a plugin can implement."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Protocol

import pluggy

from dst_plugins.core.dialogue import Dialogue
from dst_plugins.core.tracker import Tracker

PROJECT = "dst_plugins"  # also the entry-point group

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)

Read = Callable[[Path, str | None], Iterable[Dialogue]]  # (path, split)


class RegisterTracker(Protocol):
    def __call__(
        self,
        name: str,
        tracker: type[Tracker] | str,
        *,
        summary: str = "",
        learner: type | str | None = None,
        model: Path | None = None,
        requires: Sequence[str] = (),
        install: str = "",
        recipe: str | Path | None = None,
        adapt_recipe: str | Path | None = None,
    ) -> None:
        """The arguments are `TrackerEntry`'s fields."""


class RegisterReader(Protocol):
    def __call__(self, name: str, read: Read | str, *, detect: Callable[[Path], bool]) -> None:
        """`detect` says whether a file or folder is in this format."""


@hookspec
def register_trackers(register: RegisterTracker) -> None:
    """Call `register` once for each tracker."""


@hookspec
def register_readers(register: RegisterReader) -> None:
    """Call `register` once for each corpus format."""

"""Finds plugins, and keeps one's faults from the others."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pluggy

from dst_plugins.core import hooks
from dst_plugins.core.errors import ModelError
from dst_plugins.core.tracker import Tracker

DISTRIBUTION = "dst-plugins"
INSTALL_TORCH = 'pip install ".[torch]" in a clone of dst-plugins'

logger = logging.getLogger(hooks.PROJECT)


@dataclass(frozen=True, kw_only=True)
class TrackerEntry:
    """A registered tracker. Its classes may be `"module:Class"` strings, imported on first use."""

    name: str
    provider: str
    tracker: type[Tracker] | str
    summary: str = ""
    learner: type | str | None = None  # a `dst_plugins.training.Learner`, if it can be trained
    model: Path | None = None  # the model folder that ships with it
    requires: Sequence[str] = ()  # modules it needs beyond its provider's own dependencies
    install: str = INSTALL_TORCH  # how to get them
    recipe: str | Path | None = None  # the recipe to suggest where it has no model
    adapt_recipe: str | Path | None = None  # the recipe that fits it to a bot's generated dialogues

    @property
    def train_command(self) -> str:
        return f"dst-plugins train {self.recipe or 'RECIPE'} --output models/{self.name}"

    @property
    def missing_modules(self) -> list[str]:
        return [module for module in self.requires if not _is_installed(module)]

    @property
    def needs_training(self) -> bool:
        return self.learner is not None and self.model is None

    def untrained_slot(self, slot: str) -> ModelError:
        """The refusal of a model with fixed slots to serve another."""
        return ModelError(
            f"this {self.name} model was not trained on slot {slot!r} as the schema has it; train one with: "
            f"dst-plugins train {self.adapt_recipe or 'RECIPE'} --data DIALOGUES.jsonl --schema SCHEMA.yml "
            f"--output models/{self.name}"
        )

    def tracker_class(self) -> type[Tracker]:
        return self._import(self.tracker)

    def learner_class(self) -> Any:
        if self.learner is None:
            raise ModelError(f"tracker {self.name!r} cannot be trained")
        return self._import(self.learner)

    def _import(self, target: type | str) -> Any:
        if missing := self.missing_modules:
            raise ModelError(f"tracker {self.name!r} needs {', '.join(missing)}: {self.install}")
        return _resolve(target, f"tracker {self.name!r} from {self.provider}")


@dataclass(frozen=True, kw_only=True)
class ReaderEntry:
    name: str
    provider: str
    read: hooks.Read | str
    detect: Callable[[Path], bool]

    def reader(self) -> hooks.Read:
        return _resolve(self.read, f"reader {self.name!r} from {self.provider}")


class Registry:
    def __init__(self) -> None:
        self.trackers: dict[str, TrackerEntry] = {}
        self.readers: dict[str, ReaderEntry] = {}
        self.problems: list[str] = []

    def discover(self) -> None:
        """Adds every installed plugin, the built-in ones first, so that a clash never displaces them."""
        found = [
            (point.dist.name if point.dist else point.name, point)
            for point in entry_points(group=hooks.PROJECT)
        ]
        for provider, point in sorted(found, key=lambda pair: (pair[0] != DISTRIBUTION, pair[0])):
            try:
                plugin = point.load()
            except (Exception, SystemExit) as error:
                self._report(f"plugin {point.name!r} from {provider} failed to import: {error!r}")
            else:
                self.add(plugin, provider)

    def add(self, plugin: object, provider: str) -> None:
        """Adds a module or object that implements the hooks."""

        def register_tracker(name: str, tracker: type[Tracker] | str, **details: Any) -> None:
            entry = TrackerEntry(name=name, provider=provider, tracker=tracker, **details)
            self._claim("tracker", self.trackers, entry)

        def register_reader(name: str, read: hooks.Read | str, *, detect: Callable[[Path], bool]) -> None:
            self._claim(
                "reader", self.readers, ReaderEntry(name=name, provider=provider, read=read, detect=detect)
            )

        # One manager a plugin, so that a fault stops only its own calls.
        manager = pluggy.PluginManager(hooks.PROJECT)
        manager.add_hookspecs(hooks)
        try:
            manager.register(plugin, provider)
            manager.check_pending()
            manager.hook.register_trackers(register=register_tracker)
            manager.hook.register_readers(register=register_reader)
        except (Exception, SystemExit) as error:
            self._report(f"plugin {provider!r} failed to register: {error!r}")

    def tracker(self, name: str) -> TrackerEntry:
        if name not in self.trackers:
            raise ModelError(f"no tracker is named {name!r}; those installed are {', '.join(self.trackers)}")
        return self.trackers[name]

    def _claim(self, kind: str, table: dict[str, Any], entry: TrackerEntry | ReaderEntry) -> None:
        holder = table.setdefault(entry.name, entry)
        if holder is not entry:
            self._report(
                f"{kind} {entry.name!r} from {entry.provider} is ignored: {holder.provider} has that name"
            )

    def _report(self, problem: str) -> None:
        self.problems.append(problem)
        logger.warning(problem)


@cache
def registry() -> Registry:
    """This process's registry."""
    installed = Registry()
    installed.discover()
    return installed


def _resolve(target: object, owner: str) -> Any:
    try:
        return resolve_name(target) if isinstance(target, str) else target
    except Exception as error:  # a plugin's own code may raise anything
        raise ModelError(f"{owner} failed to import: {error}") from error


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ImportError:  # the package that would hold it is missing
        return False

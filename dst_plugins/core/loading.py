"""From a name, a folder or a Hub id to a tracker."""

import re
from os import PathLike
from pathlib import Path

from dst_plugins.core.errors import DstError, InputError, ModelError
from dst_plugins.core.model_folder import CONFIG, ModelFolder
from dst_plugins.core.registry import TrackerEntry, registry
from dst_plugins.core.tracker import Tracker

Source = str | PathLike[str]


def load(source: Source = "streaming", device: str = "auto", threads: int | None = None) -> Tracker:
    """Loads a registered tracker, a model folder, or a model on the Hugging Face Hub.

    `device` is "auto", "cpu", "cuda" or "cuda:N"; `threads` bounds the CPU threads.
    """
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", device):
        raise InputError(f"device must be auto, cpu, cuda or cuda:N, not {device!r}")
    if threads is not None and threads < 1:
        raise InputError(f"threads must be at least 1, not {threads}")
    entry, folder = find_model(source)
    if folder is None and entry.needs_training:
        raise ModelError(
            f"tracker {entry.name!r} ships no trained model; make one with: {entry.train_command}"
        )
    tracker_class = entry.tracker_class()
    try:
        return tracker_class.load(folder, device=device, threads=threads)
    except (DstError, MemoryError):
        raise
    except Exception as error:  # each library that reads a model's files raises errors of its own
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        raise ModelError(f"{source}: did not load as a {entry.name} model ({cause})") from error


def find_model(source: Source) -> tuple[TrackerEntry, ModelFolder | None]:
    """The tracker that `source` names, and its model where there is one."""
    if isinstance(source, str) and source in registry().trackers:
        entry = registry().trackers[source]
        return entry, ModelFolder.open(entry.model) if entry.model else None
    path = Path(source)
    if not path.exists():
        if (
            isinstance(source, str)
            and re.fullmatch(r"\w[\w.-]*/[\w.-]+", source)
            and not path.parent.exists()
        ):
            path = _download(source)
        else:
            known = ", ".join(registry().trackers)
            raise ModelError(f"{source}: no such model folder or tracker; those installed are {known}")
    folder = ModelFolder.open(path)
    return registry().tracker(folder.tracker), folder


def _download(hub_id: str) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    try:
        if b'"format_version"' not in (config := Path(hf_hub_download(hub_id, CONFIG))).read_bytes():
            return config.parent  # a foreign model: refused without fetching its weights
        return Path(snapshot_download(hub_id))
    except Exception as error:  # the Hub's client raises its transport's own errors
        raise ModelError(
            f"{hub_id}: no such folder, and the Hub did not serve it ({type(error).__name__})"
        ) from error

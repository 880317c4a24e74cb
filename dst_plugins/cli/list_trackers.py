"""`dst-plugins list`."""

from dst_plugins import TrackerEntry, registry
from dst_plugins.cli.options import JsonOption
from dst_plugins.cli.terminal import print_json, print_table


def list_trackers(as_json: JsonOption = False) -> None:
    """List the trackers, who provides each, and what it lacks."""
    trackers = [(entry, _lacks(entry)) for entry in registry().trackers.values()]
    if as_json:
        print_json(
            [
                {
                    "name": entry.name,
                    "provider": entry.provider,
                    "summary": entry.summary,
                    "ready": not lacks,
                    "lacks": lacks,
                }
                for entry, lacks in trackers
            ]
        )
    else:
        rows = [(e.name, e.provider, e.summary, "; ".join(lacks) or "ready") for e, lacks in trackers]
        print_table(["tracker", "provider", "what it is", "status"], rows)


def _lacks(entry: TrackerEntry) -> list[str]:
    lacks = []
    if missing := entry.missing_modules:
        lacks.append(f"needs {', '.join(missing)}: {entry.install}")
    if entry.needs_training:
        lacks.append(f"needs a model: {entry.train_command}")
    return lacks

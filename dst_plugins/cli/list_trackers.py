"""`dst-plugins list`."""

from dst_plugins import TrackerEntry, registry
from dst_plugins.cli.options import JsonOption
from dst_plugins.cli.terminal import print_json, say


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
        return
    width = max((len(entry.name) for entry, _ in trackers), default=0)
    for entry, lacks in trackers:  # not a table, whose wrapping would break the commands to copy
        say(f"{entry.name:{width}}  {entry.summary} (from {entry.provider})")
        for line in lacks or ["ready"]:
            say(f"{'':{width}}  {line}")


def _lacks(entry: TrackerEntry) -> list[str]:
    lacks = []
    if missing := entry.missing_modules:
        lacks.append(f"needs {', '.join(missing)}: {entry.install}")
    if entry.needs_training:
        lacks.append(f"needs a model: {entry.train_command}")
    return lacks

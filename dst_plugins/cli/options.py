"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from dst_plugins import InputError, LimitError, Schema

DEFAULT_TRACKER = "streaming"
_TRACKER_HELP = "A tracker's name, a model folder or a Hub id."

TrackerOption = Annotated[str, Option("--tracker", metavar="NAME", help=_TRACKER_HELP)]
TrackersOption = Annotated[
    list[str] | None, Option("--tracker", metavar="NAME", help=f"{_TRACKER_HELP} Repeat it to compare.")
]
SchemaOption = Annotated[
    str | None,
    Option("--schema", metavar="FILE", help="A schema file, a Rasa domain, multiwoz21 or woz2."),
]
DeviceOption = Annotated[str, Option("--device", metavar="NAME", help="auto, cpu, cuda or cuda:N.")]
ThreadsOption = Annotated[
    int | None, Option("--threads", min=1, metavar="N", help="Most CPU threads to use.")
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]


def resolve_schema(source: str | None) -> Schema | None:
    """What `--schema` names. A Rasa domain has keys that a schema file refuses, so it is tried second."""
    if source is None:
        return None
    try:
        return Schema.load(source)
    except InputError as error:
        import dst_rasa

        if isinstance(error, LimitError) or not (Path(source).exists() and dst_rasa.is_domain(Path(source))):
            raise
    return dst_rasa.schema_from_domain(Path(source))


def resolve_split(split: str) -> str | None:
    return None if split == "all" else split

"""What a bot's config.yml says under `dst_rasa.StateTracker`."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, Field

from dst_plugins import Document, InputError

COMPONENT = "dst_rasa.StateTracker"
IMPORTER = "dst_rasa.Importer"

SlotType = Literal["text", "number", "boolean"]


class SlotOptions(BaseModel, extra="forbid"):
    description: str = ""
    type: SlotType | None = None  # of a text or `any` slot
    values: list[Any] = []  # of a slot that is not categorical
    dontcare: Any = None  # what the slot gets where the user has no preference


class Options(BaseModel, extra="forbid"):
    tracker: str = "streaming"
    slots: Any = None  # once read, `SlotOptions` by name; None leaves the choice to the slots' mappings
    adapt: bool = True
    threshold: float | None = Field(None, ge=0, le=1)  # by default, the tracker's own
    device: str = "auto"

    @classmethod
    def read(cls, entry: Mapping[str, Any]) -> "Options":
        """From the component's entry in the pipeline."""
        given = {key: value for key, value in entry.items() if key != "name"}
        document = Document(given, f"{COMPONENT} (options: {', '.join(cls.__annotations__)})")
        options = document.validate(cls, given)
        if options.slots is not None:
            options.slots = dict(_read_slots(options.slots))
        return options


def find_entry(config: Mapping[str, Any]) -> dict[str, Any] | None:
    """The component's entry in a bot's config."""
    entries = [entry for entry in config.get("pipeline") or [] if is_named(entry, COMPONENT)]
    if len(entries) > 1:
        raise InputError(f"{COMPONENT} is in the pipeline {len(entries)} times; keep one")
    return entries[0] if entries else None


def is_named(entry: Any, name: str) -> bool:
    """Whether a component or importer is of that class, by whichever module path."""
    return isinstance(entry, dict) and str(entry.get("name")).split(".")[-1] == name.split(".")[-1]


def _read_slots(slots: Any) -> list[tuple[str, SlotOptions]]:
    """A list of names, or each name with a description or its options."""
    if not slots or not isinstance(slots, list | dict):
        raise InputError(f"{COMPONENT}: `slots` must list the slots to track, or describe each")
    document = Document(slots, f"{COMPONENT} (a slot's options: {', '.join(SlotOptions.__annotations__)})")
    read = []
    for item in slots if isinstance(slots, list) else [slots]:
        for name, entry in item.items() if isinstance(item, dict) else [(item, None)]:
            given = {"description": entry} if isinstance(entry, str) else entry or {}
            read.append((str(name), document.validate(SlotOptions, given, ("slots", name))))
    return read

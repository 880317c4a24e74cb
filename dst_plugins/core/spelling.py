"""A corpus's own spelling of values: "5:15 pm" as "17:15", "gardenia" as "the gardenia"."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from dst_plugins.core.schema import Slot
from dst_plugins.core.values import fold

FILE = "spelling.json"

_CLOCK = re.compile(r"(\d{1,2})(?:[:.]?(\d\d))?(?:([ap])\.?m\.?|o'?clock)?")
_NEAR = 86
_SHORTEST_PART = 4  # characters


@dataclass
class Spelling:
    """A table serves only a slot with the same name and description, never another schema's."""

    # By slot: {"clock": bool, "values": {folded: value}}
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)

    @staticmethod
    def key(slot: Slot) -> str:
        return f"{slot.name}: {slot.description}"

    @classmethod
    def load(cls, folder: Path) -> "Spelling":
        return cls(json.loads((folder / FILE).read_bytes()))

    def save(self, folder: Path) -> None:
        (folder / FILE).write_bytes(json.dumps(self.tables, sort_keys=True).encode())

    def __call__(self, slot: Slot, text: str) -> str:
        """`text` as the corpus would label it; unchanged for any other slot, or a value it does not know."""
        table = self.tables.get(self.key(slot))
        if table is None:
            return text
        said, values = fold(text), table["values"]
        if table["clock"]:
            return read_clock(said) or values.get(said, text)
        without_noun = fold(text.rpartition(" ")[0])  # "Kirkwood House hotel"
        for spelling in (
            said,
            f"the{said}",
            said.removeprefix("the"),
            said.replace("&", "and"),
            without_noun,
        ):
            if spelling in values:
                return values[spelling]
        near = process.extractOne(said, values.keys(), scorer=fuzz.ratio, score_cutoff=_NEAR)
        return values[near[0]] if near else _complete(said.removeprefix("the"), values) or text


def _complete(said: str, values: dict[str, str]) -> str | None:
    """The one value that "Stansted" is short for."""
    if len(said) < _SHORTEST_PART:
        return None
    meant = {value for spelling, value in values.items() if said in spelling}
    return meant.pop() if len(meant) == 1 else None


def read_clock(folded: str) -> str | None:
    """A time of day as HH:MM."""
    clock = _CLOCK.fullmatch("12:00" if folded in ("noon", "midday") else folded)
    if clock is None or int(clock[1]) > 24 or int(clock[2] or 0) > 59:
        return None
    hour = int(clock[1])
    if clock[3] and hour <= 12:
        hour = hour % 12 + 12 * (clock[3] == "p")
    return f"{hour:02}:{clock[2] or '00'}"

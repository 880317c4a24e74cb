"""Spells values as a corpus's database does, since ConvLab's lookup matches them exactly."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from dst_plugins import DONTCARE, Slot, fold, read_clock
from dst_plugins.data.files import members

_TIME_SLOTS = ("leave at", "arrive by", "book time")
_NEAR = 90  # "north african" is 88% like "north american"


class Database:
    def __init__(self, tables: Mapping[str, Sequence[Mapping[str, Any]]]) -> None:
        self._columns: dict[tuple[str, str], dict[str, str]] = {}  # values by their words
        self._places: dict[tuple[str, str], dict[str, str]] = {}  # rows by their domain and name
        for domain, rows in tables.items():
            for row in (row for row in rows if isinstance(row, Mapping)):
                cells = {
                    fold(key): cell for key, cell in row.items() if isinstance(cell, str) and _words(cell)
                }
                for column, value in cells.items():
                    self._columns.setdefault((domain, column), {})[_words(value)] = value
                if "name" in cells:
                    self._places[domain, cells["name"]] = cells

    @classmethod
    def read(cls, corpus: Path) -> "Database":
        """The `<domain>_db.json` files of a corpus's folder or `data.zip`, if it has any."""
        files = members(corpus, "*_db.json", "data/*_db.json")
        return cls({file.path.name.removesuffix("_db.json"): file.json() for file in files})

    def spell(self, slot: Slot, text: str) -> str:
        """The one known value that `text` stands for. Any other stays as it is, for the lookup to miss."""
        if slot.short_name in _TIME_SLOTS:
            return read_clock(fold(text)) or text
        known, said = self._columns.get((slot.domain, fold(slot.short_name))), _words(text)
        if not known or not said or text == DONTCARE:
            return text
        # "the Avalon hotel" names the hotel "avalon", and "Thai food" the food "thai".
        bare = " ".join(word for word in said.split() if word not in _words(slot.name).split())
        for words in filter(None, (said, bare)):
            if near := process.extractOne(
                words, known.keys(), scorer=fuzz.ratio, processor=fold, score_cutoff=_NEAR
            ):
                return known[near[0]]
        fuller = [value for words, value in known.items() if f" {bare} " in f" {words} "]
        return fuller[0] if len(fuller) == 1 else text

    def rules_out(self, name: str, slot: Slot, value: str) -> bool:
        """Whether the place called `name` is known to have another value for `slot`."""
        actual = self._places.get((slot.domain, name), {}).get(fold(slot.short_name), value)
        return value not in ("", DONTCARE) and fold(actual) != fold(value)


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.casefold()).replace("&", " and "))
    return " ".join(word for word in words if word != "the")

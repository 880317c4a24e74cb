"""Gives the tracker's values in the form that the bot's synonyms and extractors would have."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dst_plugins import DONTCARE
from dst_rasa.bot import Bot
from dst_rasa.history import Exchange
from dst_rasa.mappings import Entity
from dst_rasa.slots import TrackedSlot

_VERBATIM_DIMENSIONS = {"credit-card-number", "email", "phone-number", "url"}


@dataclass(frozen=True)
class Normaliser:
    bot: Bot
    synonyms: Mapping[str, str]  # by lower-case wording
    duckling: Callable[[str], list[Entity]] = lambda text: []

    def value(self, slot: TrackedSlot, item: Any, exchanges: Sequence[Exchange]) -> Any:
        """None where the bot expects a value from Duckling, and Duckling cannot read this one."""
        if slot.spellings or slot.slot.type == "boolean" or item == slot.dontcare:
            return item
        if slot.slot.type == "number":  # "half an hour" is 30 to Duckling
            same = (e["value"] for e, words in _found(slot, exchanges[-1]) if slot.slot.parse(words) == item)
            return next((value for value in same if type(value) in (int, float)), item)
        overlapping = self._overlapping(slot, item, exchanges)
        for entity, words in overlapping:
            by_synonym = "EntitySynonymMapper" in entity.get("processors", ())
            if entity["value"] != words and (item.lower() in words.lower() or not by_synonym):
                return entity["value"]
        dimensions = slot.entities.intersection(self.bot.dimensions) - _VERBATIM_DIMENSIONS
        if overlapping or not dimensions or item.lower() in self.synonyms:
            return self.synonyms.get(item.lower(), item)
        # The words are the bot's own, which the user accepted, or Duckling missed them in their sentence.
        read = (entity["value"] for entity in self.duckling(item) if entity["entity"] in dimensions)
        return next(read, None if dimensions == slot.entities else item)

    def message(self, exchange: Exchange) -> str:
        """The user's text, with the bot's synonyms for allowed values turned into those values.

        That goes for the slot that was asked for, and for any slot whose entity the pipeline found.
        """
        replacements = {
            span: exchange.user[slice(*span)] if words == value.lower() else value
            for words, value in self._allowed_synonyms.get(exchange.requested or "", {}).items()
            for span in _spans(rf"(?<!\w){re.escape(words)}(?!\w)", exchange.user)
        }
        replacements |= {
            (entity["start"], entity["end"]): str(entity["value"])
            for slot in (self.bot.tracked.values() if exchange.entities else ())
            for entity, words in _found(slot, exchange)
            if str(entity["value"]) in slot.slot.values and slot.slot.parse(words) is None
        }
        text, done = "", 0
        for start, end in sorted(replacements, key=lambda span: (span[0], -span[1])):
            if start >= done:
                text += exchange.user[done:start] + replacements[start, end].replace("_", " ")
                done = end
        return text + exchange.user[done:]

    @cached_property
    def _allowed_synonyms(self) -> dict[str, dict[str, str]]:
        """By slot. Each value stands for itself too, so that no synonym is looked for inside one."""
        return {
            slot.name: {w: v for w, v in self.synonyms.items() if w and slot.parse(v) not in (None, DONTCARE)}
            for slot in self.bot.schema
            if slot.values
        }

    @staticmethod
    def _overlapping(slot: TrackedSlot, item: str, exchanges: Sequence[Exchange]) -> list[tuple[Entity, str]]:
        """The slot's entities at the last place where the user said `item`."""
        for exchange in reversed(exchanges):
            if span := locate(item, exchange.user):
                found = _found(slot, exchange)
                return [(e, words) for e, words in found if e["start"] < span[1] and span[0] < e["end"]]
        return []


def locate(words: str, text: str) -> tuple[int, int] | None:
    """Where `text` last holds `words`, if possible as whole words."""
    for pattern in (rf"(?<!\w){re.escape(words)}(?!\w)", re.escape(words)):
        if spans := _spans(pattern, text):
            return spans[-1]
    return None


def _spans(pattern: str, text: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]


def _found(slot: TrackedSlot, exchange: Exchange) -> Iterator[tuple[Entity, str]]:
    """Other extractors' entities of the kinds that fill `slot`, each with its words."""
    for entity in exchange.entities:
        if entity.get("entity") in slot.entities and entity.get("end") and "value" in entity:
            yield entity, exchange.user[entity["start"] : entity["end"]]

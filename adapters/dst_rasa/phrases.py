"""Turns a bot's NLU examples into phrases for the dialogue generator."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from dst_plugins.generation import escape
from dst_rasa.bot import Bot
from dst_rasa.examples import BotData, Example, slots_for
from dst_rasa.mappings import Entity, as_list, of_type
from dst_rasa.slots import answer_of

# Bots that use Duckling leave such values unannotated, and a phrase that hid one would teach a tracker to.
_UNMARKED_VALUE = re.compile(
    r"[\d@]|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty"
    r"|fifty|hundred|thousand|couple|today|tonight|tomorrow|yesterday|noon|midnight|morning|afternoon|evening"
    r"|week(end)?|month|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|june|july"
    r"|august|september|october|november|december)s?\b",
    re.I,
)


@dataclass
class Phrases:
    says: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by slot
    implied: dict[tuple[str, object], list[str]] = field(default_factory=lambda: defaultdict(list))
    several: list[str] = field(default_factory=list)
    plain: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by intent; fill nothing
    chatter: list[str] = field(default_factory=list)


def collect(bot: Bot, data: BotData, wordings: Mapping[str, Mapping[str, str]]) -> Phrases:
    phrases = Phrases()
    values = {w.lower() for s in bot.tracked.values() for w in (*wordings[s.name], *s.slot.values)}
    meanings = _intent_meanings(bot)
    for example in data.examples:
        gaps = _gaps(bot, example)
        if gaps is None or answer_of(example.intent) is not None:
            continue
        rest = example.text
        for entity in sorted(example.entities, key=lambda entity: -entity["start"]):
            rest = f"{rest[: entity['start']]} {rest[entity['end'] :]}"
        if example.intent in meanings:
            if not gaps and len(meanings[example.intent]) == 1 and not _UNMARKED_VALUE.search(rest):
                phrases.implied[meanings[example.intent][0]].append(escape(example.text))
        elif not _UNMARKED_VALUE.search(rest) and values.isdisjoint(re.findall(r"\w{3,}", rest.lower())):
            _add(phrases, bot, example, gaps, wordings)
    filling = {e.intent for e in data.examples if any(slots_for(bot, e, entity) for entity in e.entities)}
    filling.update(*data.form_intents.values())
    phrases.chatter = [text for i in data.interruptions("") if i not in filling for text in phrases.plain[i]]
    return phrases


def _add(
    phrases: Phrases,
    bot: Bot,
    example: Example,
    gaps: Mapping[str, Entity],
    wordings: Mapping[str, Mapping[str, str]],
) -> None:
    phrase, position = "", 0
    for name, entity in gaps.items():
        slot, words = bot.tracked[name], example.words(entity)
        mark = "{}" if len(gaps) == 1 else f"{{{name}}}"
        if slot.slot.type == "boolean":
            truth = slot.from_bot(wordings[name].get(words, words))
            if len(gaps) == 1 and isinstance(truth, bool):
                phrases.implied[name, truth].append(escape(example.text))
            return
        phrase += escape(example.text[position : entity["start"]]) + mark
        position = entity["end"]
    phrase += escape(example.text[position:])
    if not gaps:
        phrases.plain[example.intent].append(phrase)
    elif len(gaps) > 1:
        phrases.several.append(phrase)
    elif re.search(r"\w", phrase):
        phrases.says[next(iter(gaps))].append(phrase)


def _gaps(bot: Bot, example: Example) -> dict[str, Entity] | None:
    """The stretch of the text that fills each slot, in order; None where only context could tell."""
    gaps: dict[str, Entity] = {}
    for entity in sorted(example.entities, key=lambda entity: entity["start"]):
        names = slots_for(bot, example, entity)
        if len(names) > 1:
            names = [name for name in names if _names(example.text, name, names)]
            if len(names) != 1:
                return None
        for name in names:
            if name not in gaps:
                gaps[name] = entity
            elif bot.schema[name].multiple and name == list(gaps)[-1]:
                gaps[name] = {**gaps[name], "end": entity["end"]}
            else:
                return None
    return gaps


def _names(text: str, slot: str, candidates: list[str]) -> bool:
    """Whether `text` has a word of the slot's name that the other candidates' names lack."""

    def stems(words: str) -> set[str]:
        return {word[:5].removesuffix("s") for word in re.findall(r"[a-z]{3,}", words.lower())}

    return bool(stems(text) & stems(slot) - stems(" ".join(name for name in candidates if name != slot)))


def _intent_meanings(bot: Bot) -> dict[str, list[tuple[str, object]]]:
    """The slots and values, as the tracker knows them, that each intent gives by `from_intent` mappings."""
    meanings: dict[str, list[tuple[str, object]]] = defaultdict(list)
    for slot in bot.tracked.values():
        for mapping in of_type(slot.mappings, "from_intent"):
            for intent in as_list(mapping.get("intent")):
                meanings[intent].append((slot.name, as_list(slot.from_bot(mapping["value"]) or False)[0]))
    return meanings

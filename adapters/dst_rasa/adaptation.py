"""Generates the dialogues that fit a tracker to one bot."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from dst_plugins import Dialogue, Slot
from dst_plugins.generation import Field, Form, GeneratedDialogues, escape, guess_kind
from dst_rasa.bot import PLACEHOLDER, Bot
from dst_rasa.examples import BotData
from dst_rasa.mappings import forms_of
from dst_rasa.phrases import Phrases, collect
from dst_rasa.sampling import with_values
from dst_rasa.slots import TrackedSlot

DIALOGUES = 3000

_MOST_LOOSE_SLOTS = 3  # in no form; up to this many come up in every form's dialogues
_OFFERING_RESPONSE = re.compile(r"offer|suggest|propos|recommend")


def generate_dialogues(bot: Bot, data: BotData, size: int = DIALOGUES) -> list[Dialogue]:
    """Each follows one of the bot's forms, under the bot's whole schema."""

    def tracked_only(dialogue: Dialogue) -> Dialogue:
        turns = [
            replace(turn, state={name: v for name, v in (turn.state or {}).items() if name in bot.schema})
            for turn in dialogue.turns
        ]
        return Dialogue(dialogue.id, turns, bot.schema)

    return list(
        map(tracked_only, GeneratedDialogues(build_forms(bot, data), size, "rasa", vary_schema=False))
    )


def build_forms(bot: Bot, data: BotData) -> list[Form]:
    wordings = data.wordings(bot)
    phrases = collect(bot, data, wordings)
    fields = {name: _field(bot, slot, data, wordings, phrases) for name, slot in bot.tracked.items()}
    groups = {form: _slots_of(bot, form) for form in bot.forms}
    groups = {form: names for form, names in groups.items() if fields.keys() & names}
    loose = [name for name in fields if not any(name in names for names in groups.values())]
    if groups and len(loose) <= _MOST_LOOSE_SLOTS:
        groups = {form: names + loose for form, names in groups.items()}
    else:
        groups[""] = loose
    return [
        Form(
            form or "other",
            [fields.get(name) or _untracked_field(bot, name, wordings) for name in names],
            openers=[
                phrase for intent in data.form_intents.get(form, ()) for phrase in phrases.plain[intent]
            ],
            several=phrases.several,
            chatter=phrases.chatter,
        )
        for form, names in groups.items()
    ]


def _slots_of(bot: Bot, form: str) -> list[str]:
    """Those that it requires, then those that it may come to ask for."""
    named = [name for name in bot.tracked if any(form in forms_of(m) for m in bot.mappings(name))]
    required = [name for name in bot.required_slots(form) if name in bot.tracked or bot.questions(name)]
    return list(dict.fromkeys(required + named))


def _field(
    bot: Bot, tracked: TrackedSlot, data: BotData, wordings: Mapping[str, Mapping[str, str]], phrases: Phrases
) -> Field:
    slot = tracked.slot
    implied = {value: texts for (name, value), texts in phrases.implied.items() if name == slot.name}
    field = Field(
        slot,
        asks=_asks(bot, slot.name, wordings),
        offers=_offers(bot, slot.name),
        says=phrases.says[slot.name],
        names=sorted(
            tracked.entities - {e for s in bot.tracked.values() if s is not tracked for e in s.entities}
        ),
    )
    if slot.type == "boolean":
        return replace(field, yes=implied.get(True, ()), no=implied.get(False, ()))
    if slot.values:
        synonyms = defaultdict(list)
        for words, value in wordings[slot.name].items():
            if (allowed := slot.parse(value)) is not None and slot.parse(words) is None:
                synonyms[str(allowed)].append(words)
        known = {str(value): texts for value, texts in implied.items() if str(value) in slot.values}
        return replace(field, synonyms=dict(synonyms), implied=known)
    entities = sorted(tracked.entities)
    examples = [words for words in wordings[slot.name] if words.strip()]
    regexes = [regex for name in sorted({slot.name, *entities}) for regex in data.regexes.get(name, ())]
    return with_values(field, examples, entities, regexes, bot.declared[slot.name])


def _untracked_field(bot: Bot, name: str, wordings: Mapping[str, Mapping[str, str]]) -> Field:
    """A question whose answer fills none of the tracked slots."""
    slot = Slot(name, type="boolean" if bot.declared.get(name, {}).get("type") == "bool" else "text")
    return Field(slot, asks=_asks(bot, name, wordings), kind=guess_kind(name, bot.description(name)))


def _asks(bot: Bot, slot: str, wordings: Mapping[str, Mapping[str, str]]) -> list[str]:
    def sample(name: str) -> str:
        values = [*wordings.get(name, ()), *(bot.schema[name].values if name in bot.schema else ())]
        return f"({'/'.join(map(escape, values[:10]))})"

    return [
        "".join(
            sample(part) if index % 2 else escape(part) for index, part in enumerate(PLACEHOLDER.split(q))
        )
        for q in bot.questions(slot)
    ]


def _offers(bot: Bot, slot: str) -> list[str]:
    """Responses such as `utter_suggest_city`: "How about {suggested_city}?"."""
    texts = (
        text for name, texts in bot.responses.items() if _OFFERING_RESPONSE.search(name) for text in texts
    )
    return [
        f"{escape(parts[0])}{{}}{escape(parts[2])}"
        for parts in map(PLACEHOLDER.split, texts)
        if len(parts) == 3 and f"_{slot}_" in f"_{parts[1]}_" and "?" in parts[2]
    ]

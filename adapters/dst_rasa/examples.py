"""What a bot's NLU data and stories show about its slots."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dst_rasa.bot import Bot
from dst_rasa.mappings import Entity, allows_intent, of_type, takes

_ANSWERING_INTENT = re.compile(r"inform(?!ation)|(enter|provide|supply)_|answer", re.I)


class Example(NamedTuple):
    text: str
    intent: str
    entities: Sequence[Entity] = ()

    def words(self, entity: Entity) -> str:
        return self.text[entity["start"] : entity["end"]]


@dataclass
class BotData:
    examples: Sequence[Example] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)  # wording -> value
    lookups: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by name, which is often an entity's
    regexes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    story_intents: Sequence[str] = ()  # those that any story or rule follows up
    form_intents: Mapping[str, Sequence[str]] = field(default_factory=dict)  # those that start each form

    def synonym_table(self) -> dict[str, str]:
        """The value for each wording in lower case, as Rasa's `EntitySynonymMapper` learns it."""
        annotated = [(e.words(x), x.get("value", e.words(x))) for e in self.examples for x in e.entities]
        pairs = [(str(words), str(value)) for words, value in (*self.synonyms.items(), *annotated)]
        spellings = {value.lower(): value for _, value in reversed(pairs)}
        return spellings | {words.lower(): value for words, value in pairs if words != value}

    def interruptions(self, form: str) -> list[str]:
        """The intents that the bot has its own reply to, where `form` turns a message down."""
        own = self.form_intents.get(form, ())
        return [i for i in self.story_intents if i not in own and not _ANSWERING_INTENT.match(i)]

    def wordings(self, bot: Bot) -> dict[str, dict[str, str]]:
        """For each tracked slot, the words that examples give for it, and the value that each stands for."""
        table = self.synonym_table()
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for slot in bot.tracked.values():
            for example in self.examples:
                for entity in example.entities:
                    if entity["entity"] in slot.entities:  # any role's: a city is a city
                        words = example.words(entity)
                        found[slot.name][words] = table.get(words.lower(), words)
            for name in sorted({slot.name, *slot.entities}):
                found[slot.name] |= {w: table.get(w.lower(), w) for w in self.lookups.get(name, ())}
            known = {value.lower() for value in (*found[slot.name].values(), *slot.slot.values)}
            found[slot.name] |= {w: value for w, value in self.synonyms.items() if value.lower() in known}
        return found


def slots_for(bot: Bot, example: Example, entity: Entity) -> list[str]:
    """The tracked slots that an annotated entity could fill."""
    return [
        slot.name
        for slot in bot.tracked.values()
        if any(
            takes(mapping, entity) and allows_intent(mapping, example.intent, ())
            for mapping in of_type(slot.mappings, "from_entity")
        )
    ]

"""The inform memory: the values that the system has just put forward. No label of that turn goes into it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from dst_plugins import DONTCARE, Schema, Turn
from dst_plugins.core.values import items
from dst_plugins.encoders.supervision import Transition, mention
from dst_plugins.trackers.trippy.gates import is_yes_no
from dst_plugins.training.mentions import lower

_WORD = re.compile(r"\w+(?:[:.]\d+)*")
_NOT_OFFERS = {"request", "nooffer", "nobook"}


class InformMemory:
    def __init__(self, known: Mapping[str, Sequence[str]]) -> None:
        self.known = known  # slot: values to look out for in the system's text
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for slot, values in known.items():
            for words in filter(None, (_WORD.findall(lower(value)) for value in values)):
                self._by_first_word[words[0]].append((words, slot))

    @classmethod
    def learn(cls, slots: Schema, steps: Iterable[Transition]) -> "InformMemory":
        """Knows the allowed values, and those that a user took from the system in training."""
        known = {slot.name: set(slot.values) for slot in slots if not is_yes_no(slot)}
        for turn, _, changes, _ in steps:
            for name, label in changes.items():
                if name not in known or slots[name].values or label == DONTCARE:
                    continue
                for item in items(label):
                    offer = mention(slots[name], item, turn.system, near=True)
                    if offer and not mention(slots[name], item, turn.user, near=True):
                        known[name].add(lower(turn.system[slice(*offer)]))
        return cls({name: sorted(values) for name, values in known.items()})

    def __call__(self, turn: Turn) -> dict[str, str]:
        """From the system's acts where they give values, else the longest known value in its text."""
        offered = {
            act.slot: act.value
            for act in turn.acts or ()
            if act.slot in self.known and act.value and act.intent.lower() not in _NOT_OFFERS
        }
        return offered or self._find(turn.system)

    def _find(self, text: str) -> dict[str, str]:
        matches = list(_WORD.finditer(lower(text)))
        words = [match.group() for match in matches]
        found = [
            (len(value), at, slot)
            for at, word in enumerate(words)
            for value, slot in self._by_first_word.get(word, ())
            if words[at : at + len(value)] == value
        ]
        return {
            slot: text[matches[at].start() : matches[at + size - 1].end()] for size, at, slot in sorted(found)
        }

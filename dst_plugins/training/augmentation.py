"""Variations on training dialogues that keep their labels true."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from dst_plugins import DONTCARE, Dialogue, Schema, Slot, Turn
from dst_plugins.training.mentions import find_mentions, lower


class ValueSwapper:
    """Swaps a dialogue's free-text values for others that the corpus gives the same slot."""

    def __init__(self, dialogues: Iterable[Dialogue]) -> None:
        pools: dict[str, set[str]] = defaultdict(set)
        for dialogue in dialogues:
            for slot, label in free_text_labels(dialogue):
                pools[slot].add(label.split("|")[0])
        self._pools = {slot: sorted(values) for slot, values in pools.items()}

    def __call__(self, dialogue: Dialogue, rng: Random) -> Dialogue:
        labels = free_text_labels(dialogue)
        swaps: dict[str, str] = {}
        taken = {lower(spelling) for _, label in labels for spelling in label.split("|")}
        for slot, label in labels:
            old, new = lower(label), rng.choice(self._pools[slot])
            entangled = any(old != other and (old in other or other in old) for other in taken)
            aliased = any(old in lower(other).split("|") for _, other in labels if "|" in other)
            if "|" in old or entangled or aliased or old in swaps or lower(new) in taken or old.isdigit():
                continue
            # A value that is labelled before it is spelt out was said in other words, which would stay.
            if _is_spelt_out(old, slot, dialogue.turns):
                swaps[old] = new
                taken.add(lower(new))
        if not swaps:
            return dialogue
        free = {slot for slot, _ in labels}
        return replace(dialogue, turns=[_swap_turn(turn, swaps, free) for turn in dialogue.turns])


def vary_schema(dialogue: Dialogue, other: Dialogue, rng: Random) -> Dialogue:
    """The dialogue under a schema that another author might have written.

    Slots are reworded, lose their descriptions or are left out, and a domain of `other` may join them.
    """
    assert dialogue.schema is not None and other.schema is not None
    wording = rng.choice([dialogue.schema, *dialogue.rewordings])
    bare, dropped = rng.random() < 0.25, rng.choice([0, 0, 0.15])
    flat = len({slot.domain for slot in wording}) == 1 and rng.random() < 0.4
    slots = {
        original.name: replace(
            slot, name=slot.short_name if flat else slot.name, description="" if bare else slot.description
        )
        for original, slot in zip(dialogue.schema, wording, strict=True)
        if rng.random() >= dropped
    }
    if not slots or len({slot.name for slot in slots.values()}) < len(slots):
        return dialogue
    fields = {_field(slot) for slot in dialogue.schema}
    strangers = [slot for slot in other.schema if slot.domain and _field(slot) not in fields]
    strangers = [slot for slot in strangers if slot.domain == strangers[0].domain]
    if flat or "" in fields or len(slots) > 30 or rng.random() < 0.6:
        strangers = []
    names = {name: slot.name for name, slot in slots.items()}
    turns = [_rename_turn(turn, names) for turn in dialogue.turns]
    return Dialogue(dialogue.id, turns, Schema([*slots.values(), *strangers]))


def free_text_labels(dialogue: Dialogue) -> list[tuple[str, str]]:
    assert dialogue.schema is not None
    free = {slot.name for slot in dialogue.schema if slot.type == "text" and not slot.values}
    labels = {
        (slot, label): None
        for turn in dialogue.turns
        for slot, label in (turn.state or {}).items()
        if slot in free and isinstance(label, str) and label != DONTCARE
    }
    return list(labels)


def _is_spelt_out(value: str, slot: str, turns: Sequence[Turn]) -> bool:
    for turn in turns:
        if find_mentions(value, f"{turn.system}\n{turn.user}"):
            return True
        if lower(str((turn.state or {}).get(slot))) == value:
            break
    return False


def _swap_turn(turn: Turn, swaps: dict[str, str], free: set[str]) -> Turn:
    def swap_text(text: str) -> str:
        spans = [(span, new) for old, new in swaps.items() for span in find_mentions(old, text)]
        for (start, end), new in sorted(spans, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    state = turn.state and {
        slot: swaps.get(lower(label), label) if slot in free and isinstance(label, str) else label
        for slot, label in turn.state.items()
    }
    acts = turn.acts and tuple(
        act._replace(value=swaps.get(lower(act.value), act.value)) for act in turn.acts
    )
    return replace(turn, user=swap_text(turn.user), system=swap_text(turn.system), acts=acts, state=state)


def _rename_turn(turn: Turn, names: dict[str, str]) -> Turn:
    return Turn(
        turn.user,
        turn.system,
        state=turn.state and {names[slot]: label for slot, label in turn.state.items() if slot in names},
        requested=turn.requested and tuple(names[slot] for slot in turn.requested if slot in names),
        unknown=tuple(names[slot] for slot in turn.unknown if slot in names),
    )


def _field(slot: Slot) -> str:
    """A domain without its number: SGD's `Hotels_1` and `Hotels_2` would compete for the same words."""
    return re.sub(r"_\d+$", "", slot.domain)

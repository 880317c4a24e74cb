"""Puts a tracker's findings into the terms that make Rasa's own slot extraction carry them out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from dst_rasa.bot import Bot
from dst_rasa.following import Findings
from dst_rasa.mappings import ENTITY, Entity, Situation, of_type, overruled, takes
from dst_rasa.normalising import locate
from dst_rasa.slots import TrackedSlot, answer_of


@dataclass
class Verdict:
    entities: list[Entity]  # all of the message's
    emptied: list[str] = field(default_factory=list)  # list slots, which no entity can empty
    ask_again: bool = False  # the form is to repeat its question, not to turn the message down


def decide(
    bot: Bot,
    findings: Findings,
    now: Situation,
    text: str,
    entities: Sequence[Entity],
    interruptions: Collection[str] = (),
) -> Verdict:
    """`interruptions` are the intents that the bot has its own reply to, when a form turns them down."""
    verdict = Verdict([])
    ours: list[Entity] = []
    contested: list[Entity] = []
    free_text = _takes_whole_text(bot, now)
    for slot in bot.tracked.values():
        mappings = [m for m in of_type(slot.mappings, "from_entity") if bot.may_apply(m, slot.name, now)]
        rivals = [entity for entity in entities if any(takes(mapping, entity) for mapping in mappings)]
        # In a free comment, a change needs the word of the bot's own extractor too.
        items = findings.values.get(slot.name) if rivals or not free_text else None
        if items is not None and _is_left_to_intent(bot, slot, now, findings.wordings[slot.name], text):
            items = None
        if items == [] and slot.is_list:
            if any(bot.applies(m, slot.name, now) for m in slot.carriers if "group" not in m):
                verdict.emptied.append(slot.name)
            carried = []
        else:
            carried = [] if items is None else _carry(slot, items, findings, text)
        ours += carried
        contested += [] if carried else rivals
    verdict.entities = [overruled(entity) if entity in contested else entity for entity in entities] + ours

    if now.form and not now.rejected and not _feeds_form(bot, now, verdict.entities):
        heard = bool(findings.values or findings.doubted or contested)
        if answer_of(now.intent or "") is not None:  # "no, not Berlin" is for the form; a bare no may not be
            verdict.ask_again = heard
        elif now.intent not in interruptions:
            verdict.ask_again = heard or not bot.has_fallback
        verdict.ask_again |= bool(verdict.emptied)
    return verdict


def _carry(slot: TrackedSlot, items: list, findings: Findings, text: str) -> list[Entity]:
    """An entity for each item, and for each kind of carrier that takes it."""
    start, end = locate(findings.wordings[slot.name], text) or (0, len(text))
    groups = dict.fromkeys(carrier.get("group") for carrier in slot.carriers)
    entity = {
        "entity": ENTITY,
        "role": slot.name,
        "start": start,
        "end": end,
        "confidence_entity": findings.confidence[slot.name],
        "extractor": "StateTracker",
    }
    return [
        {**entity, "value": item, **({} if group is None else {"group": group})}
        for group in groups
        for item in items or [None]
        if group is None or (item is not None and group == str(item))
    ]


def _takes_whole_text(bot: Bot, now: Situation) -> bool:
    """Whether the message answers a question whose slot is left to a `from_text` mapping."""
    slot = now.requested_slot
    if not now.form or not slot or slot in bot.tracked:
        return False
    return any(bot.applies(mapping, slot, now) for mapping in of_type(bot.mappings(slot), "from_text"))


def _is_left_to_intent(bot: Bot, slot: TrackedSlot, now: Situation, wording: str, text: str) -> bool:
    """Whether the user named no value, and their intent gives one that the tracker has no way to say."""
    if slot.slot.type == "number" or (locate(wording, text) and answer_of(wording) is None):
        return False
    return any(
        mapping.get("intent")
        and mapping["value"] not in slot.spellings.values()
        and bot.applies(mapping, slot.name, now)
        for mapping in of_type(slot.mappings, "from_intent")
    )


def _feeds_form(bot: Bot, now: Situation, entities: Sequence[Entity]) -> bool:
    """Whether the message may set one of the form's slots, which the form must then validate."""
    for slot in {*bot.required_slots(now.form), now.requested_slot or ""}:
        for mapping in bot.mappings(slot):
            if mapping["type"] == "from_entity":
                gives = any(takes(mapping, entity) for entity in entities)
            else:
                gives = mapping["type"] != "custom" or "action" in mapping or bot.extracts_by_action
            if gives and bot.applies(mapping, slot, now):
                return True
    return False

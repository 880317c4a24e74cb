"""Our reading of when a mapping applies, against Rasa's own slot extraction."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("rasa.engine", reason="needs Rasa: run `make test-rasa`")

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecutionRejected, ActiveLoop, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from dst_rasa.following import Findings
from dst_rasa.mappings import Situation
from dst_rasa.verdict import decide

FORMS = {"f": {"required_slots": ["a", "b"], "ignored_intents": ["z"]}, "g": {"required_slots": ["a"]}}
ENTITIES = [{"entity": "e", "value": "theirs", "start": 0, "end": 1}]

intents, forms, slots = st.sampled_from("xyz"), st.sampled_from([None, "f", "g"]), st.sampled_from("ab")
conditions = st.fixed_dictionaries({"active_loop": forms}, optional={"requested_slot": slots})
mappings = st.fixed_dictionaries(
    {"type": st.just("from_entity"), "entity": st.just("e")},
    optional={
        "intent": intents,
        "not_intent": st.lists(intents, max_size=2),
        "conditions": st.lists(conditions, max_size=2),
    },
)
declarations = st.fixed_dictionaries({name: st.lists(mappings, min_size=1, max_size=2) for name in "ab"})
situations = st.builds(Situation, intents) | st.builds(
    Situation, intents, st.sampled_from("fg"), slots, st.booleans()
)


def extracted(domain, now, entities):
    events = [ActiveLoop(now.form), SlotSet("requested_slot", now.requested_slot)]
    events += [ActionExecutionRejected(now.form)] * now.rejected
    events.append(UserUttered("text", {"name": now.intent}, entities))
    tracker = DialogueStateTracker.from_events("user", events, domain.slots)
    return {
        event.key: event.value
        for event in asyncio.run(ActionExtractSlots(None).run(None, None, tracker, domain))
    }


@settings(max_examples=300)
@given(declarations, situations, st.sets(slots), st.sets(slots, min_size=1))
def test_a_tracked_slot_gets_the_trackers_value_within_its_filters_and_nothing_else(
    make_bot, declared, now, found, tracked
):
    bot = make_bot(
        {name: {"mappings": m} for name, m in declared.items()}, {"slots": list(tracked)}, forms=FORMS
    )
    own = {"intents": list("xyz"), "entities": ["e"], "slots": bot.declared, "forms": FORMS}
    before = extracted(Domain.from_dict(own), now, ENTITIES)
    findings = Findings(*(dict.fromkeys(found, value) for value in (["ours"], 1.0, "ours")))
    verdict = decide(bot, findings, now, "text", ENTITIES)
    after = extracted(Domain.from_dict(bot.extend(own)), now, verdict.entities)

    for name in "ab":
        if name not in tracked:
            assert after.get(name) == before.get(name)
            continue
        # With a role of its own the entity is unambiguous, so only the filters can keep it out.
        alone = {
            **own,
            "slots": {
                name: {
                    "type": "text",
                    "mappings": [{**m, "role": str(i)} for i, m in enumerate(declared[name])],
                }
            },
        }
        offered = [{**ENTITIES[0], "role": role} for role in "01"]
        allowed = name in extracted(Domain.from_dict(alone), now, offered)
        assert after.get(name) == ("ours" if allowed and name in found else None)

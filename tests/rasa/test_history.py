"""Properties of the conversation read from any run of events, and of following many conversations."""

import gc
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_rasa.following import Follower
from dst_rasa.history import exchanges, last_overrides, sessions
from dst_rasa.mappings import Situation
from dst_rasa.normalising import Normaliser
from dst_rasa.verdict import decide

LISTEN = {"event": "action", "name": "action_listen"}

texts = st.text(max_size=8)
plain_events = st.one_of(
    st.builds(lambda text: {"event": "user", "text": text, "parse_data": {}}, texts),
    st.builds(lambda text: {"event": "bot", "text": text}, texts),
    st.builds(lambda v: {"event": "slot", "name": "city", "value": v}, st.none() | texts),
    st.sampled_from([LISTEN, {"event": "action", "name": "utter_it"}, {"event": "reset_slots"}]),
)
boundaries = st.sampled_from([{"event": "restart"}, {"event": "session_started"}])
histories = st.lists(
    plain_events | boundaries | st.sampled_from([{"event": "rewind"}, {"event": "undo"}]), max_size=25
)


def heard(events):
    return [(exchange.system, exchange.user) for exchange in exchanges(sessions(events)[-1])]


@given(histories, boundaries, histories)
def test_nothing_from_before_a_restart_or_a_new_session_is_heard(before, boundary, after):
    assert heard([*before, boundary, *after]) == heard(after)


@given(histories, texts, st.lists(plain_events.filter(lambda event: event["event"] != "user")))
def test_a_rewound_message_leaves_no_trace(before, text, replies):
    rewound = [*before, LISTEN, {"event": "user", "text": text}, *replies, {"event": "rewind"}]
    assert heard(rewound) == heard(before)


@given(st.lists(plain_events))
def test_every_message_is_heard_once_and_in_order(events):
    conversation = heard(events)
    assert [user for _, user in conversation[:-1]] == [e["text"] for e in events if e["event"] == "user"]
    said = " ".join(e["text"] for e in events if e["event"] == "bot" and e["text"])
    assert " ".join(system for system, _ in conversation if system) == said


@given(histories)
def test_an_override_lies_within_the_conversation(events):
    past = list(exchanges(sessions(events)[-1]))[:-1]
    assert all(0 < count <= len(past) for count in last_overrides(past, ["city"]).values())


def test_outside_forms_the_events_that_stand_are_those_that_rasa_applies():
    trackers = pytest.importorskip("rasa.shared.core.trackers", reason="needs Rasa: run `make test-rasa`")
    from rasa.shared.core.slots import TextSlot

    @given(histories)
    def agree(events):
        tracker = trackers.DialogueStateTracker.from_dict("user", events, [TextSlot("city", [])])
        stored = [event.as_dict() for event in tracker.events]
        assert sessions(stored)[-1] == [event.as_dict() for event in tracker.applied_events()]

    agree()


def test_external_events_and_half_an_emoji_are_no_trouble():
    external = {"event": "user", "text": "EXTERNAL: remind", "metadata": {"is_external": True}}
    events = [
        {"event": "user", "text": "hi \ud83d"},
        {"event": "bot", "text": "A"},
        external,
        {"event": "bot", "text": "B"},
    ]
    assert heard(events) == [("", "hi ?"), ("A B", "")]


def test_only_an_active_form_has_its_question_filled_in():
    requested = {"event": "slot", "name": "requested_slot", "value": "city"}  # new sessions carry it over
    assert next(exchanges([requested], str.upper)).system == ""
    assert next(exchanges([{"event": "active_loop", "name": "form"}, requested], str.upper)).system == "CITY"


def test_a_hundred_thousand_senders_leave_memory_flat(make_bot, scripted):
    bot = make_bot({"city": {}})
    follower, now = Follower(bot, scripted(), Normaliser(bot, {}), 0.5), Situation()
    scripted.script = lambda context: {"city": context.turns[-1].user}

    def blocks_after(senders):
        for sender in senders:
            findings = follower.follow(
                [{"event": "user", "text": f"I am {sender}"}], {}, now, f"c{sender}", []
            )
            assert decide(bot, findings, now, f"c{sender}", []).entities[0]["value"] == f"c{sender}"
            scripted.contexts.clear()
        gc.collect()
        return sys.getallocatedblocks()

    warm = blocks_after(range(1_000))
    assert blocks_after(range(1_000, 101_000)) - warm < 1_000

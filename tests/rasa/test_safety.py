"""What the tracker may and may not do to a bot, with real Rasa and a real action server."""

import asyncio
import json
import logging
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from urllib.parse import parse_qs

import pytest

pytest.importorskip("rasa.engine", reason="needs Rasa: run `make test-rasa`")

import rasa
import requests
from rasa.core.agent import Agent
from rasa.shared.core.events import AllSlotsReset, SlotSet
from rasa.utils.endpoints import EndpointConfig

from benchmarks.rasa import server
from dst_plugins import DONTCARE, limits

NOON = "2030-01-02T12:00:00.000+00:00"
SENDERS = count()


class Duckling(BaseHTTPRequestHandler):
    """Speaks Duckling's protocol, and knows one time."""

    def do_POST(self):
        text = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode()).get("text", [""])[0]
        start, words = text.find("tomorrow at noon"), "tomorrow at noon"
        match = {
            "dim": "time",
            "start": start,
            "end": start + len(words),
            "body": words,
            "value": {"value": NOON},
        }
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps([match] if start >= 0 else []).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def agent(awkward_bot, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("awkward"), server.free_port()
    environment = {"SANIC_HOST": "127.0.0.1", "PYTHONPATH": str(awkward_bot), "PYTHONDONTWRITEBYTECODE": "1"}
    actions = server.rasa(folder, "run", "actions", "--port", port, log="actions.log", **environment)
    with pytest.MonkeyPatch.context() as patch, HTTPServer(("127.0.0.1", 0), Duckling) as duckling:
        threading.Thread(target=duckling.serve_forever, daemon=True).start()
        patch.setenv("RASA_DUCKLING_HTTP_URL", f"http://127.0.0.1:{duckling.server_port}")
        patch.chdir(folder)
        try:
            paths = [str(awkward_bot / name) for name in ("domain", "config.yml", "data")]
            model = rasa.train(*paths).model
            while actions.poll() is None:
                with suppress(requests.ConnectionError):
                    requests.get(f"http://127.0.0.1:{port}/health")
                    break
                time.sleep(0.2)
            yield Agent.load(model, action_endpoint=EndpointConfig(f"http://127.0.0.1:{port}/webhook"))
        finally:
            actions.kill()
            duckling.shutdown()


class Chat:
    def __init__(self, agent, scripted):
        self.agent, self.scripted, self.sender = agent, scripted, str(next(SENDERS))

    def say(self, text, script=None, **changes):
        """Sends `text`, in which the tracker finds `changes`. Gives the bot's reply."""
        self.scripted.script, self.scripted.contexts = script or changes, []
        replies = asyncio.run(self.agent.handle_text(text, sender_id=self.sender))
        return " ".join(reply.get("text", "") for reply in replies)

    def act(self, event):
        tracker = self.tracker
        tracker.update(event)
        asyncio.run(self.agent.tracker_store.save(tracker))

    @property
    def tracker(self):
        return asyncio.run(self.agent.tracker_store.retrieve(self.sender))

    @property
    def slots(self):
        values = self.tracker.current_slot_values().items()
        return {name: value for name, value in values if value is not None and name != "requested_slot"}

    @property
    def heard(self):
        return [(turn.system, turn.user) for turn in self.scripted.contexts[0].turns]


@pytest.fixture
def chat(agent, scripted):
    return Chat(agent, scripted)


def test_a_form_is_filled_with_values_of_each_slots_own_type(chat):
    assert chat.say("book") == "Which city?"
    assert chat.say("Oslo", city="Oslo") == "How many guests in Oslo?"
    chat.say("none", guests="0")
    assert chat.say("single", room="single") == "When do you arrive?"
    chat.say("I'm there tomorrow at noon", arrival="tomorrow")
    assert chat.say("go on then, and no pets", breakfast=True, pet=False) == "Done."
    wanted = {
        "city": "Oslo",
        "guests": 0,
        "room": "Single",
        "arrival": NOON,
        "breakfast": "included",
        "pet": False,
    }
    assert json.dumps(chat.slots) == json.dumps(wanted)


def test_the_tracker_hears_the_turns_inside_a_form_and_a_question_put_without_text(chat):
    chat.say("book")
    chat.say("Oslo", city="Oslo")
    chat.say("4", guests=4)
    chat.say("hm")  # the fallback reverts this one
    chat.say("single", room="Single")
    assert chat.heard == [
        ("", "book"),
        ("Which city?", "Oslo"),
        ("How many guests in Oslo?", "4"),
        ("room?", "single"),
    ]
    assert chat.scripted.contexts[0].state == {"city": "Oslo", "guests": 4}


def test_slots_that_the_bot_owns_are_never_offered_or_set(chat):
    chat.say("noted", verified=True, balance=9, remarks="x", priority="high", requested_slot="city")
    assert chat.slots == {}
    offered = [slot.name for slot in chat.scripted.contexts[0].schema]
    assert set(offered) == {
        "city",
        "guests",
        "room",
        "arrival",
        "breakfast",
        "extras",
        "voucher",
        "pet",
        "signature",
    }


@pytest.mark.parametrize(
    "changes", [{"guests": "lots"}, {"room": "Suite"}, {"pet": "maybe"}, {"city": ["a", "b"]}]
)
def test_a_value_of_the_wrong_type_sets_nothing_and_the_form_asks_again(chat, changes):
    chat.say("book")
    assert chat.say("well", **changes) == "Which city?"
    assert chat.slots == {}


def test_conditions_hold_until_the_form_starts(chat):
    chat.say("noted, we are 3", guests=3, breakfast=True)
    assert chat.slots == {}
    chat.say("book for 4", guests=4, breakfast=True)
    assert chat.slots == {"guests": 4}


def test_intent_filters_and_ignored_intents_hold(chat):
    assert chat.say("weather in Berlin", city="Berlin") == "It is sunny."
    chat.say("book")
    assert chat.say("how are you in Oslo", city="Oslo") == "Nice to chat. Which city?"
    assert chat.slots == {}


def test_a_value_that_a_filter_kept_out_does_not_come_back_later(chat):
    chat.say("weather in Berlin", city="Berlin")
    chat.say("noted", lambda context: {"city": "Berlin"} if "Berlin" in str(context.turns) else {})
    assert chat.slots == {}


def test_an_intents_mapping_fires_where_the_tracker_is_silent_and_not_against_it(chat):
    chat.say("book tomorrow at noon", city="Oslo", guests=1, room="Single", arrival="tomorrow at noon")
    chat.say("yes")
    assert chat.slots["breakfast"] == "included"
    chat.act(SlotSet("breakfast", None))
    chat.say("book")
    assert chat.say("no idea", breakfast=DONTCARE) == "With breakfast?"
    chat.say("yes, I see, but leave it out", breakfast=False)
    assert chat.slots["breakfast"] == "left_out"


def test_free_text_is_taken_whole_and_changes_no_other_slot(chat):
    chat.say("noted", city="Oslo")
    chat.say("comment")
    assert chat.say("It rained in Bergen, unlike Paris", room="Single") == "Signed?"
    assert chat.slots == {"city": "Oslo", "remarks": "It rained in Bergen, unlike Paris"}


@pytest.mark.parametrize(("changes", "signature"), [({"signature": "Ann"}, "Ann"), ({}, "yours, Ann")])
def test_a_text_mapping_beside_an_entity_fires_where_the_tracker_is_silent(chat, changes, signature):
    chat.say("comment")
    chat.say("fine")
    assert chat.say("yours, Ann", **changes) == "Done."
    assert chat.slots["signature"] == signature


def test_payloads_bypass_the_tracker(chat):
    chat.say("/book", room="Single")
    assert chat.say('/inform{"city": "Oslo"}', city="Rome") == "How many guests in Oslo?"
    assert chat.slots == {"city": "Oslo"} and not chat.scripted.contexts


@pytest.mark.parametrize(("said", "kept"), [("Atlantis", {}), ("Köln", {"city": "Cologne"})])
def test_what_validation_decides_stays_until_the_user_says_otherwise(chat, said, kept):
    def remembers(context):
        return {"city": said} if any(said in turn.user for turn in context.turns) else {}

    chat.say("book")
    chat.say(said, remembers)
    assert chat.slots == kept
    chat.say("we are 2", lambda context: {"guests": 2, **remembers(context)})
    assert chat.slots == {"guests": 2, **kept}
    chat.say("make it Oslo", city="Oslo")
    assert chat.slots["city"] == "Oslo"


@pytest.mark.parametrize("reset", [SlotSet("city", None), AllSlotsReset()])
def test_a_reset_stays_until_the_user_gives_the_value_again(chat, reset):
    def remembers(context):
        return {"city": "Oslo"} if "Oslo" in str(context.turns) else {}

    chat.say("noted Oslo", remembers)
    chat.act(reset)
    chat.say("noted", remembers)
    assert chat.slots == {}
    chat.say("noted Oslo", remembers)
    assert chat.slots == {"city": "Oslo"}


def test_a_refused_value_does_not_come_in_through_the_old_mapping(chat):
    chat.say("book, but not Berlin")
    assert chat.say("not Berlin, and no parking") == "Which city?"
    assert chat.slots == {}
    chat.say("Oslo", city="Oslo")
    assert chat.say("as I said, not Berlin") == "How many guests in Oslo?"
    assert chat.slots == {"city": "Oslo"}


def test_the_form_validates_as_usual_after_asking_again(chat):
    chat.say("book")
    chat.say("not Berlin")
    assert chat.say("Atlantis", city="Atlantis") == "We have no hotel there. Which city?"


@pytest.mark.parametrize("changes", [{}, {"city": "Berlin"}])
def test_other_extractors_entities_still_steer_stories(chat, changes):
    assert chat.say("sights in Berlin", **changes) == "See the old town."


def test_below_the_threshold_nothing_is_set_and_the_form_asks_again(chat):
    chat.say("book")
    chat.scripted.confidence = 0.49
    assert chat.say("Berlin", city="Berlin") == "Which city?"
    assert chat.say("weather", room="Single") == "It is sunny. Which city?"
    assert chat.slots == {}


def test_a_slot_that_the_form_does_not_require_is_kept(chat):
    chat.say("book")
    assert chat.say("I have the voucher X1", voucher="X1") == "Which city?"
    assert chat.slots == {"voucher": "X1"}


def test_a_message_that_starts_another_form_still_does(chat):
    chat.say("book")
    assert chat.say("comment on voucher X1", voucher="X1") == "Your remarks?"


def test_a_message_in_which_nothing_is_found_still_goes_to_the_fallback(chat):
    chat.say("book")
    assert chat.say("hm") == "Pardon?"
    assert chat.say("nope, not Berlin") == "Which city?"


@pytest.mark.parametrize("opening", ["noted", "book"])
def test_lists_grow_and_slots_are_withdrawn(chat, opening):
    chat.say(opening, extras=["spa"], room="Single")
    chat.say("noted", extras=["spa", "late check-out"])
    assert chat.slots == {"room": "Single", "extras": ["spa", "late check-out"]}
    assert chat.say("noted: no spa after all", extras=None) != "Pardon?"
    assert chat.slots == {"room": "Single"}
    chat.say("noted", room=None)
    assert chat.slots == {}


def test_no_preference_fills_only_slots_that_can_hold_it(chat):
    chat.say("book", **dict.fromkeys(["city", "guests", "room", "voucher", "pet", "extras"], DONTCARE))
    assert chat.slots == dict.fromkeys(["city", "room", "voucher"], DONTCARE)


def test_synonyms_give_their_value(chat):
    chat.say("noted, the Big Apple, a twin room", city="Big Apple")
    assert chat.slots == {"city": "New York"}
    assert chat.heard == [("", "noted, the Big Apple, a Double room")]


def test_duckling_reads_an_accepted_offer_and_nothing_unread_gets_in(chat):
    chat.say("noted, soonish", arrival="soonish")
    assert chat.slots == {}
    chat.say("noted, that suits me", arrival="tomorrow at noon")
    assert chat.slots == {"arrival": NOON}


def test_a_failing_tracker_is_logged_without_the_users_words_and_the_bot_goes_on(chat, caplog):
    def fails(context):
        raise RuntimeError(f"cannot read {context.turns[-1].user!r} or {context.state}")

    chat.say("book", voucher="XK-99")
    with caplog.at_level(logging.DEBUG, logger="dst_rasa"):
        assert chat.say("Berlin, Müllerstraße", fails) == "How many guests in Berlin?"
    assert "RuntimeError: cannot read" in caplog.text
    assert not any(secret in caplog.text for secret in ("Berlin", "ller", "XK"))


def test_past_the_limit_the_bot_answers_and_the_next_message_is_tracked(chat, caplog):
    chat.say("book")
    assert chat.say("Berlin " + "x" * limits.MESSAGE_CHARACTERS, city="Oslo") == "How many guests in Berlin?"
    assert f"limit of {limits.MESSAGE_CHARACTERS:,}" in caplog.text
    chat.say("two", guests=2)
    assert chat.slots == {"city": "Berlin", "guests": 2}


def test_a_message_outside_a_conversation_gets_no_extra_entities(agent, scripted):
    scripted.script = {"city": "Oslo"}
    entities = asyncio.run(agent.parse_message("Berlin"))["entities"]
    assert [(entity["entity"], entity.get("group")) for entity in entities] == [("city", None)]

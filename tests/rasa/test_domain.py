"""From a domain to a schema, and from Rasa's tracker JSON to dialogues. None of it needs Rasa."""

import json
import re
import subprocess
import sys

import pytest
import yaml

from dst_plugins import DONTCARE, InputError, Schema, Slot
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_rasa import is_domain, schema_from_domain
from dst_rasa.following import Findings
from dst_rasa.history import Exchange
from dst_rasa.mappings import Situation
from dst_rasa.normalising import Normaliser
from dst_rasa.options import find_entry
from dst_rasa.verdict import decide


def from_intents(**values):
    return [{"type": "from_intent", "intent": intent, "value": value} for intent, value in values.items()]


def test_a_domain_folder_gives_its_tracked_slots(awkward_bot):
    assert schema_from_domain(awkward_bot / "domain") == Schema(
        [
            Slot("city", "Which city?"),
            Slot("guests", "How many guests in?", type="number"),
            Slot("room", values=("Single", "Double")),
            Slot("arrival", "When do you arrive?"),
            Slot("breakfast", "With breakfast?", type="boolean"),
            Slot("extras", multiple=True),
            Slot("voucher"),
            Slot("pet", type="boolean"),
            Slot("signature", "Signed?"),
        ]
    )


def test_reading_a_domain_imports_neither_rasa_nor_torch(example_bot):
    code = (
        "import sys, dst_rasa, dst_rasa.reader; dst_rasa.schema_from_domain(sys.argv[1]);"
        "assert not {'rasa', 'torch', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, example_bot / "domain.yml"], check=True)


def test_a_schema_file_is_not_a_domain(tmp_path, example_bot):
    (tmp_path / "schema.yml").write_text("slots:\n  city: {description: where to}\n")
    assert not is_domain(tmp_path / "schema.yml") and not is_domain(tmp_path)
    assert is_domain(example_bot / "domain.yml")


def test_the_config_beside_a_domain_chooses_and_describes_slots(tmp_path):
    domain = "\ufeffslots:\r\n  flag: {type: bool, mappings: [{type: custom}]}\r\n"
    (tmp_path / "domain.yml").write_bytes(domain.encode())
    with pytest.raises(InputError, match="none is tracked"):
        schema_from_domain(tmp_path / "domain.yml")
    (tmp_path / "config.yml").write_text(
        "pipeline:\n- name: dst_rasa.StateTracker\n  slots: {flag: is keen}\n"
    )
    assert schema_from_domain(tmp_path / "domain.yml") == Schema([Slot("flag", "is keen", type="boolean")])


@pytest.mark.parametrize(
    ("declared", "found", "given"),
    [
        ({"type": "categorical", "values": [1, 2]}, "two", [2]),
        ({"type": "categorical", "values": [1, 2]}, 3, []),
        ({"type": "categorical", "values": [True, False]}, False, [False]),
        ({"type": "categorical", "values": ["Yes", "No"]}, True, ["Yes"]),
        ({"type": "categorical", "values": ["None", "Some", "__other__"]}, "none", ["None"]),
        ({"type": "categorical", "values": ["a", "b"]}, DONTCARE, []),
        ({"type": "float"}, 1e-7, [1e-7]),
        ({"type": "float"}, float("nan"), []),
        ({"type": "float"}, True, []),
        ({"type": "list"}, "spa", ["spa"]),
        ({"type": "my_slots.Custom"}, "x", ["x"]),
        ({"type": "bool", "mappings": from_intents(affirm=False, deny=True)}, True, [False]),
        ({"type": "bool", "mappings": from_intents(log_out=True)}, False, []),
        ({"type": "text", "mappings": from_intents(tea="tea", coffee="coffee")}, "coffee", ["coffee"]),
        ({"type": "text", "mappings": from_intents(tea="tea", coffee="coffee")}, "gin", []),
        ({"type": "text", "mappings": from_intents(tea="tea", coffee="coffee")}, DONTCARE, []),
    ],
)
def test_a_slot_gets_only_its_own_values(make_bot, declared, found, given):
    assert json.dumps(make_bot({"slot": declared}).tracked["slot"].to_bot(found)) == json.dumps(given)


def test_options_give_a_type_and_a_value_for_no_preference(make_bot):
    bot = make_bot({"n": {"type": "any"}, "other": {}}, {"slots": {"n": {"type": "number", "dontcare": 0}}})
    assert list(bot.schema) == [Slot("n", type="number")]
    assert bot.tracked["n"].to_bot(DONTCARE) == [0]


def test_ducklings_numbers_make_a_number_slot(make_bot):
    slots = {"n": {"type": "any", "mappings": [{"type": "from_entity", "entity": "number"}]}}
    assert make_bot(slots).schema["n"].type == "text"
    assert (
        make_bot(slots, config={"pipeline": [{"name": "DucklingEntityExtractor"}]}).schema["n"].type
        == "number"
    )


def test_free_text_with_a_way_out_is_not_tracked(make_bot):
    assert not make_bot({"note": {"mappings": [*from_intents(deny="none"), {"type": "from_text"}]}}).tracked


def test_a_domain_that_rasa_wrote_back_is_not_extended_twice(make_bot):
    bot = make_bot({"a": {}, "b": {"mappings": [{"type": "from_entity", "entity": "a"}]}}, {"slots": ["a"]})
    extended = bot.extend({"slots": bot.declared, "entities": ["a"]})
    assert make_bot(extended["slots"], {"slots": ["a"]}).extend(extended) == extended
    with pytest.raises(InputError, match="rename"):
        bot.extend({"slots": bot.declared, "entities": ["dst"]})


@pytest.mark.parametrize(
    ("text", "found", "carried"),
    [("yes", "outside", []), ("yes", "yes", []), ("yes, on the terrace", "terrace", ["terrace"])],
)
def test_a_plain_yes_to_an_open_slot_is_left_to_its_intent(make_bot, text, found, carried):
    mappings = [{"type": "from_entity", "entity": "seating"}, *from_intents(affirm=True, deny=False)]
    findings = Findings({"seating": [found]}, {"seating": 1.0}, {"seating": found})
    verdict = decide(make_bot({"seating": {"mappings": mappings}}), findings, Situation("affirm"), text, [])
    assert [entity["value"] for entity in verdict.entities] == carried


@pytest.mark.parametrize(
    ("responses", "asks"), [({}, True), ({"utter_default": [{"text": "Pardon?"}]}, False)]
)
def test_a_bot_without_a_fallback_asks_again_rather_than_say_nothing(make_bot, responses, asks):
    bot = make_bot({"city": {}}, forms={"form": {"required_slots": ["city"]}}, responses=responses)
    assert decide(bot, Findings(), Situation("inform", "form", "city"), "hm", []).ask_again == asks


def test_synonyms_of_the_requested_slots_values_need_no_extractor(make_bot):
    bot = make_bot({"seat": {"type": "categorical", "values": ["open_deck", "cabin"]}})
    normaliser = Normaliser(
        bot, {"outside": "open_deck", "out": "open_deck", "cabin": "cabin", "nyc": "New York"}
    )
    text = "Not a Cabin without NYC, but Outside"
    assert (
        normaliser.message(Exchange("", text, requested="seat")) == "Not a Cabin without NYC, but open deck"
    )
    assert normaliser.message(Exchange("", text)) == text


def test_whatever_an_action_stored_is_a_valid_state(make_bot):
    bot = make_bot({"a": {"type": "any"}, "b": {"type": "float"}, "c": {"type": "list"}, "d": {}})
    state = bot.state({"a": {"from": 1}, "b": float("inf"), "c": [None, ["x"]], "d": "", "secret": 1})
    assert bot.schema.check_state(state) == {"a": "{'from': 1}", "b": "inf", "c": ["['x']"]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"treshold": 0.5}, "unknown key 'treshold'; did you mean 'threshold'"),
        ({"threshold": 50}, "threshold"),
        ({"slots": ["town"]}, "no slot 'town'; it has city"),
        ({"slots": "city"}, "must list"),
        ({"slots": {"city": {"descripton": "x"}}}, "did you mean 'description'"),
        ({"slots": {"size": {"type": "text"}}}, "is a float slot"),
    ],
)
def test_a_wrong_option_is_named(make_bot, options, message):
    with pytest.raises(InputError, match=message):
        make_bot({"city": {}, "size": {"type": "float"}}, options)


def test_the_manuals_configs_are_valid(example_bot, make_bot):
    manual = (example_bot.parents[1] / "docs" / "rasa.md").read_text(encoding="utf-8")
    plain, described = (
        find_entry(yaml.safe_load(text)) for text in re.findall(r"```yaml(.*?)```", manual, re.S)
    )
    slots = {name: {} for name in ("departure", "arrival", "budget", "size", "other")}
    assert len(make_bot(slots, plain).schema) == 5
    assert make_bot(slots, described).tracked["budget"].to_bot(DONTCARE) == [9999]


TRACKER = {
    "sender_id": "ann",
    "events": [
        {"event": "session_started"},
        {"event": "user", "text": "book"},
        {"event": "slot", "name": "requested_slot", "value": "city"},
        {"event": "bot", "text": "Which city?"},
        {"event": "user", "text": "Oslo"},
        {"event": "slot", "name": "city", "value": "Oslo"},
        {"event": "slot", "name": "verified", "value": True},
        {"event": "reset_slots"},
        {"event": "user", "text": "again"},
        {"event": "restart"},
        {"event": "user", "text": "hi"},
    ],
}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(TRACKER, indent=1)),
        ("a.json", json.dumps([TRACKER])),
        ("a.jsonl", json.dumps(TRACKER) + "\r\n\r\n"),
    ],
)
def test_tracker_json_is_read_as_dialogues(tmp_path, awkward_bot, scripted, name, content):
    (tmp_path / name).write_bytes(content.encode("utf-8-sig"))
    dialogues = list(read_dialogues(tmp_path / name, schema=schema_from_domain(awkward_bot / "domain")))
    assert [(d.id, [(t.system, t.user, t.state) for t in d.turns]) for d in dialogues] == [
        ("ann", [("", "book", {}), ("Which city?", "Oslo", {"city": "Oslo"})]),
        ("ann/2", [("", "again", {})]),
        ("ann/3", [("", "hi", {})]),
    ]
    assert evaluate(scripted(), dialogues).joint_goal_accuracy == 0.75


def test_a_broken_line_of_trackers_is_named(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps(TRACKER) + "\n{oops\n")
    with pytest.raises(InputError, match="line 2"):
        list(read_dialogues(tmp_path / "a.jsonl"))

import json
import subprocess
import sys
from copy import deepcopy

import pytest

import dst_plugins
from dst_plugins import ModelError, Schema, Slot, Turn, track
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.evaluation.speed import conversations, resized
from dst_plugins.testing import TrackerConformance, samples


class TestOnItsOwnSchema(TrackerConformance):
    @pytest.fixture
    def tracker(self, shipped):
        return shipped


class TestOnAnUnseenSchema(TestOnItsOwnSchema):
    @pytest.fixture
    def schema(self):
        return samples.SCHEMA


class TestOnCuda(TestOnAnUnseenSchema):
    tolerance = 0.02  # half precision

    @pytest.fixture
    def tracker(self, on_cuda):
        return on_cuda


@pytest.mark.parametrize(
    ("system", "user", "state", "changes"),
    [
        ("How many kayaks?", "twelve", {}, {"kayaks": 12}),
        ("Your name?", "Siobhán McAllister-Ng", {}, {"name": "Siobhán McAllister-Ng"}),
        ("And your e-mail?", "it's S.Ng_77@mail.example.ie.", {}, {"email": "S.Ng_77@mail.example.ie"}),
        ("And your e-mail?", "imo.c+sea@example.org", {}, {"email": "imo.c+sea@example.org"}),
        ("Which lake?", "coniston", {}, {"lake": "Coniston Water"}),
        ("Which lake?", "I don't mind", {}, {"lake": "dontcare"}),
        ("Which lake?", "not Ullswater", {}, {}),
        ("Do you want a guide?", "no thanks", {}, {"guide": False}),
        ("Any gear?", "a wetsuit and a map", {}, {"gear": ["wetsuit", "map"]}),
        ("Anything else?", "add a helmet too", {"gear": ["map"]}, {"gear": ["map", "helmet"]}),
        ("Anything else?", "remove the map please", {"gear": ["map", "helmet"]}, {"gear": ["helmet"]}),
        ("Which lake?", "", {}, {}),
    ],
)
def test_a_turn_gives_typed_changes(shipped, hire, system, user, state, changes):
    assert shipped.session(hire, state=state).update(user, system).changes == changes


@pytest.mark.parametrize(("user", "number"), [("-18", -18), ("1,150 a month", 1150), ("minus five", -5)])
def test_a_number_is_taken_whole(shipped, user, number):
    schema = Schema([Slot("balance", "balance of the account", type="number")])
    assert shipped.session(schema).update(user, "What is the balance?").state == {"balance": number}


@pytest.mark.parametrize("slot_type", ["number", "text"])
@pytest.mark.parametrize(
    ("user", "days"),
    [("three", 3), ("two weeks", 14), ("3 weeks", None), ("2 months", None), ("twenty two", None)],
)
def test_a_number_is_never_bent_to_an_allowed_one(shipped, slot_type, user, days):
    slot = Slot("days", "number of days", ("1", "2", "3", "7", "14"), slot_type)
    state = shipped.session(Schema([slot])).update(user, "How many days?").state
    assert state.get("days") == (days and slot.parse(str(days)))


def test_a_slot_is_found_among_hundreds(shipped, hire):
    others = resized(Schema.load("multiwoz21").tracked, 300)
    state = {slot.name: slot.values[0] for slot in others.slots[::5] if slot.values}
    session = shipped.session(Schema([*others, *hire]), state=state)
    turn = session.update("3 kayaks, and my e-mail is kim@example.org", "How many kayaks?")
    assert turn.changes == {"kayaks": 3, "email": "kim@example.org"}


def test_requests(shipped, hire):
    assert shipped.session(hire).update("how much does it cost?").requested == ["price"]


def test_built_in_schemas_take_the_corpus_spelling(shipped):
    turn = shipped.session().update("I need a train to Cambridge that leaves after 5:15 pm")
    assert turn.state == {"train.destination": "cambridge", "train.leave at": "17:15"}


def test_a_value_at_the_end_of_a_long_message_is_found(shipped, hire):
    message = "We had such a lovely time when we came last year, and the weather held. " * 56
    turn = shipped.session(hire).update(f"{message}My e-mail is kim@example.org")
    assert turn.state == {"email": "kim@example.org"}


def test_a_long_list_is_kept_whole(shipped):
    items = [
        "milk",
        "eggs",
        "bread",
        "butter",
        "apples",
        "rice",
        "tea",
        "onions",
        "jam",
        "flour",
        "salt",
        "soap",
    ]
    schema = Schema.from_dict({"slots": {"items": {"description": "things to buy", "multiple": True}}})
    assert shipped.session(schema).update(", ".join(items), "What should I put on the list?").state == {
        "items": items
    }


@pytest.mark.parametrize(
    ("user", "items"),
    [
        ("tea as well", ["milk", "eggs", "rice", "tea"]),
        ("remove the milk", ["eggs", "rice"]),
        ("I don't need eggs", ["milk", "rice"]),
        ("drop the rice and add tea", ["milk", "eggs", "tea"]),
    ],
)
def test_a_list_that_the_host_gave_is_edited_not_replaced(shipped, user, items):
    schema = Schema([Slot("items", "things to buy", multiple=True)])
    session = shipped.session(schema, state={"items": ["milk", "eggs", "rice"]})
    assert session.update(user, "Anything else?").state == {"items": items}


CLINIC = Schema([Slot("city", "city of the clinic"), Slot("date", "date of the appointment")])


@pytest.mark.parametrize(
    ("system", "user", "city"),
    [
        ("You want an appointment in Leeds. Is that right?", "correct", "LDS-01"),
        ("Leeds is full. How about York?", "yes, fine", "York"),
        ("Anything else?", "make it Bradford", "Bradford"),
    ],
)
def test_a_value_that_the_host_rewrote_survives_a_read_back_but_not_a_change(shipped, system, user, city):
    turns = [Turn("an appointment in Leeds on Friday", "How can I help?")]
    session = shipped.session(CLINIC, turns=turns, state={"city": "LDS-01", "date": "Friday"})
    assert session.update(user, system).state == {"city": city, "date": "Friday"}


def test_an_offer_of_an_earlier_value_replaces_a_later_one_that_the_host_rewrote(shipped):
    turns = [Turn("an appointment in Leeds", "How can I help?"), Turn("actually, in York", "Which day?")]
    session = shipped.session(CLINIC, turns=turns, state={"city": "YRK-02"})
    assert session.update("yes, fine", "That clinic is full. How about Leeds?").state == {"city": "Leeds"}


def test_a_copied_session_goes_its_own_way(shipped, hire):
    session = shipped.session(hire, state={"kayaks": 2})
    assert deepcopy(session).update("make it 5 kayaks").state == {"kayaks": 5}
    assert session.state == {"kayaks": 2}


def test_half_an_emoji_is_ordinary_input(shipped, hire):
    assert shipped.session(hire).update("\ud83d 3 kayaks please").state == {"kayaks": 3}


def test_a_full_memory_stays_bounded_and_changes_nothing(shipped):
    small = dst_plugins.load("streaming", threads=1)
    small._engine.memory_tokens, small.batch_size = 600, 1
    dialogues = conversations(6, 8)
    assert list(track(small, dialogues)) == list(track(shipped, dialogues))
    assert len(small._memory.vectors) == 600


def test_serving_imports_no_torch():
    program = (
        "import dst_plugins, json, sys; dst_plugins.load().session().update('a taxi');"
        "print(json.dumps(list(sys.modules)))"
    )
    modules = json.loads(
        subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    )
    assert "onnxruntime" in modules
    assert not {"torch", "transformers"} & set(modules)


def test_a_missing_gpu_is_a_clear_error():
    with pytest.raises(ModelError, match="cuda:99"):
        dst_plugins.load("streaming", device="cuda:99")


def test_the_model_fits_its_size():
    assert sum(file.stat().st_size for file in dst_plugins.find_model("streaming")[1].path.iterdir()) <= 30e6


@pytest.mark.parametrize(
    "name",
    [
        "one-town-fills-one-slot",
        "roles-follow-wording",
        "bare-numbers",
        "later-answer-leaves-name",
        "answers-another-question",
        "yes-and-no",
        "correction",
        "accepted-offer",
        "refused-offer",
        "withdrawal",
    ],
)
def test_the_kinds_of_fault_that_rasa_users_report(shipped, data_dir, name):
    cases = data_dir.parent / "cases"
    if not cases.is_dir():
        pytest.skip("needs the folder `cases` beside the corpora")
    dialogues = read_dialogues(cases / "coach.jsonl", schema=Schema.load(cases / "coach.yml"))
    [(dialogue, tracked)] = track(shipped, (dialogue for dialogue in dialogues if dialogue.id == name))
    assert [turn.state for turn in tracked] == [turn.state for turn in dialogue.turns]


def test_woz_validation_accuracy(shipped, data_dir):
    assert evaluate(shipped, read_dialogues(data_dir / "woz2", "validation")).joint_goal_accuracy > 0.9


def test_multiwoz_validation_accuracy(shipped, data_dir):
    untrained = list(read_dialogues(data_dir / "multiwoz21", "validation"))[700:]
    assert evaluate(shipped, untrained).joint_goal_accuracy > 0.45

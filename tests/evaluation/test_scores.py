import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Act, Dialogue, InputError, Prediction, Schema, Slot, Tracker, Turn, diff_states
from dst_plugins.evaluation import evaluate, judge, matches
from dst_plugins.evaluation.predictions import convlab_predictions

SCHEMA = Schema([*map(Slot, ["inn.area", "inn.name", "bus.day"]), Slot("inn.phone", request_only=True)])
TEXT, NUMBER, BOOLEAN = Slot("a"), Slot("a", type="number"), Slot("a", type="boolean")


class Scripted(Tracker):
    """Answers each message with the prediction that is listed for it."""

    predicts_requests = True

    def __init__(self, **script):
        self.script, self.seen = script, []

    def predict(self, contexts):
        self.seen += [(context.turns[-1], dict(context.state)) for context in contexts]
        return [self.script.get(context.turns[-1].user, Prediction()) for context in contexts]


@pytest.mark.parametrize(
    ("slot", "predicted", "label", "right"),
    [
        (TEXT, "Guest House", "guesthouse", True),
        (TEXT, "the inn", "inn", False),
        (TEXT, "9:15", "09:15", False),
        (TEXT, "noon", "12 pm|Noon", True),
        (TEXT, "A|B", "a|b", True),
        (TEXT, "east|west", "east", False),
        (TEXT, None, "dontcare", False),
        (TEXT, "dontcare", None, False),
        (TEXT, "007", "7", False),
        (TEXT, ["Tea", "jam"], ["jam", "tea|chai"], True),
        (TEXT, ["tea"], ["jam", "tea"], False),
        (TEXT, ["tea", "jam"], ["tea"], False),
        (TEXT, ["tea"], "tea", True),
        (NUMBER, 3, 3.0, True),
        (NUMBER, 1200.5, "1,200.50", True),
        (NUMBER, 0, "dontcare", False),
        (NUMBER, None, 0, False),
        (BOOLEAN, True, "yes", True),
        (BOOLEAN, False, True, False),
        (BOOLEAN, None, False, False),
        (Slot("program"), "Yoga", "yoga", True),
        (Slot("program"), '(Find "yoga")', '(Find "Yoga")', False),
    ],
)
def test_matches(slot, predicted, label, right):
    assert matches(slot, predicted, label) is right


FIRST = Dialogue(
    "first",
    [
        Turn("hello", state={}, requested=()),
        Turn("east", "Where?", (Act("request"),), {"inn.area": "east"}, ("inn.phone",)),
        Turn("rose", state={"inn.area": "east", "inn.name": "Rose"}, requested=("inn.area",)),
        Turn("thanks", state={"inn.area": "east", "inn.name": "Rose|the Rose"}),
    ],
)
SECOND = Dialogue("second", [Turn("monday", state={"bus.day": "monday"})])


def scripted():
    return Scripted(
        east=Prediction({"inn.area": "East"}, ["inn.phone"], {"inn.area": 0.95}),
        rose=Prediction({"inn.name": "Crown", "bus.day": "friday"}, [], {"inn.name": 0.95, "bus.day": 0.2}),
        thanks=Prediction({}, ["inn.phone"]),
        monday=Prediction({"bus.day": "monday"}),
    )


def test_every_score_on_a_case_worked_out_by_counting():
    scores = evaluate(scripted(), [FIRST, SECOND], SCHEMA)
    assert scores.joint_goal_accuracy == 3 / 5
    assert scores.empty_joint_goal_accuracy == 1 / 5
    assert scores.dialogue_accuracy == 1 / 2
    assert scores.turn_accuracy == 4 / 5
    assert scores.joint_domain_accuracy == scores.joint_domain_slot_accuracy == 3 / 5
    assert (scores.slot_precision, scores.slot_recall, scores.slot_f1) == (4 / 8, 4 / 6, 8 / 14)
    assert scores.requests_f1 == 2 / 3
    assert scores.calibration_error == pytest.approx((abs(2 - 2.9) + 0.2) / 4)
    assert scores.unseen_joint_goal_accuracy is None
    assert scores.per_slot["bus.day"].to_dict() == {"precision": 1 / 3, "recall": 1, "f1": 0.5, "labelled": 1}
    assert {name: row["joint_goal_accuracy"] for name, row in scores.per_domain.items()} == {
        "inn": 0.5,
        "bus": 1,
    }


def test_a_tracker_sees_its_own_state_and_no_labels_or_acts():
    tracker = scripted()
    evaluate(tracker, [FIRST], SCHEMA)
    assert tracker.seen[1] == (Turn("east", "Where?"), {})
    assert tracker.seen[3][1] == {"inn.area": "East", "inn.name": "Crown", "bus.day": "friday"}


def test_one_domain_is_scored_on_the_dialogues_that_use_it():
    scores = evaluate(scripted(), [FIRST, SECOND], SCHEMA, domain="inn")
    assert (scores.dialogues.total, scores.joint_goal_accuracy) == (1, 0.5)
    assert set(scores.per_slot) == {"inn.area", "inn.name"}


def test_unknown_slots_are_not_scored():
    turn = Turn("rose", state={"inn.name": "Crown", "inn.area": "east"}, unknown=("bus.day", "inn.area"))
    scores = evaluate(scripted(), [Dialogue("d", [turn], SCHEMA)])
    assert scores.joint_goal_accuracy == scores.turn_accuracy == scores.slot_f1 == 1


def test_a_turn_with_no_known_label_does_not_count_as_right():
    unlabelled = Turn("hi", state={}, unknown=("bus.day", "inn.area", "inn.name"))
    dialogues = [Dialogue("a", [unlabelled]), Dialogue("b", [unlabelled, Turn("east", state={})])]
    scores = evaluate(scripted(), dialogues, SCHEMA)
    assert (scores.turns.total, scores.joint_goal_accuracy, scores.dialogue_accuracy) == (1, 0, 0)


def test_frames_are_scored_apart_by_seen_and_unseen():
    turns = [
        Turn("east", state={"inn.area": "west"}, frames=("inn",)),
        Turn("monday", state={"inn.area": "west", "bus.day": "monday"}, frames=("bus",)),
        Turn("bye", state={"inn.area": "west", "bus.day": "monday"}, frames=("bus", "inn")),
        Turn("bye", state={"inn.area": "east", "bus.day": "monday"}, frames=("inn",)),
    ]
    scores = evaluate(scripted(), [Dialogue("d", turns, SCHEMA, unseen=("bus",))])
    assert scores.joint_goal_accuracy == 3 / 5
    assert (scores.seen_joint_goal_accuracy, scores.unseen_joint_goal_accuracy) == (1 / 3, 1)


@pytest.mark.parametrize(
    ("state", "cause"), [(None, "no `state`"), ({"inn.nam": "x"}, "did you mean 'inn.name'")]
)
def test_labels_that_cannot_be_scored_are_refused(state, cause):
    with pytest.raises(InputError, match=f"dialogue 'd', turn 1: .*{cause}"):
        evaluate(scripted(), [Dialogue("d", [Turn("hi", state=state)])], SCHEMA)


def test_convlab_predictions_list_every_tracked_slot():
    sample = convlab_predictions(judge(scripted(), [FIRST], SCHEMA))[2]
    assert sample["state"] == {"inn": {"area": "east", "name": "Rose"}, "bus": {"day": ""}}
    assert sample["predictions"] == {
        "state": {"inn": {"area": "East", "name": "Crown"}, "bus": {"day": "friday"}}
    }


states = st.dictionaries(st.sampled_from([slot.name for slot in SCHEMA.tracked]), st.sampled_from("abc"))


@given(st.lists(st.tuples(states, states), min_size=1, max_size=6))
def test_joint_goal_accuracy_is_the_share_of_equal_states(pairs):
    before = [{}, *(predicted for predicted, _ in pairs)]
    script = {str(n): Prediction(diff_states(before[n], before[n + 1])) for n in range(len(pairs))}
    turns = [Turn(str(n), state=labels) for n, (_, labels) in enumerate(pairs)]
    scores = evaluate(Scripted(**script), [Dialogue("d", turns, SCHEMA)])
    assert scores.joint_goal_accuracy == sum(predicted == labels for predicted, labels in pairs) / len(pairs)
    assert (
        evaluate(Scripted(), [Dialogue("d", turns, SCHEMA)]).joint_goal_accuracy
        == scores.empty_joint_goal_accuracy
    )

from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import (
    Act,
    Dialogue,
    InputError,
    LimitError,
    Prediction,
    Schema,
    Slot,
    Tracker,
    Turn,
    apply_changes,
    diff_states,
    limits,
    track,
)

SCHEMA = Schema([Slot("a"), Slot("b"), Slot("list", multiple=True)])


class Pairs(Tracker):
    """Reads `a=1`, `a=` and `a?`."""

    batch_size = 3

    def __init__(self):
        self.calls = []

    def predict(self, contexts):
        self.calls.append([(context.schema, list(context.turns)) for context in contexts])
        return [self.read(context.turns[-1].user.split()) for context in contexts]

    def read(self, words):
        if "crash" in words:
            raise RuntimeError
        changes = {name: value or None for name, value in (word.split("=") for word in words if "=" in word)}
        return Prediction(changes, [word[:-1] for word in words if "?" in word], dict.fromkeys(changes, 0.5))


def test_a_turn_reports_what_it_changed():
    session = Pairs().session(SCHEMA)
    session.update("a=1 b=2")
    turn = session.update("a=1 b= list= a?")
    assert (turn.state, turn.changes, turn.requested) == ({"a": "1"}, {"b": None}, ["a"])
    assert turn.confidence == {"b": 0.5}


def test_the_tracker_gets_the_whole_conversation():
    tracker = Pairs()
    session = tracker.session(SCHEMA)
    session.update("hi", system=None)
    session.update("a=1", system="Which?", acts=[("request", "a")])
    assert tracker.calls[-1] == [(SCHEMA, [Turn("hi"), Turn("a=1", "Which?", (Act("request", "a"),))])]


def test_the_host_owns_the_state():
    session = Pairs().session(SCHEMA)
    session.update("a=1")
    session.state = {"a": None, "b": 0, "list": []}
    assert session.update("hi").state == {"b": 0}
    del session.state["b"]
    assert session.update("hi").state == {}


def test_states_are_not_shared_with_the_caller():
    given = {"list": ["x"]}
    session = Pairs().session(SCHEMA, state=given)
    given["list"].append("y")
    session.update("hi").state["list"].append("z")
    assert session.state == {"list": ["x"]}


@pytest.mark.parametrize(
    ("state", "message"),
    [({"lisst": "x"}, "did you mean 'list'"), ({"a": {}}, "takes text"), ({"a": float("nan")}, "takes text")],
)
def test_a_bad_state_is_refused(state, message):
    with pytest.raises(InputError, match=message):
        Pairs().session(SCHEMA, state=state)


def test_resuming_tracks_the_turns_only_where_no_state_is_given():
    turns = [{"user": "a=1"}, Turn("b=2", state={"b": "gold"})]
    assert Pairs().session(SCHEMA, turns=turns).state == {"a": "1", "b": "2"}
    resumed = Pairs().session(SCHEMA, turns=turns, state={})
    assert (resumed.state, resumed.turns, resumed.tracker.calls) == ({}, [Turn("a=1"), Turn("b=2")], [])


def test_a_resumed_turn_needs_the_users_words():
    with pytest.raises(InputError, match="must be text"):
        Pairs().session(SCHEMA, turns=[{"system": "Hello"}])


@pytest.mark.parametrize(
    ("message", "error"),
    [("crash", RuntimeError), (None, InputError), ("x" * (limits.MESSAGE_CHARACTERS + 1), LimitError)],
    ids=["crash", "not text", "too long"],
)
def test_an_error_leaves_the_session_as_it_was(message, error):
    session = Pairs().session(SCHEMA, turns=[Turn("a=1")])
    with pytest.raises(error):
        session.update(message)
    assert (session.state, session.turns) == ({"a": "1"}, [Turn("a=1")])


def test_a_schema_is_needed():
    with pytest.raises(InputError, match="a schema is needed"):
        Pairs().session()


messages = st.sampled_from(["a=1", "a=2 b=1", "a=", "b?", ""])


@given(st.lists(st.lists(messages, max_size=20), max_size=20))
def test_track_gives_what_sessions_give_in_order(conversations):
    dialogues = [Dialogue(str(n), [Turn(text) for text in texts]) for n, texts in enumerate(conversations)]
    tracker, expected = Pairs(), []
    for dialogue in dialogues:
        session = Pairs().session(SCHEMA)
        expected.append((dialogue, [session.update(turn.user) for turn in dialogue.turns]))
    assert list(track(tracker, dialogues, SCHEMA)) == expected
    assert all(0 < len(call) <= tracker.batch_size for call in tracker.calls)


def test_track_hides_labels_and_prefers_a_dialogues_own_schema():
    own, tracker = Schema([Slot("a")]), Pairs()
    labelled = Turn("hi", state={"a": "gold"}, requested=("a",), unknown=("b",), frames=())
    list(track(tracker, [Dialogue("1", [labelled], own), Dialogue("2", [Turn("hi", frames=())])], SCHEMA))
    assert tracker.calls == [[(own, [Turn("hi")]), (SCHEMA, [Turn("hi")])]]


def test_track_reads_only_a_little_ahead_of_a_long_dialogue():
    numbers = count()
    endless = (Dialogue(str(n), [Turn("hi")] * (1 if n else 100)) for n in numbers)
    list(islice(track(Pairs(), endless, SCHEMA), 1))
    assert next(numbers) <= 4 * Pairs.batch_size


states = st.dictionaries(st.sampled_from("abc"), st.sampled_from(["x", "y", 0, ["x"]]))


@given(states, states)
def test_a_difference_leads_from_one_state_to_the_other(before, after):
    assert apply_changes(before, diff_states(before, after)) == after

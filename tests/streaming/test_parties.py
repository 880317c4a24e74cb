import pytest

from dst_plugins import Schema, Slot
from dst_plugins.trackers.streaming.quantities import find_worked_out, work_out
from dst_plugins.trackers.streaming.slots import describe


@pytest.mark.parametrize(
    ("name", "text", "number"),
    [
        ("people", "[me] and my wife", 2),
        ("people", "[My sister and I] want a table", 2),
        ("party_size", "me, my wife Sarah and our [two] kids", 4),
        ("passengers", "myself plus [3] of my friends", 4),
        ("people", "me +[1]", 2),
        ("people", "[me] and my parents", 3),
        ("tickets", "[2] adults and a child", 3),
        ("people", "[2] adults and I need parking", 2),
        ("people", "[3] people and I would like a booth", 3),
        ("people", "[5], me and my wife and some friends", 5),
        ("people", "just [me] and the dog", 1),
        ("people", "[me] and my flatmate", 2),
        ("attendees", "me and [three] clients", 4),
        ("people", "[me] and my cat", 1),
        ("people", "[2], me and my physio", 2),
        ("people", "[me] and my physio", None),
        ("people", "me and [two] surveyors", None),
        ("people", "my physio and [me]", None),
        ("people", "my wife and [2] kids", None),
        ("people", "[me] and the kids", None),
        ("people", "[me] and my wife and some friends", None),
        ("people", "me and [2] adults", None),
        ("children", "me and [2] kids", 2),
        ("child_tickets", "2 adults and [3] children", 3),
        ("extra_guests", "me and [2] friends", 2),
        ("rooms", "me and [2] friends", 2),
    ],
)
def test_a_party_is_counted_where_that_is_beyond_doubt(name, text, number):
    slot = Slot(name, type="number")
    plain = text.replace("[", "").replace("]", "")
    assert slot.parse(work_out(describe(slot), plain, text.index("["), text.index("]") - 1)) == number


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("people", "3", ["me and two friends"]),
        ("days", "14", ["two"]),
        ("people", "14", []),
        ("days", "3", []),
    ],
)
def test_training_finds_the_words_that_come_to_a_label(name, value, said):
    text = "me and two friends, for two weeks"
    spans = find_worked_out(describe(Slot(name, type="number")), value, text)
    assert [text[start:end] for start, end in spans] == said


@pytest.mark.parametrize(
    ("user", "state"),
    [
        ("me and my husband", {"people": 2}),
        ("2 adults and 3 kids", {"people": 5}),
        ("my wife and 2 kids", {}),
    ],
)
def test_through_the_tracker(shipped, user, state):
    session = shipped.session(Schema([Slot("people", "number of people", type="number")]))
    assert session.update(user, "How many people?").state == state

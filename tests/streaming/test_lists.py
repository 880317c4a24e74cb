import pytest

from dst_plugins import Slot
from dst_plugins.trackers.streaming import lists
from dst_plugins.trackers.streaming.layout import Operation

HELD = ["ham", "olives", "C++"]


@pytest.mark.parametrize(
    ("operation", "user", "just_said", "earlier", "expected"),
    [
        (Operation.ADD, "tuna with the ham", ["tuna"], [], [*HELD, "tuna"]),
        (Operation.SET, "only tuna", ["tuna"], [], ["tuna"]),
        (Operation.SET, "only ham", ["ham"], [], ["ham"]),
        (Operation.SET, "only ham and tuna", ["ham", "tuna"], [], ["ham", "tuna"]),
        (Operation.SET, "tuna instead of Ham", ["tuna"], [], ["olives", "C++", "tuna"]),
        (Operation.SET, "tuna instead of ham", ["tuna"], ["ham", "olives"], ["olives", "C++", "tuna"]),
        (Operation.REMOVE, "no C++", ["C++"], ["ham", "olives"], ["ham", "olives"]),
        (Operation.REMOVE, "no ham, but keep the olives", ["ham"], [], ["olives", "C++"]),
        (Operation.REMOVE, "keep just the ham", [], ["olives", "C++"], ["ham"]),
    ],
)
def test_an_edit_keeps_the_items_that_it_is_not_about(operation, user, just_said, earlier, expected):
    operations = [float(code == operation) for code in Operation]
    candidates = dict.fromkeys(just_said + earlier, 0.3)
    options = lists.edits(Slot("items", multiple=True), HELD, operations, candidates, user, just_said)
    assert max(options, key=lambda option: option[1])[0] == expected


@pytest.mark.parametrize(
    ("user", "expected"),
    [("forget C++", ["ham", "olives"]), ("forget the hamper", None), ("no ham, olives or C++", None)],
)
def test_clearing_by_name_keeps_the_other_items(user, expected):
    assert lists.cleared(HELD, user) == expected

import pytest

from dst_plugins import Schema, Slot
from dst_plugins.trackers.streaming.durations import in_own_unit
from dst_plugins.trackers.streaming.slots import describe


@pytest.mark.parametrize(
    ("name", "text", "number"),
    [
        ("days", "for [two] weeks", 14),
        ("nights", "[a] fortnight", 14),
        ("nights", "[a couple] of weeks", 14),
        ("nights", "[3] days", 3),
        ("duration_minutes", "[half] an hour", 30),
        ("hours", "[90]min", 1.5),
        ("hours", "[2 hours]", 2),
        ("days_per_week", "[3] a week", 3),
        ("minutes", "[1] hour 15 minutes", 75),
        ("minutes", "[two] and a half hours", 150),
        ("minutes", "[an] hour and a half", 90),
        ("days", "[2] weeks and 3 days", 17),
        ("days", "[3] months", None),
        ("business_days", "[2] weeks", None),
        ("guests", "[2] weeks", 2),
        ("days", "[2], weeks ago I asked", 2),
    ],
)
def test_a_duration_takes_the_slots_unit(name, text, number):
    slot = Slot(name, type="number")
    plain = text.replace("[", "").replace("]", "")
    assert slot.parse(in_own_unit(describe(slot), plain, text.index("["), text.index("]") - 1)) == number


@pytest.mark.parametrize(
    ("system", "user", "state"),
    [
        ("For how long?", "two weeks", {"days": 14}),
        ("For how long?", "a fortnight", {"days": 14}),
        ("How long do you need it?", "for two weeks", {"days": 14}),
        ("Anything else?", "I phoned two weeks ago and nobody answered", {}),
    ],
)
def test_through_the_tracker(shipped, system, user, state):
    session = shipped.session(Schema([Slot("days", "number of days of hire", type="number")]))
    assert session.update(user, system).state == state

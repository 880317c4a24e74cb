import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins.core.numbers import parse_number, spell_number
from dst_plugins.core.spelling import read_clock

NUMBERS = {
    "3": 3,
    "3.0": 3,
    "-4": -4,
    "2-3": 2,
    ".5": 0.5,
    "2,5": 2.5,
    "0,125": 0.125,
    "£1,200.50": 1200.5,
    "10 000": 10_000,
    "2.5k": 2500,
    "٣": 3,
    "1/2": 0.5,
    "2 1/4": 2.25,
    "1½": 1.5,
    "24/7": 24,
    "Twenty-One": 21,
    "two three": 2,
    "one hundred and five": 105,
    "two million three hundred thousand": 2_300_000,
    "two and a half": 2.5,
    "half a dozen": 6,
    "one point two five": 1.25,
    "point five": 0.5,
    "minus five": -5,
    "about minus 5": -5,
    "the third": 3,
    "a couple": 2,
    "a couple of hundred": 200,
    "a couple dozen": 24,
    "just me": 1,
    "none": 0,
    "no one": 0,
    "no, one": 1,
    "20 and two children": 20,
    "": None,
    "lots": None,
    "ok": None,
    "a few": None,
    "a lot": None,
}


@pytest.mark.parametrize(("text", "number"), NUMBERS.items())
def test_numbers_as_people_give_them(text, number):
    assert repr(parse_number(text)) == repr(number)


def test_spelt_numbers_are_read_back():
    assert [parse_number(spell_number(number)) for number in range(100)] == list(range(100))


@given(st.integers(-(10**30), 10**30))
def test_digits_are_read_exactly(number):
    assert parse_number(str(number)) == parse_number(f"{number:,}") == number


@given(st.text() | st.lists(st.sampled_from([*NUMBERS, "9" * 90, "million", "1/0"])).map(" ".join))
def test_any_text_gives_a_finite_number_or_none(text):
    assert math.isfinite(parse_number(text) or 0)


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("9:15", "09:15"),
        ("5:15pm", "17:15"),
        ("12am", "00:00"),
        ("12p.m.", "12:00"),
        ("noon", "12:00"),
        ("1730", "17:30"),
        ("24:30", "24:30"),
        ("45", None),
        ("9:75", None),
        ("soon", None),
    ],
)
def test_times_of_day(text, time):
    assert read_clock(text) == time

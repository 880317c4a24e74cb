import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Slot
from dst_plugins.core.widening import widen


def widened(marked, counts):
    start, end = marked.index("["), marked.index("]") - 1
    text = marked.replace("[", "").replace("]", "")
    return text[slice(*widen(text, start, end, counts))]


@pytest.mark.parametrize(
    ("marked", "number"),
    [
        ("£1,[150] a month", 1150),
        ("[1],250,000", 1_250_000),
        ("732.[40]", 732.4),
        ("€[9],99", 9.99),
        ("[9],99 €", 9.99),
        ("-[18]", -18),
        ("about −[4.5] degrees", -4.5),
        ("-$[20]", -20),
        ("Minus [five]", -5),
        ("[two hundred] and forty a month", 240),
        ("a hundred and [twenty]", 120),
        ("[twenty] five", 25),
        ("[twenty five] grand", 25_000),
        ("[1.2] million", 1_200_000),
        ("three thousand [five] hundred and six", 3506),
        ("[two] and a half", 2.5),
        ("[four] point two five", 4.25),
        ("[two] dozen", 24),
        ("[a] couple of days", 2),
        ("[a couple] of hundred", 200),
        ("[a] few days", None),
        # These are not one number.
        ("2,[3]", 3),
        ("172 [141]", 141),
        ("two [three]", 3),
        ("[two] and three", 2),
        ("someone [hundred]", 100),
        ("3-[5]", 5),
        ("3 -[5]", 5),
        ("adults - [2]", 2),
        ("-[2] adults\n-1 child", 2),
        ("[5] kilos", 5),
        ("[2] grandchildren", 2),
        ("[twenty] sixth-formers", 20),
    ],
)
def test_a_number_is_taken_whole(marked, number):
    assert Slot("", type="number").parse(widened(marked, counts=True)) == number


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("£12,[400 or so]", "12,400 or so"),
        ("write to jo.[li@example].org.", "jo.li@example.org"),
        ("[jo].li@example.org", "jo"),
        ("flat -[18]", "18"),
        ("[twenty] five", "twenty"),
    ],
)
def test_text_keeps_figures_and_addresses_whole(marked, words):
    assert widened(marked, counts=False) == words


@given(st.integers(-(10**9), 10**9), st.data())
def test_any_digit_leads_to_the_whole_figure(number, data):
    text = f"say {number:,}, please"
    at = data.draw(st.sampled_from([at for at, letter in enumerate(text) if letter.isdigit()]))
    assert text[slice(*widen(text, at, at + 1, counts=True))] == f"{number:,}"


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("after [5:15] pm", "5:15 pm"),
        ("at [7]AM.", "7AM"),
        ("[11.30] p.m. works", "11.30 p.m"),
        ("by [9 p.m.] please", "9 p.m."),
        ("[5 pm] I think", "5 pm"),
        ("room [5] am I right", "5"),
        ("[10] amps", "10"),
        ("[17:15] pm", "17:15"),
    ],
)
def test_a_time_keeps_its_half_of_the_day(marked, words):
    assert widened(marked, False) == words

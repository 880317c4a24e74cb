from collections import Counter
from random import Random

import pytest

from dst_plugins import Dialogue, Schema, Slot, Turn
from dst_plugins.training.augmentation import ValueSwapper, vary_schema
from dst_plugins.training.mentions import find_mentions, find_near_mention
from dst_plugins.training.mixture import Corpus, Mixture
from dst_plugins.training.recipe import Source
from dst_plugins.training.spelling import learn_spelling
from dst_plugins.training.wording import vary_wording

TRIP = Schema([Slot("trip.to", "where to"), Slot("trip.class", "which class", ("first", "second"))])


def trip(town, name="d"):
    turns = [
        Turn(f"first class to {town}", state={"trip.to": town, "trip.class": "first"}),
        Turn("yes", f"{town}, right?", state={"trip.to": town, "trip.class": "first"}),
    ]
    return Dialogue(name, turns, TRIP)


@pytest.mark.parametrize(
    ("value", "text", "said"),
    [
        ("ely", "Likely to ELY, lovely", ["ELY"]),
        ("3", "three at 3:15, or 13, or 3", ["three", "3"]),
        ("17:15", "at 5:15 pm or 17.15", ["5:15 pm", "17.15"]),
        ("1200", "about 1,200kg", ["1,200"]),
        ("izmir", "İİ to İzmir", ["İzmir"]),
    ],
)
def test_mentions_are_whole_words(value, text, said):
    assert [text[start:end] for start, end in find_mentions(value, text)] == said


def test_a_near_mention_covers_its_words():
    text = "I would like King's Colege please"
    assert text[slice(*find_near_mention("kings college", text))] == "King's Colege"
    assert find_near_mention("kings college", "a table for two people, please") is None


def test_a_swapped_value_changes_in_text_and_labels_alike():
    swapper = ValueSwapper([trip("Oslo"), trip("Bern")])
    results = [swapper(trip("Oslo"), Random(seed)).turns for seed in range(10)]
    assert trip("Bern").turns in results
    assert all(turns in (trip("Oslo").turns, trip("Bern").turns) for turns in results)


def test_a_varied_schema_keeps_its_labels():
    varied = [vary_schema(trip("Oslo"), trip("Bern"), Random(seed)) for seed in range(30)]
    assert len({dialogue.schema for dialogue in varied}) > 3
    for dialogue in varied:
        assert dialogue.turns[0].state == {s.name: "first" if s.values else "Oslo" for s in dialogue.schema}


def test_varied_wording_keeps_the_values_words():
    turn = Turn("i am taking 2 people to 2 Mill Lane, first class", state={"trip.to": "2 Mill Lane"})
    said = {vary_wording(Dialogue("d", [turn], TRIP), Random(seed)).turns[0].user for seed in range(60)}
    assert all("2 mill lane" in text.lower() for text in said)
    assert any("I'm taking two people" in text for text in said)
    assert any(text.islower() for text in said)


def test_a_mixture_follows_its_weights_and_covers_each_corpus():
    corpora = [
        Corpus(Source(weight=weight), [trip("Oslo", f"{name}{n}") for n in range(10)])
        for name, weight in (("a", 3), ("b", 1))
    ]
    mixture = Mixture(corpora, batch_size=4, seed=0)
    seen = Counter(dialogue.id for step in range(10) for dialogue, _ in mixture.step(step))
    assert seen == {f"{name}{n}": times for name, times in (("a", 3), ("b", 1)) for n in range(10)}


def test_a_corpus_spelling_serves_its_own_slots_alone():
    schema = Schema.load("multiwoz21")
    state = {"restaurant.name": "the gardenia", "restaurant.book time": "09:00"}
    spelling = learn_spelling(
        [Dialogue("d", [Turn("The Gardenia at 9am", state=state)], schema), trip("oslo")]
    )
    assert spelling(schema["restaurant.name"], "Gardenia") == "the gardenia"
    assert spelling(schema["restaurant.name"], "Garden") == "the gardenia"
    assert spelling(schema["restaurant.name"], "Den") == "Den"
    assert spelling(schema["restaurant.book time"], "5:15 pm") == "17:15"
    assert spelling(Slot("restaurant.name"), "Gardenia") == "Gardenia"
    assert spelling(TRIP["trip.to"], "Oslo") == "Oslo"

"""Linearising conversations, and writing and parsing states."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import DONTCARE, Context, Dialogue, Schema, Slot, Turn, apply_changes
from dst_plugins.core.spelling import Spelling
from dst_plugins.seq2seq.grammar import END
from dst_plugins.seq2seq.settings import SequenceSettings
from dst_plugins.seq2seq.states import REMOVE, StateNotation
from dst_plugins.seq2seq.tasks import TASKS
from dst_plugins.seq2seq.words import Output, Passage, is_marker, pieces, spell, words_of
from dst_plugins.testing.checks import assert_fits_schema, assert_has_confidence

SCHEMA = Schema(
    [
        Slot("hotel.name"),
        Slot("hotel.price range", values=("Cheap", "Cheap, but good", "N/A")),
        Slot("guests", type="number"),
        Slot("parking", type="boolean"),
        Slot("extras", values=("cot", "late bar"), multiple=True),
    ]
)
NOTATIONS = [StateNotation(SCHEMA, whole_names, Spelling()) for whole_names in (False, True)]
AWKWARD = st.sampled_from(["__User", "__,", "__:name", "__End", ",", " ", "don't", "İ", "a|b", '"'])
TEXT = st.lists(AWKWARD | st.text(max_size=6), max_size=8).map("".join)
STATES = st.fixed_dictionaries(
    {},
    optional={
        "hotel.name": TEXT.map(lambda text: f"The {text}".strip()) | st.just(DONTCARE),
        "hotel.price range": st.sampled_from([*SCHEMA["hotel.price range"].values, DONTCARE]),
        "guests": st.integers(-99, 9999) | st.just(2.5),
        "parking": st.booleans(),
        "extras": st.lists(st.sampled_from(["cot", "late bar"]), min_size=1, unique=True) | st.just(DONTCARE),
    },
)


def output(words, finished=True):
    return Output(list(words), [-0.1] * (len(words) + finished), finished)


def task(target, **settings):
    return TASKS[target](SCHEMA, SequenceSettings(target=target, **settings), Spelling())


def unordered(state):
    return {name: set(value) if isinstance(value, list) else value for name, value in state.items()}


@given(TEXT)
def test_no_text_spells_a_marker(text):
    assert not any(map(is_marker, Passage.of(text).words))


@given(TEXT, st.integers(1, 5))
def test_pieces_lose_nothing(text, size):
    assert "".join(pieces(text, size)) == text


def test_pieces_end_with_sentences_and_keep_addresses_whole():
    assert list(pieces("Hi. Write to a.b@c.de now", 8)) == ["Hi. ", "Write to ", "a.b@c.de now"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("ann @ x . org", "Ann@x.org"),
        ("5 : 15", "5:15 PM"),
        ("st . john 's", "St. John’s"),
        ("9 : 30", "9:30"),
    ],
)
def test_words_are_spelt_as_they_were_said(words, expected):
    assert spell(words.split(), [Passage.of("Ann@x.org, 5:15 PM at St. John’s")]) == expected


def test_a_copied_number_is_taken_whole():
    passages = [Passage.of("owing -1,150")]
    assert (spell(["150"], passages), spell(["150"], passages, counts=True)) == ("1,150", "-1,150")


@given(st.sampled_from(NOTATIONS), STATES, STATES)
def test_changes_survive_writing_and_reading(notation, before, after):
    written = [passage for entry in notation.entries(before, after) for passage in notation.write(entry)]
    prediction, sound = notation.read(output(words_of(written)), written, SCHEMA, before)
    assert sound
    assert unordered(apply_changes(before, prediction.changes)) == unordered(after)

    node = notation.grammar(removals=True)
    for word in [*words_of(written), END]:
        node = node.follow(word)
        assert node is not None


@given(st.data(), st.sampled_from(NOTATIONS), STATES, st.booleans())
def test_any_output_parses_to_changes_that_fit_the_schema(data, notation, state, finished):
    words = data.draw(st.lists(st.sampled_from([*notation.words(), "__Unknown", "7", "oslo"])))
    prediction, _ = notation.read(output(words, finished), [], SCHEMA, state)
    assert_fits_schema(Context(SCHEMA, [], state), prediction)
    assert_has_confidence(prediction)


@given(st.randoms(use_true_random=False), st.sampled_from(NOTATIONS), st.booleans())
def test_whatever_the_grammar_allows_is_well_formed(rng, notation, removals):
    node, words = notation.grammar(removals), []
    while (word := rng.choice([*node.words(), *(["7"] if node.text else [])])) != END:
        node = node.follow(word)
        words.append(word)
    assert notation.read(output(words), [], SCHEMA, {})[1]
    assert removals or REMOVE not in words


def test_a_value_that_was_cut_short_is_dropped():
    words = ["__:guests", "2", "__:hotel.name", "the"]
    assert NOTATIONS[1].read(output(words, finished=False), [], SCHEMA, {})[0].changes == {"guests": 2}


@pytest.mark.parametrize(
    ("now", "changes"),
    [(output([]), {"guests": None}), (output(["oops"]), {}), (output(["__:parking"], finished=False), {})],
)
def test_only_well_formed_output_withdraws(now, changes):
    whole = task("state", whole_names=True)
    context = Context(SCHEMA, [Turn("2"), Turn("hm")], {"guests": 2})
    assert (
        whole.predict(context, whole.sources(context), [now, output(["__:guests", "2"])]).changes == changes
    )


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        (None, "__User hi __Agent for ? __User _ _ user , __Agent and ? __User 2 __Belief"),
        (1, "__Agent for ? __User _ _ user , __Agent and ? __User 2 __Belief"),
        (0, "__Agent and ? __User 2 __Belief"),
    ],
)
def test_the_context_has_the_length_asked_for(context, expected):
    turns = [Turn("Hi"), Turn("__User,", "For?"), Turn("two", "And?")]
    source = task("state", context=context).sources(Context(SCHEMA, turns))[0]
    assert words_of(source.passages) == expected.split()


@pytest.mark.parametrize("target", ["state", "changes"])
def test_training_and_tracking_read_the_same_words(target):
    turns = [Turn("a cot", state={"extras": ["cot"]}), Turn("twenty-one", "How many?", state={"guests": 21})]
    *_, (source, written) = task(target).examples(Dialogue("d", turns, SCHEMA), Random(0))
    assert source == task(target).sources(Context(SCHEMA, turns, turns[0].state))[0]
    assert written[:5] == ["__,", "__:guests", "twenty", "-", "1"]

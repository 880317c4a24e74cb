from random import Random

import pytest

from dst_plugins import Slot
from dst_plugins.generation import Field, Form, clauses, revisions
from dst_plugins.generation.casting import cast_exactly
from dst_plugins.generation.lines import Line, fill
from dst_plugins.generation.noise import Typist
from dst_plugins.generation.roles import Mention
from dst_plugins.generation.talk import Talk

pytest.importorskip("faker")

FORM = Form(
    "trip",
    [
        Field(Slot("origin"), kind="city"),
        Field(Slot("destination"), kind="city"),
        Field(Slot("cabin", values=("economy", "business", "first"))),
    ],
)


def talk_with(seed, **state):
    rng = Random(seed)
    _, (task,) = cast_exactly(FORM, rng)
    talk, roles = Talk(task, rng), {role.field.slot.name: role for role in task.roles}
    line = Line("hello")
    for name, value in state.items():
        line.sets(roles[name], (Mention(value, value),))
    talk.exchange("", line)
    return talk, roles


def state_after(talk, line):
    talk.exchange("", line)
    return talk.turns[-1].state


@pytest.mark.parametrize("seed", range(10))
def test_negation_clears_a_slot_only_if_it_holds_that_value(seed):
    talk, roles = talk_with(seed, cabin="first")
    other = clauses.rule_out(talk, roles["cabin"])
    assert "first" not in str(other)
    assert state_after(talk, other) == {"cabin": "first"}
    held = revisions.retract(talk, roles["cabin"])
    assert "first" in str(held)
    assert state_after(talk, held) == {}


def test_a_value_that_two_slots_hold_names_neither():
    talk, roles = talk_with(0, origin="Oslo", destination="Oslo")
    assert revisions.retract(talk, roles["origin"]) is None


def test_a_swap_exchanges_two_values_of_one_kind():
    talk, _ = talk_with(0, origin="Oslo", destination="Lima", cabin="first")
    state = state_after(talk, revisions.swap(talk))
    assert state == {"origin": "Lima", "destination": "Oslo", "cabin": "first"}


def test_lost_punctuation_never_turns_a_correction_into_a_negation():
    texts = {Typist(Random(seed)).type(Line("well, no, ham")).lower() for seed in range(200)}
    assert "well no, ham" in texts
    assert not any("no ham" in text for text in texts)


@pytest.mark.parametrize(
    ("phrase", "mention", "text"),
    [
        ("it's a {}", Mention("", "orange"), "it's an orange"),
        ("at the {}", Mention("", "stadium", before="the "), "at the stadium"),
        ("come on {}", Mention("", "tomorrow"), "come tomorrow"),
        ("a {} fee", Mention(40, "40", before="$"), "a $40 fee"),
    ],
)
def test_a_phrase_agrees_with_its_value(phrase, mention, text):
    assert str(fill(phrase, Random(0), {"": Line(mention)})) == text

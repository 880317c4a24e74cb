import os
import pickle
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from dst_plugins import DONTCARE, InputError, Schema, Slot
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.values import diff_states
from dst_plugins.generation import Field, Form, GeneratedDialogues, escape, load_bank

pytest.importorskip("faker")
from dst_plugins.trackers.streaming.quantities import find_worked_out
from dst_plugins.trackers.streaming.slots import describe

WINDOW = 12  # the exchanges in which a tracker looks for a value

BARE = Form(
    "bare",
    [
        Field(Slot("city"), examples=["Oslo", "Lima (Peru)"], says=[escape("fly (a/b) {x} to ") + "{}"]),
        Field(Slot("guests", type="number")),
        Field(Slot("floor", values=("1", "2", "3"), type="number")),
        Field(Slot("budget", type="number"), kind="money"),
        Field(Slot("insured", type="boolean")),
        Field(Slot("pets", values=("Yes", "No"))),
        Field(Slot("only", values=("one_way",))),
        Field(Slot("extras", multiple=True)),
        Field(Slot("price", request_only=True)),
    ],
)


@pytest.fixture(scope="module")
def bank():
    return load_bank()


@pytest.fixture(scope="module")
def varied(bank):
    return GeneratedDialogues(bank, 2000, "tests")[:]


def changes_of(dialogue):
    states = [{}, *(turn.state for turn in dialogue.turns)]
    return [diff_states(before, after) for before, after in pairwise(states)]


def check_labels(dialogue):
    """Every label has its slot's type and spelling, and its words stand in the text."""
    for index, changes in enumerate(changes_of(dialogue)):
        turns = dialogue.turns[: index + 1]
        assert turns[-1].user.strip()
        assert all(name in dialogue.schema for name in turns[-1].requested)
        for name, value in changes.items():
            slot = dialogue.schema[name]
            assert not slot.request_only
            if value in (None, DONTCARE):
                continue
            assert isinstance(value, list) == slot.multiple
            said = "\n".join(f"{t.system}\n{t.user}" for t in (turns if slot.multiple else turns[-WINDOW:]))
            for label in value if slot.multiple else [value]:
                if slot.type == "boolean":
                    assert isinstance(label, bool)
                elif slot.type == "number":
                    number, _, words = str(label).partition("|")
                    assert isinstance(label, str) == bool(words)
                    assert (words or number) in said or find_worked_out(describe(slot), number, said)
                    assert slot.parse(words or number) == parse_number(number)
                elif slot.values:
                    assert label in slot.values
                else:
                    assert label in said and label == label.strip(" ,") and "|" not in label


def test_labels_fit_the_schema_and_the_text(varied):
    for dialogue in varied:
        check_labels(dialogue)


def test_no_markup_is_left_in_the_text(varied):
    for turn in (turn for dialogue in varied for turn in dialogue.turns):
        assert not re.search(r"\{\w+\}|\[\w+=|\([a-z ]*/[a-z ]*/", f"{turn.system} {turn.user}")


def test_schemas_and_changes_vary(varied):
    sizes = {len(dialogue.schema) for dialogue in varied}
    assert min(sizes) == 1 and 20 <= max(sizes) <= 25
    turns = [changes for dialogue in varied for changes in changes_of(dialogue)]
    assert 0.2 < sum(not changes for changes in turns) / len(turns) < 0.45
    assert max(map(len, turns)) >= 4
    values = [value for changes in turns for value in changes.values()]
    assert {type(value) for value in values} == {str, int, float, bool, list, type(None)}
    assert DONTCARE in values


def test_list_items_are_removed_often_enough_to_learn(bank):
    forms = [form for form in bank if any(field.slot.multiple for field in form.fields)]
    removals = sum(
        isinstance(items, list) and set(items) < set(before.state.get(slot, ()))
        for dialogue in GeneratedDialogues(forms, 300)
        for before, after in pairwise(dialogue.turns)
        for slot, items in after.state.items()
    )
    assert removals > 30


def test_an_exact_schema_is_kept_and_needs_no_phrasings():
    dialogues = GeneratedDialogues([BARE], 500, 1, vary_schema=False)[:]
    for dialogue in dialogues:
        assert dialogue.schema == Schema(field.slot for field in BARE.fields)
        check_labels(dialogue)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    assert {name for turn in turns for name in [*turn.state, *turn.requested]} == {
        field.slot.name for field in BARE.fields
    }
    assert any("fly (a/b) {x} to Lima (Peru)" in turn.user for turn in turns)


@pytest.mark.parametrize("field", BARE.fields, ids=lambda field: field.slot.name)
@pytest.mark.parametrize("vary_schema", [False, True])
def test_a_form_may_have_one_slot_of_any_type(field, vary_schema):
    for dialogue in GeneratedDialogues([Form("one", [field])], 100, 0, vary_schema):
        assert dialogue.turns
        check_labels(dialogue)


def test_a_sentence_fills_exactly_the_slots_that_it_marks():
    fields = [
        Field(Slot("origin"), examples=["Aaa"]),
        Field(Slot("destination"), examples=["Bbb"]),
        Field(Slot("nonstop", type="boolean")),
    ]
    form = Form("trip", fields, several=["{origin} >>> {destination} [nonstop=no: with a stop]"])
    dialogues = GeneratedDialogues([form], 100, 0, vary_schema=False)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns if "Aaa >>> Bbb" in turn.user]
    assert turns
    assert all(turn.state == {"origin": "Aaa", "destination": "Bbb", "nonstop": False} for turn in turns)


def test_a_dialogue_depends_on_its_seed_and_index_alone(bank, varied):
    dialogues = pickle.loads(pickle.dumps(GeneratedDialogues(bank, 2000, "tests")))
    assert [dialogues[index] for index in (1999, 7, -2)] == [varied[1999], varied[7], varied[1998]]
    assert GeneratedDialogues(bank, 8, "other")[7].turns != varied[7].turns
    with pytest.raises(IndexError):
        dialogues[2000]


def test_another_process_generates_the_same(varied):
    code = (
        "from dst_plugins.generation import *\n"
        "print(ascii([d.turns for d in GeneratedDialogues(load_bank(), 200, 'tests')]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    output = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert output.strip() == ascii([dialogue.turns for dialogue in varied[:200]])


@pytest.mark.parametrize("forms", [[], [Form("empty", [])], [Form("odd", [Field(Slot("a"), kind="planet")])]])
def test_unusable_forms_are_refused(forms):
    with pytest.raises(InputError):
        GeneratedDialogues(forms, 1)

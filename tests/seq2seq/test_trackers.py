"""Trained models, through the public interface."""

import shutil

import pytest
import torch

from dst_plugins import DONTCARE, Context, ModelError, ModelFolder, Schema, Slot, Turn, load, track
from dst_plugins.testing import TrackerConformance


class TestConformance(TrackerConformance):
    @pytest.fixture
    def tracker(self, trained):
        return trained

    @pytest.fixture
    def dialogues(self, toy):
        return toy[:4]


def test_an_unseen_word_is_copied_in_the_users_case(trained):
    assert "mcallen" not in trained.model.vocabulary.ids
    assert trained.session().update("a trip to McAllen").state == {"trip.city": "McAllen"}


@pytest.mark.parametrize(
    ("system", "user", "state"),
    [
        ("", "we are 4711", {"guests": 4711}),
        ("", "we are seven", {"guests": 7}),
        ("A window?", "no", {"window": False}),
        ("Which cabin?", "FIRST class", {"trip.cabin": "First Class"}),
        ("Which cabin?", "any", {"trip.cabin": DONTCARE}),
    ],
)
def test_values_have_their_slots_type(trained, system, user, state):
    assert repr(trained.session().update(user, system).state) == repr(state)


def test_a_list_grows(trained):
    session = trained.session()
    session.update("add Tea")
    assert session.update("also add Cake").state == {"extras": ["Tea", "Cake"]}


def test_a_value_outlives_the_window(trained):
    session = trained.session()
    session.update("a trip to Oslo")
    for _ in range(12):
        session.update("Okay, thanks.", "One moment.")
    assert session.state["trip.city"] == "Oslo"


def test_both_ends_of_a_long_message_are_read(name, trained_folder):
    tracker = load(trained_folder(name, "changes"), device="cpu")
    tracker.model.settings.piece = 4
    message = "we are 12. " + "Okay, thanks. " * 290 + "a trip to Oslo"
    assert len(message) > 4000
    assert tracker.session().update(message).state == {"guests": 12, "trip.city": "Oslo"}


def test_a_part_of_the_schema_is_served(trained):
    session = trained.session(Schema([Slot("guests", type="number"), Slot("phone", request_only=True)]))
    session.update("a trip to Oslo")
    assert session.update("we are 3").state == {"guests": 3}


@pytest.mark.parametrize(
    "slot",
    [Slot("pet"), Slot("guests"), Slot("extras"), Slot("trip.cabin"), Slot("trip.cabin", values=("Deck",))],
)
def test_another_schema_is_refused_with_the_command_that_helps(trained, name, slot):
    with pytest.raises(ModelError, match=f"{slot.name}.*dst-plugins train configs/{name}/adapt.yml --data"):
        trained.session(Schema([slot]))


def test_a_config_that_does_not_fit_the_weights_is_refused(name, trained_folder, tmp_path):
    folder = ModelFolder.open(shutil.copytree(trained_folder(name, "state"), tmp_path / "model"))
    ModelFolder.seal(folder.path, name, folder.settings | {"network": {"width": 24}})
    with pytest.raises(ModelError, match="does not fit"):
        load(folder.path)


def test_a_whole_state_model_decodes_each_turn_once(name, trained_folder, toy, monkeypatch):
    tracker = load(trained_folder(name, "state"), device="cpu")
    write, decoded = tracker.model.write, []
    monkeypatch.setattr(tracker.model, "write", lambda sources: decoded.extend(sources) or write(sources))
    list(track(tracker, toy[:1]))
    assert len(decoded) == len(toy[0].turns)


@pytest.mark.parametrize("constrained", [False, True])
@pytest.mark.parametrize("target", ["state", "changes"])
def test_random_output_leaves_a_valid_state(untrained, toy, target, constrained):
    from dst_plugins.testing.checks import assert_fits_schema

    contexts = [Context(d.schema, [Turn(d.turns[0].user)], d.turns[1].state) for d in toy[:20]]
    predictions = untrained(target=target, constrained=constrained, beams=1).tracker().predict(contexts)
    for context, prediction in zip(contexts, predictions, strict=True):
        assert_fits_schema(context, prediction)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_cuda_agrees_with_the_cpu(name, trained_folder, toy):
    states = [
        [turns[-1].state for _, turns in track(load(trained_folder(name, "changes"), device), toy[:50])]
        for device in ("cpu", "cuda")
    ]
    assert states[0] == states[1]

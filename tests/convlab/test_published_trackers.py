"""The four published trackers inside ConvLab's own agents and simulator."""

from itertools import islice
from pathlib import Path

import pytest

import dst_convlab
from dst_plugins import Schema, load
from dst_plugins.data import read_dialogues
from dst_plugins.training import Recipe, train

TINY_MODELS = Path(__file__).parents[1] / "core" / "formats" / "1"
SEQUENCE = {"beams": 1, "max_output": 12, "max_input": 48, "constrained": True}
SIZES = {
    "pointer-generator": SEQUENCE | {"network": {"width": 8, "hidden": 8, "attention": 8}},
    "transformer": SEQUENCE | {"network": {"width": 8, "heads": 2, "encoder_layers": 1, "decoder_layers": 1}},
    "comer": {"width": 8, "layers": 1, "max_steps": 4},
    "trippy": {},
}


@pytest.mark.parametrize("name", SIZES)
def test_in_a_pipeline_it_fills_the_belief_state_and_borrows_requests(name):
    from convlab.dialog_agent import PipelineAgent
    from convlab.policy import Policy

    class AsksForTheArea(Policy):
        def predict(self, state):
            return "Which area?"

    slots = {
        slot.short_name: {
            "description": slot.description,
            "is_categorical": bool(slot.values),
            "possible_values": slot.values,
        }
        for slot in Schema.load("woz2")
    }
    empty = {"food": "", "area": "", "price range": ""}
    ontology = {"domains": {"restaurant": {"slots": slots}}, "state": {"restaurant": empty}}
    dst = dst_convlab.StateTracker(str(TINY_MODELS / name), "cpu", ontology)
    agent = PipelineAgent(None, dst, AsksForTheArea(), None, "sys")
    agent.response("we want Greek food")
    agent.response("the north")
    assert dst.state["belief_state"] == {"restaurant": empty | {"food": "Greek", "area": "north"}}
    assert dst.state["user_action"] == [["inform", "restaurant", "area", "north"]]
    agent.response("What is the phone number?")
    assert dst.state["request_state"] == {"restaurant": {"phone": 0}}


@pytest.fixture(scope="module")
def multiwoz(data_dir):
    return list(islice(read_dialogues(data_dir / "multiwoz21" / "data.zip", "validation"), 8))


@pytest.mark.parametrize("name", SIZES)
def test_a_barely_trained_model_gets_through_a_simulated_dialogue(
    name, simulation, multiwoz, letter_encoder, tmp_path, monkeypatch
):
    """Whatever it writes, ConvLab's policy, database and evaluator can take it."""
    encoder = {"encoder": str(letter_encoder)} if name in ("comer", "trippy") else {}
    recipe = {"tracker": name, "model": SIZES[name] | encoder, "training": {"steps": 1, "batch_size": 1}}
    tracker = load(train(Recipe.from_dict(recipe), tmp_path / name, dialogues=multiwoz, device="cpu"), "cpu")
    predict, heard = tracker.predict, []
    monkeypatch.setattr(tracker, "predict", lambda cs: heard.append(cs[0].turns[-1].user) or predict(cs))
    [outcome] = simulation.run(dst_convlab.StateTracker(tracker), [0], seed=1)
    assert len(heard) > 1
    assert heard == [turn["user"] for turn in outcome.turns]

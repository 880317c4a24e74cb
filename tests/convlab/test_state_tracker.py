"""`StateTracker` in ConvLab's own agents. None of this needs ConvLab's data."""

import copy
import json
import pickle
import re
from pathlib import Path

import pytest

import dst_convlab
from dst_plugins import Act, InputError, ModelError, Prediction, Schema, Slot, Tracker, Turn

BAKERY = {
    "domains": {
        "cake": {
            "slots": {
                "price": {"description": "what the cake costs"},
                "flavour": {"is_categorical": True, "possible_values": ["Lemon", "Chocolate"]},
                "day": {"description": "day to collect the cake"},
            }
        }
    },
    "state": {"cake": {"day": "", "flavour": ""}},
}


class Pairs(Tracker):
    """Reads `hotel.area=north; hotel.stars=; hotel.phone?`."""

    predicts_requests = True

    def __init__(self):
        self.contexts = []

    def predict(self, contexts):
        [context] = contexts
        self.contexts.append(context)
        parts = context.turns[-1].user.split("; ")
        changes = {name: value or None for name, value in (part.split("=") for part in parts if "=" in part)}
        return [Prediction(changes, [p[:-1] for p in parts if p.endswith("?")], dict.fromkeys(changes, 0.5))]


class FixedSlots(Pairs):
    predicts_requests = False
    schema = Schema.load("multiwoz21")

    def check_schema(self, schema):
        if schema != self.schema:
            raise ModelError("train it")


@pytest.fixture
def model():
    return Pairs()


@pytest.fixture
def dst(model):
    return dst_convlab.StateTracker(model)


def pipeline(dst, nlu=None):
    from convlab.dialog_agent import PipelineAgent
    from convlab.policy import Policy

    class AsksForStars(Policy):
        def predict(self, state):
            return [["request", "hotel", "stars", ""]]

    return PipelineAgent(nlu, dst, AsksForStars(), None, "sys")


def filled(state):
    slots = state["belief_state"]
    return {f"{domain}.{slot}": v for domain in slots for slot, v in slots[domain].items() if v}


def test_starts_with_convlabs_own_slots_in_order_and_empty(dst):
    from convlab.dst import DST
    from convlab.util.multiwoz.state import default_state

    expected = default_state()
    expected["belief_state"]["hotel"].update(stars="", internet="", type="")
    assert isinstance(dst, DST)
    assert dst.state == expected
    assert json.dumps(dst.state["belief_state"]) == json.dumps(expected["belief_state"])


def test_fills_the_belief_state_the_acts_and_the_requests(dst):
    dst.update("hotel.stars=4; hotel.name=Avalon; police.address?")
    state = dst.update("hotel.stars=4; hotel.name=; train.leave at=5:15 pm; hotel.phone?")
    assert state is dst.state
    assert filled(state) == {"hotel.stars": "4", "train.leave at": "17:15"}
    assert ["inform", "train", "leave at", "17:15"] in state["user_action"]
    assert ["request", "hotel", "phone", ""] in state["user_action"]
    assert "name" not in [slot for _, _, slot, _ in state["user_action"]]
    assert state["request_state"] == {"police": {"address": 0}, "hotel": {"phone": 0}}
    assert dst.info_dict["confidence"] == {"hotel.name": 0.5, "train.leave at": 0.5}


def test_direct_calls_build_the_history(dst, model):
    dst.update("yes")
    dst.update("yes")
    dst.update_turn("Which area?", "north")
    dst.state["history"] += [["sys", "Stars?"], ["user", "four"]]
    dst.update("four")
    expected = [Turn("yes"), Turn("yes"), Turn("north", "Which area?"), Turn("four", "Stars?")]
    assert model.contexts[-1].turns == expected


def test_in_a_pipeline_without_an_nlu(dst, model):
    agent = pipeline(dst)
    agent.response("hotel.area=north")
    agent.response("")
    asked = Turn("", "What stars would you like for the hotel?", (Act("request", "hotel.stars"),))
    assert model.contexts[-1].turns == [Turn("hotel.area=north"), asked]
    assert (filled(dst.state), dst.state["user_action"]) == ({"hotel.area": "north"}, [])
    agent.init_session()
    assert filled(dst.state) == {}


def test_in_a_pipeline_with_an_nlu_it_reads_the_text_and_keeps_the_other_acts(dst):
    from convlab.nlu import NLU

    class Mishears(NLU):
        def predict(self, utterance, context):
            return [["inform", "hotel", "area", "east"], ["thank", "general", "", ""]]

    pipeline(dst, Mishears()).response("hotel.area=north")
    assert filled(dst.state) == {"hotel.area": "north"}
    assert dst.state["user_action"] == [["inform", "hotel", "area", "north"], ["thank", "general", "", ""]]


@pytest.mark.parametrize("through_an_agent", [True, False])
def test_acts_without_text_are_believed(dst, through_an_agent):
    acts = [
        ["inform", "hotel", "area", "east"],
        ["inform", "hotel", "", ""],
        ["request", "hotel", "phone", ""],
    ]
    hear = pipeline(dst).response if through_an_agent else dst.update
    hear("hotel.stars=4")
    hear(acts)
    assert filled(dst.state) == {"hotel.area": "east", "hotel.stars": "4"}
    assert (dst.state["user_action"], dst.state["request_state"]) == (acts, {"hotel": {"phone": 0}})


@pytest.mark.parametrize("bad", [7, [["inform", "hotel"]], "x" * 50_001], ids=["number", "act", "too long"])
def test_a_refused_turn_leaves_the_state_as_it_was(dst, bad):
    before = copy.deepcopy(dst.update("hotel.stars=4"))
    with pytest.raises(InputError):
        dst.update(bad)
    assert dst.state == before


def test_state_replace_rewinds_the_conversation(dst, model):
    agent = pipeline(dst)
    agent.response("hotel.area=north")
    saved = agent.state_return()
    agent.response("hotel.stars=4")
    agent.state_replace(saved)
    agent.response("hotel.parking=yes")
    assert filled(dst.state) == {"hotel.area": "north", "hotel.parking": "yes"}
    assert [turn.user for turn in model.contexts[-1].turns] == ["hotel.area=north", "hotel.parking=yes"]


def test_a_cached_state_goes_on_in_another_tracker(dst, model):
    dst.update("hotel.area=north")
    other = dst_convlab.StateTracker(model)
    other.from_cache(json.loads(json.dumps(dst.to_cache())))
    assert filled(other.update("hotel.stars=4")) == {"hotel.area": "north", "hotel.stars": "4"}
    assert model.contexts[-1].state == {"hotel.area": "north"}


def test_a_deep_copy_has_its_own_state_and_the_same_model(dst, model):
    dst.update("hotel.area=north")
    twin = copy.deepcopy(dst)
    assert filled(twin.update("hotel.stars=4")) == {"hotel.area": "north", "hotel.stars": "4"}
    assert filled(dst.state) == {"hotel.area": "north"}
    assert len(model.contexts) == 2


def test_the_default_tracker_survives_the_pickling_that_worker_processes_need():
    dst = dst_convlab.StateTracker()
    dst.update("I need a train to Ely.")
    twin = pickle.loads(pickle.dumps(dst))
    assert filled(twin.update("On Monday, please.")) == {"train.destination": "ely", "train.day": "monday"}


def test_a_tracker_of_fixed_slots_borrows_requests_but_keeps_its_own_beliefs():
    dst = dst_convlab.StateTracker(FixedSlots())
    dst.update("I am looking for a cheap restaurant in the centre.")
    state = dst.update_turn("Zizzi is a cheap restaurant in the centre.", "What is their phone number?")
    assert state["user_action"] == [["request", "restaurant", "phone", ""]]
    assert filled(state) == {}


def test_a_tracker_of_other_slots_refuses():
    with pytest.raises(ModelError, match="train it"):
        dst_convlab.StateTracker(FixedSlots(), ontology=BAKERY)


@pytest.mark.parametrize("as_file", [True, False])
def test_any_ontology(model, tmp_path, as_file):
    (tmp_path / "bakery.json").write_text(json.dumps(BAKERY))
    dst = dst_convlab.StateTracker(model, ontology=tmp_path / "bakery.json" if as_file else BAKERY)
    state = dst.update("cake.flavour=Lemon; cake.price?")
    assert json.dumps(state["belief_state"]) == '{"cake": {"day": "", "flavour": "Lemon"}}'
    assert state["user_action"] == [["inform", "cake", "flavour", "Lemon"], ["request", "cake", "price", ""]]
    assert dst.schema["cake.flavour"] == Slot("cake.flavour", values=("Lemon", "Chocolate"))


@pytest.mark.parametrize(
    ("first", "wish", "kept"),
    [
        ("Yes", "cake.flavour=Chocolate", False),
        ("Yes", "cake.flavour=Lemon", True),
        ("Yes", "cake.flavour=dontcare", True),
        ("Yes", "cake.day=Monday", True),
        ("The Sunrise, please", "cake.flavour=Chocolate", True),
    ],
)
def test_an_offer_that_the_user_never_named_gives_way_to_a_wish_it_cannot_meet(tmp_path, first, wish, kept):
    class Accepts(Pairs):
        def predict(self, contexts):
            return (
                [Prediction({"cake.name": "sunrise"})]
                if contexts[0].turns[-1].system
                else super().predict(contexts)
            )

    (tmp_path / "ontology.json").write_text(
        json.dumps(BAKERY | {"state": {"cake": {"name": "", "flavour": "", "day": ""}}})
    )
    (tmp_path / "cake_db.json").write_text('[{"name": "Sunrise", "flavour": "lemon"}]')
    dst = dst_convlab.StateTracker(Accepts(), ontology=tmp_path)
    assert filled(dst.update_turn("How about the Sunrise?", first)) == {"cake.name": "Sunrise"}
    assert ("cake.name" in filled(dst.update(wish))) == kept


@pytest.mark.parametrize(
    ("ontology", "message"), [("absent", "datasets/ConvLab/absent"), ({"slots": {}}, "not a unified-format")]
)
def test_a_bad_ontology_is_refused(model, ontology, message):
    with pytest.raises(InputError, match=message):
        dst_convlab.StateTracker(model, ontology=ontology)


def test_a_built_in_corpus_keeps_its_built_in_slots(dst, model, data_dir):
    multiwoz = dst_convlab.StateTracker(model, ontology=data_dir / "multiwoz21")
    assert multiwoz.schema == dst.schema
    assert multiwoz.schema.slots[:-1] == Schema.load("multiwoz21").slots
    assert json.dumps(multiwoz.state) == json.dumps(dst.state)
    woz = dst_convlab.StateTracker(model, ontology=data_dir / "woz2" / "data.zip")
    assert woz.schema == Schema.load("woz2")
    assert len(woz.state["belief_state"]["restaurant"]) == 7


def test_the_manuals_example():
    manual = (Path(__file__).parents[2] / "docs" / "convlab.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], names)
    assert filled(names["state"]) == {"train.destination": "ely", "train.day": "monday"}
    assert names["state"]["request_state"] == {"train": {"duration": 0}}

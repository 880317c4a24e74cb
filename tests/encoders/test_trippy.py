from random import Random

import pytest
import torch

from dst_plugins import Act, Context, Dialogue, Schema, Slot, Turn, load
from dst_plugins.trackers.trippy.decoding import Decoder
from dst_plugins.trackers.trippy.gates import Gate
from dst_plugins.trackers.trippy.learner import TripPyLearner
from dst_plugins.trackers.trippy.memory import InformMemory
from dst_plugins.trackers.trippy.network import Logits
from dst_plugins.trackers.trippy.settings import Settings


@pytest.fixture(scope="module")
def learner(tiny_encoder, corpus):
    """With the paper's settings."""
    return TripPyLearner(Settings(encoder=str(tiny_encoder)), corpus[:100], None)


def likeliest_gate(trippy, context, slot):
    with torch.no_grad():
        logits = trippy.network.logits(trippy.reader.collate([trippy.reader(context)]))
    return Gate(logits.gates[0, trippy.reader.index[slot]].argmax().item())


def test_an_offer_is_copied_from_the_inform_memory(trippy):
    context = Context(trippy.schema, [Turn("fine", "How about Porto?")])
    assert likeliest_gate(trippy, context, "trip.destination") == Gate.INFORM
    assert trippy.predict([context])[0].changes == {"trip.destination": "Porto"}


def test_the_hosts_acts_fill_the_inform_memory_first(trippy):
    acts = [Act("offer", "trip.destination", "Ulan Bator")]
    assert trippy.session().update("fine", "How about Porto?", acts).state == {
        "trip.destination": "Ulan Bator"
    }


def test_a_reference_is_copied_from_the_hosts_state(trippy):
    context = Context(trippy.schema, [Turn("a room there too")], {"trip.destination": "Ulan Bator"})
    assert likeliest_gate(trippy, context, "hotel.city") == Gate.REFER
    assert trippy.predict([context])[0].changes == {"hotel.city": "Ulan Bator"}


def test_a_reference_sees_what_the_same_turn_has_set(trippy):
    read = trippy.reader(Context(trippy.schema, [Turn("a room in Oslo please")], {"hotel.city": "Rome"}))
    with torch.no_grad():
        logits = Logits(*(head[0].numpy() for head in trippy.network.logits(trippy.reader.collate([read]))))
    logits.gates[trippy.reader.index["trip.destination"], Gate.REFER] = 100
    updates = Decoder(trippy.reader, read, logits, trippy.network.choices).updates()
    assert updates["trip.destination"].value == updates["hotel.city"].value == "Oslo"


def test_an_item_is_taken_off_a_list(trippy):
    session = trippy.session(state={"trip.extras": ["wifi", "lunch"]})
    assert session.update("drop wifi").state == {"trip.extras": ["lunch"]}
    assert session.update("drop lunch").state == {}


def test_the_inform_memory_takes_the_longest_known_value_in_whole_words():
    memory = InformMemory({"food": ["european", "modern european", "thai"], "time": ["9"]})
    assert memory(Turn("", "It is Modern European, not Thailand's, at 9:15")) == {"food": "Modern European"}
    assert memory(Turn("", "Sorry.", (Act("nooffer", "food", "thai"),))) == {}


@pytest.mark.parametrize(
    ("system", "user", "gate"),
    [
        ("How about Porto?", "yes, Porto", Gate.SPAN),
        ("How about Porto?", "fine", Gate.INFORM),
        ("Where?", "there too", Gate.REFER),
    ],
)
def test_labels_prefer_a_span_then_an_inform_then_a_reference(learner, system, user, gate):
    first = Turn("a room in Porto", state={"hotel.city": "Porto"})
    second = Turn(user, system, state={"hotel.city": "Porto", "trip.destination": "Porto"})
    [_, example] = learner.encode(Dialogue("d", [first, second], learner.slots), Random(0))
    assert {slot: label.gate for slot, label in example.labels.items()} == {"trip.destination": gate}


def test_a_value_that_cannot_be_pointed_to_trains_as_keep(learner):
    dialogue = Dialogue("d", [Turn("the cheap class", state={"trip.cabin": "Economy"})], learner.slots)
    assert learner.encode(dialogue, Random(0))[0].labels["trip.cabin"].gate == Gate.KEEP


def test_no_gate_is_taught_for_a_repeated_value(learner):
    turns = [Turn(user, state={"hotel.city": "Porto"}) for user in ("in Porto", "thanks", "yes, Porto")]
    examples = learner.encode(Dialogue("d", turns, learner.slots), Random(0))
    assert [example.unlabelled for example in examples] == [[], [], ["hotel.city"]]


def test_the_input_is_user_system_then_history_newest_first_up_to_a_bound(learner):
    turns = [Turn("wifi", "lunch")] * 1000 + [Turn("two", "three"), Turn("yes", "no")]
    ids = learner.reader(Context(learner.slots, turns)).ids
    shown = " ".join(map(learner.reader.tokenizer.backend.id_to_token, ids))
    assert shown.startswith("[CLS] yes [SEP] no [SEP] two [SEP] three [SEP] wifi [SEP] lunch")
    assert 178 < len(ids) <= 180


def test_a_span_from_the_history_does_not_undo_a_reset(fit):
    """This model learns to fill an empty slot from any turn, as late labels teach."""
    schema, dialogues = Schema([Slot("city")]), []
    for city in "Porto", "Bergen":
        thanks = Turn("Okay, thanks.", state={"city": city})
        for turns in (
            [Turn(f"we fly to {city}", state={"city": city})],
            [Turn(f"we fly to {city}", state={}, unknown=("city",)), thanks],
            [Turn(f"fly to {city}", state={}), thanks],
        ):
            dialogues.append(Dialogue(city, turns, schema))
    tracker = load(fit("trippy", 120, dialogues, resets=0))
    labelled_late = tracker.session(turns=[Turn("fly to Porto")])
    assert labelled_late.state == {}
    assert labelled_late.update("Okay, thanks.").state == {"city": "Porto"}
    reset = tracker.session(turns=[Turn("we fly to Porto")])
    assert reset.state == {"city": "Porto"}
    reset.state = {}
    assert reset.update("Okay, thanks.").state == {}

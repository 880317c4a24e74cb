import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
import torch

from dst_plugins import Context, Dialogue, Schema, Slot, Turn, load
from dst_plugins.core.spelling import Spelling
from dst_plugins.trackers.comer.attention import attention_maps
from dst_plugins.trackers.comer.decoding import Line
from dst_plugins.trackers.comer.inputs import Input, collate
from dst_plugins.trackers.comer.learner import ComerLearner
from dst_plugins.trackers.comer.settings import Settings
from dst_plugins.trackers.comer.tracker import Comer

ABLATIONS = ["hierarchical_attention", "mlp", "share_parameters", "local_order", "nested", "block_gradients"]


@pytest.fixture
def make(tiny_encoder, corpus):
    """An untrained learner, by default with the paper's settings at a small width."""

    def make(dialogues=corpus[:50], **settings):
        torch.manual_seed(0)
        return ComerLearner(
            Settings(encoder=str(tiny_encoder), width=16, dropout=0, **settings), dialogues, None
        )

    return make


def batch_of(learner, dialogues):
    return learner.collate([learner.encode(dialogue, Random(0)) for dialogue in dialogues])


@pytest.mark.parametrize("blocked", [True, False])
def test_blocked_gradients_are_zero(make, corpus, blocked):
    """With the last of the four vectors cut off from the MLP, only the first three could pass a gradient."""
    learner = make(block_gradients=blocked)
    decoder = learner.module.decoder
    decoder.relation[0].weight.data[:, 3 * 16 :] = 0
    learner.module(batch_of(learner, corpus[:2]))["loss"].backward()
    below = [
        *decoder.lstm.parameters(),
        *decoder.attention.parameters(),
        *learner.module.encoders.parameters(),
    ]
    assert any(weights.grad.any() for weights in below) != blocked
    assert decoder.relation[0].weight.grad[:, : 3 * 16].any()


def test_decoder_steps_are_the_same_for_3_and_300_slots(fit):
    turns = [Turn("we fly to Porto", state={"trip.destination": "Porto"})]
    steps = []
    for size in 3, 300:
        schema = Schema([Slot("trip.destination"), *(Slot(f"d{n % 9}.s{n}") for n in range(size - 1))])
        tracker = load(fit("comer", 80, [Dialogue("d", turns, schema)], width=32, layers=1, mlp=False))
        calls = []
        tracker.network.decoder.register_forward_hook(
            lambda _, inputs, __, calls=calls: calls.append(len(inputs[0]))
        )
        assert tracker.session().update("we fly to Porto").state == {"trip.destination": "Porto"}
        steps.append(calls)
    assert steps[0] == steps[1] == [1] * 6  # one row at a time: a token and the end, at each level


def test_the_encoder_is_frozen_and_an_utterance_is_encoded_once(make, corpus):
    learner, calls = make(), []
    encoder, batch = learner.module.features.encoder, batch_of(learner, corpus[:2])
    first = learner.module.train()(batch)["loss"]
    encoder.register_forward_hook(lambda *_: calls.append(1))
    assert learner.module(batch)["loss"] == first
    assert not calls
    assert not any(weights.requires_grad for weights in encoder.parameters())


@pytest.mark.parametrize("copying", [False, True])
def test_padding_changes_nothing(make, corpus, copying):
    learner = make(copying=copying)
    apart = sum(learner.module.eval()(batch_of(learner, [dialogue]))["loss"] for dialogue in corpus[:3])
    torch.testing.assert_close(learner.module(batch_of(learner, corpus[:3]))["loss"], apart)


def test_generating_and_copying_share_one_distribution(comer):
    network = comer.network
    memory = network.remember(
        collate([Input(network.vocabulary, Turn(text), {}) for text in ("to Oslo", "")])
    )
    odds = (
        network.step(torch.full((2, 1), network.vocabulary.start), torch.zeros(2, 64), memory)
        .log_odds[:, 0]
        .exp()
    )
    torch.testing.assert_close((odds * (network.candidates(memory) >= 0)).sum(1), torch.ones(2))


def test_the_belief_is_ordered_by_frequency_and_its_marks_are_not_text(make):
    schema = Schema(map(Slot, ["inn.day", "inn.name", "bus.day"]))
    filled = [["inn.name"]] * 3 + [["inn.day"]] + [["bus.day"]] * 3
    dialogues = [Dialogue("d", [Turn("", state=dict.fromkeys(names, "x"))], schema) for names in filled]
    state = {"bus.day": "dontcare", "inn.day": "4", "inn.name": "a, b"}

    vocabulary = make(dialogues).vocabulary
    belief = vocabulary.write_belief(state)
    shown = " ".join(map(vocabulary.show, belief)).replace(" ##", "")
    assert shown == "[CLS] inn - name , a , b ; day , 4 ; bus - day , do not care ; [SEP]"
    assert belief.count(vocabulary.comma) == 3
    assert list(make(dialogues, local_order=False).vocabulary.paths) == ["inn.day", "inn.name", "bus.day"]


@pytest.mark.parametrize("switch", ABLATIONS)
def test_each_ablation_trains_and_tracks(make, corpus, switch):
    learner = make(max_steps=4, **{switch: False})
    learner.module(batch_of(learner, corpus[:2]))["loss"].backward()
    assert all(weights.grad is not None for weights in learner.module.parameters() if weights.requires_grad)
    learner.module.eval()
    learner.tracker().session().update("we fly to Oslo please")


def test_a_malformed_or_unfinished_value_leaves_the_slot_as_it_was(comer):
    vocabulary, grammar = comer.network.vocabulary, comer.grammar(comer.schema)
    read, path = Input(vocabulary, Turn("to Oslo"), {"trip.cabin": "Economy"}), vocabulary.paths["trip.cabin"]
    business, wifi = vocabulary.tokenizer("business wifi").ids

    def changes(tokens, ended=True):
        return comer._changes(read, grammar, [Line(0, path, 1, tokens, [1], ended)]).changes

    assert changes([business]) == {"trip.cabin": "Business"}
    assert changes([business], ended=False) == {}
    for tokens in [wifi], [path[0]], [vocabulary.start], [business, vocabulary.next_item, business]:
        assert changes(tokens) == {}


def test_constrained_decoding_invents_no_value_even_untrained(make, corpus):
    learner = make(constrained=True)
    learner.module.eval()
    contexts = [Context(dialogue.schema, dialogue.turns[:1]) for dialogue in corpus[:30]]
    values = [
        (context.turns[0], value)
        for context, prediction in zip(
            contexts, Comer(learner.module, Spelling()).predict(contexts), strict=True
        )
        for slot, value in prediction.changes.items()
        if slot in ("trip.destination", "hotel.city") and value != "dontcare"
    ]
    assert values
    assert all(value in turn.user or value in turn.system for turn, value in values)


def test_writing_the_whole_state_spares_a_value_that_it_cannot_repeat(fit):
    schema = Schema([Slot("city")])
    dialogues = [
        Dialogue("d", [Turn(user, state={"city": city}) for user, city in turns], schema)
        for one, other in [("Porto", "Bergen"), ("Bergen", "Porto")]
        for turns in ([(one, one), ("thanks", one), ("", one), (other, other)],)
    ]
    tracker = load(fit("comer", 150, dialogues, width=32, layers=1, mlp=False, resets=0))
    context = Context(schema, [Turn("thanks")], {"city": "Ulan Bator"})
    with tracker.running():
        assert tracker._predict([context])[0].changes
    assert tracker.predict([context])[0].changes == {}
    assert tracker.predict([replace(context, turns=[Turn("Bergen")], state={"city": "Porto"})])[
        0
    ].changes == {"city": "Bergen"}


def test_attention_has_a_distribution_for_each_slot_and_source(comer):
    context = Context(comer.schema, [Turn("fine", "How about Porto?")], {"trip.guests": 2})
    maps = attention_maps(comer, context)
    assert [one.source for one in maps] == ["system", "user", "belief"]
    assert maps[1].tokens == ["[CLS]", "fine", "[SEP]"]
    for one in maps:
        assert list(one.rows) == ["trip.destination"]
        assert sum(one.rows["trip.destination"]) == pytest.approx(1)


def test_the_command_draws_attention_and_keeps_markup_as_text(comer_folder):
    command = [
        sys.executable,
        "-m",
        "dst_plugins.trackers.comer",
        comer_folder,
        "hi",
        "How about Porto? <b>",
        "fine",
    ]
    page = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    assert "<span>porto</span>" in page
    assert "<span>&lt;</span>" in page

"""The mechanisms, on random weights."""

from itertools import product
from random import Random

import pytest
import torch

from dst_plugins import Context, Turn, load
from dst_plugins.seq2seq.search import beam_search, search
from dst_plugins.seq2seq.vocabulary import END_ID, START_ID, pad


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


@pytest.fixture(params=[{}, {"coverage": False, "pointer": False, "read_copies": False, "layers": 2}])
def learner(request, name, untrained):
    foreign = ("coverage", "layers") if name == "transformer" else ("pointer",)
    learner = untrained(network={key: value for key, value in request.param.items() if key not in foreign})
    for parameter in learner.module.parameters():  # some start at zero, which would hide their part
        parameter.data += 0.1 * torch.randn_like(parameter)
    return learner


@pytest.fixture
def turns(learner, toy):
    return [turn for dialogue in toy[30:32] for turn in learner.encode(dialogue, Random(0))]


def stepwise(network, source, choose, steps):
    """The ids that `choose` takes from one source's distributions, with their log-probabilities."""
    memory, past = network.encode(pad([source]))
    ids, scores = [START_ID], []
    while len(scores) < steps and ids[-1] != END_ID:
        chances, past = network.step(torch.tensor([ids[-1:]]), memory, past)
        ids.append(int(choose(chances[0, 0], len(scores))))
        scores.append(chances[0, 0, ids[-1]].log().item())
    return ids[1:], scores


def test_the_mixed_distribution_sums_to_one(learner, turns):
    network = learner.module
    memory, past = network.encode(pad([turn.source for turn in turns]))
    chances, _ = network.step(torch.full((len(turns), 1), START_ID), memory, past)
    assert torch.allclose(chances.sum(-1), torch.ones(len(turns), 1))
    copies = getattr(network.settings, "pointer", True)
    assert (chances[..., network.generated :].sum() > 0) == copies


def test_beam_one_is_greedy(learner, turns):
    found = beam_search(learner.module, pad([turn.source for turn in turns]), beams=1, steps=8)
    for turn, hypothesis in zip(turns, found, strict=True):
        ids, scores = stepwise(learner.module, turn.source, lambda chances, _: chances.argmax(), 8)
        assert hypothesis.ids == ids
        assert hypothesis.scores == pytest.approx(scores, abs=1e-4)


def test_a_wide_beam_finds_the_likeliest_output(learner, turns):
    network, source = learner.module, turns[0].source
    choices = sorted({*range(network.generated), *(source[1] if getattr(network, "pointer", 1) else ())})
    scored = [stepwise(network, source, lambda _, i, ids=ids: ids[i], 2) for ids in product(choices, choices)]
    [found] = beam_search(network, pad([source]), beams=len(choices), steps=2)
    assert found.ids == max(scored, key=lambda pair: sum(pair[1]))[0]


def test_trying_greedy_search_first_changes_nothing(name, trained_folder, toy):
    with torch.enable_grad():
        model = load(trained_folder(name, "state"), "cpu").model
    messages = [dialogue.turns[0].user for dialogue in toy[:8]]
    muddled = [" ".join(Random(seed).sample(" ".join(messages).split(), 6)) for seed in range(40)]
    sources = [model.task.sources(Context(toy[0].schema, [Turn(text)]))[0] for text in messages + muddled]
    arrays = [model.vocabulary.encode(source).source for source in sources]
    greedy, wide, found = (
        [hypothesis.ids for hypothesis in find(model.network, given, beams, 16)]
        for find, given, beams in [
            (beam_search, pad(arrays), 1),
            (beam_search, pad(arrays), 5),
            (search, arrays, 5),
        ]
    )
    assert found == wide != greedy


def test_padding_changes_nothing(learner, turns):
    assert len({turn.source.shape for turn in turns}) > 1
    together = beam_search(learner.module, pad([turn.source for turn in turns]), beams=3, steps=8)
    for turn, hypothesis in zip(turns, together, strict=True):
        [alone] = beam_search(learner.module, pad([turn.source]), beams=3, steps=8)
        assert hypothesis.ids == alone.ids
        assert hypothesis.scores == pytest.approx(alone.scores, abs=1e-4)


def test_cached_decoding_scores_as_teacher_forcing_does(name, untrained, toy):
    learner = untrained()
    if name == "pointer-generator":
        learner.module.coverage.normal_()
    turns = learner.encode(toy[30], Random(0))
    scores = [
        score
        for turn in turns
        for score in stepwise(learner.module, turn.source, lambda _, i, t=turn: t.target[1, i], 99)[1]
    ]
    perplexity = learner.module(learner.collate([turns]))["perplexity"]
    assert perplexity.log().item() == pytest.approx(-sum(scores) / len(scores), abs=1e-4)


def test_buckets_do_not_change_the_loss(learner, turns):
    whole = learner.module(learner.collate([turns]))
    learner.model.settings.buckets = 3
    batch = learner.collate([turns])
    assert len(batch["buckets"]) == 3
    torch.testing.assert_close(learner.module(batch), whole)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_half_precision_is_close(learner, turns, dtype):
    batch = learner.collate([turns])
    with torch.autocast("cpu", dtype):
        half = learner.module(batch)["loss"]
        assert len(beam_search(learner.module, batch["buckets"][0][0], beams=2, steps=3)) == len(turns)
    assert half.item() == pytest.approx(learner.module(batch)["loss"].item(), rel=0.02)


@pytest.mark.parametrize("name", ["pointer-generator"])
def test_coverage_sums_the_attention_so_far_and_steers_the_next(learner, turns):
    network = learner.module
    memory, past = network.encode(pad([turns[0].source]))
    steps = torch.full((1, 1, 3), START_ID)
    decoded = network.decode(steps, steps, memory, past)
    if network.coverage is None:
        assert decoded.penalty is None
        return
    assert torch.allclose(decoded.past[-1], decoded.attention.sum(1))
    network.coverage.zero_()
    blind = network.decode(steps, steps, memory, past).attention
    assert torch.equal(blind[:, 0], decoded.attention[:, 0])
    assert not torch.equal(blind[:, 1], decoded.attention[:, 1])


def test_positions_are_sinusoidal():
    from dst_plugins.trackers.transformer.network import positions

    angles = torch.tensor([3, 3 / 100])
    expected = torch.stack([angles.sin(), angles.cos()], -1).flatten()
    assert torch.allclose(positions(2, torch.empty(5, 4))[1], expected)

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import dst_plugins
from dst_plugins import Context, Dialogue, ModelFolder, Turn, track
from dst_plugins.evaluation.speed import conversations
from dst_plugins.trackers.streaming.text import CAPITAL
from dst_plugins.training import Recipe, train

torch = pytest.importorskip("torch")

from dst_plugins.trackers.streaming.layout import Operation  # noqa: E402
from dst_plugins.trackers.streaming.training.learner import StreamingLearner, StreamingSettings  # noqa: E402

STATES = [
    {"name": "Jo Li", "gear": ["map"]},
    {"name": "Jo Li", "gear": ["map", "helmet"], "kayaks": 2},
    {"gear": ["helmet"], "kayaks": 2, "lake": "dontcare"},
]
TEXTS = [
    ("", "I'm Jo Li, and need a map"),
    ("Two kayaks?", "yes, and a helmet"),
    ("Lake?", "any; no map, no name"),
]


def learner(**settings):
    settings = StreamingSettings(**{"mask_tokens": 0, "hide_slots": 0, **settings})
    made = StreamingLearner(settings, [], dst_plugins.find_model("streaming")[1])
    made.module.eval()
    return made


@pytest.fixture
def dialogue(hire):
    return Dialogue(
        "d", [Turn(user, system, state=s) for (system, user), s in zip(TEXTS, STATES, strict=True)], hire
    )


def operations(example, schema):
    return [
        {slot.name: Operation(code).name for slot, code in zip(schema, row, strict=True) if code > 0}
        for row in example.operations
    ]


def test_labels_name_each_operation_and_its_words(dialogue, hire):
    example = learner().encode(dialogue, Random(0))
    assert operations(example, hire) == [
        {"name": "SET", "gear": "SET"},
        {"kayaks": "SET", "gear": "ADD"},
        {"name": "CLEAR", "lake": "DONTCARE", "gear": "REMOVE"},
    ]
    tokens, said = example.tokens, []
    for value in example.values:
        [(turn, first, last)] = value.mentions
        first, last = tokens.starts[turn] + first, tokens.starts[turn] + last
        said.append(TEXTS[turn][tokens.flags[first] % 2][tokens.offsets[first, 0] : tokens.offsets[last, 1]])
    assert said == ["Jo Li", "map", "Two", "helmet", "map"]


def test_a_hidden_slot_is_taught_to_stay_empty(dialogue, hire):
    example = learner(hide_slots=0.999).encode(dialogue, Random(0))
    assert 0 not in example.held[1]
    assert example.operations[1, 0] == Operation.KEEP


def test_labels_that_cannot_be_learned_are_reported(hire, caplog):
    turn = Turn("Jo, at Loch Ness", state={"name": "Josephine", "lake": "Loch Ness"})
    StreamingLearner(
        StreamingSettings(), [Dialogue("d", [turn], hire)], dst_plugins.find_model("streaming")[1]
    )
    assert "Skipping 2 changes" in caplog.text
    assert "Josephine" not in caplog.text


def test_the_loss_does_not_depend_on_padding(dialogue):
    made = learner()
    other = Dialogue("o", [Turn("a long way round " * 20, state={})], dst_plugins.Schema.load("woz2"))

    def loss(*dialogues):
        batch = made.collate([made.encode(each, Random(0)) for each in dialogues])
        return made.module(torch.utils.data.default_convert(batch))["loss"].item()

    assert loss(dialogue, other) == pytest.approx(loss(dialogue) + loss(other), rel=1e-3)


def test_the_loss_is_the_same_in_bands_and_in_half_precision():
    made = learner()
    [talk] = conversations(1, 10)
    state = {"train.day": "monday", "hotel.area": "north"}
    labelled = [replace(turn, state=state if number > 6 else {}) for number, turn in enumerate(talk.turns)]
    examples = [made.encode(Dialogue("d", labelled, dst_plugins.Schema.load("multiwoz21")), Random(0))]
    whole, banded = (
        torch.utils.data.default_convert(made._collate(examples, banded)) for banded in (False, True)
    )
    assert (len(whole["groups"]), len(banded["groups"])) == (1, 4)
    expected = made.module(whole)["loss"].item()
    assert made.module(banded)["loss"].item() == pytest.approx(expected, rel=1e-4)
    with torch.autocast("cpu", torch.bfloat16):
        assert made.module(banded)["loss"].item() == pytest.approx(expected, rel=0.03)


def test_torch_and_onnx_runtime_agree_wherever_either_is_sure(shipped):
    """int8 activations can tip a close call, and no more."""
    on_torch = learner().tracker()
    contexts = [
        Context(shipped.schema, dialogue.turns[: n + 1], tracked[n - 1].state if n else {})
        for dialogue, tracked in track(shipped, conversations(6, 6))
        for n in range(len(tracked))
    ]
    pairs = list(zip(shipped.predict(contexts), on_torch.predict(contexts), strict=True))
    sure = [
        (value, other.changes.get(slot))
        for pair in pairs
        for one, other in (pair, pair[::-1])
        for slot, value in one.changes.items()
        if one.confidence[slot] > 0.9
    ]
    assert len(sure) > 50
    assert [(value, other) for value, other in sure if value != other] == []


def test_fine_tuning_teaches_a_bots_own_words(shipped, hire, tmp_path):
    taught = Turn("the sleepy one", "Which lake?", state={"lake": "Coniston Water"})
    other = Turn("the green one", "Which lake?", state={"lake": "Ullswater"})
    dialogues = [Dialogue(str(n), [turn], hire) for n, turn in enumerate([taught, other])]
    recipe = Recipe.load("configs/streaming/finetune.yml", overrides={"training.steps": 25, "data": [{}]})
    tuned = dst_plugins.load(train(recipe, tmp_path / "model", dialogues=dialogues))

    def states(tracker):
        return [turns[0].state for _, turns in track(tracker, dialogues)]

    assert states(shipped) != states(tuned) == [taught.state, other.state]
    assert tuned.session().update("Ines Duarte", "Your name?").state == {"name": "Ines Duarte"}


def test_a_new_network_marks_capitals_and_exports_as_it_is(letter_encoder, hire, tmp_path):
    settings = StreamingSettings(encoder=str(letter_encoder), reader_width=32, probe_width=16, copy_width=8)
    made = StreamingLearner(settings, [], None)
    made.module.eval()
    torch.nn.init.normal_(made._network.encoder.capital)
    tokens = made._vocabulary.tokenize([("😀 Hi", "É b"), ("", "a C")])
    assert np.flatnonzero(tokens.flags & CAPITAL).tolist() == [2, 5, 11]

    ModelFolder.seal(tmp_path, "streaming", made.save(tmp_path))
    outputs = []
    for tracker in made.tracker(), dst_plugins.load(tmp_path):
        tracker._decode = lambda reading: reading.outputs
        outputs.append(tracker._read(hire, [[("For Jo Li?", "no, for Al")]], [{"name": "Jo Li"}]))
    for on_torch, exported in zip(*outputs, strict=True):
        np.testing.assert_allclose(exported, on_torch.numpy(), atol=0.05)

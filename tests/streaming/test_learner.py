import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from safetensors.numpy import load_file

import dst_plugins
from dst_plugins import Context, Dialogue, ModelFolder, Turn, track
from dst_plugins.evaluation.speed import conversations
from dst_plugins.trackers.streaming.text import CAPITAL
from dst_plugins.training import Recipe, train

torch = pytest.importorskip("torch")

from dst_plugins.trackers.streaming.layout import WEIGHTS, Operation  # noqa: E402
from dst_plugins.trackers.streaming.training.export import export_graphs  # noqa: E402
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


def new_learner(encoder, **shape):
    torch.manual_seed(0)
    settings = StreamingSettings(encoder=str(encoder), reader_width=32, probe_width=16, copy_width=8, **shape)
    made = StreamingLearner(settings, [], None)
    made.module.eval()
    return made


def outputs(tracker, schema):
    """The reader's, for one turn."""
    tracker._decode = lambda reading: reading.outputs
    return tracker._read(schema, [[("For Jo Li?", "no, for Al")]], [{"name": "Jo Li"}])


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


def test_a_resumed_dialogue_has_the_state_but_not_the_words_before_it(dialogue, hire):
    made = learner(resume=1)
    examples = {len(e.held): e for e in (made.encode(dialogue, Random(seed)) for seed in range(20))}
    assert sorted(examples) == [1, 2, 3]
    assert sorted(examples[1].held[0].values()) == ["2", "Jo Li", "map helmet"]
    assert operations(examples[1], hire) == [{"name": "CLEAR", "lake": "DONTCARE", "gear": "REMOVE"}]


def test_a_swap_is_taught_by_its_new_item_alone(hire):
    turns = [
        Turn("a map and a helmet", state={"gear": ["map", "helmet"]}),
        Turn("a wetsuit instead of the map", state={"gear": ["helmet", "wetsuit"]}),
    ]
    example = learner().encode(Dialogue("d", turns, hire), Random(0))
    assert operations(example, hire)[1] == {"gear": "SET"}
    assert [value.turn for value in example.values] == [0, 0, 1]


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
    made = new_learner(letter_encoder, shortlist=2)
    torch.nn.init.normal_(made._network.encoder.capital)
    tokens = made._vocabulary.tokenize([("😀 Hi", "É b"), ("", "a C")])
    assert np.flatnonzero(tokens.flags & CAPITAL).tolist() == [2, 5, 11]

    ModelFolder.seal(tmp_path, "streaming", made.save(tmp_path))
    both = outputs(made.tracker(), hire), outputs(dst_plugins.load(tmp_path), hire)
    for on_torch, exported in zip(*both, strict=True):
        np.testing.assert_allclose(exported, on_torch.numpy(), atol=0.05)


def test_the_shipped_graphs_are_those_that_the_export_gives(hire, tmp_path):
    made = learner(frozen_layers=99)
    folder = shutil.copytree(made._start.path, tmp_path / "model")
    export_graphs(made._network, load_file(folder / WEIGHTS), folder)
    ModelFolder.seal(folder, "streaming", made._start.settings)
    both = outputs(dst_plugins.load(folder), hire), outputs(dst_plugins.load("streaming"), hire)
    for exported, shipped in zip(*both, strict=True):
        np.testing.assert_allclose(exported, shipped, atol=0.05)


def test_a_shortlist_with_room_for_every_slot_changes_nothing(letter_encoder, hire):
    made = new_learner(letter_encoder)
    scores = {}
    for size in 0, len(hire), 2:
        made._network.reader.shortlist = size
        scores[size] = outputs(made.tracker(), hire)[0]
    torch.testing.assert_close(scores[len(hire)], scores[0], atol=1e-4, rtol=0)
    assert not torch.allclose(scores[2], scores[0], atol=1e-2)


def test_the_shortlist_does_not_depend_on_the_order_of_slots(letter_encoder, hire):
    made = new_learner(letter_encoder, shortlist=2)
    forwards = outputs(made.tracker(), hire)[0]
    backwards = outputs(made.tracker(), dst_plugins.Schema(hire.slots[::-1]))[0]
    torch.testing.assert_close(backwards.flip(1), forwards, atol=1e-4, rtol=0)

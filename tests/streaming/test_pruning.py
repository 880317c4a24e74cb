import pytest

import dst_plugins
from dst_plugins import Dialogue, ModelFolder
from dst_plugins.evaluation.speed import conversations

torch = pytest.importorskip("torch")

from dst_plugins.trackers.streaming.packing import encode_packed, pack  # noqa: E402
from dst_plugins.trackers.streaming.training import pruning  # noqa: E402
from dst_plugins.trackers.streaming.training.learner import StreamingLearner, StreamingSettings  # noqa: E402


@pytest.fixture
def dialogues(hire, monkeypatch):
    monkeypatch.setattr(pruning, "_SAMPLES", 32)
    return [Dialogue(made.id, made.turns, hire) for made in conversations(4, 4)]


@pytest.fixture
def learner(letter_encoder):
    torch.manual_seed(0)
    settings = StreamingSettings(encoder=str(letter_encoder), reader_width=32, probe_width=16, copy_width=8)
    made = StreamingLearner(settings, [], None)
    made.module.eval()
    return made


@torch.no_grad()
def test_a_neuron_that_repeats_another_is_dropped_at_no_cost(learner, dialogues):
    network, vocabulary = learner._network, learner._vocabulary
    half = network.shape.encoder_inner // 2
    for layer in network.encoder.layers:
        layer.up.weight[half:] = layer.up.weight[:half].normal_(std=0.2)
        layer.up.bias[half:] = layer.up.bias[:half]
        layer.down.weight.normal_(std=0.2)
    inputs = [*map(torch.from_numpy, pack(vocabulary.tokenize([("When?", "on Monday")])).values())]
    before = encode_packed(network.encoder, *inputs)
    pruning.prune(network, half, vocabulary, dialogues)
    assert [len(layer.up.weight.unique(dim=0)) for layer in network.encoder.layers] == [half] * len(
        network.encoder.layers
    )
    assert (encode_packed(network.encoder, *inputs) - before).norm() < 0.03 * before.norm()


def test_a_model_pruned_from_another_is_served(learner, dialogues, hire, tmp_path):
    whole, pruned = tmp_path / "whole", tmp_path / "pruned"
    whole.mkdir(), pruned.mkdir()
    ModelFolder.seal(whole, "streaming", learner.save(whole))
    narrow = StreamingLearner(StreamingSettings(prune_to=8), dialogues, dst_plugins.find_model(whole)[1])
    ModelFolder.seal(pruned, "streaming", narrow.save(pruned))
    narrow.module.eval()
    served, on_torch = dst_plugins.load(pruned), narrow.tracker()
    assert served._shape.encoder_inner == 8
    tokens = narrow._vocabulary.tokenize(["two kayaks"])
    torch.testing.assert_close(
        torch.tensor(served._engine.encode(tokens)), on_torch._engine.encode(tokens), atol=0.05, rtol=0
    )

"""Models that earlier releases wrote still give the answers that they gave then.

`formats/<version>/<tracker>/` is a tiny model, and `<tracker>.jsonl` beside it is what
`dst-plugins track FILE --tracker <that folder> --details` printed. Add to them; never edit them.
A letter after the version marks a later model of the same format, with settings that the first lacks.
"""

import json
import pickle
import shutil
from pathlib import Path

import pytest

from dst_plugins import ModelError, ModelFolder, load, registry

FORMATS = Path(__file__).with_name("formats")
RECORDS = [path.relative_to(FORMATS).with_suffix("").as_posix() for path in sorted(FORMATS.glob("*/*.jsonl"))]
ROUNDING = 0.05  # int8 arithmetic differs from one CPU to another


@pytest.fixture(params=RECORDS)
def record(request):
    path = FORMATS / f"{request.param}.jsonl"
    if missing := registry().tracker(path.stem).missing_modules:
        pytest.skip(f"needs {', '.join(missing)}")
    return path


def assert_recorded_answers(tracker, record, schema=None):
    for line in record.read_text(encoding="utf-8").splitlines():
        session = tracker.session(schema)
        for turn in json.loads(line)["turns"]:
            answer = session.update(turn["user"], turn.get("system", ""))
            assert (answer.state, answer.requested) == (turn["state"], turn["requested"])
            assert answer.confidence == pytest.approx(turn["confidence"], abs=ROUNDING)
        assert session.state


def test_a_model_gives_its_recorded_answers(record):
    assert_recorded_answers(load(record.with_suffix(""), device="cpu"), record)


@pytest.mark.parametrize("record", [name for name in RECORDS if name.endswith("/streaming")], indirect=True)
def test_a_streaming_model_gives_them_on_torch_too(record):
    """As it must for fine-tuning and on a GPU, where its stored graphs are of no use."""
    pytest.importorskip("torch")
    learner_class = registry().tracker("streaming").learner_class()
    folder = ModelFolder.open(record.with_suffix(""))
    learner = learner_class(learner_class.Settings(), [], folder)
    learner.module.eval()
    assert_recorded_answers(learner.tracker(), record, folder.schema)


class Touches:
    """Makes a file if it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def assert_refused_once_resealed(folder):
    ModelFolder.seal(folder.path, folder.tracker, folder.settings)
    with pytest.raises(ModelError, match=folder.path.name):
        load(folder.path, device="cpu")


def test_weights_are_never_unpickled(record, tmp_path):
    folder = ModelFolder.open(shutil.copytree(record.with_suffix(""), tmp_path / "tampered"))
    for name in "model.safetensors", "pytorch_model.bin":
        (folder.path / name).write_bytes(pickle.dumps(Touches(tmp_path / "ran")))
    assert_refused_once_resealed(folder)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("record", ["1/comer", "1/trippy"], indirect=True)
def test_an_encoders_own_code_is_never_run(record, tmp_path):
    folder = ModelFolder.open(shutil.copytree(record.with_suffix(""), tmp_path / "tampered"))
    (folder.path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (folder.path / "encoder.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    assert_refused_once_resealed(folder)
    assert not (tmp_path / "ran").exists()


def test_the_built_in_trackers_each_have_a_small_model():
    folders = [ModelFolder.open(FORMATS / record) for record in RECORDS]
    assert {folder.tracker for folder in folders} == {
        "streaming",
        "pointer-generator",
        "transformer",
        "comer",
        "trippy",
    }
    for folder in folders:
        assert sum(file.stat().st_size for file in folder.path.iterdir()) < 400_000

import json
import shutil
from pathlib import Path

import pytest

import dst_plugins
from dst_plugins import InputError, ModelError, ModelFolder, Schema, Slot
from dst_plugins.core.model_folder import CONFIG, FORMAT_VERSION, staged

FORMATS = Path(__file__).with_name("formats")  # as each release wrote them: never edit these
SCHEMA = Schema([Slot("city", "où aller")])
PLUGIN = """
from dst_plugins import Tracker, hookimpl

class Words(Tracker):
    @classmethod
    def load(cls, folder, *, device, threads):
        tracker = cls()
        tracker.loaded = folder.settings, device, threads
        return tracker

    def predict(self, contexts): ...

@hookimpl
def register_trackers(register):
    register("words", Words, learner="words_plugin:Learner", recipe="words.yml")
"""


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(FORMATS / str(FORMAT_VERSION) / "words", tmp_path / "model")


def write(path, content="new", overwrite=False):
    with staged(path, overwrite) as folder:
        (folder / "words.txt").write_text(content)
        ModelFolder.seal(folder, "words", {"size": 2}, SCHEMA)


def edit_config(path, **changes):
    (path / CONFIG).write_text(json.dumps(json.loads((path / CONFIG).read_bytes()) | changes))


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_still_opens(version):
    folder = ModelFolder.open(FORMATS / str(version) / "words")
    assert (folder.tracker, folder.settings, folder.schema) == ("words", {"size": 2}, SCHEMA)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: (path / "words.txt").write_text("Osl"), "words.txt is missing, truncated or damaged"),
        (lambda path: (path / "schema.json").unlink(), "schema.json is missing"),
        (lambda path: (path / CONFIG).unlink(), "not a dst-plugins model"),
        (lambda path: (path / CONFIG).write_text('{"tracker": "wo'), "not a dst-plugins model"),
        (lambda path: (path / CONFIG).write_text('{"model_type": "bert"}'), "not a dst-plugins model"),
        (lambda path: (path / CONFIG).write_text("[]"), "not a dst-plugins model"),
        (lambda path: (path / CONFIG).write_text("[" * 100_000), "not a dst-plugins model"),
        (lambda path: edit_config(path, format_version=1e999), "not a dst-plugins model"),
        (lambda path: edit_config(path, format_version=FORMAT_VERSION + 1), "newer.*upgrade"),
        (lambda path: edit_config(path, tracker="other"), "no tracker is named 'other'.*streaming"),
    ],
)
def test_a_bad_folder_gets_a_clear_error(model, damage, message):
    damage(model)
    with pytest.raises(ModelError, match=message):
        dst_plugins.load(model)


def test_the_card_may_be_edited(model):
    (model / "README.md").write_text("My notes")
    assert ModelFolder.open(model).tracker == "words"


def test_a_folder_is_loaded_by_the_tracker_that_it_names(install, model):
    install("words_plugin", PLUGIN)
    assert dst_plugins.load(str(model), "cpu", 2).loaded == ({"size": 2}, "cpu", 2)


def test_an_untrained_tracker_gives_the_command_that_trains_it(install):
    install("words_plugin", PLUGIN)
    with pytest.raises(ModelError, match=r"dst-plugins train words\.yml --output models/words"):
        dst_plugins.load("words")


def test_a_hub_id_is_fetched_only_if_it_is_one_of_ours(install, model, monkeypatch):
    install("words_plugin", PLUGIN)
    fetched = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda hub_id, name: model / name)
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda hub_id: fetched.append(hub_id) or model)
    assert dst_plugins.load("someone/ours").loaded
    (model / CONFIG).write_text('{"model_type": "bert"}')
    with pytest.raises(ModelError, match="not a dst-plugins model"):
        dst_plugins.load("someone/foreign")
    assert fetched == ["someone/ours"]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"source": "streeming"}, ModelError, "no such model folder or tracker.*streaming"),
        ({"device": "gpu"}, InputError, "device must be"),
        ({"threads": 0}, InputError, "threads must be"),
    ],
)
def test_bad_arguments_to_load(arguments, error, message):
    with pytest.raises(error, match=message):
        dst_plugins.load(**arguments)


def test_a_model_is_replaced_only_when_asked(model):
    with pytest.raises(InputError, match="--overwrite"):
        write(model)
    assert (model / "words.txt").read_text() != "new"
    write(model, overwrite=True)
    assert (ModelFolder.open(model).path / "words.txt").read_text() == "new"
    assert list(model.parent.iterdir()) == [model]


def test_other_files_are_never_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for path in tmp_path, tmp_path / "thesis.txt":
        with pytest.raises(InputError, match="leaves it alone"):
            write(path, overwrite=True)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_a_failed_write_leaves_the_old_model_and_nothing_else(model):
    before = ModelFolder.open(model)
    with pytest.raises(OSError, match="No space"), staged(model, overwrite=True) as folder:
        (folder / "words.txt").write_text("half")
        raise OSError("No space left on device")
    assert ModelFolder.open(model) == before
    assert list(model.parent.iterdir()) == [model]


def test_a_failed_last_step_leaves_the_old_model(model, monkeypatch):
    before, rename = ModelFolder.open(model), Path.rename

    def fail_for_the_new_one(path, target):
        if path.name == "new":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", fail_for_the_new_one)
    with pytest.raises(KeyboardInterrupt):
        write(model, overwrite=True)
    assert ModelFolder.open(model) == before

import errno
import os
import socket
import subprocess
import sys
import time

import numpy as np
import pytest
from safetensors.numpy import load_file

import dst_plugins
from dst_plugins import InputError
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.training import Recipe, train

COMMAND = [sys.executable, "-m", "dst_plugins.cli", "train"]


def run(recipe_file, name, **settings):
    overrides = {key.replace("__", "."): value for key, value in settings.items()}
    return train(Recipe.load(recipe_file, overrides=overrides), recipe_file.parent / name, device="cpu")


def distance(one, other):
    """The mean difference between two models' weights."""
    first, second = (load_file(folder / "model.safetensors") for folder in (one, other))
    return np.concatenate([np.abs(first[n] - second[n].astype(float)).ravel() for n in first]).mean()


def test_a_model_learns_its_dialogues_and_loads(recipe_file):
    data = recipe_file.with_name("dialogues.jsonl")
    folder = run(recipe_file, "model", training__steps=150, validation=[{"path": str(data)}])
    tracker = dst_plugins.load(folder)
    assert evaluate(tracker, read_dialogues(data)).joint_goal_accuracy > 0.9
    assert tracker.session().update("to Riga now").state == {"town": "Riga"}
    card = (folder / "README.md").read_text()
    assert "joint goal accuracy" in card
    assert str(recipe_file.parent) not in card
    assert not list(recipe_file.parent.glob("*.checkpoint"))


def test_the_seed_decides_the_model(recipe_file):
    first = run(recipe_file, "first")
    assert distance(first, run(recipe_file, "again")) == 0
    assert distance(first, run(recipe_file, "other", training__seed=1)) > 0.01


def test_a_killed_run_resumes_to_the_same_model(recipe_file):
    output, checkpoint = recipe_file.with_name("killed"), recipe_file.with_name("killed.checkpoint")
    settings = "--set", "training.steps=60", "--set", "training.checkpoint_minutes=0", "--device", "cpu"
    command = [*COMMAND, str(recipe_file), "--output", str(output), *settings]
    with subprocess.Popen(command) as process:
        while not checkpoint.exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert not output.exists()

    with pytest.raises(InputError, match="another recipe or other data"):
        run(recipe_file, "killed", training__seed=5)
    resumed = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Resuming from step" in resumed.stderr
    assert distance(output, run(recipe_file, "whole", training__steps=60)) < 1e-6


def test_two_processes_reach_the_same_model_as_one(recipe_file):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    data = recipe_file.with_name("dialogues.jsonl")
    output = recipe_file.with_name("two")
    command = [
        *COMMAND,
        str(recipe_file),
        "--output",
        str(output),
        "--device",
        "cpu",
        "--validation",
        str(data),
    ]
    command += ["--set", "model.dropout=0", "--set", "training.validations=1"]
    world = {
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": str(port),
        "WORLD_SIZE": "2",
        "GLOO_SOCKET_IFNAME": "lo",
    }
    processes = [
        subprocess.Popen(
            command, env={**os.environ, **world, "RANK": rank, "LOCAL_RANK": rank, "OMP_NUM_THREADS": "1"}
        )
        for rank in "01"
    ]
    assert [process.wait(300) for process in processes] == [0, 0]

    one = run(recipe_file, "one", model__dropout=0, training__validations=1, validation=[{"path": str(data)}])
    barely_trained = run(recipe_file, "start", model__dropout=0, training__steps=1)
    assert distance(one, output) < distance(one, barely_trained) / 100
    cards = [(folder / "README.md").read_text() for folder in (one, output)]
    assert "on 2 × " in cards[1]
    assert len({card[card.index("## Validation") : card.index("## Recipe")] for card in cards}) == 1


def test_training_stops_when_validation_stalls(recipe_file):
    data = [{"path": str(recipe_file.with_name("dialogues.jsonl"))}]
    settings = {"training__steps": 100, "training__validations": 50, "training__patience": 2}
    folder = run(recipe_file, "model", validation=data, training__learning_rate=1e-9, **settings)
    assert "Trained for 6 steps" in (folder / "README.md").read_text()


def test_training_stops_on_its_time_budget(recipe_file):
    folder = run(recipe_file, "model", training__steps=10**9, training__minutes=0.005)
    assert dst_plugins.load(folder).schema is not None


def test_an_existing_folder_is_left_alone(recipe_file):
    (recipe_file.parent / "model").mkdir()
    (recipe_file.parent / "model" / "thesis.txt").write_text("years of work")
    for overwrite in False, True:
        with pytest.raises(InputError):
            train(recipe_file, recipe_file.parent / "model", overwrite=overwrite)
    assert (recipe_file.parent / "model" / "thesis.txt").read_text() == "years of work"


def test_a_full_disk_leaves_no_model_and_loses_no_training(recipe_file, monkeypatch, capsys):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(dst_plugins.ModelFolder, "seal", full)
        with pytest.raises(OSError, match="No space"):
            run(recipe_file, "model", training__checkpoint_minutes=0)
    assert {path.name for path in recipe_file.parent.iterdir()} == {
        "recipe.yml",
        "dialogues.jsonl",
        "model.checkpoint",
    }
    assert distance(run(recipe_file, "model"), run(recipe_file, "whole")) == 0
    assert "Resuming from step 6" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("batch_size", "batch_sise", r"line \d+: unknown key 'batch_sise'.*did you mean 'batch_size'"),
        ("reader_width", "reader_widht", r"line \d+: unknown key 'reader_widht'"),
        ("steps: 6", "steps: lots", r"line \d+: training.steps"),
        ("steps: 6", "seed: 1", "needs steps, epochs or minutes"),
    ],
)
def test_a_bad_recipe_names_its_line(recipe_file, old, new, message):
    recipe_file.write_text(recipe_file.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        train(recipe_file, recipe_file.parent / "model")


def test_a_recipe_saved_on_windows_is_the_same_recipe(recipe_file):
    clean = Recipe.load(recipe_file)
    recipe_file.write_bytes(b"\xef\xbb\xbf" + recipe_file.read_bytes().replace(b"\n", b"\r\n\r\n"))
    saved = Recipe.load(recipe_file)
    assert (saved.data, saved.model, saved.training) == (clean.data, clean.model, clean.training)

"""The base install in new environments, as a user gets it. Its dependencies come from the package index."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution
from pathlib import Path
from zipfile import Path as Zipped

import pytest

PYENV = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
INSTALLS = ["3.10 wheel", "3.13 wheel", "3.10 git", "3.13 git", "3.10 oldest-dependencies"]


def find_python(version):
    for python in filter(
        None, [shutil.which(f"python{version}"), *PYENV.glob(f"versions/{version}.*/bin/python")]
    ):
        if subprocess.run([python, "-c", ""], capture_output=True).returncode == 0:  # a shim may lead nowhere
            return python
    pytest.skip(f"needs Python {version}, on PATH or in pyenv")


def lower_bounds(wheel):
    [info] = [folder for folder in Zipped(wheel).iterdir() if folder.name.endswith(".dist-info")]
    base = [requirement for requirement in PathDistribution(info).requires if "extra" not in requirement]
    return ["{}=={}".format(*re.match(r"([\w-]+).*>=([\d.]+)", each).groups()) for each in base]


@pytest.fixture(scope="module", params=INSTALLS)
def scripts(request, root, run, wheel, tmp_path_factory):
    """The `bin` folder of a new environment with the package in it."""
    version, source = request.param.split()
    if source == "git" and not (shutil.which("git") and (root / ".git").exists()):
        pytest.skip("needs git, and a clone")
    wanted = {
        "wheel": [wheel],
        "git": [f"git+{root.as_uri()}"],
        "oldest-dependencies": [wheel, *lower_bounds(wheel)],
    }
    venv = tmp_path_factory.mktemp("venv")
    run(find_python(version), "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile", *wanted[source])
    yield venv / "bin"
    shutil.rmtree(venv)


def test_pip_finds_no_conflict_and_no_torch(scripts, run):
    pip = sys.executable, "-m", "pip", "--python", scripts / "python"
    run(*pip, "check")
    installed = {package["name"] for package in json.loads(run(*pip, "list", "--format", "json"))}
    assert "onnxruntime" in installed
    assert not installed & {"torch", "transformers"}


def test_the_default_tracker_runs_and_is_scored(scripts, run, tmp_path):
    turn = {"user": "a cheap restaurant in the north", "system": "How can I help?"}
    (talk := tmp_path / "talk.jsonl").write_text(json.dumps({"turns": [turn]}))
    tracked = run(scripts / "dst-plugins", "track", talk, "--schema", "woz2")
    assert json.loads(tracked)["turns"][0]["state"]["restaurant.area"] == "north"

    talk.write_text(tracked)
    options = "--data", talk, "--schema", "woz2", "--json", "--report", tmp_path / "report.html"
    assert json.loads(run(scripts / "dst-plugins", "evaluate", *options))["joint_goal_accuracy"] == 1
    assert "restaurant.area" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_command_line_explains_itself(scripts, run):
    command = scripts / "dst-plugins"
    ready = {entry["name"]: entry["ready"] for entry in json.loads(run(command, "list", "--json"))}
    assert ready == dict.fromkeys(["pointer-generator", "transformer", "comer", "trippy"], False) | {
        "streaming": True
    }
    assert "--schema" in run(command, "track", "--help")
    [line] = run(command, "track", "--shema", status=2).splitlines()
    assert "--shema" in line


def test_a_recipe_is_found_and_training_names_the_extra_that_it_needs(scripts, run, tmp_path):
    train = scripts / "dst-plugins", "train", "configs/trippy/woz2-quick.yml", "--output", tmp_path / "model"
    [line] = run(*train, status=1).splitlines()
    assert "[torch]" in line
    program = "from dst_plugins.training import Recipe; print(Recipe.load('configs/comer/woz2.yml').tracker)"
    assert run(scripts / "python", "-c", program) == "comer\n"

"""The example plugin, installed by pip and found through its entry point."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from dst_plugins import Registry, Turn

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "keyword_tracker"
TUTORIAL = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs a module in a Python that has the plugin installed."""
    target = tmp_path_factory.mktemp("installed")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [sys.executable, "-m", *map(str, arguments)]
        done = subprocess.run(command, env=environment, cwd=target, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target", target, EXAMPLE)
    return run


def test_is_listed_with_its_provider(python):
    trackers = {entry["name"]: entry for entry in json.loads(python("dst_plugins.cli", "list", "--json"))}
    assert trackers["keyword"]["provider"] == "dst-keyword-tracker"
    assert trackers["keyword"]["ready"]


def test_tracks_from_the_command_line(python):
    demo = ROOT / "examples" / "demo"
    options = "--schema", demo / "schema.yml", "--tracker", "keyword"
    dialogue = json.loads(python("dst_plugins.cli", "track", demo / "conversation.jsonl", *options))
    assert dialogue["turns"][-1]["state"] == {"wood": "birch"}


def test_passes_the_conformance_suite(python):
    assert "skipped" not in python("pytest", "-p", "no:cacheprovider", EXAMPLE)


@pytest.mark.parametrize("name", ["pyproject.toml", "keyword_tracker.py", "test_keyword_tracker.py"])
def test_the_tutorial_shows_the_example_as_it_is(name):
    assert (EXAMPLE / name).read_text(encoding="utf-8") in TUTORIAL


def test_the_tutorials_reader_works(tmp_path):
    [source] = [code for code in re.findall(r"```python\n(.*?)```", TUTORIAL, re.S) if "readers" in code]
    plugin = type(sys)("plugin")
    exec(source, vars(plugin))
    registry = Registry()
    registry.add(plugin, "tutorial")
    path = tmp_path / "chats.csv"
    path.write_text('id,system,user\na,,hi\na,Where?,"Oslo, please"\nb,,bye\n', encoding="utf-8")
    entry = registry.readers["csv"]
    assert entry.detect(path)
    first, second = entry.reader()(path, None)
    assert first.turns == [Turn("hi"), Turn("Oslo, please", system="Where?")]
    assert second.id == "b"

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from dst_plugins import registry
from dst_plugins.cli import main

PLUGIN = Path(__file__).with_name("pairs_plugin.py")
SCHEMA = "slots:\n  trip.city:\n  trip.guests: {type: number}\n  inn.name:\n"
DIALOGUES = [
    {
        "id": 1,
        "channel": {"name": "web"},
        "turns": [
            {"user": "trip.city=Oslo", "at": "09:00", "state": {"trip.city": "oslo"}},
            {
                "system": "How many?",
                "user": "trip.guests=two",
                "state": {"trip.city": "oslo", "trip.guests": 2},
            },
        ],
    },
    {"id": "b", "turns": [{"user": "the Rose", "state": {"inn.name": "Rose"}}]},
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working directory, with `talk.jsonl` and `schema.yml`."""
    monkeypatch.chdir(tmp_path)
    Path("schema.yml").write_text(SCHEMA)
    Path("talk.jsonl").write_text("".join(json.dumps(dialogue) + "\n" for dialogue in DIALOGUES))
    return tmp_path


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process."""
    monkeypatch.syspath_prepend(PLUGIN.parent)
    monkeypatch.setattr(registry(), "trackers", dict(registry().trackers))
    registry().add(__import__(PLUGIN.stem), "test-plugin")

    def run(command, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        status = main(command.split())
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return run


@pytest.fixture
def refusal(run):
    """The one line with which a command fails."""

    def refusal(command):
        result = run(command)
        assert result.status in (1, 2)
        [line] = result.err.splitlines()
        return line

    return refusal


@pytest.fixture
def spawn(tmp_path_factory):
    """Starts a command in a process of its own, with the plugin installed and maybe a cap on memory."""
    site = tmp_path_factory.mktemp("site")
    shutil.copy(PLUGIN, site)
    (info := site / "pairs-0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: pairs\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[dst_plugins]\npairs = {PLUGIN.stem}\n")

    def spawn(command, stdout=subprocess.PIPE, megabytes=None, **variables):
        arguments = [sys.executable, "-m", "dst_plugins.cli", *command.split()]
        if megabytes:
            arguments = ["sh", "-c", f'ulimit -d {megabytes * 1024} && exec "$@"', "sh", *arguments]
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUNBUFFERED": ""} | variables
        return subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=stdout, stderr=subprocess.PIPE, env=environment
        )

    return spawn

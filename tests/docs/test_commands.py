"""Runs each page's `dst-plugins` commands in order, on small files that stand in for those it names."""

import io
import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from dst_plugins import Dialogue, Schema, Turn
from dst_plugins.cli import main
from dst_plugins.data import write_dialogues
from dst_plugins.training import Recipe

pytest.importorskip("torch")

PAGES = ["choosing", "cli", "comer", "convlab", "rasa", "sequence-trackers", "training", "trippy"]
WISHES = {"train": "somewhere in the", "validation": "let us try the", "test": "how is it up"}
EVENTS = [{"event": "user", "text": "two bikes"}, {"event": "slot", "name": "bikes", "value": 2}]


def write_corpus(folder, schema):
    folder.mkdir(parents=True)
    for split, words in WISHES.items():
        turns = [Turn(f"{words} {area}", state={"restaurant.area": area}) for area in ("north", "east")]
        dialogues = [Dialogue("d", [turn], Schema.load(schema)) for turn in turns]
        write_dialogues(dialogues, folder / f"{split}.jsonl")


@pytest.fixture(autouse=True)
def stand_ins(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ".", "corpora", "CORPORA":
        for name in "woz2", "multiwoz21":
            if not Path(folder, name).exists():  # some file systems ignore case
                write_corpus(Path(folder, name), name)
    for name in "sgd.tar.xz", "extra_slots", "data/written_forms.jsonl.xz", "benchmarks/forms":
        write_corpus(Path("CORPORA", name), "woz2")
    for name in "talks.jsonl", "dialogues.jsonl", "held-out.jsonl":
        Path(name).write_text(json.dumps({"turns": [{"user": "to Oslo", "state": {"town": "Oslo"}}]}))
    Path("schema.yml").write_text("slots: [town]")
    Path("ann.json").write_text(json.dumps({"events": EVENTS}))
    shutil.copy(root / "examples/rasa_bot/domain.yml", ".")
    shutil.copytree(root / "examples/demo", "examples/demo")
    monkeypatch.setattr(sys, "stdin", io.StringIO("two bikes\n"))


def shortened(command, encoder):
    """A training of one step, on a tiny encoder."""
    recipe = Recipe.load(command[1])
    settings = ["training.steps=1", "training.batch_size=2", "training.workers=0"]
    if recipe.tracker in ("comer", "trippy", "streaming") and not recipe.start_from:
        settings.append(f"model.encoder={encoder}")
    if recipe.tracker == "streaming" and not recipe.start_from:
        settings += ["model.probe_width=8", "validation.0.skip=0"]
    return [*command, *(f"--set={setting}" for setting in settings)]


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_commands_succeed(page, snippets, letter_encoder, capsys):
    lines = "".join(snippets(f"docs/{page}.md", "sh")).replace("\\\n", "").splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("dst-plugins ")]
    assert commands
    for command in commands:
        if command[0] != "convlab":  # ConvLab's own tests run that
            status = main(shortened(command, letter_encoder) if command[0] == "train" else command)
            printed = capsys.readouterr()
            assert (status, bool(printed.out)) == (0, True), printed.err

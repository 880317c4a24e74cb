"""How the options reach the trainer, which has tests of its own."""

from pathlib import Path

import pytest

from dst_plugins import Schema, training
from dst_plugins.training.mixture import Corpus

TRAIN = "train recipe.yml --output model --data talk.jsonl --schema schema.yml"


@pytest.fixture(autouse=True)
def call(folder, monkeypatch):
    """What the trainer was called with, and the corpora that it would read."""
    call = {}

    def train(recipe, output, **options):
        corpora = [Corpus.read(source, "train", 0) for source in recipe.data + recipe.validation]
        call.update(options, recipe=recipe, corpora=corpora)
        return output

    Path("recipe.yml").write_text(
        "tracker: pairs\ndata: [{path: own}]\nvalidation: [{path: own}]\ntraining: {steps: 9}"
    )
    monkeypatch.setattr(training, "train", train)
    return call


def test_options(run, call):
    Path("held-out.jsonl").write_text('{"id": "v", "turns": [{"user": "hi", "state": {}}]}')
    settings = "--set training.steps= --set training.betas=[0.5,0.6] --set model.size=no --set data.0.take=1"
    result = run(f"{TRAIN} --validation held-out.jsonl --minutes 2 --overwrite --device cpu {settings}")
    assert (result.status, result.out) == (0, "model\n")
    assert (call["device"], call["overwrite"], call["recipe"].model) == ("cpu", True, {"size": "no"})
    schedule = call["recipe"].training
    assert (schedule.steps, schedule.minutes, schedule.betas) == (None, 2, (0.5, 0.6))
    schema = Schema.load("schema.yml")
    assert [(d.id, d.schema) for corpus in call["corpora"] for d in corpus.dialogues] == [
        ("1", schema),
        ("v", schema),
    ]


def test_a_training_file_is_not_validated_on(run, call):
    assert "Not validating" in run(TRAIN).err
    assert call["recipe"].validation == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--set steps", "expected KEY=VALUE"),
        ("--set training.betas=[1", "not a valid list"),
        ("--set training.stepz=1", "unknown key 'stepz'"),
        ("--minutes 0", "training.minutes"),
        ("--validation talk.jsonl --output . --overwrite", "holds the input"),
    ],
)
def test_bad_options(refusal, options, cause):
    assert cause in refusal(f"{TRAIN} {options}")

"""`rasa train`: what it refuses, what it caches, and what it leaves working."""

import asyncio
import json
import logging
import shutil
import tarfile
from dataclasses import replace
from functools import partial

import pytest
import yaml

pytest.importorskip("rasa.engine", reason="needs Rasa: run `make test-rasa`")

import rasa
from rasa.core.agent import Agent
from rasa.model_training import train_nlu
from rasa.shared.exceptions import InvalidConfigException

from dst_plugins import ModelFolder, Schema, registry
from dst_plugins.training import Recipe
from dst_rasa import adaptation, schema_from_domain

IMPORTER = {"name": "dst_rasa.Importer"}


@pytest.fixture
def train(example_bot, tmp_path, monkeypatch, caplog, scripted):
    """Trains a copy of the example bot, in the current folder. Gives whether the tracker was trained anew."""
    monkeypatch.chdir(
        shutil.copytree(example_bot, tmp_path / "bot", ignore=shutil.ignore_patterns(".rasa", "models"))
    )

    def run(importers=(IMPORTER,), **options):
        pipeline = [
            {"name": "KeywordIntentClassifier"},
            {"name": "dst_rasa.StateTracker", "tracker": "scripted", **options},
        ]
        config = {"assistant_id": "a", "language": "en", "importers": list(importers), "pipeline": pipeline}
        (tmp_path / "bot/config.yml").write_text(
            yaml.safe_dump({**config, "policies": [{"name": "RulePolicy"}]})
        )
        caplog.clear()
        with caplog.at_level(logging.INFO, logger="rasa.engine.training.hooks"):
            rasa.train("domain.yml", "config.yml", "data", fixed_model_name="model")
        return "Starting to train component 'StateTracker'" in caplog.text

    return run


def slots_after(*messages):
    agent = Agent.load("models/model.tar.gz")
    for message in messages:
        asyncio.run(agent.handle_text(message, sender_id="user"))
    return asyncio.run(agent.tracker_store.retrieve("user")).current_slot_values()


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"importers": []}, "importers:\n  - name: dst_rasa.Importer"),
        ({"importers": [{"name": "RasaFileImporter"}, IMPORTER]}, "first under `importers:`"),
        ({"adpat": False}, "did you mean 'adapt'"),
        ({"tracker": "streamin"}, "those installed are .*streaming"),
        ({"tracker": "comer", "adapt": False}, "dst-plugins train"),
    ],
)
def test_a_wrong_config_fails_at_training_and_says_what_to_do(train, settings, message):
    with pytest.raises(InvalidConfigException, match=message):
        train(**settings)


def test_the_cache_holds_until_something_relevant_changes(train, tmp_path, scripted):
    model, domain = tmp_path / "tracker", tmp_path / "bot/domain.yml"
    model.mkdir()

    def save(weights):
        (model / "weights").write_text(weights)
        ModelFolder.seal(model, "scripted", {})

    save("old")
    assert train(tracker=str(model))
    edit(domain, "Hello!", "Ahoy!")
    assert not train(tracker=str(model))
    edit(domain, "How many passengers", "How many people")
    assert train(tracker=str(model))
    save("new")
    assert train(tracker=str(model))

    shutil.rmtree(model)  # the Rasa model holds everything
    scripted.script = {"bikes": 2}
    assert slots_after("hello")["bikes"] == 2


def test_a_listed_custom_slot_is_tracked_and_unlisted_ones_are_left_to_the_bot(train, scripted):
    train(slots={"paid": "has paid"}, threshold=0.2)
    scripted.script, scripted.confidence = {"paid": True, "bikes": 2}, 0.3
    slots = slots_after("hello")
    assert (slots["paid"], slots["bikes"]) == (True, None)
    assert [(slot.name, slot.description) for slot in scripted.contexts[0].schema] == [("paid", "has paid")]


def test_finetuning_keeps_the_tracker(train, scripted):
    train()
    rasa.train("domain.yml", "config.yml", "data", fixed_model_name="model", model_to_finetune="models")
    scripted.script = {"bikes": 2}
    assert slots_after("hello")["bikes"] == 2


def test_nlu_alone_trains_and_parses(train):
    train()
    model = train_nlu("config.yml", "data", "models")
    assert asyncio.run(Agent.load(model).parse_message("hello"))["intent"]["name"] == "greet"


def test_without_torch_the_message_offers_both_ways_out(train, monkeypatch):
    monkeypatch.setattr("dst_rasa.training.find_spec", lambda name: name != "torch")
    with pytest.raises(InvalidConfigException, match=r"needs torch: pip install .*, or set `adapt: false`"):
        train(tracker="streaming")
    assert train(tracker="streaming", adapt=False)


@pytest.mark.parametrize("name", ["pointer-generator", "transformer", "comer", "trippy"])
def test_a_tracker_without_a_model_is_trained_on_the_bot(
    name, train, letter_encoder, tmp_path, monkeypatch, caplog
):
    entry = registry().tracker(name)
    encoder = {"model.encoder": str(letter_encoder)} if name in ("comer", "trippy") else {}
    recipe = Recipe.load(entry.adapt_recipe, overrides={"training.steps": 2, **encoder}).document.data
    (tmp_path / "short.yml").write_text(yaml.safe_dump(recipe))
    monkeypatch.setitem(registry().trackers, name, replace(entry, adapt_recipe=tmp_path / "short.yml"))
    monkeypatch.setattr(adaptation, "generate_dialogues", partial(adaptation.generate_dialogues, size=40))
    assert train(tracker=name)
    with tarfile.open("models/model.tar.gz") as archive:
        [schema] = [member for member in archive.getnames() if member.endswith("model/schema.json")]
        assert Schema.from_dict(json.load(archive.extractfile(schema))) == schema_from_domain("domain.yml")

    tracker_class, heard = entry.tracker_class(), []
    predict = tracker_class.predict
    monkeypatch.setattr(tracker_class, "predict", lambda self, cs: heard.extend(cs) or predict(self, cs))
    slots_after("hello")
    assert heard[0].turns[-1].user == "hello"
    assert "The tracker failed" not in caplog.text

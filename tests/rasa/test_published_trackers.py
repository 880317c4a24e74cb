"""The four published trackers fill a form inside Rasa, and a stored Rasa model goes on doing so.

`formats/<version>/` holds Rasa models of `table_bot` that releases wrote. Add to them; never edit them.
"""

import asyncio
import shutil
from pathlib import Path

import pytest
import yaml

pytest.importorskip("rasa.engine", reason="needs Rasa: run `make test-rasa`")

import rasa
from rasa.core.agent import Agent

HERE = Path(__file__).parent
TINY_MODELS = HERE.parent / "core" / "formats" / "1"


def assert_books_a_table(model):
    agent = Agent.load(str(model))
    replies = [
        reply["text"]
        for message in ("we want Greek food", "the north", "we are 4")
        for reply in asyncio.run(agent.handle_text(message, sender_id="user"))
    ]
    slots = asyncio.run(agent.tracker_store.retrieve("user")).current_slot_values()
    assert replies == ["Which area?", "How many?", "Booked."]
    assert [slots[f"restaurant.{name}"] for name in ("food", "area", "guests")] == ["Greek", "north", 4]


@pytest.mark.parametrize("name", ["pointer-generator", "transformer", "comer", "trippy"])
def test_it_fills_a_form_that_has_no_entity_extractor(name, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "table_bot", tmp_path / "bot"))
    shutil.copytree(TINY_MODELS / name, "tracker")
    config = {
        "assistant_id": "tables",
        "language": "en",
        "importers": [{"name": "dst_rasa.Importer"}],
        "pipeline": [
            {"name": "KeywordIntentClassifier"},
            {"name": "dst_rasa.StateTracker", "tracker": "tracker"},
        ],
        "policies": [{"name": "RulePolicy"}],
    }
    Path("config.yml").write_text(yaml.safe_dump(config))
    model = rasa.train("domain.yml", "config.yml", "data", fixed_model_name=name).model
    shutil.rmtree("tracker")
    assert_books_a_table(model)


@pytest.mark.parametrize("model", ["1/pointer-generator.tar.gz"])
def test_a_stored_rasa_model_still_serves(model):
    assert_books_a_table(HERE / "formats" / model)

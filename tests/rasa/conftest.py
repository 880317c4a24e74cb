import os
from pathlib import Path

import pytest

from dst_plugins import Prediction, Tracker, hookimpl, registry
from dst_rasa.bot import Bot, outline
from dst_rasa.options import Options

os.environ["RASA_TELEMETRY_ENABLED"] = "false"


class Scripted(Tracker):
    """Does what the test has put in `script`: changes, or a function of the context."""

    threshold = 0.5
    script: object = None
    confidence = 1.0
    contexts: list

    def predict(self, contexts):
        Scripted.contexts += contexts
        changes = [Scripted.script(c) if callable(Scripted.script) else Scripted.script for c in contexts]
        return [Prediction(dict(c or {}), [], dict.fromkeys(c or {}, self.confidence)) for c in changes]


class Plugin:
    @hookimpl
    def register_trackers(self, register):
        register("scripted", Scripted)


@pytest.fixture(scope="module", autouse=True)
def registered():
    registry().add(Plugin(), "tests")
    yield
    del registry().trackers["scripted"]


@pytest.fixture
def scripted():
    Scripted.script, Scripted.confidence, Scripted.contexts = None, 1.0, []
    return Scripted


@pytest.fixture(scope="session")
def awkward_bot():
    return Path(__file__).with_name("bot")


@pytest.fixture(scope="session")
def example_bot():
    return Path(__file__).parents[2] / "examples" / "rasa_bot"


@pytest.fixture(scope="session")
def make_bot():
    """A bot of the given slots, each with one mapping from an entity of its name unless it has its own."""

    def make(slots, options=None, config=None, **domain):
        slots = {
            name: {"type": "text", "mappings": [{"type": "from_entity", "entity": name}], **slot}
            for name, slot in slots.items()
        }
        return Bot(outline({"slots": slots, **domain}, config or {}), Options.read(options or {}))

    return make

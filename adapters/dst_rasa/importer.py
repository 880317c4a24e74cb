"""Prepares a bot's domain, pipeline and training data for `StateTracker`."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, UserUttered
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from dst_plugins import DstError, InputError
from dst_rasa.bot import Bot, outline
from dst_rasa.options import COMPONENT, IMPORTER, Options, find_entry, is_named

# A pipeline component cannot ask for the domain (that breaks `rasa train nlu`), and Rasa's telemetry reports
# its config. So what it must know travels with the training data, under this key of a message without text.
BRIEFING = "dst_briefing"

logger = logging.getLogger(__name__)


@contextmanager
def as_config_errors() -> Iterator[None]:
    """Rasa prints its own errors as one line, and others as a crash."""
    try:
        yield
    except DstError as error:
        raise InvalidConfigException(str(error)) from None


class Importer(RasaFileImporter):
    """Rasa's own file importer, but for the mappings that let the tracker fill slots."""

    def get_config(self) -> dict[str, Any]:
        """The tracker goes last, wherever it is listed, so as to see the final intent and every entity."""
        config = super().get_config()
        with as_config_errors():
            if entry := find_entry(config):
                config["pipeline"] = [*(other for other in config["pipeline"] if other is not entry), entry]
        return config

    def get_domain(self) -> Domain:
        if not self._bot or not self._bot.tracked:
            return self._own_domain
        with as_config_errors():
            return Domain.from_dict(self._bot.extend(deepcopy(self._own_domain.as_dict())))

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data = super().get_nlu_data(language)
        if not self._bot:
            return data
        briefing = json.dumps({"outline": self._outline, **self._story_intents})
        return data.merge(TrainingData([Message(data={"action_name": "action_listen", BRIEFING: briefing})]))

    @cached_property
    def _own_domain(self) -> Domain:
        return super().get_domain()

    @cached_property
    def _outline(self) -> dict[str, Any]:
        return json.loads(json.dumps(outline(self._own_domain.as_dict(), self.get_config()), default=str))

    @cached_property
    def _bot(self) -> Bot | None:
        config = self.get_config()
        with as_config_errors():
            if not (entry := find_entry(config)):
                logger.warning(f"No slot is tracked: add `- name: {COMPONENT}` to the pipeline.")
                return None
            if not is_named((config.get("importers") or [{"name": IMPORTER}])[0], IMPORTER):
                raise InputError(f"list {IMPORTER} first under `importers:`; it replaces RasaFileImporter")
            bot = Bot(self._outline, Options.read(entry))
        if (
            entry.get("tracker", "streaming") == "streaming"
            and str(config.get("language") or "en")[:2] != "en"
        ):
            logger.warning("The streaming tracker was trained on English alone.")
        if not bot.tracked and self._domain_path:
            logger.warning("No slot is tracked: none has a from_entity or from_intent mapping.")
        return bot

    @cached_property
    def _story_intents(self) -> dict[str, Any]:
        intents: set[str] = set()
        starting: dict[str, set[str]] = defaultdict(set)
        for step in self.get_stories().story_steps:
            intent, form = None, None
            for event in step.events:
                if isinstance(event, UserUttered) and event.intent_name:
                    intent = event.intent_name
                    intents.add(intent)
                elif isinstance(event, ActiveLoop):
                    if intent and event.name and event.name != form:
                        starting[event.name].add(intent)
                    form = event.name
        forms = {form: sorted(starting[form]) for form in sorted(starting)}
        return {"story_intents": sorted(intents), "form_intents": forms}

"""The pipeline component. It only translates between Rasa's objects and plain data."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.extractors.duckling_entity_extractor import DucklingEntityExtractor
from rasa.shared.core.events import LoopInterrupted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from dst_plugins import InputError
from dst_rasa import faults
from dst_rasa.bot import Bot
from dst_rasa.examples import BotData, Example
from dst_rasa.following import Follower
from dst_rasa.history import clean
from dst_rasa.importer import BRIEFING, as_config_errors
from dst_rasa.mappings import Entity, Situation
from dst_rasa.normalising import Normaliser
from dst_rasa.options import COMPONENT, IMPORTER, Options
from dst_rasa.training import fingerprint, load_model, prepare_model
from dst_rasa.verdict import decide

_BOT_FILE = "bot.json"
_MODEL_FOLDER = "model"

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class StateTracker(GraphComponent):
    """Fills slots from the whole conversation, with any dst-plugins tracker."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        with as_config_errors():
            self._options = Options.read(config)
        self._storage, self._resource = storage, resource
        self._follower: Follower | None = None
        self._interruptions: dict[str, list[str]] = {}  # by form

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "StateTracker":
        return cls(config, model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        own = {key: value for key, value in config.items() if key != "output"}  # Rasa's, on a cache hit
        with as_config_errors():
            return fingerprint(Options.read(own))

    def train(self, training_data: TrainingData) -> Resource:
        with as_config_errors(), self._storage.write_to(self._resource) as folder:
            briefing = _briefing(training_data)
            bot = Bot(briefing["outline"], self._options)
            data = _bot_data(training_data, briefing)
            if bot.tracked:
                logger.info(f"Tracking the slots {', '.join(bot.tracked)}.")
                prepare_model(self._options, bot, data, folder / _MODEL_FOLDER)
            interruptions = {form: data.interruptions(form) for form in bot.forms}
            kept = {"synonyms": data.synonym_table(), "interruptions": interruptions}
            (folder / _BOT_FILE).write_text(json.dumps({"outline": briefing["outline"], **kept}))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "StateTracker":
        """Reads everything now: Rasa deletes the folder once the model is loaded."""
        component = cls(config, model_storage, resource)
        if execution_context.is_finetuning:  # `train` comes next, and starts afresh
            return component
        with as_config_errors(), model_storage.read_from(resource) as folder:
            kept = json.loads((folder / _BOT_FILE).read_bytes())
            bot = Bot(kept["outline"], component._options)
            if bot.tracked:
                tracker = load_model(component._options, folder / _MODEL_FOLDER)
                normaliser = Normaliser(bot, kept["synonyms"], _duckling(bot))
                chosen = component._options.threshold
                threshold = tracker.threshold if chosen is None else chosen
                component._follower = Follower(bot, tracker, normaliser, threshold)
                component._interruptions = kept["interruptions"]
        return component

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        """Leaves alone button payloads, and messages outside a conversation (`rasa test`, `/model/parse`)."""
        for message in messages:
            text = message.get("text") or ""
            if self._follower and tracker and tracker.events and not text.strip().startswith("/"):
                try:
                    self._track(self._follower, message, tracker)
                except Exception as error:
                    said = [text, *(getattr(event, "text", "") for event in tracker.events)]
                    fault = faults.describe(error, [*said, *tracker.current_slot_values().values()])
                    logger.error(f"The tracker failed, so the bot's own mappings fill the slots: {fault}")
        return messages

    def _track(self, follower: Follower, message: Message, tracker: DialogueStateTracker) -> None:
        text, entities = clean(message.get("text") or ""), message.get("entities") or []
        slots = tracker.current_slot_values()
        intent = (message.get("intent") or {}).get("name")
        now = Situation(
            intent, tracker.active_loop_name, slots.get("requested_slot"), tracker.is_active_loop_rejected
        )
        findings = follower.follow((event.as_dict() for event in tracker.events), slots, now, text, entities)
        verdict = decide(
            follower.bot, findings, now, text, entities, self._interruptions.get(now.form or "", ())
        )
        message.set("entities", verdict.entities, add_to_output=True)
        for slot in verdict.emptied:
            tracker.update(SlotSet(slot, None))
        if verdict.ask_again:  # as after a digression: the form skips validation, and asks for what it lacks
            tracker.update(LoopInterrupted(True))


def _briefing(training_data: TrainingData) -> dict[str, Any]:
    for message in training_data.training_examples:
        if message.get(BRIEFING):
            return json.loads(message.get(BRIEFING))
    raise InputError(
        f"{COMPONENT} needs its importer. Add to config.yml:\n\nimporters:\n  - name: {IMPORTER}"
    )


def _bot_data(training_data: TrainingData, briefing: dict[str, Any]) -> BotData:
    examples = [
        Example(example.get("text"), example.get("intent"), example.get("entities") or [])
        for example in training_data.intent_examples
        if example.get("text")
    ]
    lookups: dict[str, list[str]] = defaultdict(list)
    for table in training_data.lookup_tables:
        lookups[table["name"]] += _lookup_elements(table["elements"])
    regexes: dict[str, list[str]] = defaultdict(list)
    for regex in training_data.regex_features:
        regexes[regex["name"]].append(regex["pattern"])
    synonyms = {str(words): str(value) for words, value in training_data.entity_synonyms.items()}
    return BotData(examples, synonyms, lookups, regexes, briefing["story_intents"], briefing["form_intents"])


def _lookup_elements(elements: list[str] | str) -> list[str]:
    """Rasa replaces a table that names a file with that file's text."""
    return [
        str(element).strip() for element in (elements.splitlines() if isinstance(elements, str) else elements)
    ]


def _duckling(bot: Bot) -> Callable[[str], list[Entity]]:
    """Asks the bot's own Duckling server."""
    if not bot.duckling:
        return lambda text: []
    extractor = DucklingEntityExtractor({**DucklingEntityExtractor.get_default_config(), **bot.duckling})
    return lambda text: extractor.process([Message(data={"text": text})])[0].get("entities", [])

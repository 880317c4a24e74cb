"""ConvLab-3's unified format: `ontology.json` and `dialogues.json`, loose or in `data.zip`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dst_plugins import DONTCARE, Act, Dialogue, InputError, Schema, Slot, Turn
from dst_plugins.data.files import holds, members

_BUILT_IN = {"multiwoz21": "multiwoz21", "woz": "woz2"}  # by the corpus's own name
_ONTOLOGY = ("ontology.json", "data/ontology.json")
_DIALOGUES = ("dialogues.json", "data/dialogues.json")


def detect(path: Path) -> bool:
    return holds(_root(path), *_DIALOGUES) and holds(_root(path), *_ONTOLOGY)


def read(path: Path, split: str | None) -> Iterator[Dialogue]:
    [ontology, *_] = [member.json() for member in members(_root(path), *_ONTOLOGY)]
    schema = None
    for member in members(_root(path), *_DIALOGUES):
        for dialogue in member.json_items():
            if schema is None:
                name = _BUILT_IN.get(dialogue.get("dataset"))
                schema = Schema.load(name) if name else schema_from_ontology(ontology)
            if split in (None, dialogue["data_split"]):
                yield Dialogue(dialogue["dialogue_id"], _turns(dialogue["turns"], schema), schema)


def schema_from_ontology(ontology: Mapping[str, Any]) -> Schema:
    """The slots of the ontology's `state`, in its order, then its domains' other slots as request-only."""
    described = {
        f"{domain}.{slot}": details
        for domain, content in ontology["domains"].items()
        for slot, details in content["slots"].items()
    }
    tracked = {f"{domain}.{slot}": None for domain, slots in ontology["state"].items() for slot in slots}
    if not tracked:
        raise InputError("the corpus has no dialogue states: its ontology's `state` is empty")

    def slot(name: str) -> Slot:
        details = described.get(name, {})
        listed = details.get("possible_values", ()) if details.get("is_categorical") else ()
        values = dict.fromkeys(value for value in map(str, listed) if value.strip() and value != DONTCARE)
        return Slot(name, details.get("description") or "", tuple(values), request_only=name not in tracked)

    return Schema(map(slot, tracked | described))


def _root(path: Path) -> Path:
    if path.name == "dialogues.json":
        return path.parent
    return path / "data.zip" if (path / "data.zip").is_file() else path


def _turns(utterances: list[dict[str, Any]], schema: Schema) -> list[Turn]:
    speakers_with_acts = {utterance["speaker"] for utterance in utterances if _acts(utterance)}
    turns, system, acts = [], "", []
    for utterance in utterances:
        if utterance["speaker"] != "user":
            system = f"{system} {utterance['utterance']}".strip()
            acts += _acts(utterance)
            continue
        state = utterance.get("state")
        if state is not None:
            state = {
                name: value
                for domain, slots in state.items()
                for slot, value in slots.items()
                if value and (name := f"{domain}.{slot}") in schema
            }
        asked = (act.slot for act in _acts(utterance) if act.intent == "request" and act.slot in schema)
        requested = tuple(dict.fromkeys(asked)) if speakers_with_acts else None
        heard = tuple(acts) if "system" in speakers_with_acts else None
        turns.append(Turn(utterance["utterance"], system, heard, state, requested))
        system, acts = "", []
    return turns


def _acts(utterance: dict[str, Any]) -> list[Act]:
    return [
        Act(act["intent"], act["slot"] and f"{act['domain']}.{act['slot']}", str(act.get("value", "")))
        for group in utterance.get("dialogue_acts", {}).values()
        for act in group
    ]

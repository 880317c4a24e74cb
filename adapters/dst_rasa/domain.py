"""Reads a Rasa domain as a schema, without Rasa."""

from os import PathLike
from pathlib import Path
from typing import Any

from dst_plugins import Document, InputError, Schema
from dst_rasa.bot import Bot, outline
from dst_rasa.options import Options, find_entry

_SECTIONS = ("slots", "forms", "responses")


def is_domain(path: str | PathLike[str]) -> bool:
    """Whether `path` is a domain file, or a folder that holds some."""
    return any(map(_is_domain, _documents(Path(path))))


def schema_from_domain(path: str | PathLike[str]) -> Schema:
    """The schema that the bot is tracked with. Its options come from a config.yml beside the domain."""
    path = Path(path)
    parts = list(filter(_is_domain, _documents(path)))
    if not parts:
        raise InputError(f"{path}: not a Rasa domain")
    configs = [folder / "config.yml" for folder in (path, path.resolve().parent)]
    config = next((Document.read(file).data for file in configs if file.is_file()), None) or {}
    try:
        domain = {
            key: {k: v for part in parts for k, v in (part.get(key) or {}).items()} for key in _SECTIONS
        }
        schema = Bot(outline(domain, config), Options.read(find_entry(config) or {})).schema
    except (AttributeError, KeyError, TypeError):
        raise InputError(f"{path}: not a valid Rasa 3 domain; `rasa data validate` says why") from None
    if not schema.slots:
        raise InputError(f"{path}: no slot has a from_entity or from_intent mapping, so none is tracked")
    return schema


def _documents(path: Path) -> list[Any]:
    files = sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]
    return [Document.read(file).data for file in files if file.suffix in (".yml", ".yaml") and file.is_file()]


def _is_domain(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    slots = data["slots"].values() if isinstance(data.get("slots"), dict) else []
    return any(key in data for key in ("intents", "entities", "forms", "responses", "actions")) or any(
        isinstance(slot, dict) and "mappings" in slot for slot in slots
    )

"""Any dialogue state tracker in a Rasa bot. Only `Importer` and `StateTracker` need Rasa."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from dst_rasa.domain import is_domain, schema_from_domain

if TYPE_CHECKING:
    from dst_rasa.component import StateTracker
    from dst_rasa.importer import Importer

__all__ = ["Importer", "StateTracker", "is_domain", "schema_from_domain"]

_MODULES = {"Importer": "dst_rasa.importer", "StateTracker": "dst_rasa.component"}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'dst_rasa' has no attribute {name!r}")
    return resolve_name(f"{_MODULES[name]}:{name}")

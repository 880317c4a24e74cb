"""Dialogue state trackers behind one interface."""

from dst_plugins.core import limits
from dst_plugins.core.dialogue import Act, Context, Dialogue, Prediction, Turn
from dst_plugins.core.documents import Document
from dst_plugins.core.errors import DstError, InputError, LimitError, ModelError
from dst_plugins.core.hooks import RegisterReader, RegisterTracker, hookimpl
from dst_plugins.core.loading import find_model, load
from dst_plugins.core.model_folder import ModelFolder
from dst_plugins.core.registry import Registry, TrackerEntry, registry
from dst_plugins.core.schema import Schema, Slot
from dst_plugins.core.session import Session, TrackedTurn, track
from dst_plugins.core.spelling import read_clock
from dst_plugins.core.tracker import Tracker
from dst_plugins.core.values import DONTCARE, Changes, State, Value, apply_changes, diff_states, fold

__all__ = [
    "DONTCARE",
    "Act",
    "Changes",
    "Context",
    "Dialogue",
    "Document",
    "DstError",
    "InputError",
    "LimitError",
    "ModelError",
    "ModelFolder",
    "Prediction",
    "RegisterReader",
    "RegisterTracker",
    "Registry",
    "Schema",
    "Session",
    "Slot",
    "State",
    "TrackedTurn",
    "Tracker",
    "TrackerEntry",
    "Turn",
    "Value",
    "apply_changes",
    "diff_states",
    "find_model",
    "fold",
    "hookimpl",
    "limits",
    "load",
    "read_clock",
    "registry",
    "track",
]

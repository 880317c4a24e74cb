"""Generates labelled form-filling dialogues, from the built-in bank of forms or from a bot's own."""

from dst_plugins.generation.bank import load_bank
from dst_plugins.generation.dialogues import GeneratedDialogues
from dst_plugins.generation.form import Field, Form
from dst_plugins.generation.guessing import guess_kind
from dst_plugins.generation.kinds import KINDS
from dst_plugins.generation.markup import escape

__all__ = ["KINDS", "Field", "Form", "GeneratedDialogues", "escape", "guess_kind", "load_bank"]

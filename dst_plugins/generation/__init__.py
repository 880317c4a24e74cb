"""Generates labelled form-filling dialogues, from the built-in bank of forms or from a bot's own."""

from dst_plugins.generation.form import Field, Form
from dst_plugins.generation.guessing import guess_kind
from dst_plugins.generation.markup import escape

__all__ = ["Field", "Form", "escape", "guess_kind"]

"""The interface that every tracker implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dst_plugins.core.dialogue import Context, Prediction, Turn
from dst_plugins.core.errors import InputError
from dst_plugins.core.model_folder import ModelFolder
from dst_plugins.core.schema import Schema
from dst_plugins.core.session import Session
from dst_plugins.core.values import Value


class Tracker(ABC):
    """A function of (schema, turns so far, current state). Only `predict` has to be written."""

    schema: Schema | None = None  # the model's own, used where the caller gives none
    predicts_requests = False
    threshold = 0.0  # the confidence below which a host that can ask again should do so
    batch_size = 32  # conversations that `track` advances together

    @abstractmethod
    def predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        """One prediction a context, which depends on neither the other contexts nor earlier calls."""

    @classmethod
    def load(cls, folder: ModelFolder | None, *, device: str, threads: int | None) -> "Tracker":
        """Reads all it needs from `folder` at once. That is None for a tracker that needs no model."""
        return cls()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Tracker":
        return self  # it holds no conversation, so copies of a session share it

    def check_schema(self, schema: Schema) -> None:  # noqa: B027
        """Raises `ModelError`, with the `train` command that would help, where it cannot serve `schema`."""

    def resolve_schema(self, schema: Schema | None) -> Schema:
        """`schema`, or the model's own, once it is known that the model serves it."""
        schema = self.schema if schema is None else schema
        if not isinstance(schema, Schema):
            raise InputError("a schema is needed: pass --schema, or `Schema.load(...)` in Python")
        self.check_schema(schema)
        return schema

    def session(
        self,
        schema: Schema | None = None,
        *,
        turns: Iterable[Turn | Mapping[str, Any]] = (),
        state: Mapping[str, Value | None] | None = None,
    ) -> Session:
        """Starts a conversation, or resumes one. Without a `state`, the `turns` are tracked to find it."""
        return Session(self, self.resolve_schema(schema), turns, state)

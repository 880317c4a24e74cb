"""One tracker, helped by the default one where it cannot hear all that a policy needs."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

import dst_plugins
from dst_plugins import Context, ModelError, Prediction, Schema, State, Tracker, Turn

TrackerSource = str | PathLike[str] | Tracker


class Listener:
    def __init__(self, source: TrackerSource, schema: Schema, device: str, threads: int | None) -> None:
        self._arguments = source, schema, device, threads
        self._tracker = source if isinstance(source, Tracker) else dst_plugins.load(source, device, threads)
        self._schema, self._served = schema, _served(self._tracker, schema)
        self._helper = None
        if not self._tracker.predicts_requests or self._served != schema:
            self._helper = dst_plugins.load(device=device, threads=threads)

    def hear(self, turns: Sequence[Turn], state: State) -> Prediction:
        own = _predict(self._tracker, self._served, turns, state)
        if self._helper:
            lent = _predict(self._helper, self._schema, turns, state)
            if not self._tracker.predicts_requests:
                own.requested = lent.requested
            for slot in lent.changes:
                if slot not in self._served:
                    own.changes[slot], own.confidence[slot] = lent.changes[slot], lent.confidence[slot]
        return own

    def __reduce__(self) -> tuple[Any, ...]:
        return Listener, self._arguments  # ConvLab's worker processes load the models again


def _predict(tracker: Tracker, schema: Schema, turns: Sequence[Turn], state: State) -> Prediction:
    [prediction] = tracker.predict([Context(schema, turns, {s: v for s, v in state.items() if s in schema})])
    return prediction


def _served(tracker: Tracker, schema: Schema) -> Schema:
    """`schema`; or, for a model of fixed slots, the built-in schema that it extends."""
    try:
        return tracker.resolve_schema(schema)
    except ModelError:
        if schema.name not in Schema.built_in():
            raise
        return tracker.resolve_schema(Schema.load(schema.name))

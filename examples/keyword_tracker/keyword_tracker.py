"""A tracker that fills a slot when the user says one of its allowed values."""

import re
from collections.abc import Sequence

from dst_plugins import Context, Prediction, RegisterTracker, Tracker, hookimpl


class KeywordTracker(Tracker):
    def predict(self, contexts: Sequence[Context]) -> list[Prediction]:
        return [self._read(context) for context in contexts]

    def _read(self, context: Context) -> Prediction:
        prediction, message = Prediction(), context.turns[-1].user
        for slot in context.schema.tracked:
            said = [slot.parse(value) for value in slot.values if _says(message, value)]
            if said:
                prediction.changes[slot.name] = said if slot.multiple else said[0]
                prediction.confidence[slot.name] = 1.0 if slot.multiple else 1 / len(said)
        return prediction


def _says(message: str, value: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", message, re.IGNORECASE) is not None


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register("keyword", KeywordTracker, summary="Finds a slot's allowed values in the message")

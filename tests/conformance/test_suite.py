"""The suite passes a sound tracker, and each of its tests fails a tracker that has the fault it is for."""

import inspect
import re
import threading
from dataclasses import replace

import pytest

from dst_plugins import Prediction, Tracker
from dst_plugins.testing import TrackerConformance, samples


class Sound(Tracker):
    """Understands "the SLOT is VALUE"."""

    def predict(self, contexts):
        return [self.read(context) for context in contexts]

    def read(self, context):
        changes = {}
        for name, text in re.findall(r"the (\w+) is ([^.]+)", self.text(context)):
            slot = context.schema[name]
            changes[name] = [self.value(slot, text)] if slot.multiple else self.value(slot, text)
        return Prediction(changes, [], dict.fromkeys(changes, 0.9))

    def text(self, context):
        return context.turns[-1].user

    def value(self, slot, text):
        return slot.parse(text)


class TestSoundTracker(TrackerConformance):
    @pytest.fixture
    def tracker(self):
        return Sound()


class Guesses(Sound):
    def text(self, context):
        return "the cabin is economy"


class TestTrackerThatOnlyGuesses(TrackerConformance):
    trained = False

    @pytest.fixture
    def tracker(self):
        return Guesses()


class Deaf(Sound):
    def text(self, context):
        return ""


class NeedsAContext(Sound):
    def predict(self, contexts):
        return super().predict(contexts) or [Prediction()]


class ScalesByBatch(Sound):
    def predict(self, contexts):
        return [
            replace(prediction, confidence=dict.fromkeys(prediction.changes, 1 / len(contexts)))
            for prediction in super().predict(contexts)
        ]


class SortsItsBatch(Sound):
    def predict(self, contexts):
        return super().predict(sorted(contexts, key=lambda context: len(context.turns)))


class NeedsItsCache(Sound):
    def __init__(self):
        self.heard = {()}

    def text(self, context):
        self.heard.add(tuple(context.turns))
        return super().text(context) if tuple(context.turns[:-1]) in self.heard else ""


class RereadsTheHistory(Sound):
    def text(self, context):
        return ". ".join(turn.user for turn in context.turns)


class LowerCases(Sound):
    def text(self, context):
        return super().text(context).lower()


class GivesNumbersAsText(Sound):
    def value(self, slot, text):
        return text if slot.type == "number" else slot.parse(text)


class GivesBooleansAsNumbers(Sound):
    def value(self, slot, text):
        return int(slot.parse(text)) if slot.type == "boolean" else slot.parse(text)


class IgnoresAllowedSpelling(Sound):
    def value(self, slot, text):
        return text if slot.values else slot.parse(text)


class FillsRequestOnlySlots(Sound):
    def text(self, context):
        return "the price is high"


class GivesPercentages(Sound):
    def read(self, context):
        prediction = super().read(context)
        return replace(prediction, confidence=dict.fromkeys(prediction.changes, 90))


class GivesNoConfidence(Sound):
    def read(self, context):
        return replace(super().read(context), confidence={})


class HidesItsRequests(Sound):
    def read(self, context):
        return replace(super().read(context), requested=["price"])


class WritesToTheState(Sound):
    def read(self, context):
        prediction = super().read(context)
        context.state.update(prediction.changes)
        return prediction


class LendsItsCache(Sound):
    def __init__(self):
        self.cache = {}

    def read(self, context):
        return self.cache.setdefault(context.turns[-1].user, super().read(context))


class ReadsLabels(Sound):
    def read(self, context):
        return Prediction(context.turns[-1].state) if context.turns[-1].state else super().read(context)


class NeedsAscii(Sound):
    def text(self, context):
        return super().text(context).encode("latin-1").decode("latin-1")


class Truncates(Sound):
    def text(self, context):
        return super().text(context)[:512]


class SharesABuffer(Sound):
    def __init__(self):
        self.all_written = threading.Barrier(4)

    def text(self, context):
        self.buffer = super().text(context)
        if threading.current_thread() is not threading.main_thread() and len(context.turns) == 1:
            self.all_written.wait()
        return self.buffer


FAULTS = [
    (Deaf, "finds_something"),
    (NeedsAContext, "no_contexts_give_no_predictions"),
    (ScalesByBatch, "turn_by_turn_agrees_with_batch"),
    (ScalesByBatch, "batch_companions_and_order_do_not_matter"),
    (SortsItsBatch, "batch_companions_and_order_do_not_matter"),
    (NeedsItsCache, "cold_start_agrees_with_turn_by_turn"),
    (RereadsTheHistory, "a_slot_that_the_host_reset_stays_reset"),
    (LowerCases, "values_keep_the_users_case"),
    (GivesNumbersAsText, "values_have_the_slots_type_and_spelling"),
    (GivesBooleansAsNumbers, "values_have_the_slots_type_and_spelling"),
    (IgnoresAllowedSpelling, "values_have_the_slots_type_and_spelling"),
    (FillsRequestOnlySlots, "values_have_the_slots_type_and_spelling"),
    (GivesPercentages, "each_change_has_a_confidence"),
    (GivesNoConfidence, "each_change_has_a_confidence"),
    (HidesItsRequests, "requests_are_declared"),
    (WritesToTheState, "inputs_are_not_changed"),
    (LendsItsCache, "predictions_belong_to_the_caller"),
    (ReadsLabels, "labels_have_no_effect"),
    (NeedsAscii, "any_text_is_ordinary_input"),
    (Truncates, "the_end_of_a_long_message_is_read"),
    (SharesABuffer, "threads_do_not_mix_conversations"),
]


class TestBrokenTrackers:
    schema = TrackerConformance.schema
    dialogues = TrackerConformance.dialogues
    contexts = TrackerConformance.contexts

    @pytest.fixture
    def tracker(self, broken):
        return broken()

    @pytest.fixture
    def message(self):
        return samples.AWKWARD_MESSAGES["scripts"]

    @pytest.mark.parametrize(("broken", "name"), FAULTS)
    def test_is_caught(self, request, tracker, name):
        test = getattr(TrackerConformance(), f"test_{name}")
        arguments = [request.getfixturevalue(fixture) for fixture in inspect.signature(test).parameters]
        with pytest.raises((AssertionError, UnicodeError, pytest.fail.Exception)):
            test(*arguments)


def test_every_test_of_the_suite_is_shown_to_fail():
    tests = {name for name in vars(TrackerConformance) if name.startswith("test_")}
    assert tests == {f"test_{name}" for _, name in FAULTS}

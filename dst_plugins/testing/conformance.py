"""What hosts rely on, as tests."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from threading import Barrier

import pytest

from dst_plugins import Context, Dialogue, Prediction, Schema, TrackedTurn, Tracker, Turn, track
from dst_plugins.testing import checks, samples

_THREADS = 4


class TrackerConformance:
    """Subclass it as a pytest class, and give it a `tracker` fixture.

        class TestMine(TrackerConformance):
            @pytest.fixture
            def tracker(self):
                return dst_plugins.load("mine")

    Override the fixtures `schema` and `dialogues` with ones that the tracker understands, if it needs that.
    """

    trained = True  # False skips the two tests that need the tracker to understand the dialogues
    tolerance = 1e-3  # between two confidences that should be the same

    @pytest.fixture
    def schema(self, tracker: Tracker) -> Schema:
        """The model's own, or one with a slot of each kind."""
        return tracker.schema or samples.SCHEMA

    @pytest.fixture
    def dialogues(self, schema: Schema) -> Sequence[Dialogue]:
        return samples.dialogues_about(schema)

    @pytest.fixture
    def contexts(self, tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]) -> list[Context]:
        """Every turn of the dialogues, with the state that the tracker had reached before it."""
        contexts = []
        for dialogue, tracked in track(tracker, dialogues, schema):
            turns = [turn.unlabelled() for turn in dialogue.turns]
            states = [{}, *(turn.state for turn in tracked)]
            contexts += [
                Context(dialogue.schema or schema, turns[: i + 1], states[i]) for i in range(len(turns))
            ]
        return contexts

    def test_finds_something(self, tracker: Tracker, contexts: list[Context]) -> None:
        """Or the other tests would prove little."""
        self._skip_if_untrained()
        assert any(prediction.changes for prediction in tracker.predict(contexts)), (
            "no slot was ever filled: give `dialogues` that the tracker understands, or set `trained = False`"
        )

    def test_no_contexts_give_no_predictions(self, tracker: Tracker) -> None:
        assert tracker.predict([]) == []

    def test_turn_by_turn_agrees_with_batch(
        self, tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]
    ) -> None:
        for dialogue, tracked in list(track(tracker, dialogues, schema)):
            checks.assert_same(_converse(tracker, dialogue, schema), tracked, self.tolerance)

    def test_cold_start_agrees_with_turn_by_turn(self, tracker: Tracker, contexts: list[Context]) -> None:
        """The words are altered and the last turns come first, so that no cache can know their history."""
        unheard = [
            replace(context, turns=[replace(turn, user=f"Well, {turn.user}") for turn in context.turns])
            for context in contexts
        ]
        cold = _one_by_one(tracker, unheard[::-1])[::-1]
        checks.assert_same(cold, _one_by_one(tracker, unheard), self.tolerance)

    def test_batch_companions_and_order_do_not_matter(
        self, tracker: Tracker, contexts: list[Context]
    ) -> None:
        alone = _one_by_one(tracker, contexts)
        long = replace(contexts[0], turns=[Turn(samples.FILLER[:500])])
        checks.assert_same(tracker.predict(contexts), alone, self.tolerance)
        checks.assert_same(tracker.predict([*contexts, long][::-1])[:0:-1], alone, self.tolerance)

    def test_a_slot_that_the_host_reset_stays_reset(self, tracker: Tracker, contexts: list[Context]) -> None:
        for context, prediction in zip(contexts, tracker.predict(contexts), strict=True):
            reset = {name: value for name, value in context.state.items() if name not in prediction.changes}
            # A value that also comes where nobody has said it is a guess, and was not taken from the history.
            after, guessed = tracker.predict(
                [
                    Context(context.schema, [*history, samples.SMALL_TALK], reset)
                    for history in (context.turns, [samples.SMALL_TALK] * len(context.turns))
                ]
            )
            for name, value in prediction.changes.items():
                if value is not None and guessed.changes.get(name) != value:
                    assert after.changes.get(name) != value, f"{name!r} came back from the history"

    def test_values_have_the_slots_type_and_spelling(self, tracker: Tracker, contexts: list[Context]) -> None:
        for context, prediction in zip(contexts, tracker.predict(contexts), strict=True):
            checks.assert_fits_schema(context, prediction)

    def test_values_keep_the_users_case(self, tracker: Tracker, contexts: list[Context]) -> None:
        if not (own := [context for context in contexts if context.schema.name not in Schema.built_in()]):
            pytest.skip("a built-in schema's values take the corpus's spelling")
        for context, prediction in zip(own, tracker.predict(own), strict=True):
            checks.assert_keeps_case(context, prediction)

    def test_each_change_has_a_confidence(self, tracker: Tracker, contexts: list[Context]) -> None:
        for prediction in tracker.predict(contexts):
            checks.assert_has_confidence(prediction)

    def test_requests_are_declared(self, tracker: Tracker, contexts: list[Context]) -> None:
        if any(prediction.requested for prediction in tracker.predict(contexts)):
            assert tracker.predicts_requests, "hosts use its requests only where `predicts_requests` is set"

    def test_inputs_are_not_changed(self, tracker: Tracker, contexts: list[Context]) -> None:
        emptied = [replace(context, turns=list(context.turns), state={}) for context in contexts]
        given = [*contexts, *emptied]
        before = deepcopy(given)
        tracker.predict(given)
        assert given == before

    def test_predictions_belong_to_the_caller(self, tracker: Tracker, contexts: list[Context]) -> None:
        predictions = tracker.predict(contexts)
        expected = deepcopy(predictions)
        for prediction in predictions:
            prediction.changes.clear()
            prediction.requested.append("edited")
        checks.assert_same(tracker.predict(contexts), expected, self.tolerance)

    def test_labels_have_no_effect(self, tracker: Tracker, contexts: list[Context]) -> None:
        def labelled(context: Context) -> Context:
            slot = context.schema.tracked[0]
            state = {slot.name: slot.values[-1] if slot.values else "leaked"}
            turns = [replace(turn, state=dict(state), requested=(slot.name,)) for turn in context.turns]
            return replace(context, turns=turns)

        found = tracker.predict([labelled(context) for context in contexts])
        checks.assert_same(found, tracker.predict(contexts), self.tolerance)

    @pytest.mark.parametrize("message", samples.AWKWARD_MESSAGES.values(), ids=list(samples.AWKWARD_MESSAGES))
    def test_any_text_is_ordinary_input(self, tracker: Tracker, schema: Schema, message: str) -> None:
        turns = [Turn(message), Turn(samples.SMALL_TALK.user, system=message)]
        contexts = [Context(schema, turns[:1]), Context(schema, turns)]
        for context, prediction in zip(contexts, tracker.predict(contexts), strict=True):
            checks.assert_fits_schema(context, prediction)
            checks.assert_has_confidence(prediction)

    def test_the_end_of_a_long_message_is_read(self, tracker: Tracker, contexts: list[Context]) -> None:
        self._skip_if_untrained()
        for context, short in zip(contexts, tracker.predict(contexts), strict=True):
            *history, turn = context.turns
            padded = replace(context, turns=[*history, replace(turn, user=samples.FILLER + turn.user)])
            if short.changes and _share_a_change(short, *tracker.predict([padded])):
                return
        pytest.fail("no value was found again at the end of a 4,000-character message")

    def test_threads_do_not_mix_conversations(
        self, tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]
    ) -> None:
        chosen = [dialogues[i % len(dialogues)] for i in range(_THREADS)]
        start = Barrier(_THREADS)

        def converse(dialogue: Dialogue) -> list[TrackedTurn]:
            start.wait()
            return _converse(tracker, dialogue, schema)

        with ThreadPoolExecutor(_THREADS) as pool:
            together = list(pool.map(converse, chosen))
        for dialogue, tracked in zip(chosen, together, strict=True):
            checks.assert_same(tracked, _converse(tracker, dialogue, schema), self.tolerance)

    def _skip_if_untrained(self) -> None:
        if not self.trained:
            pytest.skip("needs a trained tracker")


def _converse(tracker: Tracker, dialogue: Dialogue, schema: Schema) -> list[TrackedTurn]:
    session = tracker.session(dialogue.schema or schema)
    return [session.update(turn.user, turn.system, turn.acts) for turn in dialogue.turns]


def _one_by_one(tracker: Tracker, contexts: Sequence[Context]) -> list[Prediction]:
    return [prediction for context in contexts for prediction in tracker.predict([context])]


def _share_a_change(one: Prediction, other: Prediction) -> bool:
    return any(change in other.changes.items() for change in one.changes.items())

"""The three things that a sequence model can be asked to write: a state, its changes, or a program."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from dst_plugins import (
    DONTCARE,
    Context,
    Dialogue,
    InputError,
    Prediction,
    Schema,
    State,
    Turn,
    Value,
    limits,
)
from dst_plugins.core.spelling import Spelling
from dst_plugins.core.values import Scalar
from dst_plugins.seq2seq.contexts import AGENT, BELIEF, PROGRAM, USER, Exchange, Source, said, window
from dst_plugins.seq2seq.grammar import Node
from dst_plugins.seq2seq.programs import PROGRAM_WORDS, program_grammar, read_program, write_program
from dst_plugins.seq2seq.settings import SequenceSettings
from dst_plugins.seq2seq.states import Entry, StateNotation, same_value
from dst_plugins.seq2seq.words import Output, Passage, pieces, words_of
from dst_plugins.training.mentions import locate

Example = tuple[Source, list[str]]


class Task(ABC):
    def __init__(self, schema: Schema, settings: SequenceSettings, spelling: Spelling) -> None:
        self.schema = schema
        self.settings = settings
        self.spelling = spelling

    @abstractmethod
    def words(self) -> list[str]:
        """Those that the model must be able to write, whatever its training data."""

    @abstractmethod
    def grammar(self, words: Sequence[str]) -> Node:
        """Well-formed output, for a model that can generate `words`."""

    @abstractmethod
    def examples(self, dialogue: Dialogue, rng: Random) -> Iterator[Example]: ...

    @abstractmethod
    def pieces(self, turn: Turn) -> list[Turn]:
        """`turn` as one or more turns that are short enough to be read whole."""

    @abstractmethod
    def sources(self, context: Context) -> list[Source]:
        """The inputs whose outputs `predict` needs."""

    @abstractmethod
    def predict(self, context: Context, sources: list[Source], outputs: list[Output]) -> Prediction: ...

    @property
    def _longest_message(self) -> int:
        return self.settings.max_input // 2 - 1

    def _exchange(self, turn: Turn) -> Exchange:
        system = (
            said(AGENT, turn.system, self._longest_message) if turn.system and self.settings.agent else []
        )
        return Exchange(system, said(USER, turn.user, self._longest_message))

    def _window(self, newest_first: Iterator[Exchange]) -> list[Exchange]:
        return window(newest_first, self.settings.context, self.settings.max_input)

    def _windows(self, exchanges: Sequence[Exchange]) -> Iterator[list[Exchange]]:
        for index in range(len(exchanges)):
            yield self._window(exchanges[earlier] for earlier in range(index, -1, -1))


class _SlotTask(Task):
    def __init__(self, schema: Schema, settings: SequenceSettings, spelling: Spelling) -> None:
        super().__init__(schema, settings, spelling)
        self.notation = StateNotation(schema, settings.whole_names, spelling)

    def words(self) -> list[str]:
        return self.notation.words()

    def pieces(self, turn: Turn) -> list[Turn]:
        first, *others = pieces(turn.user, min(self.settings.piece, self._longest_message))
        return [Turn(first, turn.system), *map(Turn, others)]

    def _states(self, dialogue: Dialogue) -> list[State]:
        """The labels before the first turn and after each, as values that a tracker could give."""
        states: list[State] = [{}]
        for turn in dialogue.turns:
            labels = {name: label for name, label in (turn.state or {}).items() if name in self.schema}
            state = {name: value for name in labels if (value := self._value(name, labels[name])) is not None}
            states.append(state | {name: states[-1][name] for name in turn.unknown if name in states[-1]})
        return states

    def _value(self, name: str, label: Value) -> Value | None:
        if isinstance(label, list):
            return [item for each in label if (item := self._scalar(name, each)) is not None] or None
        return self._scalar(name, label)

    def _scalar(self, name: str, label: Scalar) -> Scalar | None:
        return self.schema[name].parse(str(label).split("|")[0])

    def _target(self, entries: Iterator[Entry], source: Source) -> list[str]:
        return [
            word for entry in entries for word in words_of(self.notation.write(self._as_said(entry, source)))
        ]

    def _as_said(self, entry: Entry, source: Source) -> Entry:
        """A number in the user's words ("twenty-one"), which can be copied where its digits cannot."""
        slot = self.schema[entry.slot]
        if slot.type == "number" and entry.value not in (None, DONTCARE):
            texts = [passage.text for passage in source.by_authority()]
            for index, (start, end) in locate(str(entry.value), texts, near=False):
                if slot.parse(texts[index][start:end]) == entry.value:
                    return entry._replace(value=texts[index][start:end])
        return entry


class WholeState(_SlotTask):
    """The paper's task: the conversation in, the whole state out. The host's state is never read."""

    def grammar(self, words: Sequence[str]) -> Node:
        return self.notation.grammar(removals=False)

    def examples(self, dialogue: Dialogue, rng: Random) -> Iterator[Example]:
        states = self._states(dialogue)
        for turn, read in enumerate(self._windows([*map(self._exchange, dialogue.turns)]), 1):
            source, earlier = Source.of(read, BELIEF), states[turn - len(read)]
            in_view = {name: value for name, value in states[turn].items() if value != earlier.get(name)}
            yield source, self._target(self.notation.entries({}, in_view), source)

    def sources(self, context: Context) -> list[Source]:
        """With and without the new turn. Both start alike, so what leaves the window is not withdrawn."""
        read = self._window(map(self._exchange, reversed(context.turns)))
        return [Source.of(part, BELIEF) for part in (read, read[:-1]) if part]

    def predict(self, context: Context, sources: list[Source], outputs: list[Output]) -> Prediction:
        (now, sound), *earlier = (
            self.notation.read(output, source.by_authority(), context.schema, {})
            for source, output in zip(sources, outputs, strict=True)
        )
        before = earlier[0][0].changes if earlier else {}
        names = {**(before if sound else {}), **now.changes}  # what malformed output lacks is not withdrawn
        changes = {
            name: now.changes.get(name)
            for name in names
            if not any(
                same_value(now.changes.get(name), known.get(name)) for known in (before, context.state)
            )
        }
        overall = math.exp(sum(outputs[0].scores))
        return Prediction(changes, confidence={name: now.confidence.get(name, overall) for name in changes})


class StateChanges(_SlotTask):
    """The host's state and the latest turns in, the changes out."""

    def grammar(self, words: Sequence[str]) -> Node:
        return self.notation.grammar(removals=True)

    def examples(self, dialogue: Dialogue, rng: Random) -> Iterator[Example]:
        states = self._states(dialogue)
        for turn, read in enumerate(self._windows([*map(self._exchange, dialogue.turns)])):
            before, after = states[turn : turn + 2]
            shown = {
                name: value
                for name, value in before.items()
                if value != after.get(name) or rng.random() >= self.settings.forget
            }
            source = self._source(read, shown)
            yield source, self._target(self.notation.entries(before, after), source)

    def sources(self, context: Context) -> list[Source]:
        return [self._source(self._window(map(self._exchange, reversed(context.turns))), context.state)]

    def predict(self, context: Context, sources: list[Source], outputs: list[Output]) -> Prediction:
        return self.notation.read(outputs[0], sources[0].by_authority(), context.schema, context.state)[0]

    def _source(self, read: Sequence[Exchange], state: Mapping[str, Value]) -> Source:
        """Of a state too long to read, the entries that fit. The others stay as they are."""
        shown: list[Passage] = []
        room = self.settings.max_input
        for entry in self.notation.entries({}, state):
            written = self.notation.write(entry)
            if (size := len(words_of(written))) <= room:
                shown, room = shown + written, room - size
        return Source.of(read, BELIEF, shown)


class Program(Task):
    """Each turn's program, given the earlier ones: the system's acts or, without those, the host's state."""

    def __init__(self, schema: Schema, settings: SequenceSettings, spelling: Spelling) -> None:
        super().__init__(schema, settings, spelling)
        if len(schema.tracked) != 1:
            raise InputError(f"`target: program` needs a schema of one slot, not {len(schema.tracked)}")
        self.slot = schema.tracked[0].name

    def words(self) -> list[str]:
        return PROGRAM_WORDS

    def grammar(self, words: Sequence[str]) -> Node:
        return program_grammar(words)

    def examples(self, dialogue: Dialogue, rng: Random) -> Iterator[Example]:
        programs = [(turn.state or {}).get(self.slot) for turn in dialogue.turns]
        exchanges = [*map(self._after_program, dialogue.turns, [None, *programs])]
        for turn, program, read in zip(dialogue.turns, programs, self._windows(exchanges), strict=True):
            if program and self.slot not in turn.unknown:
                yield self._source(read), words_of(write_program(str(program)))

    def pieces(self, turn: Turn) -> list[Turn]:
        size = len(Passage.of(turn.user).words)
        limits.check("words in a message that becomes one program", size, self._longest_message)
        return [turn]

    def sources(self, context: Context) -> list[Source]:
        exchanges = (
            self._after_program(turn, None if age else context.state.get(self.slot))
            for age, turn in enumerate(reversed(context.turns))
        )
        return [self._source(self._window(exchanges))]

    def predict(self, context: Context, sources: list[Source], outputs: list[Output]) -> Prediction:
        """Malformed output empties the slot, or the host would run the last turn's program again."""
        program = read_program(outputs[0], sources[0].by_authority())
        if program == context.state.get(self.slot):
            return Prediction()
        return Prediction({self.slot: program}, confidence={self.slot: math.exp(sum(outputs[0].scores))})

    def _after_program(self, turn: Turn, otherwise: Value | None) -> Exchange:
        program = next((act.value for act in turn.acts or () if act.slot == self.slot), otherwise)
        written = write_program(str(program)) if program else []
        system, user = self._exchange(turn)
        fits = len(words_of(written)) <= self._longest_message
        return Exchange([Passage.marks(PROGRAM), *(written if fits else ()), *system], user)

    def _source(self, read: Sequence[Exchange]) -> Source:
        return Source.of([Exchange((), read[0].user), *read[1:]], PROGRAM)


TASKS: dict[str, type[Task]] = {"state": WholeState, "changes": StateChanges, "program": Program}

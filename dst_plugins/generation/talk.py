"""A conversation in the making: what has been said, and the state that follows from it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Generic, ParamSpec, TypeVar

from dst_plugins.core.dialogue import Turn
from dst_plugins.core.values import Scalar, State
from dst_plugins.generation.lines import Line, fill, join, listing, render
from dst_plugins.generation.noise import Typist, sentence_case
from dst_plugins.generation.phrasebook import phrasebook, pick
from dst_plugins.generation.roles import NO_PREFERENCE, Filling, Role, Task

_LONGEST_MESSAGE = 400
_RECALL = 8  # turns within which a value can be referred to

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Talk:
    def __init__(self, task: Task, rng: Random) -> None:
        self.rng = rng
        self.task = task
        self.turns: list[Turn] = []
        self.filled: dict[Role, Filling] = {}
        self.replaced: dict[Role, Filling] = {}  # what a slot held before its present value
        self.last = Line()  # the user's latest
        self.question = ""  # the bot's, while the user replies to it
        self._state: State = {}
        self._filled_at: dict[Role, int] = {}
        self._phrases = phrasebook()
        self._typist = Typist(rng)
        self._rambles = pick([0.01, 0.03, 0.03, 0.06, 0.3], rng)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def say(self, key: str, about: Role | None = None, **gaps: Line | str) -> Line:
        """One of the generic phrases under `key`; `{topic}` is what `about` is called."""
        phrase = pick(self._phrases[key], self.rng)
        if about and "{topic}" in phrase:
            gaps["topic"] = self.topic(about)
        return fill(phrase, self.rng, gaps)

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def say_own(self, phrases: Sequence[str], value: Line | str = "") -> Line:
        """One of a form's or a field's own phrases."""
        return fill(pick(phrases, self.rng), self.rng, {"": value})

    def topic(self, role: Role) -> str:
        return render(pick(role.traits.topics, self.rng), self.rng)

    def join(self, *lines: Line) -> Line:
        return join(lines, self.rng)

    def value(self, role: Role, invent: bool = False) -> Line:
        """A bare new value, which fills `role`."""
        filling: Filling = (role.draw(self.rng, invent, self.filled.get(role, ())),)
        if role.field.slot.multiple:
            for _ in range(pick([0, 0, 1, 1, 1, 2, 3], self.rng)):
                mention = role.draw(self.rng, invent)
                filling += (mention,) * all(mention.key != other.key for other in filling)
            conjunction = pick([" and ", " and ", " and ", ", ", ", and ", " & ", " plus "], self.rng)
            return listing([Line(mention) for mention in filling], conjunction).sets(role, filling)
        return Line(*filling).sets(role, filling)

    def quote(self, filling: Filling) -> Line:
        """A value said again, which changes nothing."""
        return listing([Line(mention.plain()) for mention in filling], " and ")

    def open_roles(self, *but: Role | None) -> list[Role]:
        return [role for role in self.task.roles if role not in self.filled and role not in but]

    def filled_roles(self, *but: Role | None) -> list[Role]:
        return [role for role in self.task.roles if role in self.filled and role not in but]

    def has_words(self, role: Role) -> bool:
        """Whether `role` holds a value that can be quoted."""
        return self.filled.get(role, NO_PREFERENCE) is not NO_PREFERENCE and role.family != "boolean"

    def holds(self, role: Role, key: Scalar) -> bool:
        return any(mention.key == key for mention in self.filled.get(role, ()))

    def is_recent(self, role: Role) -> bool:
        """Whether a tracker can still see the words of the slot's value."""
        return self.has_words(role) and len(self.turns) - self._filled_at[role] <= _RECALL

    def exchange(self, system: Line | str, user: Line) -> None:
        """Adds a turn, typed as this user types, with the state that it leaves."""
        if self.chance(self._rambles):
            user = self._ramble(user)
        text = self._typist.type(user)
        for role, filling in user.changes.items():
            self.replaced.pop(role, None)
            if filling and self.has_words(role) and not role.field.slot.multiple:
                self.replaced[role] = self.filled[role]
            if filling:
                self.filled[role], self._filled_at[role] = filling, len(self.turns)
            else:
                self.filled.pop(role, None)
            if role.slot and filling:
                self._state[role.slot.name] = role.label(filling)
            elif role.slot:
                self._state.pop(role.slot.name, None)
        requested = tuple(dict.fromkeys([role.slot.name for role in user.requests if role.slot]))
        self.turns.append(Turn(text, _as_bot(system), state=dict(self._state), requested=requested))
        self.last, self.question = user, ""

    def _ramble(self, line: Line) -> Line:
        lines, room = [line], _LONGEST_MESSAGE - 20 - len(str(line))
        chatter, said = self.task.form.chatter, set()
        for _ in range(pick([1, 1, 1, 2, 2, 3, 5, 7], self.rng)):
            aside = self.say_own(chatter) if chatter and self.chance(0.25) else self.say("chatter.ramble")
            text = str(aside)
            room -= len(text) + 10
            if room > 0 and text[:12] not in said:
                said.add(text[:12])
                lines.insert(pick([0, len(lines)], self.rng), aside)
        return join(lines, self.rng, "sentence_joiner")


class Moves(Generic[Arguments, Result]):
    """Weighted ways to go on. One that does not apply gives None, and another is drawn."""

    def __init__(self, weights: Mapping[Callable[Arguments, Result | None], float]) -> None:
        self._moves = list(weights)
        self._cumulative = list(accumulate(weights.values()))

    def play(self, rng: Random, /, *arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        while True:
            result = rng.choices(self._moves, cum_weights=self._cumulative)[0](*arguments, **options)
            if result is not None:
                return result


def _as_bot(line: Line | str) -> str:
    """Sentences start with a capital, but values stay as they are: a label may point to them."""
    if isinstance(line, str):
        return line
    starts = True
    for index, part in enumerate(line.parts):
        if isinstance(part, str):
            line.parts[index] = sentence_case(part, starts)
        starts = isinstance(part, str) and (
            part.endswith((". ", "? ", "! ")) or (starts and not part.strip())
        )
    return str(line).strip()

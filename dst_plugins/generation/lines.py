"""Text that knows what it does to the state, and the ways to put such text together."""

from collections.abc import Mapping, Sequence
from random import Random

from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.markup import Gap, expand
from dst_plugins.generation.phrasebook import phrasebook, pick
from dst_plugins.generation.roles import Filling, Mention, Role

_DETERMINERS = (" a ", " an ", " the ", " my ", " our ", " some ", " your ")
_PREPOSITIONS = ("for ", "to ", "from ", "on ", "at ", "in ", "with ", "without ", "under ", "by ", "until ")
_NO_PREPOSITION = ("today", "tomorrow", "tonight", "next ", "this ", "yesterday", "last ", "in ", "day after")


class Line:
    __slots__ = ("changes", "parts", "requests")

    def __init__(self, *parts: str | Mention) -> None:
        self.parts = list(parts)
        self.changes: dict[Role, Filling] = {}
        self.requests: list[Role] = []

    def add(self, other: "Line | str") -> "Line":
        """Appends `other`, whose changes win."""
        parts = self.parts
        for part in (other,) if isinstance(other, str) else other.parts:
            if parts and isinstance(last := parts[-1], str):
                if isinstance(part, str):
                    parts[-1] = last + part
                    continue
                parts[-1] = _agree(last, part)
            parts.append(part)
        if isinstance(other, Line):
            self.changes.update(other.changes)
            self.requests += other.requests
        return self

    def sets(self, role: Role, filling: Filling) -> "Line":
        self.changes[role] = filling
        return self

    def __str__(self) -> str:
        return "".join([p if isinstance(p, str) else p.before + p.words + p.after for p in self.parts])


def fill(phrase: str, rng: Random, gaps: Mapping[str, Line | str]) -> Line:
    """`phrase` with its choices made; `gaps` gives the effect of fixed words under `slot=value`.

    Any gap that `gaps` lacks names a kind of value, which fills nothing.
    """
    line = Line()
    for part in expand(phrase, rng):
        if isinstance(part, str):
            line.add(part)
        elif isinstance(part, Gap):
            line.add(gaps[part.name] if part.name in gaps else draw_kind(part.name, rng))
        else:
            line.add(part.words).add(gaps[f"{part.slot}={part.value}"])
    return line


def render(phrase: str, rng: Random) -> str:
    return str(fill(phrase, rng, {}))


def join(lines: Sequence[Line], rng: Random, joiners: str = "joiner") -> Line:
    """Clauses run together as people type them."""
    joined = Line().add(lines[0])
    for line in lines[1:]:
        last = joined.parts[-1] if joined.parts else "."
        closed = isinstance(last, str) and last.endswith((".", "?", "!"))
        first = line.parts[0]
        attached = isinstance(first, str) and first.startswith(_PREPOSITIONS) and rng.random() < 0.6
        joined.add(
            " " if closed or attached else pick(phrasebook()[f"words.{joiners}"], rng).replace("_", " ")
        ).add(line)
    return joined


def listing(items: Sequence[Line], conjunction: str) -> Line:
    line = Line().add(items[0])
    for index, item in enumerate(items[1:], 2):
        line.add(conjunction if index == len(items) else ", ").add(item)
    return line


def _agree(text: str, mention: Mention) -> str:
    """The text before a value, mended so as not to read "the a limp", "a orange" or "on tomorrow"."""
    padded = " " + text
    if padded.endswith(_DETERMINERS):
        if mention.before.endswith(" "):
            mention.before = ""
        if padded.endswith(" a ") and not mention.before and mention.words[:1] in "aeioAEIO":
            return text[:-1] + "n "
    elif padded.endswith(" on ") and mention.words.startswith(_NO_PREPOSITION):
        return text[:-3]
    return text

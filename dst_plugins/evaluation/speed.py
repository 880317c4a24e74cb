"""Latency and throughput of a tracker, on conversations that no cache has seen."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from random import Random

import numpy as np

from dst_plugins import Dialogue, Schema, Slot, Tracker, Turn, track

_EXCHANGES = [
    ("How can I help you today?", "I need a train to {town} on {day}, leaving some time after {time}."),
    (
        "There are {n} trains that day. Where will you be leaving from?",
        "From {town}, and I need {n} tickets please.",
    ),
    (
        "Booked; your reference is {code}. Anything else?",
        "I am also after a {price} hotel in the {area} with parking.",
    ),
    (
        "I found {n} places like that. How many nights will you stay?",
        "We want {n} nights from {day} for {n} people.",
    ),
    ("Done, the reference is {code}.", "Thanks. Is there a {price} place to eat in the {area} of town?"),
    (
        "There is a good one at {n} Mill Road. Shall I book it?",
        "Yes please, at {time} on {day}. What is the phone number?",
    ),
]
_WORDS = {
    "town": ["Ely", "Norwich", "Leicester", "Stevenage", "Peterborough", "Cambridge", "Kings Lynn"],
    "day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "price": ["cheap", "moderate", "expensive"],
    "area": ["north", "south", "east", "west", "centre"],
}
_serials = count(1)


@dataclass(frozen=True)
class Latency:
    p50_ms: float
    p99_ms: float

    @classmethod
    def of(cls, seconds: Iterable[float]) -> "Latency":
        return cls(*(1000 * np.percentile(list(seconds), [50, 99])).tolist())


def conversations(number: int, turns: int, seed: int = 0) -> list[Dialogue]:
    """About travel, at some 36 tokens an exchange. No exchange comes twice in a process."""
    rng = Random(seed)

    def turn(system: str, user: str) -> Turn:
        words = {name: rng.choice(options) for name, options in _WORDS.items()}
        words |= {"n": str(rng.randint(2, 8)), "code": f"{rng.getrandbits(16):X}"}
        words["time"] = f"{rng.randint(8, 21)}:{rng.choice(['00', '15', '30', '45'])}"
        return Turn(user.format(**words), f"{system.format(**words)} #{next(_serials)}")

    return [
        Dialogue(str(n), [turn(*pair) for pair in islice(cycle(_EXCHANGES), turns)]) for n in range(number)
    ]


def resized(slots: Sequence[Slot], size: int) -> Schema:
    """A schema of `size` slots: the first of `slots`, or as many copies of them as it takes."""
    copies = (
        replace(slot, name=f"{slot.domain} {copy}.{slot.short_name}") if copy else slot
        for copy in count()
        for slot in slots
    )
    return Schema(islice(copies, size))


def time_turns(tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]) -> list[list[float]]:
    """Seconds for each turn of each dialogue, one live session after another."""
    times: list[list[float]] = []
    for dialogue in dialogues:
        session = tracker.session(schema)
        times.append([])
        for turn in dialogue.turns:
            began = time.perf_counter()
            session.update(turn.user, turn.system)
            times[-1].append(time.perf_counter() - began)
    return times


def latency(tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]) -> Latency:
    return Latency.of(seconds for turns in time_turns(tracker, schema, dialogues) for seconds in turns)


def throughput(tracker: Tracker, schema: Schema, dialogues: Sequence[Dialogue]) -> float:
    """Turns a second in batches, from text to state."""
    began = time.perf_counter()
    turns = sum(len(tracked) for _, tracked in track(tracker, dialogues, schema))
    return turns / (time.perf_counter() - began)

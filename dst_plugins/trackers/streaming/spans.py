"""From the reader's pointers to the words that they point at."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from dst_plugins import Value
from dst_plugins.core.numbers import parse_number
from dst_plugins.core.widening import widen
from dst_plugins.trackers.streaming.engine import Engine
from dst_plugins.trackers.streaming.layout import Kind
from dst_plugins.trackers.streaming.memory import Memory
from dst_plugins.trackers.streaming.quantities import work_out
from dst_plugins.trackers.streaming.slots import SchemaText
from dst_plugins.trackers.streaming.text import USER, Exchange

UNLIKELY = 0.01
_SPAN_TOKENS = 64


@dataclass
class Reading:
    """The reader's outputs for some turns of one schema, and what they were read from."""

    schema: SchemaText
    states: Sequence[Mapping[str, Value]]
    windows: Sequence[Sequence[Exchange]]
    rows: np.ndarray
    ages: np.ndarray
    outputs: Sequence[Any]


class Said(NamedTuple):
    """A span that a slot points at."""

    words: str
    likelihood: float
    age: int
    worked_out: bool  # its number is not the one that was said


def find_spans(
    engine: Engine, memory: Memory, reading: Reading, turns: np.ndarray, slots: np.ndarray
) -> list[list[Said]]:
    """For each (turn, slot), its likeliest stretches of text, each within one message."""
    starts, ends = (engine.fetch(output, turns, slots) for output in reading.outputs[2:4])
    pairs, firsts = np.nonzero(starts > math.log(UNLIKELY))  # in the order of the text
    turns, width = turns[pairs], starts.shape[1]

    reach = np.minimum(firsts[:, None] + np.arange(_SPAN_TOKENS), width - 1)
    rows = reading.rows[turns[:, None], reach]
    messages = 2 * reading.ages[turns[:, None], reach] + (memory.flags[rows] & USER)
    stops = np.where(messages == messages[:, :1], ends[pairs[:, None], reach], -np.inf)
    endings = stops - np.logaddexp(0, stops).cumsum(1)  # stops here, and not before
    span, steps = np.arange(len(pairs)), endings.argmax(1)
    likelihoods = np.exp(starts[pairs, firsts] + endings[span, steps])
    begins, finishes = memory.offsets[rows[:, 0], 0], memory.offsets[rows[span, steps], 1]

    found: list[list[Said]] = [[] for _ in slots]
    columns = [column.tolist() for column in (pairs, turns, messages[:, 0], begins, finishes, likelihoods)]
    taken = (-1, -1, 0)
    for index, turn, message, begin, finish, likelihood in zip(*columns, strict=True):
        slot, text = reading.schema.slots[slots[index]], reading.windows[turn][message // 2][message % 2]
        begin, finish = widen(text, begin, finish, slot.counts)
        words = work_out(slot, text, begin, finish) if slot.counts else text[begin:finish]
        worked_out = slot.counts and parse_number(words) != parse_number(text[begin:finish])
        said = Said(words, likelihood, message // 2, worked_out)
        if (index, message, finish) != taken or slot.kind != Kind.TEXT_LIST:
            found[index].append(said)
        elif likelihood > found[index][-1].likelihood:  # two starts for one item of a list
            found[index][-1] = said
        taken = index, message, finish
    return found

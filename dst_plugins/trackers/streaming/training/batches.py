"""Joins labelled dialogues into a batch."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from dst_plugins import DONTCARE
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES, Kind
from dst_plugins.trackers.streaming.packing import pack
from dst_plugins.trackers.streaming.text import Tokens, Vocabulary
from dst_plugins.trackers.streaming.training.labels import IGNORED, MENTIONS, Example
from dst_plugins.trackers.streaming.windows import gather_windows
from dst_plugins.training.learner import Batch

_SMALL_SCHEMA = 14  # slots; small schemas are read apart from large ones, to save padding
_WINDOW_BANDS = 64, 128, 256  # tokens; short windows are read apart from long ones, likewise
_BY_TURN = "dialogues", "rows", "ages", "held", "operations", "requests"


class Collator:
    """Every distinct text is encoded, and every distinct probe sent, once a batch."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._probe = vocabulary.probe
        self._tokenize = lru_cache(maxsize=50_000)(lambda text: vocabulary.tokenize([text]))

    def __call__(self, examples: Sequence[Example], banded: bool) -> Batch:
        """`banded` gives more groups with less padding, which suits a CPU and not a GPU."""
        texts, probes = _Numbering(), _Numbering("", DONTCARE)
        groups: dict[bool, list[tuple[Example, int]]] = defaultdict(list)
        first_token = 0
        for example in examples:
            groups[len(example.schema.slots) > _SMALL_SCHEMA].append((example, first_token))
            first_token += len(example.tokens.ids)
        collated = [_group(group, texts.__getitem__, probes.__getitem__) for group in groups.values()]
        described = Tokens.join([*map(self._tokenize, texts)])
        return {
            **pack(Tokens.join([*(example.tokens for example in examples), described])),
            "text_tokens": len(described.ids),
            "text_lengths": described.lengths,
            "probes": np.array([*map(self._probe, probes)], np.float16),
            "groups": [band for group in collated for band in _bands(group)] if banded else collated,
        }


class _Numbering(dict[str, int]):
    def __init__(self, *first: str) -> None:
        super().__init__({text: number for number, text in enumerate(first)})

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def _group(
    group: Sequence[tuple[Example, int]], text: Callable[[str], int], probe: Callable[[str], int]
) -> Batch:
    """Arrays by dialogue for the schemas, by turn for the windows and operations, and by value."""
    schemas = [example.schema for example, _ in group]
    turns = [len(example.held) for example, _ in group]
    first_turns = (np.cumsum(turns) - turns).tolist()
    slots = -(-max(len(schema.slots) for schema in schemas) // 8) * 8  # attention kernels want multiples of 8

    own_starts = np.concatenate([first + example.tokens.starts for example, first in group])
    own_lengths = np.concatenate([example.tokens.lengths for example, _ in group])
    seen = np.arange(sum(turns))[:, None] - np.arange(WINDOW_EXCHANGES)
    lengths = np.where(seen >= np.repeat(first_turns, turns)[:, None], own_lengths[np.maximum(seen, 0)], 0)
    rows, ages = gather_windows(own_starts[np.maximum(seen, 0)], lengths, 8)
    places, sizes = (np.cumsum(lengths, 1) - lengths).tolist(), (ages < WINDOW_EXCHANGES).sum(1).tolist()

    held = np.zeros((sum(turns), slots), np.int64)
    operations, requests = held + IGNORED, held + IGNORED
    values, spans, weights = [], [], []
    for (example, _), first, count in zip(group, first_turns, turns, strict=True):
        own = np.s_[first : first + count, : len(example.schema.slots)]
        operations[own], requests[own] = example.operations, example.requests
        for turn, state in enumerate(example.held, first):
            held[turn, list(state)] = [*map(probe, state.values())]
        for value in example.values:
            turn = first + value.turn
            shifted = [
                (places[turn][value.turn - said] + a, places[turn][value.turn - said] + b)
                for said, a, b in value.mentions
            ]
            inside = [span for span in shifted if span[1] < sizes[turn]]
            spans.append(inside + [(IGNORED, IGNORED)] * (MENTIONS - len(inside)))
            values.append((turn, value.slot, value.choice))
            weights.append(value.weight)

    return {
        "dialogues": np.repeat(np.arange(len(group)), turns),
        "meanings": _padded([[text(slot.meaning) for slot in schema.slots] for schema in schemas], slots),
        "probes": np.stack(
            [
                _padded([[probe(slot.probes[k]) for slot in s.slots] for s in schemas], slots)
                for k in range(3)
            ],
            1,
        ),
        "kinds": _padded([schema.kinds for schema in schemas], slots, Kind.PADDING),
        "domains": _padded([schema.domains for schema in schemas], slots),
        "choice_meanings": _padded([[*map(text, schema.choices)] for schema in schemas]),
        "choice_probes": _padded([[*map(probe, schema.choices)] for schema in schemas]),
        "owners": _padded([[*schema.owners[:-1], IGNORED] for schema in schemas], fill=IGNORED),
        "rows": rows,
        "ages": ages,
        "held": held,
        "operations": operations,
        "requests": requests,
        "values": np.array(values, np.int64).reshape(-1, 3),
        "spans": np.array(spans, np.int64).reshape(-1, MENTIONS, 2),
        "weights": np.array(weights, np.float32),
    }


def _bands(group: Batch) -> Iterator[Batch]:
    """The group's turns, parted by the size of their windows."""
    sizes = (group["ages"] < WINDOW_EXCHANGES).sum(1)
    bands = np.searchsorted(_WINDOW_BANDS, sizes)
    for band in np.unique(bands):
        turns = bands == band
        own = turns[group["values"][:, 0]]
        part = {name: group[name][turns] for name in _BY_TURN}
        part |= {name: group[name][own] for name in ("values", "spans", "weights")}
        part["values"][:, 0] = (turns.cumsum() - 1)[part["values"][:, 0]]
        width = -(-sizes[turns].max() // 32) * 32
        yield group | part | {name: part[name][:, :width] for name in ("rows", "ages")}


def _padded(rows: Sequence[Sequence[int] | np.ndarray], width: int = 0, fill: int = 0) -> np.ndarray:
    matrix = np.full((len(rows), width or max(map(len, rows))), fill, np.int64)
    for target, row in zip(matrix, rows, strict=True):
        target[: len(row)] = row
    return matrix

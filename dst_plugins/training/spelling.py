"""Learns a corpus's spelling from its training labels."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from dst_plugins import DONTCARE, Dialogue, Slot
from dst_plugins.core.schema import BUILT_IN_SCHEMAS
from dst_plugins.core.spelling import Spelling, read_clock
from dst_plugins.core.values import fold
from dst_plugins.training.mentions import locate


def learn_spelling(dialogues: Iterable[Dialogue], schemas: Collection[str] = BUILT_IN_SCHEMAS) -> Spelling:
    """Tables for the free-text slots of the schemas so named. Other schemas keep their users' spelling."""
    votes: dict[Slot, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for dialogue in dialogues:
        if dialogue.schema is None or dialogue.schema.name not in schemas:
            continue
        texts: list[str] = []
        seen = set()
        for turn in dialogue.turns:
            texts += [turn.system, turn.user]
            for name, label in (turn.state or {}).items():
                if not isinstance(label, str) or label == DONTCARE or (name, label) in seen:
                    continue
                seen.add((name, label))
                if name in dialogue.schema and not dialogue.schema[name].values:
                    value = label.split("|")[0]
                    said = {fold(texts[index][start:end]) for index, (start, end) in locate(value, texts)}
                    for spelling in said | {fold(value)}:
                        votes[dialogue.schema[name]][spelling][value] += 1
    return Spelling({Spelling.key(slot): _table(counts) for slot, counts in votes.items()})


def _table(votes: dict[str, Counter[str]]) -> dict[str, object]:
    values = {said: counts.most_common(1)[0][0] for said, counts in votes.items()}
    labels = sum(votes.values(), Counter[str]())
    clock = 2 * sum(count for value, count in labels.items() if read_clock(value) == value) > labels.total()
    return {"clock": clock, "values": {s: v for s, v in values.items() if not (clock and read_clock(s))}}

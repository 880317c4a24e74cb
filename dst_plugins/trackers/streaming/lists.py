"""What each operation makes of a list. Items that the user does not name are kept where there is doubt."""

import math
import re
from collections.abc import Sequence

from dst_plugins import DONTCARE, Slot, Value
from dst_plugins.core.values import Scalar, fold
from dst_plugins.trackers.streaming.layout import Operation

_SHARE = 0.15  # a list takes the items that are at least this likely, relative to its likeliest

Candidates = dict[Scalar, float]  # values, with their probabilities
Option = tuple[Value | None, float]  # a new value, with its probability


def named(items: Sequence[Scalar], user: str) -> list[Scalar]:
    return [item for item in items if re.search(rf"(?<!\w){re.escape(str(item))}(?!\w)", user, re.IGNORECASE)]


def cleared(current: Value | None, user: str) -> Value | None:
    """A user who withdraws some items by name keeps the others."""
    if isinstance(current, list) and (withdrawn := named(current, user)):
        return _without(current, withdrawn) or None
    return None


def edits(
    slot: Slot,
    current: Value | None,
    operations: list[float],
    candidates: Candidates,
    user: str,
    just_said: Sequence[Scalar],
) -> list[Option]:
    """The list once set, added to and removed from. `just_said` is what it points at in the new exchange."""
    items, belief = _items(slot, candidates)
    held = current if isinstance(current, list) else [] if current in (None, DONTCARE) else [current]
    setting, adding, removing = (belief * likelihood for likelihood in operations[Operation.SET :])
    new, meant = _without(items, held), named(held, user)
    swapped_out = _without(meant, items if slot.values else just_said) if new else []
    removed = [item for item in meant if not _without([item], items)] or items
    return [
        (_without(held, swapped_out) + new if swapped_out else items, setting),
        (held + new, adding + (0 if held else setting)),
        (_without(held, removed) or None, removing),
    ]


def _items(slot: Slot, candidates: Candidates) -> tuple[list[Scalar], float]:
    """The items that a turn names for a list, and how sure that is."""
    best = max(candidates.values())
    if slot.values:
        items = [item for item, likelihood in candidates.items() if likelihood >= min(0.5, best)]
        return items, math.prod(p if item in items else 1 - p for item, p in candidates.items())
    items = [item for item, likelihood in candidates.items() if likelihood >= _SHARE * best]
    return items, min(sum(candidates[item] for item in items), 1)  # the pointer is spread over them


def _without(items: Sequence[Scalar], others: Sequence[Scalar]) -> list[Scalar]:
    return [item for item in items if fold(item) not in map(fold, others)]

"""The generic phrasings in `phrases/`, which fit any form."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from dst_plugins.core.documents import Document
from dst_plugins.generation.markup import split_phrases

Item = TypeVar("Item")


@cache
def phrasebook() -> dict[str, tuple[str, ...]]:
    """Phrases by `<file>.<key>`."""
    return {
        f"{path.stem}.{key}": split_phrases(text)
        for path in sorted(Path(__file__).with_name("phrases").glob("*.yml"))
        for key, text in Document.read(path).data.items()
    }


def pick(items: Sequence[Item], rng: Random) -> Item:
    """`rng.choice`, at a third of its cost."""
    return items[int(rng.random() * len(items))]

"""Bounds on input, set well above real use, so that a runaway input is refused quickly."""

from dst_plugins.core.errors import LimitError

MESSAGE_CHARACTERS = 50_000
SLOTS = 1_000
ALLOWED_VALUES = 20_000  # in a whole schema
LABEL_CHARACTERS = 2_000  # a slot's name, description or allowed value
NESTING = 64
YAML_BYTES = 4_000_000
YAML_ENTRIES = 100_000
LINE_CHARACTERS = 20_000_000  # one dialogue of a JSON Lines file
CORPUS_FILE_BYTES = 2_000_000_000  # one JSON file of a corpus, unpacked


def check(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(f"{what}: {size:,} is over the limit of {limit:,}")

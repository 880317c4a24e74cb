"""Describes an error for the log without the user's words."""

import re
import traceback
from collections.abc import Iterable

from dst_plugins import LimitError

_WORD = re.compile(r"\w+")


def describe(error: Exception, private: Iterable[object]) -> str:
    """The error and where it arose. Any word of its message that is also in `private` is masked."""
    if isinstance(error, LimitError):
        return str(error)
    texts = [str(text) for text in private]
    # Messages quote text as it is, or with escapes.
    secret = {word for text in texts for word in _WORD.findall(f"{text} {text!r} {text!a}".casefold())}
    message = _WORD.sub(lambda word: "…" if word[0].casefold() in secret else word[0], str(error))
    return f"{type(error).__name__}: {message}\n{''.join(traceback.format_tb(error.__traceback__))}"

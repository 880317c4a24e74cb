"""What the network reads for one turn: the system's words, the user's, and the state before them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from dst_plugins import Turn, Value
from dst_plugins.core.values import items
from dst_plugins.encoders.encoder import padded
from dst_plugins.encoders.tokenizer import Tokens
from dst_plugins.trackers.comer.vocabulary import Vocabulary, text_of

SOURCES = ("system", "user", "belief")  # in the order that the decoder attends to them
_LONGEST = 126  # tokens of an utterance; the system's question is at its end


class Input:
    def __init__(self, vocabulary: Vocabulary, turn: Turn, state: Mapping[str, Value]) -> None:
        self.vocabulary, self.state = vocabulary, state
        self.system, self.user = self._tail(turn.system), self._tail(turn.user)
        self.ids = {
            "system": [vocabulary.start, *self.system.ids[-_LONGEST:], vocabulary.end],
            "user": [vocabulary.start, *self.user.ids[-_LONGEST:], vocabulary.end],
            "belief": vocabulary.write_belief(state),
        }

    @cached_property
    def passages(self) -> list[Tokens]:
        """The texts that a value can be quoted from."""
        held = (text_of(item) for value in self.state.values() for item in items(value))
        return [self.user, self.system, *map(self._tail, held)]

    def runs(self, tokens: list[int]) -> Iterator[tuple[Tokens, int]]:
        """Each place where `tokens` stand, from the start of a word: the passage and their first index."""
        for passage in self.passages:
            for first, token in enumerate(passage.ids):
                fits = not tokens or (
                    token == tokens[0] and passage.ids[first : first + len(tokens)] == tokens
                )
                if fits and passage.starts_word(first):
                    yield passage, first

    def quote(self, tokens: list[int], counts: bool = False) -> str | None:
        """`tokens` as they were typed, where they are whole words of a passage."""
        for passage, first in self.runs(tokens):
            if passage.starts_word(first + len(tokens)):
                return passage.quote(first, first + len(tokens) - 1, counts)
        return None

    def _tail(self, text: str) -> Tokens:
        tokens = self.vocabulary.tokenizer(text)
        return (
            tokens if len(tokens) <= _LONGEST else self.vocabulary.tokenizer(text[tokens.starts[-_LONGEST] :])
        )


def collate(inputs: Sequence[Input]) -> dict[str, Any]:
    batch: dict[str, Any] = {source: padded([one.ids[source] for one in inputs]) for source in SOURCES}
    return batch | {f"{source} lengths": [len(one.ids[source]) for one in inputs] for source in SOURCES[:2]}

"""Finite automata over words, which say what well-formed output can go on with."""

from dataclasses import dataclass, field

from dst_plugins.seq2seq.words import is_marker

END = "__End"


@dataclass(eq=False, repr=False)
class Node:
    edges: dict[str, "Node"] = field(default_factory=dict)
    text: "Node | None" = None  # where any word that is no marker leads
    rest: "Node | None" = None  # a node whose edges apply here too

    def follow(self, word: str) -> "Node | None":
        if word in self.edges:
            return self.edges[word]
        if self.text and not is_marker(word):
            return self.text
        return self.rest.follow(word) if self.rest else None

    def grow(self, *words: str) -> "Node":
        """The node that `words` lead to, made where it is missing."""
        node = self
        for word in words:
            node = node.edges.setdefault(word, Node())
        return node

    def words(self) -> list[str]:
        """Those with an edge of their own."""
        return [*self.edges, *(self.rest.words() if self.rest else ())]

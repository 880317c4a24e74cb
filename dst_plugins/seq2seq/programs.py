"""Programs as words. Strings and whole numbers are written as text, so that they can be copied."""

import re
from collections.abc import Iterable, Sequence

from dst_plugins import InputError, limits
from dst_plugins.core.numbers import parse_number
from dst_plugins.data import programs
from dst_plugins.seq2seq.grammar import END, Node
from dst_plugins.seq2seq.words import Output, Passage, is_marker, spell

_ATOM = "__="
_OPEN, _CLOSE, _QUOTE = _ATOM + "(", _ATOM + ")", '__"'
_SUFFIXES = {"__Number": "", "__Long": "L"}
_WHOLE_NUMBER = re.compile(r"(\d+)(L?)")

PROGRAM_WORDS = [_OPEN, _CLOSE, _QUOTE, *_SUFFIXES]


def write_program(program: str) -> list[Passage]:
    passages = []
    for token in programs.tokens(program):
        if token.startswith('"'):
            passages += [Passage.marks(_QUOTE), Passage.of(programs.unquote(token)), Passage.marks(_QUOTE)]
        elif number := _WHOLE_NUMBER.fullmatch(token):
            passages.append(Passage.marks("__Long" if number[2] else "__Number", number[1]))
        else:
            passages.append(Passage.marks(_ATOM + token))
    return passages


def read_program(output: Output, passages: Sequence[Passage]) -> str | None:
    """None where `output` is no well-formed program."""
    tokens, words = [], iter(output.words)
    for word in words:
        if word == _QUOTE:
            string = list(iter(lambda: next(words, _QUOTE), _QUOTE))
            if any(map(is_marker, string)):
                return None
            tokens.append(programs.quote(spell(string, passages)))
        elif word in _SUFFIXES and (number := parse_number(next(words, ""))) is not None:
            tokens.append(f"{number}{_SUFFIXES[word]}")
        elif word.startswith(_ATOM):
            tokens.append(word.removeprefix(_ATOM))
        else:
            return None
    try:
        return programs.render(programs.parse(" ".join(tokens))) if output.finished else None
    except InputError:
        return None


def program_grammar(words: Iterable[str]) -> Node:
    """One balanced expression over the atoms among `words`."""
    atoms = [word for word in words if word.startswith(_ATOM) and word not in (_OPEN, _CLOSE)]
    root = opener = Node()
    outside = Node({END: Node()})
    for _ in range(limits.NESTING):
        inside, string = Node(), Node()
        string.edges[_QUOTE], string.text = inside, string
        inside.edges = {
            **dict.fromkeys(atoms, inside),
            **dict.fromkeys(_SUFFIXES, Node(text=inside)),
            _QUOTE: string,
            _CLOSE: outside,
        }
        opener.edges[_OPEN] = inside
        opener = outside = inside
    return root

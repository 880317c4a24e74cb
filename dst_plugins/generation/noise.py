"""How one user types: case, punctuation, slips and chat spellings."""

import re
from dataclasses import replace
from functools import cache
from random import Random

from dst_plugins.generation.lines import Line
from dst_plugins.generation.phrasebook import phrasebook, pick
from dst_plugins.generation.roles import Mention

_KEYBOARD = "qwertyuiopasdfghjklzxcvbnm"
_LONG_WORD = re.compile(r"[a-z]{4,}")
_WORD = re.compile(r"[A-Za-z']+")
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")
# Not after "no": "no, extra cheese" is not "no extra cheese".
_PUNCTUATION = re.compile(
    r"(?<!\b[Nn]o)[,.!?;](?= |$)|(?<=\bno),(?= (?:I|it|that|thanks?|make)\b)|(?<=[a-z])'(?=[a-z])|(?<=I)'"
)


class Typist:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.case = pick([*["as written"] * 6, *["sentence"] * 7, *["lower"] * 7], rng)
        self.skips_punctuation = pick([0, 0, 0, 0.2, 0.8], rng)
        self.slips = pick([0, 0, 0.05, 0.1, 0.35], rng)
        self.abbreviates = rng.random() < 0.15
        self.curls_apostrophes = rng.random() < 0.06

    def type(self, line: Line) -> str:
        """The text of `line`, whose mentions are left as they stand in it."""
        rng, parts = self.rng, line.parts
        if self.abbreviates:
            parts[:] = [_WORD.sub(self._abbreviate, p) if isinstance(p, str) else p for p in parts]
        if rng.random() < self.slips:
            self._slip(parts)
        if rng.random() < self.skips_punctuation:
            # A comma that alone keeps two values apart stays.
            parts[:] = [_PUNCTUATION.sub("", p) if isinstance(p, str) and len(p) > 2 else p for p in parts]
        elif self.curls_apostrophes:
            parts[:] = [p.replace("'", "’") if isinstance(p, str) else p for p in parts]
        if rng.random() < 0.015 and isinstance(quoted := pick(parts, rng), Mention):
            left, right = pick([('"', '"'), ("'", "'"), ("“", "”"), ("*", "*")], rng)
            quoted.before, quoted.after = quoted.before + left, quoted.after + right
        self._set_case(parts)
        text = str(line).strip()
        if text[-1:].isalnum() and rng.random() < (0.5 if self.case == "sentence" else 0.08):
            text += pick(
                [*["?"] * 8, "??"] if line.requests else [*["."] * 14, "!", "!", "...", "!!", " :)", " 👍"],
                rng,
            )
        return text

    def _abbreviate(self, word: re.Match[str]) -> str:
        short = _abbreviations().get(word[0].lower())
        return short if short and self.rng.random() < 0.6 else word[0]

    def _slip(self, parts: list[str | Mention]) -> None:
        index = int(self.rng.random() * len(parts))
        part = parts[index]
        if isinstance(part, str):
            parts[index] = _misspell(part, self.rng)
        elif part.robust and len(part.words) > 5:
            parts[index] = replace(part, words=_misspell(part.words, self.rng))  # a copy: nobody repeats it

    def _set_case(self, parts: list[str | Mention]) -> None:
        chance = self.rng.random()
        if chance < 0.015 or (self.case == "lower" and chance < 0.9):
            change = str.upper if chance < 0.015 else str.lower
            for index, part in enumerate(parts):
                if isinstance(part, str):
                    parts[index] = change(part)
                else:
                    part.before, part.words, part.after = map(change, (part.before, part.words, part.after))
        elif self.case == "sentence":
            parts[:] = [sentence_case(p, not i) if isinstance(p, str) else p for i, p in enumerate(parts)]


def sentence_case(text: str, starts: bool = True) -> str:
    text = _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)
    return text[:1].upper() + text[1:] if starts else text


def _misspell(text: str, rng: Random) -> str:
    words = list(_LONG_WORD.finditer(text))
    if not words:
        return text
    word = pick(words, rng)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    this, following = text[at], text[at + 1]
    slip = pick(
        [
            following,
            following + this,
            this + this + following,
            _KEYBOARD[_KEYBOARD.index(this) - 1] + following,
        ],
        rng,
    )
    return text[:at] + slip + text[at + 2 :]


@cache
def _abbreviations() -> dict[str, str]:
    pairs = (pair.partition("=") for pair in phrasebook()["words.abbreviations"])
    return {word: short for word, _, short in pairs}

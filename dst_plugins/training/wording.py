"""A training dialogue as another user might have typed it."""

import re
from dataclasses import replace
from random import Random

from dst_plugins import Dialogue
from dst_plugins.core.numbers import UNITS
from dst_plugins.generation.lines import Line
from dst_plugins.generation.noise import Typist, sentence_case
from dst_plugins.generation.roles import Mention
from dst_plugins.training.augmentation import free_text_labels
from dst_plugins.training.mentions import find_mentions

# Corpora that were normalised have lost these, with their capitals and their numbers in words.
_CONTRACTIONS = {
    **{"i am": "I'm", "i would": "I'd", "i will": "I'll", "can not": "can't"},
    **{f"{word} is": f"{word}'s" for word in ("it", "that", "what")},
    **{f"{verb} not": f"{verb}n't" for verb in ("do", "does", "did", "is")},
}
_UNCONTRACTED = re.compile(rf"\b(?:{'|'.join(_CONTRACTIONS)})(?= \w)", re.IGNORECASE)
_SMALL_NUMBER = re.compile(r"(?<!\S)(?:10|\d)(?=[.,?!]?(?:\s|$))")
_INITIAL = re.compile(r"(?<!\S)[a-z]")
_CAPITALISED = 0.15  # of the words in a cased text


def vary_wording(dialogue: Dialogue, rng: Random) -> Dialogue:
    """The words of its free-text values change in case alone, so that the labels stay true."""
    values = {value for _, label in free_text_labels(dialogue) for value in label.split("|")}
    typist, contracts, spells = Typist(rng), rng.random() < 0.6, rng.random() < 0.3
    recases = all((turn.system + turn.user).islower() for turn in dialogue.turns) and rng.random() < 0.7

    def reword(text: str) -> str:
        if contracts:
            text = _UNCONTRACTED.sub(lambda words: _CONTRACTIONS.get(words[0].lower(), words[0]), text)
        return _SMALL_NUMBER.sub(lambda digits: UNITS[int(digits[0])], text) if spells else text

    def recase(text: str) -> str:
        """At random, since capitals that followed the labels would give them away."""
        if not recases:
            return text
        return _INITIAL.sub(
            lambda c: c[0].upper() if rng.random() < _CAPITALISED else c[0], sentence_case(text)
        )

    def retype(text: str) -> str:
        line, done = Line(), 0
        for start, end in sorted(span for value in values for span in find_mentions(value, text)):
            if end > done:
                line.parts += [reword(text[done:start]), Mention("", text[max(start, done) : end])]
                done = end
        line.parts.append(reword(text[done:]))
        return typist.type(line)

    turns = [replace(t, user=retype(recase(t.user)), system=recase(t.system)) for t in dialogue.turns]
    return replace(dialogue, turns=turns)

"""Reads ConvLab's `history`, whose entries are text or lists of acts, as turns."""

from collections.abc import Iterator, Sequence
from typing import Any

from dst_plugins import Act, Turn

Acts = list[list[str]]  # [intent, domain, slot, value]
History = Sequence[Sequence[Any]]  # [speaker, text or acts]

USER_ROLES = ("user", "usr")
_NOTHING_YET = ["sys", "null"]


def read_turns(history: History) -> list[Turn]:
    turns = []
    said: list[Any] = []
    for speaker, content in _without_echoes(history):
        if speaker not in USER_ROLES:
            said.append(content)
            continue
        lists = [part for part in said if not isinstance(part, str)]
        acts = tuple(Act(i, s and f"{d}.{s}", str(v)) for part in lists for i, d, s, v in part)
        system = " ".join(filter(None, map(_as_text, said)))
        turns.append(Turn(_as_text(content), system, acts if lists else None))
        said = []
    return turns


def _without_echoes(history: History) -> Iterator[Sequence[Any]]:
    """The RL environment writes each exchange again after the update, with `usr` for `user`."""
    echoes = {
        index
        for end in range(3, len(history))
        if history[end][0] == "usr" and list(history[end - 2]) == ["user", history[end][1]]
        for index in (end - 1, end)
    }
    for index, entry in enumerate(history):
        if index not in echoes and entry[1] is not None and (index or list(entry) != _NOTHING_YET):
            yield entry


def _as_text(content: str | Acts) -> str:
    """Trackers read words, so acts are put into plain ones."""
    if isinstance(content, str):
        return content.strip()
    return " ".join(filter(None, (_act_as_text(*map(str, act)) for act in content)))


def _act_as_text(intent: str, domain: str, slot: str, value: str) -> str:
    if intent == "request":
        return f"What {slot} would you like for the {domain}?"
    if intent in ("nooffer", "nobook"):
        return (
            f"Sorry, there is no {domain} with {slot} {value}."
            if value
            else f"Sorry, there is no such {domain}."
        )
    if intent == "book":
        return f"I have booked the {domain}."
    return f"The {domain} {slot} is {value}." if value else ""

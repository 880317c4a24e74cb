"""The course of a conversation: each task is opened, asked through and wound up."""

from collections.abc import Sequence
from random import Random

from dst_plugins.core.dialogue import Turn
from dst_plugins.generation import checks, clauses, exchanges, offers
from dst_plugins.generation.lines import Line, join
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import Role, Task
from dst_plugins.generation.talk import Moves, Talk

_STEPS = Moves[[Talk, Role], bool](
    {
        exchanges.ask: 62,
        exchanges.ask_several: 7,
        exchanges.ask_whether: 3.5,
        offers.offer: 14,
        offers.offer_pair: 5,
        offers.offer_two_times: 4,
        offers.offer_choice: 4.5,
        checks.confirm: 5,
        checks.confirm_truth: 4,
        checks.reject: 4,
        checks.summarise: 1.5,
        exchanges.ask_aside: 2,
        exchanges.remark: 6,
        exchanges.amend_list: 30,
    }
)
_ENDINGS = Moves[[Talk], bool](
    {
        checks.summarise: 5,
        exchanges.remark: 6,
        checks.confirm: 1,
        exchanges.ask_aside: 1,
        exchanges.amend_list: 12,
    }
)


def converse(tasks: Sequence[Task], rng: Random) -> list[Turn]:
    talk = Talk(tasks[0], rng)
    taken_up = tasks[: pick([1, 2, 2, 3], rng)]  # the others' slots stay empty
    for talk.task in taken_up:
        if len(tasks) > 1 or talk.chance(0.8):
            _open(talk, must_name_task=len(tasks) > 1)
        _ask_through(talk, steps=pick([2, 4, 6, 8, 12] if len(taken_up) == 1 else [1, 3, 4, 6], rng))
        for _ in range(pick([0, 1, 1, 2], rng) if talk.turns else 1):
            _ENDINGS.play(rng, talk)
    return talk.turns


def _open(talk: Talk, must_name_task: bool) -> None:
    first = not talk.turns
    talk.last = Line()
    if first and talk.chance(0.1):
        talk.exchange("", talk.say("chatter.greeting") if talk.chance(0.7) else talk.say("chatter.off_topic"))
    if not first:
        prompt = talk.say("bot.anything_else")
    else:
        prompt = talk.say("bot.welcome") if talk.turns or talk.chance(0.3) else Line()
    lines = _state_task(talk, must_name_task)
    if talk.chance(0.05) and (request := clauses.request(talk)):
        lines.append(request)
    line = join(lines, talk.rng, "sentence_joiner")
    if talk.chance(0.15 if first else 0.6) and not str(line).lower().startswith(("hi", "he")):
        line = talk.say("chatter.greeting_and" if first else "chatter.next_task", x=line)
    talk.exchange(prompt, line)


def _state_task(talk: Talk, must_name_task: bool) -> list[Line]:
    """An opener, values for a few slots, or both."""
    openers, rng = talk.task.form.openers, talk.rng
    opener = talk.say_own(openers) if openers else talk.say("chatter.opener")
    if talk.chance(0.25) and str(opener)[-1:].isalpha():
        return [clauses.extend(talk, opener, pick([1, 2, 3, 4], rng))]
    chance, details = rng.random(), None
    if talk.filled and talk.task.roles and chance < 0.5:
        details = clauses.carry_over(talk, pick(talk.task.roles, rng))
    if not details and chance < 0.48:
        details = clauses.several(talk)
    if not details and chance < 0.76:
        details = clauses.volunteer(talk, pick([1, 1, 2, 2, 3, 4], rng))
    if not details:
        return [opener]
    return [opener, details] if must_name_task or talk.chance(0.5) else [details]


def _ask_through(talk: Talk, steps: int) -> None:
    dropped = [role for role in talk.task.roles if role.slot is None and talk.chance(0.6)]
    for _ in range(steps):
        roles = talk.open_roles(*dropped)
        if not roles:
            return
        _STEPS.play(talk.rng, talk, roles[0])
        if roles[0] not in talk.filled and talk.chance(0.3):
            dropped.append(roles[0])

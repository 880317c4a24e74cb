"""How a user replies to the bot's question about one slot."""

import re

from dst_plugins.core.numbers import parse_number
from dst_plugins.generation import clauses, revisions
from dst_plugins.generation.guessing import spaced
from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.lines import Line
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, TRUTH, Mention, Role
from dst_plugins.generation.talk import Moves, Talk
from dst_plugins.generation.traits import is_wish

_AUXILIARY = re.compile(
    r"(?:^|[.!?] )(do you|are you|have you|did you|will you|can you|is it|is there|was it)\b[^.!?]*\?$", re.I
)
_OWN_NAME = re.compile(r"your (full |first )?name|am I (speaking|talking|chatting)", re.I)
_UNMISTAKABLE = {"email", "phone", "url", "date", "time", "street_address", "choice", "duration"}
_COMPANIONS = [
    ("date", "time"),
    ("weekday", "time"),
    ("first_name", "last_name"),
    ("street_address", "postcode"),
    ("city", "country"),
]
_COUNTED_AS = {
    **{unit: unit for unit in ("days", "minutes", "months")},
    **dict.fromkeys(["people", "party", "passengers", "diners"], "people"),
    "nights": "days",
}
_COUNTED = re.compile(rf"\b({'|'.join(_COUNTED_AS)})\b")
_IDIOMS = {0: "zero", 1: "one", 2: "two", 12: "twelve"}


def answer(talk: Talk, role: Role) -> Line:
    """A straight answer: terse, wrapped, or a whole clause."""
    if role.family == "boolean":
        return yes_or_no(talk, role, talk.chance(0.5))
    if role.traits.none in role.labels and talk.chance(0.2):
        return talk.say("answer.none").sets(role, (role.word(role.traits.none, talk.rng),))
    chance = talk.rng.random()
    if role.family == "number" and talk.chance(0.3) and (line := _idiom(talk, role)):
        return line
    if role.family == "number" and talk.chance(0.25) and (line := _unusual_number(talk, role)):
        return line if chance < 0.5 else talk.say(_wrappers(talk, role), x=line)
    if chance < 0.42:
        return clauses.bare(talk, role, invent=True)
    if chance < 0.56 and role.field.answers:
        return talk.say_own(role.field.answers, talk.value(role, invent=True))
    if chance < 0.74:
        return talk.say(_wrappers(talk, role), x=clauses.bare(talk, role, invent=True))
    line = clauses.inform(talk, role, asked=True)
    return talk.say("answer.clause", x=line) if talk.chance(0.25) else line


def yes_or_no(talk: Talk, role: Role, truth: bool, plain: bool = False) -> Line:
    chance, word = 0 if plain else talk.rng.random(), "yes" if truth else "no"
    if chance > 0.78:
        return clauses.assert_truth(talk, role, truth)
    auxiliary = _AUXILIARY.search(talk.question)
    if plain or chance > 0.6:
        line = talk.say(f"truth.short_{word}")
    elif is_wish(talk.question) and talk.chance(0.5):
        line = talk.say(f"truth.wish_{word}")
    elif auxiliary and talk.chance(0.4):
        line = talk.say(f"truth.{auxiliary[1].lower().replace(' ', '_')}_{word}")
    else:
        line = talk.say(f"truth.{pick(['short_', ''], talk.rng)}{word}")
    if chance > 0.6:
        line.add(pick([", ", ", ", " ", ". ", " - "] if truth else [", ", ", ", ". ", " - "], talk.rng))
        line.add(clauses.assert_truth(talk, role, truth))
    return line.sets(role, TRUTH[truth])


def and_more(talk: Talk, line: Line, *but: Role) -> Line:
    """`line`, now and then with a value for a slot that cannot be taken for the one in question."""
    if not talk.chance(0.2):
        return line
    alike = [role for role in talk.task.roles if any(role.family == other.family for other in but)]
    more = clauses.volunteer(talk, 1, *alike) if talk.chance(0.8) else clauses.request(talk)
    return talk.join(line, more) if more else line


def _wrappers(talk: Talk, role: Role) -> str:
    if role.family == "name" and _OWN_NAME.search(talk.question) and talk.chance(0.6):
        return "answer.own_name"
    if talk.knows(key := f"answer.{role.family}") and talk.chance(0.4):
        return key
    chosen = role.field.any or role.field.offers or role.family == "choice"
    return (
        "answer.preference"
        if not role.traits.identifies and talk.chance(0.6 if chosen else 0.25)
        else "answer.fact"
    )


def _idiom(talk: Talk, role: Role) -> Line | None:
    """A count in words that are no numeral, such as "just me"."""
    if role.slot and role.slot.type == "text" and not role.labels:
        return None
    value = role.draw(talk.rng, unlike=talk.filled.get(role, ()))
    if role.field.kind or value.key not in _IDIOMS or (role.field.range and role.field.range[1] > 60):
        return None
    key = f"answer.{_IDIOMS[int(value.key)]}"
    if role.traits.counts_people and talk.knows(f"{key}_people") and talk.chance(0.7):
        key += "_people"
    phrase = str(talk.say(key))
    if role.field.units and value.key in (0, 2) and talk.chance(0.4):
        phrase = ("*a couple* of " if value.key else "*no* ") + str(talk.say_own(role.field.units))
    before, words, after = phrase.split("*", 2)
    mention = Mention(value.key, words)
    return Line(before, mention, after).sets(role, (mention,))


def _unusual_number(talk: Talk, role: Role) -> Line | None:
    """A length of time in another unit than the slot's, a party by its members, or a number below zero."""
    if role.slot is None or role.slot.type != "number" or role.labels:
        return None
    called = spaced(f"{role.slot.name} {role.slot.description}")
    if (unit := _COUNTED.search(called)) and not re.search("adult|child|kid", called):
        number, _, words = str(talk.say(f"answer.{_COUNTED_AS[unit[0]]}_worked_out")).partition("=")
        mention = Mention(int(number), words)
    elif talk.chance(0.1):
        words = str(talk.say("answer.below_zero"))
        mention = Mention(parse_number(words) or 0, words)
    else:
        return None
    return Line(mention).sets(role, (mention,))


def _answer_and_more(talk: Talk, role: Role) -> Line | None:
    more = clauses.volunteer(talk, pick([1, 1, 1, 2], talk.rng), role)
    if more and talk.chance(0.15):
        return talk.join(more, clauses.inform(talk, role))
    return more and talk.join(answer(talk, role), more)


def _answer_and_run_on(talk: Talk, role: Role) -> Line | None:
    if role.family == "boolean":
        return None
    line = clauses.extend(talk, clauses.bare(talk, role), pick([1, 1, 2], talk.rng))
    return line if len(line.changes) > 1 else None


def _answer_and_bare_other(talk: Talk, role: Role) -> Line | None:
    other = _bare_other(talk, role)
    if not other or role.family == "boolean" or role.field.slot.multiple:
        return None
    return clauses.bare(talk, role).add(pick([", ", ", ", " and ", " - "], talk.rng)).add(other)


def _answer_in_one_breath(talk: Talk, role: Role) -> Line | None:
    """Two values that people give together: a day and a time, a first name and a surname."""
    for other in talk.open_roles(role):
        kinds = {role.field.kind: role, other.field.kind: other}
        rivals = [r for r in talk.task.roles if r.field.kind in kinds]
        for first, second in _COMPANIONS:
            if len(rivals) == 2 and first in kinds and second in kinds:
                x, y = talk.value(kinds[first]), talk.value(kinds[second])
                both = talk.say(f"answer.{first}_with_{second}", x=x, y=y)
                return (
                    talk.say(_wrappers(talk, role), x=both)
                    if talk.chance(0.4) and role.family != "time"
                    else both
                )
    return None


def _answer_and_revise(talk: Talk, role: Role) -> Line | None:
    # After a new value, "make it X" and "scratch that" would refer to it.
    last, talk.last = talk.last, Line()
    revision = revisions.revise(talk, role)
    talk.last = last
    if revision and talk.chance(0.3):
        return talk.join(revision, clauses.inform(talk, role))
    return revision and talk.join(answer(talk, role), revision)


def _answer_and_request(talk: Talk, role: Role) -> Line | None:
    request = clauses.request(talk)
    return request and talk.join(answer(talk, role), request)


def _answer_and_chat(talk: Talk, role: Role) -> Line:
    aside = talk.say_own(talk.task.form.chatter) if talk.task.form.chatter else talk.say("chatter.ramble")
    return talk.join(answer(talk, role), aside)


def _by_place(talk: Talk, role: Role) -> Line | None:
    """ "The second one", where the question itself lists allowed values."""
    listed = re.fullmatch(r"([\w -]+(?:, [\w -]+)?),? or ([\w -]+)\?", talk.question.lower())
    keys = {str(key).lower().replace("_", " "): str(key) for key in role.labels}
    options = [*listed[1].split(", "), listed[2]] if listed else []
    if not options or not all(option in keys for option in options):
        return None
    index = talk.rng.randrange(len(options))
    return clauses.by_place(talk, index, len(options)).sets(
        role, (role.word(keys[options[index]], talk.rng),)
    )


def _with_distractor(talk: Talk, role: Role) -> Line | None:
    """An answer beside another value of its kind, which is no slot's."""
    key = f"answer.{role.family}_beside"
    return talk.say(key, x=clauses.bare(talk, role)) if talk.knows(key) else None


def _second_try(talk: Talk, role: Role) -> Line | None:
    """Two values in one breath, of which one counts."""
    if role.family == "boolean":
        truth = talk.chance(0.5)
        return talk.say("truth.no_then_yes" if truth else "truth.yes_then_no").sets(role, TRUTH[truth])
    line = talk.value(role)
    other = role.draw(talk.rng, unlike=line.changes[role])
    if role.field.slot.multiple or other.key == line.changes[role][0].key:
        return None
    if talk.chance(0.2):
        first = clauses.inform(talk, role, asked=True)
        return talk.say("answer.clause_corrected", x=line, old=first)
    key = (
        "self_corrected"
        if talk.chance(0.55)
        else "contrast_identity"
        if role.traits.identifies
        else "contrast"
    )
    return talk.say(f"answer.{key}", x=line, old=Line(other))


def _other_slot(talk: Talk, role: Role) -> Line | None:
    line = clauses.volunteer(talk, 1, role)
    if not line or not line.changes:
        return None
    (other,) = line.changes
    if other.family == role.family != "choice":  # its own phrases might pass for an answer
        if other.family == "boolean":
            return talk.say("answer.deferred", x=line)
        line = talk.say("inform.by_topic", other, x=talk.value(other))
    return talk.say("answer.deferred", x=line) if talk.chance(0.3) else line


def _bare_other(talk: Talk, role: Role) -> Line | None:
    """A value alone that is plainly another slot's."""
    others = [other for other in talk.open_roles(role) if other.distinct and other.family in _UNMISTAKABLE]
    if role.family in ("number", "code", "text", "place"):
        plain = ("email", "url") if role.family == "text" else ("email", "url", "choice")
        others = [other for other in others if other.family in plain]
    elif role.family == "name":
        others = [other for other in others if other.family != "choice"]
    return talk.value(pick(others, talk.rng)) if others else None


def _stray_value(talk: Talk, role: Role) -> Line | None:
    """A value alone that no slot can take."""
    if role.unlisted:
        return talk.say("answer.preference", x=Line(role.word(role.unlisted, talk.rng)))
    kind = pick(["email", "phone", "date", "url"], talk.rng)
    taken = {other.family for other in [*talk.task.roles, *talk.filled]}
    if (
        kind in taken
        or not (role.field.kind or role.family == "boolean")
        or role.family in ("code", "number", "time")
    ):
        return None
    return Line(draw_kind(kind, talk.rng))


def _no_preference(talk: Talk, role: Role) -> Line | None:
    if not role.traits.waivable:
        return None
    line = clauses.waive(talk, role) if talk.chance(0.3) else None
    key = f"answer.any_{role.family}"
    if role.family != "boolean" and not (talk.knows(key) and talk.chance(0.45)):
        key = "answer.any"
    line = line or talk.say(key).sets(role, NO_PREFERENCE)
    more = clauses.volunteer(talk, 1, role) if talk.chance(0.15) else None
    return talk.join(line, more) if more else line


def _no_answer(talk: Talk, role: Role) -> Line:
    key = pick(["unsure", "unsure", "wait", "skip", "question_back", "question_back", "command"], talk.rng)
    return talk.say(f"chatter.{key}", role)


def _empty_answer(talk: Talk, role: Role) -> Line | None:
    """A yes, a no or a nod, where a value was asked for."""
    if role.family == "boolean" or role.field.slot.values or role.family == "number":
        return None
    return talk.say(pick(["truth.short_yes", "truth.short_no", "chatter.nod", "chatter.nod"], talk.rng))


def _chat(talk: Talk, role: Role) -> Line:
    return talk.say("chatter.noise") if role.family != "code" and talk.chance(0.15) else clauses.chat(talk)


REPLIES = Moves[[Talk, Role], Line](
    {
        answer: 44,
        _answer_and_more: 9,
        _answer_and_run_on: 4,
        _answer_and_bare_other: 2,
        _answer_in_one_breath: 18,
        _answer_and_revise: 3,
        _answer_and_request: 2.5,
        _answer_and_chat: 1.5,
        _by_place: 8,
        _with_distractor: 3,
        _second_try: 3.5,
        _other_slot: 4.5,
        _bare_other: 3,
        _stray_value: 1.5,
        _no_preference: 4.5,
        _no_answer: 4.5,
        _empty_answer: 1,
        _chat: 4.5,
        clauses.several: 6,
        clauses.wonder: 2,
        clauses.restate: 1,
        revisions.revise: 9,
        lambda talk, role: clauses.rule_out(talk, role, asked=True): 2.5,
        lambda talk, role: clauses.carry_over(talk, role, asked=True): 9,
        lambda talk, role: clauses.request(talk): 2.5,
    }
)

"""Things that a user can say at any point. Each gives None where it does not apply or would be ambiguous."""

from dst_plugins.core.values import TRUTHS
from dst_plugins.generation.lines import Line, fill
from dst_plugins.generation.markup import Fixed, marks
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, TRUTH, Mention, Role
from dst_plugins.generation.talk import Talk

_PLACES = {
    2: [["first", "first", "1st", "former"], ["second", "second", "2nd", "latter", "last"]],
    3: [["first", "first", "1st"], ["second", "2nd", "middle"], ["third", "3rd", "last"]],
}
_PLACING = (" at", " from", " to", " in", " is", " called", " under")  # the next word needs no familiar look


def inform(talk: Talk, role: Role, asked: bool = False) -> Line:
    """A new value, in words that say which slot it is for."""
    if role.family == "boolean":
        return assert_truth(talk, role, talk.chance(0.5))
    if role.field.implied and talk.chance(0.25) and (line := imply(talk, role)):
        return line
    says = role.field.says if asked or role.distinct else role.traits.clear_says
    if says and talk.chance(0.88 if len(says) > 2 else 0.6):
        phrase = pick(says, talk.rng)
        return talk.say_own([phrase], talk.value(role, invent=asked or phrase in role.traits.clear_says))
    by_kind = f"inform.{role.field.kind}"
    if role.distinct and talk.knows(by_kind) and talk.chance(0.6):
        return talk.say(by_kind, x=talk.value(role))
    return talk.say("inform.by_topic", role, x=talk.value(role, invent=True))


def imply(talk: Talk, role: Role) -> Line | None:
    key = pick(list(role.field.implied), talk.rng)
    if not role.can_imply(key) or not role.field.implied[key] or talk.holds(role, key):
        return None
    return talk.say_own(role.field.implied[key]).sets(role, (role.word(key, talk.rng),))


def assert_truth(talk: Talk, role: Role, truth: bool) -> Line:
    own, word = (role.field.yes, "yes") if truth else (role.field.no, "no")
    if own and talk.chance(0.65 if role.traits.wish and role.field.topics else 0.85):
        line = talk.say_own(own)
    else:
        wish = role.traits.wish and (role.field.topics or not own) and talk.chance(0.7)
        line = talk.say(f"inform.{'wish' if wish else 'topic'}_{word}", role)
    return line.sets(role, TRUTH[truth])


def volunteer(talk: Talk, count: int, *but: Role | None) -> Line | None:
    """Values for up to `count` empty slots."""
    roles = talk.open_roles(*but)
    if not roles:
        return None
    return talk.join(*[_bring_up(talk, role) for role in talk.rng.sample(roles, min(count, len(roles)))])


def _bring_up(talk: Talk, role: Role) -> Line:
    chance = talk.rng.random()
    if chance < 0.08 and (line := waive(talk, role) if chance < 0.05 else rule_out(talk, role)):
        return line
    line = inform(talk, role)
    if chance > 0.97 and role.family != "boolean" and not role.field.slot.multiple:
        other = role.draw(talk.rng, unlike=line.changes[role])
        return talk.say("inform.unlike_before", role, x=line, old=Line(other))
    return line


def extend(talk: Talk, line: Line, count: int) -> Line:
    """`line` run on with up to `count` phrases such as "to Oslo" and "for 3 people"."""
    roles = talk.open_roles(*line.changes)
    for role in talk.rng.sample(roles, len(roles)):
        phrases = role.traits.attachments[role.distinct]
        if phrases and count:
            line.add(" ").add(talk.say_own(phrases, talk.value(role, invent=role.family != "text")))
            count -= 1
    return line


def several(talk: Talk, including: Role | None = None, overwrite: bool = False) -> Line | None:
    """One of the form's own sentences that fill several slots: empty ones, unless it may `overwrite`."""
    phrases = talk.task.form.several
    free = (
        [role for role in talk.task.roles if not role.field.slot.multiple] if overwrite else talk.open_roles()
    )
    roles = {role.field.slot.name: role for role in free}
    for _ in range(min(len(phrases), 4)):
        phrase = pick(phrases, talk.rng)
        named = [mark[0] for mark in marks(phrase)]
        if not all(name in roles for name in named) or (including and including.field.slot.name not in named):
            continue
        gaps = {}
        for mark in marks(phrase):
            role = roles[mark[0]]
            if isinstance(mark, Fixed) and role.family == "boolean":
                gaps[f"{mark.slot}={mark.value}"] = Line().sets(role, TRUTH[TRUTHS[mark.value.lower()]])
            elif isinstance(mark, Fixed) and role.can_imply(mark.value):
                gaps[f"{mark.slot}={mark.value}"] = Line().sets(role, (role.word(mark.value, talk.rng),))
            elif isinstance(mark, Fixed) or role.family == "boolean":
                break
            else:
                placed = any(f"{word} {{{mark.name}}}" in phrase for word in _PLACING)
                gaps[mark.name] = talk.value(role, invent=placed)
        else:
            return fill(phrase, talk.rng, gaps)
    return None


def waive(talk: Talk, role: Role) -> Line | None:
    """No preference, in words that say for which slot."""
    if not role.traits.waivable or talk.filled.get(role) is NO_PREFERENCE:
        return None
    if role.field.any and talk.chance(0.6):
        return talk.say_own(role.field.any).sets(role, NO_PREFERENCE)
    key = "inform.any_truth" if role.family == "boolean" else "inform.any"
    return talk.say(key, role).sets(role, NO_PREFERENCE)


def rule_out(talk: Talk, role: Role, asked: bool = False) -> Line | None:
    """ "Not X", where the slot does not hold X."""
    attachments = role.traits.attachments[role.distinct]
    if role.family == "boolean" or not (
        asked or ((role.distinct or attachments) and not role.traits.identifies)
    ):
        return None
    value = role.draw(talk.rng, unlike=talk.filled.get(role, ()))
    if any(talk.holds(other, value.key) for other in talk.filled) or _has_opposite(talk, role):
        return None
    if attachments and (talk.chance(0.4) or not (asked or role.distinct)):
        return talk.say("inform.not_attached", x=talk.say_own(attachments, Line(value)))
    return talk.say("inform.not_identity" if role.traits.identifies else "inform.not", x=Line(value))


def wonder(talk: Talk, role: Role) -> Line | None:
    """A question or a remark that names a value, or a boolean's topic, without choosing it."""
    if role.family == "boolean":
        return talk.say("inform.wonder_truth", role) if role.traits.wish else None
    if role.traits.identifies or role.family == "number":
        return None
    value = role.draw(talk.rng)
    key = (
        "inform.wonder_choice" if role.family in ("choice", "text") and talk.chance(0.6) else "inform.wonder"
    )
    return talk.say(key, x=Line(value), y=Line(role.draw(talk.rng, unlike=(value,))))


def restate(talk: Talk, *but: Role | None) -> Line | None:
    """A value that the slot already holds, said again."""
    roles = [role for role in talk.filled_roles(*but) if talk.has_words(role)]
    if not roles:
        return None
    role = pick(roles, talk.rng)
    value, says = talk.quote(talk.filled[role]), role.traits.clear_says
    return talk.say(
        "inform.again", x=talk.say_own(says, value) if says else talk.say("inform.by_topic", role, x=value)
    )


def carry_over(talk: Talk, role: Role, asked: bool = False) -> Line | None:
    """ "The same day": the value of the one other slot that could be meant."""
    key = f"kinds.{role.field.kind}_noun"
    sources = [other for other in talk.filled if other is not role and other.family == role.family]
    if len(sources) != 1 or not talk.knows(key) or not are_alike(role, sources[0]):
        return None
    (source,) = sources
    if not talk.is_recent(source) or (
        source in talk.task.roles and role.family not in ("date", "street_address")
    ):
        return None
    line = talk.say(
        "answer.same" if asked else "inform.same", role, noun=talk.say(key), other=talk.topic(source)
    )
    return line.sets(role, talk.filled[source])


def by_place(talk: Talk, index: int, count: int) -> Line:
    return talk.say("offer.by_place", x=pick(_PLACES[count][index], talk.rng))


def request(talk: Talk) -> Line | None:
    roles = talk.task.requestable
    if not roles:
        return None
    lines = []
    for role in talk.rng.sample(roles, 2 if len(roles) > 1 and talk.chance(0.2) else 1):
        own = role.field.requests
        lines.append(talk.say_own(own) if own and talk.chance(0.7) else talk.say("inform.request", role))
        lines[-1].requests.append(role)
    return talk.join(*lines)


def chat(talk: Talk) -> Line:
    """Talk that fills nothing."""
    if talk.task.form.chatter and talk.chance(0.3):
        return talk.say_own(talk.task.form.chatter)
    return talk.say(
        pick(["chatter.social", "chatter.off_topic", "chatter.complaint", "chatter.ramble"], talk.rng)
    )


def bare(talk: Talk, role: Role, invent: bool = False) -> Line:
    """A value alone, or with its unit."""
    return with_unit(talk, role, talk.value(role, invent))


def with_unit(talk: Talk, role: Role, value: Line) -> Line:
    if role.field.units and talk.chance(0.35):
        unit = str(talk.say_own(role.field.units))
        last = value.parts[-1]
        tight = len(unit) < 3 and isinstance(last, Mention) and last.words.isdigit() and talk.chance(0.5)
        value.add(unit if tight else " " + unit)
    return value


def are_alike(a: Role, b: Role) -> bool:
    types = {(role.slot or role.field.slot).type for role in (a, b)}
    plain = not any(role.labels or role.field.slot.multiple for role in (a, b))
    return a.field.kind == b.field.kind and types == {"text"} and plain


def _has_opposite(talk: Talk, role: Role) -> bool:
    """Whether "not X" would imply a value: the other of two, or an item for a list of things to leave out."""
    return len(role.field.slot.values) == 2 or (role.field.slot.multiple and not role.distinct)

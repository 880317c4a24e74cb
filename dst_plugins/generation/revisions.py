"""How a user changes what was said before. Each gives None where it does not apply or would be ambiguous."""

from dst_plugins.generation.clauses import are_alike, assert_truth, inform, several, waive, with_unit
from dst_plugins.generation.lines import Line
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import TRUTH, Role
from dst_plugins.generation.talk import Talk


def revise(talk: Talk, asked: Role | None = None) -> Line | None:
    """Any change to something said before."""
    roles = talk.filled_roles(asked)
    if not roles:
        return None
    lists = [role for role in roles if role.field.slot.multiple]
    role, chance = pick(lists if lists and talk.chance(0.6) else roles, talk.rng), talk.rng.random()
    if chance < 0.18:
        return withdraw(talk, role, asked)
    if chance < 0.24:
        return retract(talk, role)
    if chance < 0.29 and (line := waive(talk, role)):
        return talk.say("revise.second_thought", x=line)
    if chance < 0.36 and (line := several(talk, role, overwrite=True)):
        return talk.say("revise.second_thought", x=line)
    line = correct(talk, role, asked)
    others = [other for other in roles if other is not role and not other.field.slot.multiple]
    if line and others and chance > 0.9:
        return talk.join(line, inform(talk, pick(others, talk.rng)))
    return line


def correct(talk: Talk, role: Role, asked: Role | None = None) -> Line | None:
    if role.family == "boolean":
        truth = talk.filled[role] is not TRUTH[True]
        if _was_just_given(talk, role, asked) and talk.chance(0.5):
            return talk.say("revise.to_yes" if truth else "revise.to_no").sets(role, TRUTH[truth])
        line = assert_truth(talk, role, truth)
        return talk.say("revise.second_thought", x=line)
    if role.field.slot.multiple and talk.has_words(role):
        return edit_list(talk, role)
    if role in talk.replaced and talk.chance(0.3):
        return _revert(talk, role)
    chance = talk.rng.random()
    if chance < 0.06 and (attachments := role.traits.attachments[role.distinct]) and talk.has_words(role):
        phrase = [pick(attachments, talk.rng)]
        new, old = talk.say_own(phrase, talk.value(role)), talk.say_own(phrase, talk.quote(talk.filled[role]))
        return talk.say("revise.attached", x=new, old=old)
    if chance < 0.3 and _is_known_by_value(talk, role):
        return talk.say("revise.by_old", role, x=talk.value(role, True), old=talk.quote(talk.filled[role]))
    if chance < 0.52 and _is_understood(talk, role, asked):
        return talk.say("revise.bare", x=with_unit(talk, role, talk.value(role)))
    if chance < 0.76:
        return talk.say("revise.second_thought", x=inform(talk, role))
    return talk.say("revise.by_topic", role, x=talk.value(role, invent=True))


def edit_list(talk: Talk, role: Role) -> Line | None:
    held = talk.filled[role]
    new, old = role.draw(talk.rng, unlike=held), pick(held, talk.rng)
    others = tuple(mention for mention in held if mention is not old)
    if talk.holds(role, new.key):
        return None
    action, filling = pick(
        [
            *[("add", (*held, new))] * 3,
            *[("remove", others)] * (5 if others else 1),
            ("swap", (*others, new)),
            ("only", (new,)),
            *[("keep", (old,))] * bool(others),
        ],
        talk.rng,
    )
    key = f"revise.list_{action}" + ("" if role.distinct and talk.chance(0.85) else "_by_topic")
    return talk.say(key, role, x=Line(new), old=talk.quote((old,))).sets(role, filling)


def withdraw(talk: Talk, role: Role, asked: Role | None = None) -> Line:
    chance = talk.rng.random()
    if chance < 0.2 and _was_just_given(talk, role, asked):
        line = talk.say("revise.withdraw_last")
    elif chance < 0.4 and _is_known_by_value(talk, role):
        line = talk.say("revise.withdraw_value", role, old=talk.quote(talk.filled[role]))
    elif chance < 0.75 and role.family != "boolean":  # to remove a boolean's topic is to say no
        line = talk.say("revise.remove", role)
    else:
        line = talk.say("revise.withdraw", role)
    return line.sets(role, ())


def retract(talk: Talk, role: Role) -> Line | None:
    """ "Not X", where the slot holds X."""
    if not _is_known_by_value(talk, role):
        return None
    old, attachments = talk.quote(talk.filled[role]), role.traits.attachments[role.distinct]
    if attachments and talk.chance(0.3):
        return talk.say("revise.retract_attached", old=talk.say_own(attachments, old)).sets(role, ())
    return talk.say("revise.retract", role, old=old).sets(role, ())


def swap(talk: Talk) -> Line | None:
    """Two values of one kind were taken the wrong way round."""
    roles = [r for r in talk.filled_roles() if r.field.kind and talk.is_recent(r) and not r.labels]
    pairs = [(a, b) for a in roles for b in roles if a is not b and are_alike(a, b)]
    if not pairs:
        return None
    a, b = pick(pairs, talk.rng)
    if len(pairs) == 2 and len(talk.filled_roles()) == 2 and talk.chance(0.5):
        line = talk.say("revise.swap_both")
    else:
        x, y = talk.quote(talk.filled[a]), talk.quote(talk.filled[b])
        line = talk.say("revise.swap", a=talk.topic(a), b=talk.topic(b), x=x, y=y)
    return line.sets(a, talk.filled[b]).sets(b, talk.filled[a])


def _is_known_by_value(talk: Talk, role: Role) -> bool:
    """Whether to quote the slot's value is to name the slot."""
    if not talk.has_words(role) or len(talk.filled[role]) > 1:
        return False
    return not any(other is not role and talk.holds(other, talk.filled[role][0].key) for other in talk.filled)


def _is_understood(talk: Talk, role: Role, asked: Role | None) -> bool:
    """Whether "make it X" can only mean `role`."""
    if asked and asked.family == role.family != "choice":
        return False
    return role.distinct or (role.family != "choice" and list(talk.last.changes) == [role])


def _revert(talk: Talk, role: Role) -> Line:
    earlier = talk.replaced[role][0].plain()
    return talk.say("revise.revert", role, x=Line(earlier)).sets(role, (earlier,))


def _was_just_given(talk: Talk, role: Role, asked: Role | None) -> bool:
    """Whether "that" can only mean the slot's value."""
    return list(talk.last.changes) == [role] and not (asked and asked.family == "boolean")

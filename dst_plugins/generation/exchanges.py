"""The bot asks or remarks, and the user replies. A move that does not apply gives None, and adds no turn."""

from dst_plugins.generation import clauses, prompts, replies, revisions
from dst_plugins.generation.checks import ask_what_to_change
from dst_plugins.generation.lines import Line, join, listing
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, Role
from dst_plugins.generation.talk import Talk


def ask(talk: Talk, role: Role) -> bool:
    prompt = prompts.lead_in(talk).add(prompts.question(talk, role))
    if talk.chance(0.12):
        prompt.add(" ").add(prompts.hint(talk, role))
    talk.exchange(prompt, replies.REPLIES.play(talk.rng, talk, role))
    return True


def ask_several(talk: Talk, role: Role) -> bool | None:
    roles = [role, *talk.open_roles(role)[: pick([1, 1, 2], talk.rng)]]
    truths = sum(other.family == "boolean" for other in roles)
    if len(roles) < 2 or truths > 1 or any(other.field.slot.multiple for other in roles):
        return None
    if truths or talk.chance(0.35):
        question = Line(" ".join(str(prompts.question(talk, other)) for other in roles))
    else:
        question = talk.say("bot.ask_several", x=listing([Line(talk.topic(r)) for r in roles], " and "))
    talk.question, chance = "", talk.rng.random()
    if chance < 0.55:
        values = [
            replies.yes_or_no(talk, r, talk.chance(0.5), plain=True)
            if r.family == "boolean"
            else clauses.bare(talk, r)
            for r in roles
        ]
        separator = pick([", ", ", ", " and ", ", and ", "; "], talk.rng)
        if not truths and all(r.distinct and r.family != "text" for r in roles) and talk.chance(0.3):
            talk.rng.shuffle(values)
        reply = listing(values, separator)
        if len({r.family for r in roles} - {"text", "code"}) == len(roles) and talk.chance(0.2):
            reply = join(values, talk.rng, "tight_joiner")
    elif chance < 0.8:
        reply = talk.join(*[clauses.inform(talk, r) for r in talk.rng.sample(roles, len(roles))])
    elif chance < 0.95:
        one = pick(roles, talk.rng)
        reply = (
            clauses.bare(talk, one) if one.distinct and one.family != "boolean" else clauses.inform(talk, one)
        )
    else:
        reply = clauses.chat(talk)
    talk.exchange(prompts.lead_in(talk).add(question), reply)
    return True


def ask_whether(talk: Talk, role: Role) -> bool | None:
    """A question that takes a yes or a no, although it is after a value."""
    preference = role.traits.waivable
    if role.family == "boolean" or role.traits.none or not (preference or role.traits.identifies):
        return None
    if role.family in ("number", "name") and not role.field.any:
        return None
    prompt = prompts.lead_in(talk).add(
        talk.say("bot.ask_preference" if preference else "bot.ask_possession", role)
    )
    chance = talk.rng.random()
    if chance < 0.55:
        talk.exchange(prompt, talk.say("answer.yes_and", x=clauses.bare(talk, role, invent=True)))
    elif chance < 0.7:
        talk.exchange(prompt, talk.say("truth.short_yes"))
        talk.exchange(talk.say("bot.go_on"), clauses.bare(talk, role, invent=True))
    elif preference:
        key = pick(["answer.no_preference", "answer.no_preference", "answer.any"], talk.rng)
        talk.exchange(prompt, replies.and_more(talk, talk.say(key).sets(role, NO_PREFERENCE), role))
    else:
        talk.exchange(prompt, replies.and_more(talk, talk.say("answer.have_none"), role))
    return True


def ask_aside(talk: Talk, _: Role | None = None) -> bool:
    """A yes-or-no question that is about no slot."""
    reply = talk.say(pick(["truth.short_yes", "truth.short_no", "truth.yes", "truth.no"], talk.rng))
    talk.exchange(prompts.lead_in(talk).add(talk.say("bot.aside")), replies.and_more(talk, reply))
    return True


def amend_list(talk: Talk, _: Role | None = None) -> bool | None:
    """Few slots are lists, so left to `revise` their edits would be too rare to learn."""
    lists = [role for role in talk.filled_roles() if role.field.slot.multiple and talk.has_words(role)]
    if not lists or not (edit := revisions.edit_list(talk, pick(lists, talk.rng))):
        return None
    talk.exchange(talk.say(pick(["bot.statement", "bot.anything_else"], talk.rng)), edit)
    return True


def remark(talk: Talk, _: Role | None = None) -> bool:
    """The bot asks nothing in particular, or says nothing at all."""
    key = pick(["bot.statement", "bot.statement", "bot.anything_else", "bot.anything_else", ""], talk.rng)
    prompt = prompts.lead_in(talk).add(talk.say(key)) if key else Line()
    chance, reply = talk.rng.random(), None
    if chance < 0.36:
        reply = revisions.revise(talk)
        if reply and chance < 0.05 and (more := clauses.volunteer(talk, 1, *reply.changes)):
            reply = talk.join(reply, more)
    elif chance < 0.6:
        reply = clauses.volunteer(talk, pick([1, 1, 2], talk.rng))
    elif chance < 0.7:
        reply = clauses.request(talk)
    elif chance < 0.74 and talk.task.roles:
        reply = clauses.rule_out(talk, pick(talk.task.roles, talk.rng))
    elif chance < 0.77:
        reply = revisions.swap(talk)
    elif chance < 0.8:
        reply = clauses.restate(talk)
    elif chance < 0.87:
        reply = clauses.chat(talk)
    elif chance < 0.9 and (roles := talk.filled_roles()):
        ask_what_to_change(talk, pick(roles, talk.rng), prompt)
        return True
    talk.exchange(prompt, reply or talk.say("chatter.done" if key == "bot.anything_else" else "chatter.nod"))
    return True

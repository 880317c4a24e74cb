"""The bot reads values back or turns them down, and the user replies."""

from dst_plugins.generation import clauses, offers, prompts, replies, revisions
from dst_plugins.generation.lines import Line, listing
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, TRUTH, Role
from dst_plugins.generation.talk import Talk


def confirm(talk: Talk, _: Role | None = None) -> bool | None:
    """The bot checks one value. To deny it is to withdraw it."""
    roles = [role for role in talk.last.changes if talk.has_words(role) and not role.field.slot.multiple]
    if not roles:
        return None
    role, chance = pick(roles, talk.rng), talk.rng.random()
    held = talk.filled[role]
    prompt = talk.say(
        "bot.confirm" if len(talk.last.changes) == 1 else "bot.confirm_by_topic", role, x=talk.quote(held)
    )
    if chance < 0.45:
        reply = replies.and_more(talk, talk.say("offer.confirmed"), role)
    elif chance < 0.57:
        reply = talk.say("offer.denied").sets(role, ())
    else:
        reply = talk.say("offer.denied_for", x=talk.value(role, invent=True), old=talk.quote(held))
    talk.exchange(prompt, reply)
    return True


def confirm_truth(talk: Talk, _: Role | None = None) -> bool | None:
    """The bot checks a boolean. To agree with "so no insurance?" leaves it false."""
    roles = [role for role, filling in talk.last.changes.items() if filling in TRUTH.values()]
    if not roles:
        return None
    role = pick(roles, talk.rng)
    truth = talk.filled[role] is TRUTH[True]
    way = "wish" if role.traits.wish and role.field.topics else "topic"
    prompt = talk.say(f"bot.confirm_{way}_{'yes' if truth else 'no'}", role)
    if talk.chance(0.6):
        reply = replies.and_more(talk, talk.say("offer.confirmed"), role)
    else:
        reply = talk.say("revise.second_thought", x=clauses.assert_truth(talk, role, not truth))
    talk.exchange(prompt, reply)
    return True


def reject(talk: Talk, _: Role | None = None) -> bool | None:
    """The bot turns a value down, which stays until the user gives another."""
    roles = [role for role in talk.last.changes if talk.has_words(role) and not role.field.slot.multiple]
    if not roles:
        return None
    role = pick(roles, talk.rng)
    key = "bot.invalid" if role.traits.identifies or talk.chance(0.25) else "bot.unavailable"
    prompt = talk.say(key, role, x=talk.quote(talk.filled[role])).add(" ")
    if not role.traits.identifies and talk.chance(0.35):
        return offers.offer(talk, role, prompt)
    prompt.add(
        talk.say("bot.again", role)
        if len(talk.last.changes) == 1 and talk.chance(0.5)
        else prompts.question(talk, role)
    )
    chance = talk.rng.random()
    if chance < 0.15:
        reply = talk.say(pick(["chatter.nod", "chatter.wait", "chatter.complaint"], talk.rng), role)
    else:
        reply = (
            talk.say("answer.retry", x=clauses.bare(talk, role))
            if chance < 0.55
            else replies.answer(talk, role)
        )
    talk.exchange(prompt, reply)
    return True


def summarise(talk: Talk, _: Role | None = None) -> bool | None:
    roles = talk.filled_roles()
    if len(roles) < 2:
        return None
    glue = pick([": ", ": ", " ", " is ", " = ", " - "], talk.rng)
    items = [Line(talk.topic(role), glue).add(_shown(talk, role)) for role in roles[:7]]
    prompt, chance = (
        talk.say("bot.summary", x=listing(items, pick([", ", " and "], talk.rng))),
        talk.rng.random(),
    )
    talk.last = Line()
    if chance < 0.38:
        talk.exchange(prompt, replies.and_more(talk, talk.say("offer.confirmed")))
    elif chance < 0.52:
        talk.exchange(prompt, talk.say("offer.denied"))
        ask_what_to_change(talk, pick(roles, talk.rng))
    elif chance < 0.68 and (swapped := revisions.swap(talk)):
        talk.exchange(prompt, swapped)
    else:
        revision = revisions.revise(talk) or clauses.chat(talk)
        talk.exchange(prompt, talk.say("offer.but", x=revision) if revision.changes else revision)
    return True


def ask_what_to_change(talk: Talk, role: Role, prompt: Line | None = None) -> None:
    """The user names a slot to change, which keeps its value until the new one comes."""
    if not prompt and talk.chance(0.5) and (correction := revisions.correct(talk, role)):
        talk.exchange(talk.say("bot.what_to_change"), correction)
        return
    naming = talk.say("revise.intent" if prompt else "revise.topic_only", role)
    talk.exchange(prompt or talk.say("bot.what_to_change"), naming)
    if not role.field.slot.multiple:
        plain = role.family != "boolean" and talk.chance(0.5)
        question = talk.say("bot.new_value", role) if plain else prompts.question(talk, role)
        talk.exchange(question, replies.answer(talk, role))


def _shown(talk: Talk, role: Role) -> Line:
    filling = talk.filled[role]
    if talk.has_words(role):
        return talk.quote(filling)
    return Line("any" if filling is NO_PREFERENCE else "yes" if filling is TRUTH[True] else "no")

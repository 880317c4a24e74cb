"""The bot's moves, each with the user's reply. One that does not apply gives None, and adds no turn."""

from dst_plugins.generation import clauses, replies
from dst_plugins.generation.guessing import guess_kind
from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.lines import Line, listing
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, TRUTH, Filling, Role
from dst_plugins.generation.talk import Talk

_PLACES = {
    2: [["first", "first", "1st", "former"], ["second", "second", "2nd", "latter", "last"]],
    3: [["first", "first", "1st"], ["second", "2nd", "middle"], ["third", "3rd", "last"]],
}


def ask(talk: Talk, role: Role) -> bool:
    prompt = _lead_in(talk).add(_question(talk, role))
    if role.family != "boolean" and talk.chance(0.12):
        prompt.add(" ").add(_hint(talk, role))
    talk.exchange(prompt, replies.REPLIES.play(talk.rng, talk, role))
    return True


def ask_several(talk: Talk, role: Role) -> bool | None:
    roles = [role, *talk.open_roles(role)[: pick([1, 1, 2], talk.rng)]]
    truths = sum(other.family == "boolean" for other in roles)
    if len(roles) < 2 or truths > 1 or any(other.field.slot.multiple for other in roles):
        return None
    if truths or talk.chance(0.35):
        question = Line(" ".join(str(_question(talk, other)) for other in roles))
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
        if not truths and all(r.distinct and r.family != "text" for r in roles) and talk.chance(0.3):
            talk.rng.shuffle(values)
        reply = listing(values, pick([", ", ", ", " and ", ", and ", "; "], talk.rng))
    elif chance < 0.8:
        reply = talk.join(*[clauses.inform(talk, r) for r in talk.rng.sample(roles, len(roles))])
    elif chance < 0.95:
        one = pick(roles, talk.rng)
        reply = (
            clauses.bare(talk, one) if one.distinct and one.family != "boolean" else clauses.inform(talk, one)
        )
    else:
        reply = clauses.chat(talk)
    talk.exchange(_lead_in(talk).add(question), reply)
    return True


def offer(talk: Talk, role: Role, lead_in: Line | None = None) -> bool | None:
    """The bot proposes a value, which counts only if the user takes it."""
    if role.family == "boolean" or not (role.field.offers or lead_in or talk.chance(0.45)):
        return None
    value = (role.draw(talk.rng, invent=True, unlike=talk.filled.get(role, ())),)
    if role.field.offers and talk.chance(0.6):
        proposal = talk.say_own(role.field.offers, Line(*value))
    else:
        key = "offer" if lead_in or _speaks_for_itself(role) else "offer_by_topic"
        proposal = talk.say(f"bot.{'offer_known' if role.traits.identifies else key}", role, x=Line(*value))
    chance = talk.rng.random()
    if chance < 0.48:
        key = "accept_known" if role.traits.identifies else "accept_echo" if chance < 0.07 else "accept"
        reply = _and_more(talk, talk.say(f"offer.{key}", x=talk.quote(value)).sets(role, value), role)
    elif chance < 0.66:
        key = "refuse_known" if role.traits.identifies else "refuse_echo" if chance < 0.53 else "refuse"
        reply = _and_more(talk, talk.say(f"offer.{key}", x=talk.quote(value)), role)
    elif chance < 0.9:
        counter = (role.draw(talk.rng, unlike=value),)
        if counter[0].key == value[0].key:
            return None
        key = "offer.counter_known" if role.traits.identifies else "offer.counter"
        reply = talk.say(key, x=Line(*counter), old=talk.quote(value)).sets(role, counter)
    else:
        reply = (chance < 0.93 and clauses.request(talk)) or talk.say("offer.undecided")
    talk.exchange((lead_in or _lead_in(talk)).add(proposal), reply)
    return True


def offer_choice(talk: Talk, role: Role) -> bool | None:
    if role.family == "boolean" or (role.traits.identifies and talk.chance(0.7)):
        return None
    options: Filling = ()
    for _ in range(pick([2, 2, 3], talk.rng)):
        options += (role.draw(talk.rng, unlike=options),)
    if len({option.key for option in options}) < len(options):
        return None
    listed = listing([Line(option) for option in options], " or ")
    numbered = role.family not in ("number", "time", "date") and talk.chance(0.15)
    if numbered:
        prompt = _question(talk, role)
        for number, option in enumerate(options, 1):
            prompt.add(f" {number}) ").add(Line(option))
    elif talk.chance(0.4):
        prompt = _question(talk, role).add(" ").add(talk.say("bot.options", x=listed))
    else:
        prompt = talk.say("bot.choice" if _speaks_for_itself(role) else "bot.choice_by_topic", role, x=listed)
    index, chance = talk.rng.randrange(len(options)), talk.rng.random()
    chosen = options[index : index + 1]
    if numbered and chance < 0.3:
        reply = talk.say("offer.by_number", x=str(index + 1)).sets(role, chosen)
    elif chance < 0.42:
        places = _PLACES[len(options)]
        reply = _and_more(
            talk, talk.say("offer.by_place", x=pick(places[index], talk.rng)).sets(role, chosen), role
        )
    elif chance < 0.8:
        again = (chosen[0].copy(),)
        key = "answer.contrast" if chance < 0.47 else "offer.by_name"
        reply = _and_more(
            talk, talk.say(key, x=Line(*again), old=talk.quote((options[index - 1],))).sets(role, again), role
        )
    elif chance < 0.87:
        reply = talk.say("offer.neither")
    elif chance < 0.93 and (other := role.draw(talk.rng, unlike=options)).key not in [o.key for o in options]:
        reply = talk.say("offer.neither_but", x=Line(other)).sets(role, (other,))
    elif clauses.can_waive(role) and chance < 0.97:
        reply = talk.say("offer.either").sets(role, NO_PREFERENCE)
    else:
        reply = talk.say("offer.undecided")
    talk.exchange(_lead_in(talk).add(prompt), reply)
    return True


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
        reply = _and_more(talk, talk.say("offer.confirmed"), role)
    elif chance < 0.57:
        reply = talk.say("offer.denied").sets(role, ())
    else:
        reply = talk.say("offer.denied_for", x=talk.value(role, invent=True), old=talk.quote(held))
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
        return offer(talk, role, prompt)
    prompt.add(
        talk.say("bot.again", role)
        if len(talk.last.changes) == 1 and talk.chance(0.5)
        else _question(talk, role)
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
        talk.exchange(prompt, _and_more(talk, talk.say("offer.confirmed")))
    elif chance < 0.52:
        talk.exchange(prompt, talk.say("offer.denied"))
        _ask_what_to_change(talk, pick(roles, talk.rng))
    elif chance < 0.68 and (swapped := clauses.swap(talk)):
        talk.exchange(prompt, swapped)
    else:
        revision = clauses.revise(talk) or clauses.chat(talk)
        talk.exchange(prompt, talk.say("offer.but", x=revision) if revision.changes else revision)
    return True


def ask_aside(talk: Talk, _: Role | None = None) -> bool:
    """A yes-or-no question that is about no slot."""
    reply = talk.say(pick(["truth.short_yes", "truth.short_no", "truth.yes", "truth.no"], talk.rng))
    talk.exchange(_lead_in(talk).add(talk.say("bot.aside")), _and_more(talk, reply))
    return True


def remark(talk: Talk, _: Role | None = None) -> bool:
    """The bot asks nothing in particular, or says nothing at all."""
    key = pick(["bot.statement", "bot.statement", "bot.anything_else", "bot.anything_else", ""], talk.rng)
    prompt = _lead_in(talk).add(talk.say(key)) if key else Line()
    chance, reply = talk.rng.random(), None
    if chance < 0.36:
        reply = clauses.revise(talk)
        if reply and chance < 0.05 and (more := clauses.volunteer(talk, 1, *reply.changes)):
            reply = talk.join(reply, more)
    elif chance < 0.6:
        reply = clauses.volunteer(talk, pick([1, 1, 2], talk.rng))
    elif chance < 0.7:
        reply = clauses.request(talk)
    elif chance < 0.74 and talk.task.roles:
        reply = clauses.rule_out(talk, pick(talk.task.roles, talk.rng))
    elif chance < 0.77:
        reply = clauses.swap(talk)
    elif chance < 0.86:
        reply = clauses.chat(talk)
    elif chance < 0.89 and (roles := talk.filled_roles()):
        _ask_what_to_change(talk, pick(roles, talk.rng), prompt)
        return True
    talk.exchange(prompt, reply or talk.say("chatter.done" if key == "bot.anything_else" else "chatter.nod"))
    return True


def _ask_what_to_change(talk: Talk, role: Role, prompt: Line | None = None) -> None:
    """The user names a slot to change, which keeps its value until the new one comes."""
    if not prompt and talk.chance(0.5) and (correction := clauses.correct(talk, role)):
        talk.exchange(talk.say("bot.what_to_change"), correction)
        return
    naming = talk.say("revise.intent" if prompt else "revise.topic_only", role)
    talk.exchange(prompt or talk.say("bot.what_to_change"), naming)
    if not role.field.slot.multiple:
        plain = role.family != "boolean" and talk.chance(0.5)
        question = talk.say("bot.new_value", role) if plain else _question(talk, role)
        talk.exchange(question, replies.answer(talk, role))


def _question(talk: Talk, role: Role) -> Line:
    if role.field.asks and (role.family == "boolean" or talk.chance(0.85)):
        question = talk.say_own(role.field.asks)
    else:
        question = talk.say("bot.ask_truth" if role.family == "boolean" else "bot.ask", role)
    talk.question = str(question)
    return question


def _hint(talk: Talk, role: Role) -> Line:
    """The options, or an example, neither of which fills anything."""
    values = role.slot.values if role.slot else ()
    if 1 < len(values) < 8:
        return talk.say("bot.options", x=listing([Line(value.replace("_", " ")) for value in values], " or "))
    return talk.say("bot.example", x=Line(role.draw(talk.rng)))


def _lead_in(talk: Talk) -> Line:
    """The bot's reaction to the last message, before it goes on."""
    last, chance = talk.last, talk.rng.random()
    if not talk.turns:
        return talk.say("bot.hello").add(" ") if chance < 0.4 else Line()
    if last.requests:
        role = last.requests[0]
        kind = guess_kind(role.field.slot.short_name, role.field.slot.description)
        if kind and role.family == "request":
            return talk.say("bot.fact", role, x=draw_kind(kind, talk.rng)).add(" ")
        return talk.say("bot.no_fact", role).add(" ")
    if chance < 0.45:
        return Line()
    if chance < 0.5:
        return talk.say("bot.statement").add(" ")
    if not last.changes:
        return talk.say("bot.carry_on").add(" ")
    role = next(iter(last.changes))
    if chance < 0.7 and talk.has_words(role):
        return talk.say("bot.echo", role, x=talk.quote(talk.filled[role])).add(" ")
    return talk.say("bot.thanks").add(" ")


def _and_more(talk: Talk, line: Line, *but: Role) -> Line:
    """`line`, now and then with a value for a slot that cannot be taken for the one in question."""
    if not talk.chance(0.2):
        return line
    alike = [role for role in talk.task.roles if any(role.family == other.family for other in but)]
    more = clauses.volunteer(talk, 1, *alike) if talk.chance(0.8) else clauses.request(talk)
    return talk.join(line, more) if more else line


def _shown(talk: Talk, role: Role) -> Line:
    filling = talk.filled[role]
    if talk.has_words(role):
        return talk.quote(filling)
    return Line("any" if filling is NO_PREFERENCE else "yes" if filling is TRUTH[True] else "no")


def _speaks_for_itself(role: Role) -> bool:
    """Whether a value, out of the blue, shows which slot it is for."""
    return role.distinct and role.family not in ("number", "text", "name", "code")

"""The bot proposes values, which count only if the user takes them."""

from dst_plugins.generation import clauses, prompts, replies
from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.lines import Line, listing
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.roles import NO_PREFERENCE, Filling, Mention, Role
from dst_plugins.generation.talk import Talk


def offer(talk: Talk, role: Role, lead_in: Line | None = None) -> bool | None:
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
        reply = replies.and_more(talk, talk.say(f"offer.{key}", x=talk.quote(value)).sets(role, value), role)
    elif chance < 0.66:
        key = "refuse_known" if role.traits.identifies else "refuse_echo" if chance < 0.53 else "refuse"
        reply = replies.and_more(talk, talk.say(f"offer.{key}", x=talk.quote(value)), role)
    elif chance < 0.9:
        counter = (role.draw(talk.rng, unlike=value),)
        if counter[0].key == value[0].key:
            return None
        key = "offer.counter_known" if role.traits.identifies else "offer.counter"
        reply = talk.say(key, x=Line(*counter), old=talk.quote(value)).sets(role, counter)
    else:
        reply = (chance < 0.94 and clauses.request(talk)) or talk.say("offer.undecided")
    talk.exchange((lead_in or prompts.lead_in(talk)).add(proposal), reply)
    if chance >= 0.9 and not role.traits.identifies and talk.chance(0.6):
        prompt = prompts.lead_in(talk).add(talk.say("bot.offer_again"))
        accepted = talk.chance(0.65)
        talk.exchange(
            prompt, talk.say("offer.accept").sets(role, value) if accepted else talk.say("offer.refuse")
        )
    return True


def offer_pair(talk: Talk, role: Role) -> bool | None:
    """The bot proposes two values at once, such as a day and a time."""
    roles = [r for r in talk.open_roles() if r.family != "boolean" and not r.traits.identifies]
    by_family = {r.family: r for r in roles if r.distinct}
    if role.family in ("date", "time") and {"date", "time"} <= by_family.keys():
        a, b, key = by_family["date"], by_family["time"], "bot.offer_appointment"
    elif len(roles) > 1 and role is roles[0] and talk.chance(0.3):
        a, b, key = role, roles[1], "bot.offer_pair"
    else:
        return None
    offered = {r: (r.draw(talk.rng),) for r in (a, b)}
    prompt = talk.say(key, a=talk.topic(a), b=talk.topic(b), x=Line(*offered[a]), y=Line(*offered[b]))
    chance = talk.rng.random()
    if chance < 0.5:
        reply = talk.say("offer.accept").sets(a, offered[a]).sets(b, offered[b])
    elif chance < 0.7:
        reply = talk.say("offer.refuse")
    else:
        kept, changed = talk.rng.sample([a, b], 2)
        new = talk.value(changed) if changed.distinct else clauses.inform(talk, changed)
        phrases = "offer.half_bare" if changed.distinct else "offer.half"
        reply = talk.say(phrases, kept, x=new, old=talk.quote(offered[kept])).sets(kept, offered[kept])
    talk.exchange(prompts.lead_in(talk).add(prompt), reply)
    return True


def offer_choice(talk: Talk, role: Role) -> bool | None:
    if role.family == "boolean" or (role.traits.identifies and talk.chance(0.7)):
        return None
    options: Filling = ()
    for _ in range(pick([2, 2, 3], talk.rng)):
        options += (role.draw(talk.rng, unlike=options),)
    if len({option.key for option in options}) < len(options):
        return None
    listed, question = listing([Line(option) for option in options], " or "), prompts.question(talk, role)
    is_open = " or " not in talk.question  # it lists no options of its own
    numbered = is_open and role.family not in ("number", "time", "date") and talk.chance(0.15)
    if numbered:
        prompt = question
        for number, option in enumerate(options, 1):
            prompt.add(f" {number}) ").add(Line(option))
    elif is_open and talk.chance(0.4):
        prompt = question.add(" ").add(talk.say("bot.options", x=listed))
    else:
        prompt = talk.say("bot.choice" if _speaks_for_itself(role) else "bot.choice_by_topic", role, x=listed)
    index, chance = talk.rng.randrange(len(options)), talk.rng.random()
    chosen = options[index : index + 1]
    if numbered and chance < 0.3:
        reply = talk.say("offer.by_number", x=str(index + 1)).sets(role, chosen)
    elif chance < 0.42:
        reply = replies.and_more(talk, clauses.by_place(talk, index, len(options)).sets(role, chosen), role)
    elif chance < 0.8:
        again = (chosen[0].plain(),)
        key = "answer.contrast" if chance < 0.47 else "offer.by_name"
        reply = replies.and_more(
            talk, talk.say(key, x=Line(*again), old=talk.quote((options[index - 1],))).sets(role, again), role
        )
    elif chance < 0.87:
        reply = talk.say("offer.neither")
    elif chance < 0.93 and (other := role.draw(talk.rng, unlike=options)).key not in [o.key for o in options]:
        reply = talk.say("offer.neither_but", x=Line(other)).sets(role, (other,))
    elif role.traits.waivable and chance < 0.97:
        reply = talk.say("offer.either").sets(role, NO_PREFERENCE)
    else:
        reply = talk.say("offer.undecided")
    talk.exchange(prompts.lead_in(talk).add(prompt), reply)
    return True


def offer_two_times(talk: Talk, role: Role) -> bool | None:
    """The user picks "the earlier one" or "the afternoon one"."""
    if role.field.kind != "time" or not role.distinct or role.labels:
        return None
    times = {way: Mention(text := draw_kind(f"{way}_time", talk.rng), text) for way in ("early", "late")}
    way = pick(list(times), talk.rng)
    prompt = talk.say("bot.choice", x=listing([Line(time) for time in times.values()], " or "))
    talk.exchange(prompts.lead_in(talk).add(prompt), talk.say(f"offer.{way}").sets(role, (times[way],)))
    return True


def _speaks_for_itself(role: Role) -> bool:
    """Whether a value, out of the blue, shows which slot it is for."""
    return role.distinct and role.family not in ("number", "text", "name", "code")

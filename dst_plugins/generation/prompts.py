"""The parts of a bot's turn."""

from dst_plugins.generation.guessing import guess_kind
from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.lines import Line, listing
from dst_plugins.generation.roles import Role
from dst_plugins.generation.talk import Talk


def question(talk: Talk, role: Role) -> Line:
    if role.field.asks and (role.family == "boolean" or talk.chance(0.85)):
        question = talk.say_own(role.field.asks)
    else:
        question = talk.say("bot.ask_truth" if role.family == "boolean" else "bot.ask", role)
    talk.question = str(question)
    return question


def hint(talk: Talk, role: Role) -> Line:
    """The options, an example or a caveat, none of which fills anything."""
    if role.family == "boolean":
        return talk.say("bot.yes_or_no")
    values = role.slot.values if role.slot else ()
    if not role.traits.identifies and role.family != "number" and talk.chance(0.2):
        return talk.say("bot.caveat", x=Line(role.draw(talk.rng)))
    if 1 < len(values) < 8:
        return talk.say("bot.options", x=listing([Line(value.replace("_", " ")) for value in values], " or "))
    return talk.say("bot.example", x=Line(role.draw(talk.rng)))


def lead_in(talk: Talk) -> Line:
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

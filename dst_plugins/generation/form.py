"""What the generator knows about a task: its slots, their values, and how people talk about them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from dst_plugins.core.schema import Slot

Phrases = Sequence[str]  # in the markup of `markup.py`; pass literal text through `escape`


@dataclass(frozen=True, eq=False)
class Field:
    """A slot with its values and phrasings. All but the slot is optional: generic phrasings fill the gaps.

    A slot with allowed values takes those. Any other draws on each of `examples`, `kind`, `patterns`,
    `range` and `sampler` that is given; with none of them, on small numbers or invented words.
    """

    slot: Slot

    # Values, as literal text
    examples: Sequence[str] = ()
    kind: str = ""  # one of `KINDS`; see `guess_kind`
    patterns: Sequence[str] = ()  # `#` is a digit and `?` a capital letter
    range: tuple[float, float] | None = None  # gives decimals unless both ends are whole
    sampler: Callable[[Random], str] | None = None  # must pickle, to reach data-loader workers
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)  # value -> other words for it

    # What the bot says
    asks: Phrases = ()  # of a boolean, a plain "yes" must mean true
    offers: Phrases = ()  # proposes `{}`

    # What the user says
    says: Phrases = ()  # gives `{}` in words that identify the slot even when nobody asked
    answers: Phrases = ()  # gives `{}` in words that only do as a reply to the slot's question
    implied: Mapping[str, Phrases] = field(default_factory=dict)  # allowed value -> clauses that mean it
    yes: Phrases = ()  # clauses that make a boolean true
    no: Phrases = ()
    any: Phrases = ()  # clauses that state no preference
    requests: Phrases = ()  # questions about the slot
    topics: Phrases = ()  # what the slot is called in talk, without an article; by default, its name
    units: Phrases = ()  # what may follow a bare number

    # How other authors might have declared the slot, as literal text
    names: Sequence[str] = ()
    descriptions: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Form:
    """One task. Its fields stand in the order in which the bot usually asks for them."""

    name: str
    fields: Sequence[Field]
    openers: Phrases = ()  # state the task and fill nothing
    several: Phrases = ()  # fill any slots, as `{slot}`, `[slot=yes: words]` or `[slot=value: words]`
    chatter: Phrases = ()  # fills nothing
    group: str = ""  # forms of one group are likelier to share a conversation

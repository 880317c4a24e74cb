"""The dialogues that are generated from a bot."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("rstr", reason="needs the torch extra")

from dst_rasa.adaptation import build_forms, generate_dialogues
from dst_rasa.examples import BotData, Example


def example(intent, annotated):
    """From `to [Oslo](city:to)`."""
    text, entities = "", []
    for plain, words, entity, role in re.findall(r"([^[]*)(?:\[(.*?)]\((\w+):?(\w*)\))?", annotated):
        text += plain + words
        if words:
            entities.append(
                {"entity": entity, "role": role or None, "start": len(text) - len(words), "end": len(text)}
            )
    return Example(text, intent, entities)


def from_entity(entity, **filters):
    return {"mappings": [{"type": "from_entity", "entity": entity, **filters}]}


@pytest.fixture(scope="module")
def bot(make_bot):
    slots = {
        "origin": from_entity("city", role="from"),
        "destination": from_entity("city", role="to", not_intent="weather"),
        "adults": {"type": "float", **from_entity("number")},
        "bags": {"type": "float", **from_entity("number")},
        "seat": {"type": "categorical", "values": ["deck", "cabin"]},
        "extras": {"type": "list"},
        "voucher": {"type": "any"},
        "pin": {"mappings": [{"type": "custom"}]},
        "suggested_destination": {"mappings": []},
    }
    responses = {
        "utter_ask_origin": [
            {"text": "From where (roughly)?"},
            {"text": "To {destination} from where?"},
            {"image": "x"},
        ],
        "utter_ask_pin": [{"text": "Your PIN?"}],
        "utter_suggest": [{"text": "How about {suggested_destination}?"}],
        "utter_bye": [{"text": "Anything else for {destination}?"}],
    }
    forms = {"trip": {"required_slots": ["origin", "destination", "adults", "bags", "seat", "pin"]}}
    return make_bot(slots, responses=responses, forms=forms)


DATA = BotData(
    [
        example("book", "book a trip"),
        example("book", "book a trip for 2 tomorrow"),
        example("book", "from [Oslo](city:from) to [Kiel](city:to) (one way)"),
        example("book", "from [Oslo](city:from) to [Kiel](city:to) and/or back"),
        example("inform", "[3](number) bags"),
        example("inform", "make it [3](number)"),
        example("inform", "with [spa](extras) and [wifi](extras) please"),
        example("inform", "somewhere unannotated"),
        example("weather", "weather in [Rome](city:to)"),
        example("affirm", "yes"),
    ],
    synonyms={"outside": "deck"},
    lookups={"city": ["Turku"]},
    regexes={"voucher": [r"\bV-\d{3}\b", "(unclosed", r"\p{L}+"]},
    story_intents=["book", "inform", "weather", "affirm"],
    form_intents={"trip": ["book"]},
)


def test_the_bots_own_data_become_phrases_and_values(bot):
    [form] = build_forms(bot, DATA)
    fields = {field.slot.name: field for field in form.fields}
    assert form.openers == ["book a trip"]  # not the one with values that nobody annotated
    assert form.several == [r"from {origin} to {destination} and\/or back"]
    assert form.chatter == ["weather in Rome"]
    assert (fields["bags"].says, fields["adults"].says) == (["{} bags"], [])
    assert fields["extras"].says == ["with {} please"]
    assert fields["seat"].synonyms == {"deck": ["outside"]}
    assert fields["destination"].offers == ["How about {}?"]
    assert {"Oslo", "Turku"} <= set(fields["destination"].examples)
    assert len(set(fields["voucher"].examples)) > 20
    assert all(re.fullmatch(r"V-\d{3}", code) for code in fields["voucher"].examples)


def test_dialogues_carry_the_bots_schema_and_values_it_never_listed(bot):
    dialogues = generate_dialogues(bot, DATA, 150)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    assert dialogues == generate_dialogues(bot, DATA, 150)
    assert {dialogue.schema for dialogue in dialogues} == {bot.schema}
    assert {name for turn in turns for name in turn.state} == set(bot.tracked)
    assert any("Your PIN?" in turn.system for turn in turns)
    assert any("From where (roughly)?" in turn.system for turn in turns)
    assert not any("{" in turn.system for turn in turns)
    assert len({turn.state.get("destination") for turn in turns}) > 20


def test_a_bot_with_no_forms_and_no_examples_is_enough(make_bot):
    dialogues = generate_dialogues(make_bot({"thing": {"type": "any"}}), BotData(), 20)
    assert any(turn.state for dialogue in dialogues for turn in dialogue.turns)


odd_text = st.sampled_from(
    ["a", "1", "2.5", "yes", "No", "the", "(x/y)", "{z}", "a|b", "Ünï 北", "12:30", "-", "[a=b: c]"]
)
odd_values = odd_text | st.sampled_from([True, False, 0, 7])
odd_mappings = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just("from_entity"), "entity": st.sampled_from(["e", "number", "time"])}
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("from_intent"),
            "intent": st.sampled_from(["affirm", "deny", "i"]),
            "value": odd_values,
        }
    ),
    st.sampled_from([{"type": "from_text"}, {"type": "custom"}]),
)
odd_slots = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["text", "any", "float", "bool", "list", "categorical"]),
        "values": st.lists(odd_values, max_size=3),
        "mappings": st.lists(odd_mappings, max_size=3),
    }
)


@given(
    st.dictionaries(
        st.sampled_from(["a", "amount-of-money", "PERSON", "x.y", "year", "名前"]), odd_slots, max_size=4
    ),
    st.lists(st.tuples(st.sampled_from(["i", "j"]), odd_text, odd_text, st.sampled_from(["e", "number"]))),
    odd_text,
)
def test_any_bot_gives_dialogues(make_bot, slots, annotations, question):
    responses = {f"utter_ask_{name}": [{"text": f"{question} {{a}}?"}] for name in slots}
    forms = {"form": {"required_slots": list(slots)[:2]}}
    bot = make_bot({"anchor": {}, **slots}, responses=responses, forms=forms)
    examples = [
        Example(f"{value} {rest}", intent, [{"entity": entity, "start": 0, "end": len(value), "value": rest}])
        for intent, value, rest, entity in annotations
    ]
    for dialogue in generate_dialogues(bot, BotData(examples), 10):
        for turn in dialogue.turns:
            assert bot.schema.check_state(turn.state) == turn.state

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import DONTCARE, InputError, LimitError, Schema, Slot, limits

CLEAN = """\
slots:
  café: {description: où aller}
  cabin:
    description: class of the seat
    values: [Economy, Business]
  guests: {type: number}
  extras: {multiple: true}
  price: {request_only: yes}
"""
EXPECTED = Schema(
    [
        Slot("café", "où aller"),
        Slot("cabin", "class of the seat", ("Economy", "Business")),
        Slot("guests", type="number"),
        Slot("extras", multiple=True),
        Slot("price", request_only=True),
    ]
)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "schema.yml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Schema.load(path)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n# a note\n"),
        CLEAN.encode("utf-16"),
        "---\n" + CLEAN.rstrip(),
        json.dumps(EXPECTED.to_dict()),
        json.dumps(EXPECTED.to_dict(), indent="\t"),
    ],
    ids=["clean", "bom", "crlf", "blank lines", "utf-16", "no last newline", "json", "json with tabs"],
)
def test_files_as_people_save_them(load, content):
    assert load(content) == EXPECTED


@pytest.mark.parametrize("typed", ["yes, no", "1, 2", "12:30, 13:00", "007, 1.10, 1e3", "null, ~, NO, on"])
def test_allowed_values_mean_what_was_typed(load, typed):
    assert load(f"slots:\n  a: {{values: [{typed}]}}")["a"].values == tuple(typed.split(", "))


@pytest.mark.parametrize(
    ("content", "slots"),
    [
        ("slots: [no, 7]", [Slot("no"), Slot("7")]),
        ("slots:\n  a:\n  b: {}", [Slot("a"), Slot("b")]),
        ("slots:\n  a: where to", [Slot("a", "where to")]),
        ("slots:\n  a: {description: , values: }", [Slot("a")]),
        ("slots:\n  a: &n {type: number}\n  b: {<<: *n}", [Slot(name, type="number") for name in "ab"]),
    ],
)
def test_short_forms(load, content, slots):
    assert list(load(content)) == slots


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("slots:\n  a:\n    descripton: x", "line 3: unknown key 'descripton'; did you mean 'description'"),
        ("name: x\nslot:\n  a:", "line 2: unknown key 'slot'; did you mean 'slots'"),
        ("slots:\n  a:\n  b:\n  a:", "line 4: 'a' is repeated from line 2"),
        ("slots:\n- a\n- b\n- a", "line 4: 'a' is repeated"),
        ("slots:\n  a: {values: [x, y}\n", "line 2: "),
        ("slots:\n\ta: x", "line 2: "),
        ("slots:\n  a:\n    type: date", "line 3: slots.a.type"),
        ("slots:\n  a:\n    values: x, y", "line 3: slots.a.values"),
        ("slots:\n  a:\n    multiple: maybe", "line 3: slots.a.multiple"),
        ("slots:\n  a: [x, y]", "line 2: expected keys and values"),
        ("slots:\n  a: {values: [x, [y]]}", "line 2: slot 'a' has an allowed value"),
        ("slots:\n  a: {values: ['']}", "line 2: slot 'a' has an allowed value"),
        ("slots:\n  a: {type: number, values: [1, lots]}", "line 2: slot 'a' is a number"),
        ("slots:\n  a: {type: boolean, multiple: true}", "line 2: slot 'a' is a boolean"),
        ("slots:\n  '': x", "line 2: slot '' needs a name"),
        ("slots:", "`slots` must map"),
        ("", "expected keys and values"),
        (CLEAN.encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(load, content, message):
    with pytest.raises(InputError) as refusal:
        load(content)
    assert message in str(refusal.value)
    assert "schema.yml" in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_file_lists_the_built_in_schemas():
    with pytest.raises(InputError, match=r"multiwoz: no such file.*multiwoz21, woz2"):
        Schema.load("multiwoz")


def alias_bomb():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 x", *levels])


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: f"slots: {[f's{n}' for n in range(limits.SLOTS + 1)]}", limits.SLOTS),
        (lambda: f"slots: {{a: {{values: {[*range(limits.ALLOWED_VALUES + 1)]}}}}}", limits.ALLOWED_VALUES),
        (lambda: f"slots: {{a: {'x' * (limits.LABEL_CHARACTERS + 1)}}}", limits.LABEL_CHARACTERS),
        (lambda: "[" * 100_000, limits.NESTING),
        (lambda: "slots: &a [*a]", limits.NESTING),
        (lambda: "#" * (limits.YAML_BYTES + 1), limits.YAML_BYTES),
        (alias_bomb, limits.YAML_ENTRIES),
    ],
    ids=["slots", "values", "label", "nesting", "cycle", "bytes", "aliases"],
)
def test_past_a_limit_the_refusal_gives_its_size(load, content, limit):
    with pytest.raises(LimitError, match=rf"schema\.yml.*limit of {limit:,}$"):
        load(content())


def test_a_schema_at_the_limit_is_taken():
    assert len(Schema.from_dict({"slots": [f"s{n}" for n in range(limits.SLOTS)]})) == limits.SLOTS


def test_built_in_schemas():
    multiwoz = Schema.load("multiwoz21")
    assert len(multiwoz.tracked) == 30
    assert multiwoz["hotel.parking"].values == ("yes", "no")
    assert (multiwoz["hotel.book day"].domain, multiwoz["hotel.book day"].short_name) == ("hotel", "book day")
    assert len(Schema.load("woz2").tracked) == 3


words = st.text(min_size=1, max_size=8).filter(str.strip)
slots = st.builds(
    Slot,
    name=words,
    description=st.text(max_size=8),
    values=st.lists(words, max_size=3, unique=True).map(tuple),
    multiple=st.booleans(),
    request_only=st.booleans(),
)


@given(st.lists(slots, min_size=1, max_size=4, unique_by=lambda slot: slot.name).map(Schema))
def test_a_schema_survives_json_and_pickle(schema):
    assert Schema.from_dict(json.loads(json.dumps(schema.to_dict()))) == schema
    assert {schema: "found"}[pickle.loads(pickle.dumps(schema))] == "found"


def test_a_json_file_may_escape_its_emoji(tmp_path):
    schema = Schema([Slot("mood", "how it went", ("👍", "👎"))])
    (tmp_path / "schema.json").write_text(json.dumps(schema.to_dict()))
    assert Schema.load(tmp_path / "schema.json") == schema


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        (Slot("a"), " McAllen ", "McAllen"),
        (Slot("a"), " ", None),
        (Slot("a", values=("Guest House",)), "guesthouse", "Guest House"),
        (Slot("a", values=("us", "US")), "US", "US"),
        (Slot("a", values=("x",)), "y", None),
        (Slot("a", type="number"), "three", 3),
        (Slot("a", type="number", values=("1", "2")), "three", None),
        (Slot("a", type="number"), DONTCARE, DONTCARE),
        (Slot("a", type="boolean"), "No", False),
        (Slot("a", type="boolean"), "perhaps", None),
    ],
)
def test_a_slot_gives_text_its_own_type_and_spelling(slot, text, value):
    assert repr(slot.parse(text)) == repr(value)

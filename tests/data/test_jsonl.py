import gzip
import json
import lzma
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Act, Dialogue, InputError, LimitError, Schema, Slot, Turn, limits
from dst_plugins.data import read_dialogues, write_dialogues

SCHEMA = Schema.from_dict(
    {"slots": {"city": {}, "cabin": {"values": ["economy"]}, "guests": {"type": "number"}}}
)
LINES = [
    '{"id": "a", "turns": [{"user": "to Zürich 🙂", "state": {"city": "Zürich"}}]}',
    '{"id": 7, "turns": [{"system": "How many?", "user": "", "state": {"guests": 0, "city": null}}]}',
]
CLEAN = "\n".join(LINES) + "\n"
DIALOGUES = [
    Dialogue("a", [Turn("to Zürich 🙂", state={"city": "Zürich"})], SCHEMA),
    Dialogue("7", [Turn("", "How many?", state={"guests": 0})], SCHEMA),
]


@pytest.fixture
def read(tmp_path):
    def read(content, name="talk.jsonl", schema=SCHEMA):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_dialogues(tmp_path / name, schema=schema))

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", " \n\t\n"),
        "\n".join(json.dumps(json.loads(line), sort_keys=True) for line in LINES),
    ],
)
def test_files_as_people_save_them(read, content):
    assert read(content) == DIALOGUES


@pytest.mark.parametrize(("name", "compress"), [("a.jsonl.gz", gzip.compress), ("a.jsonl.xz", lzma.compress)])
def test_compressed_files(read, name, compress):
    assert read(compress(CLEAN.encode()), name) == DIALOGUES
    for damaged in compress(CLEAN.encode())[:-20], CLEAN:
        with pytest.raises(InputError, match=f"{name}: damaged"):
            read(damaged, name)


@pytest.mark.parametrize("name", ["data.json", "dialogues.json", "talk.txt", "talk"])
def test_any_name_will_do(read, name):
    assert read(CLEAN, name) == DIALOGUES


def test_a_folder_has_splits_and_a_file_has_none(tmp_path):
    write_dialogues(DIALOGUES[:1], tmp_path / "train.jsonl")
    write_dialogues(DIALOGUES[1:], tmp_path / "validation.jsonl.xz")
    assert list(read_dialogues(tmp_path)) == DIALOGUES
    assert list(read_dialogues(tmp_path, "dev")) == DIALOGUES[1:]
    assert list(read_dialogues(tmp_path / "train.jsonl", "test")) == DIALOGUES[:1]
    with pytest.raises(InputError, match="no split 'test'"):
        list(read_dialogues(tmp_path, "test"))


def test_own_schemas_come_first_and_are_shared(read):
    inline = '{"schema": {"slots": ["x"]}, "turns": []}\n'
    first, second, named = read(2 * inline + '{"schema": "woz2", "turns": []}')
    assert first.schema is second.schema and first.schema == Schema([Slot("x")])
    assert named.schema == Schema.load("woz2")


def test_a_label_outside_the_allowed_values_is_kept(read):
    [dialogue] = read('{"turns": [{"user": "", "state": {"cabin": "first"}}]}')
    assert dialogue.turns[0].state == {"cabin": "first"}


def test_half_an_emoji_does_not_reach_a_tracker(read):
    assert read('{"turns": [{"user": "hi \\ud83d"}]}')[0].turns[0].user == "hi ?"


def test_lines_are_read_only_as_they_are_asked_for(tmp_path):
    (tmp_path / "talk.jsonl").write_text(CLEAN + "broken", encoding="utf-8")
    assert next(read_dialogues(tmp_path / "talk.jsonl")).id == "a"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"turns": [{"user": "hi"}', "not valid JSON"),
        (b'{"turns": [{"user": "caf\xe9"}]}', "not UTF-8"),
        (b'[{"turns": []}]', "a JSON array"),
        (b'"hi"', "a dialogue must be a JSON object"),
        (b'{"turn": []}', "'turn'; did you mean 'turns'"),
        (
            b'{"turns": [{"user": "hi", "sytsem": "x"}]}',
            "turn 1: unknown key 'sytsem'; did you mean 'system'",
        ),
        (b'{"turns": [{"user": "hi", "State": {}}]}', "did you mean 'state'"),
        (b'{"turns": [{"user": "hi"}, {"system": "bye"}]}', "turn 2: a turn needs `user`"),
        (b'{"turns": [{"user": 4}]}', "`user` must be text"),
        (b'{"turns": [{"user": "", "state": {"city": "a", "city": "b"}}]}', "'city' is repeated"),
        (b'{"turns": [{"user": "", "state": {"citty": "a"}}]}', "no slot 'citty'; did you mean 'city'"),
        (b'{"turns": [{"user": "", "state": {"guests": NaN}}]}', "slot 'guests' takes"),
        (b'{"turns": [{"user": "", "requested": "city"}]}', "`requested` must be a list"),
        (b'{"turns": [{"user": "", "acts": ["inform"]}]}', "`acts` must be a list of"),
        (b'{"schema": "schema.yml", "turns": []}', "`schema` must be an object"),
        (b'{"schema": {"slots": {"a": {"valeus": []}}}, "turns": []}', "did you mean 'values'"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(InputError, match=f"talk.jsonl, line 4: .*{cause}"):
        read(CLEAN.encode() + b"\n" + line)


@pytest.mark.parametrize(
    ("value", "limit"),
    [
        (lambda: '"a", "system": "' + "a" * (limits.MESSAGE_CHARACTERS + 1) + '"', limits.MESSAGE_CHARACTERS),
        (lambda: '"' + "a" * limits.LINE_CHARACTERS + '"', limits.LINE_CHARACTERS),
        (lambda: "[" * 65 + "]" * 65, limits.NESTING),
        (lambda: "[" * 500_000, limits.NESTING),
        (lambda: "9" * 10_000, limits.LABEL_CHARACTERS),
    ],
)
def test_limits(read, value, limit):
    with pytest.raises(LimitError, match=f"line 1: .*limit of {limit:,}"):
        read('{"turns": [{"user": "", "note": ' + value() + "}]}")


def test_a_file_can_be_rewritten_from_itself(tmp_path):
    path = tmp_path / "talk.jsonl"
    write_dialogues(DIALOGUES, path)
    write_dialogues(read_dialogues(path), path)
    assert list(read_dialogues(path)) == DIALOGUES


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def failing():
        yield DIALOGUES[0]
        raise OSError(28, "No space left on device")

    write_dialogues(DIALOGUES, tmp_path / "talk.jsonl")
    with pytest.raises(OSError, match=r"talk\.jsonl"):
        write_dialogues(failing(), tmp_path / "talk.jsonl")
    assert [list(read_dialogues(path)) for path in tmp_path.iterdir()] == [DIALOGUES]


slots = st.sampled_from([slot.name for slot in SCHEMA])
names = st.lists(slots, max_size=2).map(tuple)
scalars = (
    st.text(min_size=1) | st.integers() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False)
)
turns = st.builds(
    Turn,
    user=st.text(),
    system=st.text(),
    acts=st.none() | st.lists(st.builds(Act, st.text(), st.text(), st.text()), max_size=2).map(tuple),
    state=st.none() | st.dictionaries(slots, scalars | st.lists(scalars, min_size=1, max_size=2)),
    requested=st.none() | names,
    unknown=names,
    frames=st.none() | names,
)
dialogues = st.builds(
    Dialogue, st.text(), st.lists(turns, max_size=3), st.sampled_from([None, SCHEMA]), st.none() | names
)
anything = st.recursive(
    st.none() | scalars, lambda inner: st.lists(inner) | st.dictionaries(slots, inner), max_leaves=4
)


@given(st.lists(dialogues, max_size=2))
def test_what_is_written_is_read_back(tmp_path_factory, written):
    path = tmp_path_factory.getbasetemp() / "round-trip.jsonl"
    write_dialogues(written, path)
    assert list(read_dialogues(path)) == written


@pytest.mark.parametrize(
    "key",
    ["id", "schema", "turns", "unseen", "user", "system", "acts", "state", "requested", "unknown", "frames"],
)
@given(value=anything)
def test_any_json_is_read_or_refused_as_bad_input(tmp_path_factory, key, value):
    path = tmp_path_factory.getbasetemp() / "anything.jsonl"
    path.write_text(json.dumps({"turns": [{"user": "", key: value}], key: value}))
    with suppress(InputError):
        [dialogue] = read_dialogues(path, schema=SCHEMA)
        assert all(isinstance(turn.user, str) for turn in dialogue.turns)

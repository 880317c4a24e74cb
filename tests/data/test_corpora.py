"""Each format on a tiny corpus written here, and on the real one where that is at hand."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace

import huggingface_hub
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Act, Dialogue, InputError, LimitError, Schema, Slot, Turn, hookimpl, limits, registry
from dst_plugins.data import read_dialogues, schema_from_ontology


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
    return folder


def pack(folder, form):
    return shutil.make_archive(str(folder), form, folder.parent, folder.name)


def described(name, values=()):
    return {"description": f"the {name}", "is_categorical": bool(values), "possible_values": list(values)}


ONTOLOGY = {
    "domains": {"gym": {"slots": {"fee": described("fee"), "day": described("day", ["monday", "dontcare"])}}},
    "state": {"gym": {"day": ""}},
}


def unified(dataset="gyms", state=None):
    def acts(intent, slot):
        return {"categorical": [], "binary": [{"intent": intent, "domain": "gym", "slot": slot}]}

    state = state or {"gym": {"day": "someday"}}
    turns = [
        {"speaker": "system", "utterance": "Which day?", "dialogue_acts": acts("request", "day")},
        {"speaker": "user", "utterance": "Any fee?", "dialogue_acts": acts("request", "fee"), "state": state},
    ]
    bare = [
        {"speaker": "user", "utterance": "Hi", "dialogue_acts": {"binary": []}, "state": {"gym": {"day": ""}}}
    ]
    dialogues = [
        {"dataset": dataset, "data_split": "train", "dialogue_id": "bare", "turns": bare},
        {"dataset": dataset, "data_split": "test", "dialogue_id": "full", "turns": turns},
    ]
    return {"data/ontology.json": ONTOLOGY, "data/dialogues.json": dialogues}


def test_unified(tmp_path):
    folder = save(tmp_path / "loose", unified())
    archive = pack(folder / "data", "zip")
    schema = Schema([Slot("gym.day", "the day", ("monday",)), Slot("gym.fee", "the fee", request_only=True)])
    turn = Turn("Any fee?", "Which day?", (Act("request", "gym.day"),), {"gym.day": "someday"}, ("gym.fee",))
    assert schema_from_ontology(ONTOLOGY) == schema
    for path in archive, folder, folder / "data", folder / "data/dialogues.json":
        assert list(read_dialogues(path, "test")) == [Dialogue("full", [turn], schema)]
    assert next(read_dialogues(archive)).turns == [Turn("Hi", acts=None, state={}, requested=None)]
    with pytest.raises(InputError, match="no dialogues in the split 'validation'"):
        list(read_dialogues(archive, "validation"))


def test_unified_multiwoz_has_the_built_in_schema_and_no_hospital(tmp_path):
    state = {"hotel": {"area": "east|west"}, "hospital": {"department": "ears"}}
    [dialogue] = read_dialogues(save(tmp_path, unified("multiwoz21", state)), "test")
    assert dialogue.schema == Schema.load("multiwoz21")
    assert dialogue.turns[0].state == {"hotel.area": "east|west"}


def test_a_bare_name_is_fetched_from_the_hub(tmp_path, monkeypatch):
    def download(repository, file, repo_type):
        if (repository, file, repo_type) != ("ConvLab/woz", "data.zip", "dataset"):
            raise ConnectionError
        return pack(save(tmp_path / "cache", unified()) / "data", "zip")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    assert [dialogue.id for dialogue in read_dialogues("woz2", "test")] == ["full"]
    with pytest.raises(InputError, match="the Hub did not serve ConvLab/other"):
        read_dialogues("other")
    with pytest.raises(InputError, match=r"no such file or folder$"):
        read_dialogues("other.jsonl")


def sgd():
    def service(name, slots):
        return {
            "service_name": name,
            "slots": [{"name": slot, **described(slot, values)} for slot, values in slots.items()],
            "intents": [
                {"required_slots": list(slots)[:1], "optional_slots": dict.fromkeys(list(slots)[1:2])}
            ],
        }

    def user(name, values, requested=()):
        frame = {"service": name, "state": {"slot_values": values, "requested_slots": requested}}
        return {"speaker": "USER", "utterance": "words", "frames": [frame]}

    offer = {"service": "Gym_1", "actions": [{"act": "OFFER", "slot": "day", "values": ["Monday"]}]}
    turns = [
        user("Gym_1", {"day": ["Monday", "the 4th"], "towel": ["False"]}, ["fee"]),
        {"speaker": "SYSTEM", "utterance": "Monday?", "frames": [offer]},
        user("Pool_1", {"lane": ["2"]}),
        {"speaker": "SYSTEM", "utterance": "Fine.", "frames": []},
        user("Gym_1", {"towel": ["dontcare"]}),
    ]
    gym = service("Gym_1", {"day": [], "towel": ["True", "False"], "fee": []})
    reworded = [service("Gym_11", {"date": [], "cloth": [], "cost": []}), service("Pool_11", {"track": []})]
    return {
        "train/schema.json": [gym],
        "dev/schema.json": [gym, service("Pool_1", {"lane": ["1", "2"]})],
        "sgd_x/data/v1/dev/schema.json": reworded,
        "dev/dialogues_001.json": [
            {"dialogue_id": n, "services": ["Gym_1", "Pool_1"], "turns": turns} for n in "ab"
        ],
    }


def test_sgd(tmp_path):
    folder = save(tmp_path / "sgd", sgd())
    first, second = read_dialogues(folder, "validation")
    assert first.schema.slots == (
        Slot("Gym_1.day", "the day"),
        Slot("Gym_1.towel", "the towel", type="boolean"),
        Slot("Gym_1.fee", "the fee", request_only=True),
        Slot("Pool_1.lane", "the lane", ("1", "2")),
    )
    assert first.schema is second.schema
    assert first.unseen == ("Pool_1",)
    assert first.rewordings[0].slots[1] == Slot("Gym_11.cloth", "the cloth", type="boolean")
    gym = {"Gym_1.day": "Monday|the 4th", "Gym_1.towel": False}
    offer = (Act("offer", "Gym_1.day", "Monday"),)
    assert first.turns == [
        Turn("words", "", (), gym, ("Gym_1.fee",), frames=("Gym_1",)),
        Turn("words", "Monday?", offer, gym | {"Pool_1.lane": "2"}, (), frames=("Pool_1",)),
        Turn("words", "Fine.", (), {"Gym_1.towel": "dontcare", "Pool_1.lane": "2"}, (), frames=("Gym_1",)),
    ]
    for path in pack(folder, "xztar"), folder / "dev":
        assert list(read_dialogues(path, "validation")) == [first, second]


def multiwoz():
    metadata = {
        "train": {
            "semi": {"leaveAt": "09:15", "day": "do n't care", "departure": "not mentioned"},
            "book": {"booked": [], "people": "2", "ticket": "5 pounds"},
        },
        "hotel": {"semi": {"pricerange": "cheap", "name": "none"}, "book": {"day": "friday"}},
        "hospital": {"semi": {"department": "ears"}},
    }
    log = [
        {"text": "How long?", "metadata": {}, "dialog_act": {"Train-Request": [["Time", "?"]]}},
        {"text": "An hour.", "metadata": metadata, "dialog_act": {"Train-Inform": [["Time", "60"]]}},
        {"text": "Bye", "metadata": {}},
        {"text": "Bye now", "metadata": {}},
    ]
    dialogues = {f"{name}.json": {"goal": {}, "log": log} for name in "ABC"}
    return {"data.json": dialogues, "valListFile.txt": "B.json\n", "testListFile.json": "C.json\n"}


def test_original_multiwoz(tmp_path):
    folder = save(tmp_path / "MULTIWOZ2.1", multiwoz())
    state = {"train.leave at": "09:15", "train.day": "dontcare", "train.book people": "2"}
    turns = [
        Turn(
            "How long?",
            "",
            (),
            state | {"hotel.price range": "cheap", "hotel.book day": "friday"},
            ("train.duration",),
        ),
        Turn("Bye", "An hour.", (Act("inform", "train.duration", "60"),), {}, ()),
    ]
    for path in folder, folder / "data.json", pack(folder, "zip"):
        for split, name in {"train": "A.json", "validation": "B.json", "test": "C.json"}.items():
            assert list(read_dialogues(path, split)) == [Dialogue(name, turns, Schema.load("multiwoz21"))]


def test_original_multiwoz_without_its_lists_is_scored_whole_but_not_trained_on(tmp_path, caplog):
    save(tmp_path, {"data.json": multiwoz()["data.json"]})
    assert len(list(read_dialogues(tmp_path, "test"))) == 3
    assert "all of it is read" in caplog.text
    with pytest.raises(InputError, match="would take in the test split"):
        list(read_dialogues(tmp_path, "train"))


def woz():
    beliefs = [
        {"act": "request", "slots": [["slot", "phone"]]},
        {"act": "inform", "slots": [["area", "center"]]},
    ]
    turn = {"system_transcript": "Where?", "transcript": "In town. Number?", "belief_state": beliefs}
    return {"woz_validate_en.json": [{"dialogue_idx": 3, "dialogue": [turn]}], "woz_test_en.json": []}


def test_original_woz(tmp_path):
    folder = save(tmp_path / "woz", woz())
    turn = Turn("In town. Number?", "Where?", None, {"restaurant.area": "centre"}, ("restaurant.phone",))
    for path, split in (
        (folder, None),
        (pack(folder, "xztar"), "dev"),
        (folder / "woz_validate_en.json", "test"),
    ):
        assert list(read_dialogues(path, split)) == [Dialogue("3", [turn], Schema.load("woz2"))]


def test_extra_slots(tmp_path):
    turns = [
        {
            "system": "",
            "user": "Ann",
            "set": {"name.first": "Ann"},
            "requested": ["name.first"],
            "unknown": ["dob"],
        },
        {"system": "Born?", "user": "in May", "set": {"dob": "May"}, "requested": ["dob"]},
    ]
    record = {"source": "s", "id": "1", "schema": "s/who", "turns": turns}
    schemas = {"s/who": {"name.first": None, "dob": "birthday"}}
    [dialogue] = read_dialogues(
        save(tmp_path, {"schemas.json": schemas, "dialogues.jsonl": json.dumps(record)})
    )
    assert dialogue.schema == Schema([Slot("name_first"), Slot("dob", "birthday")])
    assert dialogue.turns == [
        Turn("Ann", "What is the name first?", state={"name_first": "Ann"}, unknown=("dob",)),
        Turn("in May", "Born?", state={"name_first": "Ann", "dob": "May"}),
    ]


def test_a_plugins_reader_comes_before_json_lines(tmp_path, monkeypatch):
    class Plugin:
        @hookimpl
        def register_readers(self, register):
            register("lines", lambda path, split: [Dialogue(split, [Turn("hi")])], detect=lambda path: True)

    monkeypatch.setattr(registry(), "readers", dict(registry().readers))
    registry().add(Plugin(), "test")
    [dialogue] = read_dialogues(save(tmp_path, {"a.jsonl": "?"}) / "a.jsonl", "dev", Schema.load("woz2"))
    assert dialogue == Dialogue("validation", [Turn("hi")], Schema.load("woz2"))


@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({"notes.txt": ""}, "", "no corpus in a known format"),
        ({"data.zip": "PK"}, "data.zip", "data.zip: damaged"),
        ({"sgd.tar.xz": "?"}, "sgd.tar.xz", "sgd.tar.xz: damaged"),
        (unified() | {"data/dialogues.json": '[\n{"a" 1}]'}, "", "dialogues.json, line 2: not valid JSON"),
        (unified() | {"data/dialogues.json": "{}"}, "", "dialogues.json, line 1: not valid JSON"),
        (unified() | {"data/dialogues.json": [{}]}, "", "unified format: 'data_split' is missing"),
        (unified() | {"data/ontology.json": ONTOLOGY | {"state": {}}}, "", "no dialogue states"),
    ],
)
def test_a_bad_corpus_is_named_with_its_cause(tmp_path, files, path, cause):
    with pytest.raises(InputError, match=cause) as raised:
        list(read_dialogues(save(tmp_path, files) / path))
    assert str(tmp_path) in str(raised.value)


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    archive = pack(save(tmp_path, unified()) / "data", "zip")
    monkeypatch.setattr(limits, "CORPUS_FILE_BYTES", 100)
    with pytest.raises(LimitError, match="limit of 100"):
        list(read_dialogues(archive))


@pytest.mark.parametrize("corpus", [unified, sgd, multiwoz, woz])
@given(data=st.data())
def test_a_corpus_with_any_part_replaced_is_read_or_refused_as_bad_input(tmp_path_factory, corpus, data):
    files = json.loads(json.dumps(corpus()))
    parent, key = files, data.draw(st.sampled_from(sorted(files)))
    while parent[key] and isinstance(parent[key], dict | list) and data.draw(st.integers(0, 5)):
        parent = parent[key]
        key = data.draw(st.sampled_from(sorted(parent) if isinstance(parent, dict) else range(len(parent))))
    parent[key] = data.draw(st.sampled_from([None, 1, "x", [], {}, [[]], {"x": None}]))
    with suppress(InputError):
        for dialogue in read_dialogues(save(tmp_path_factory.getbasetemp() / corpus.__name__, files)):
            assert all(slot in dialogue.schema for turn in dialogue.turns for slot in turn.state or ())


@pytest.mark.parametrize(
    ("path", "split", "dialogues", "turns"),
    [
        ("multiwoz21", "test", 1000, 7372),
        ("sgd.tar.xz", "validation", 2482, 24363),
        ("woz2", None, 1200, 5012),
    ],
)
def test_real_corpora_label_only_tracked_slots(data_dir, path, split, dialogues, turns):
    read = list(read_dialogues(data_dir / path, split))
    assert (len(read), sum(len(dialogue.turns) for dialogue in read)) == (dialogues, turns)
    assert not any(d.schema[slot].request_only for d in read for turn in d.turns for slot in turn.state)


def test_real_woz_reads_the_same_in_both_formats(data_dir):
    def turns(file):
        dialogues = read_dialogues(data_dir / "woz2" / file)
        return [replace(turn, requested=set(turn.requested)) for d in dialogues for turn in d.turns]

    assert turns("data.zip") == turns("original.tar.xz")

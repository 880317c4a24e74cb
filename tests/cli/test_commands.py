import json
import re
from pathlib import Path

import pytest
import typer

from dst_plugins import limits
from dst_plugins.cli import app

PAIRS = "--tracker pairs --schema schema.yml"
TRACK, EVALUATE = f"track talk.jsonl {PAIRS}", f"evaluate --data talk.jsonl {PAIRS}"
MARKUP = "\x1b[2J\x9b[red]x[/blue]\u202e"


def test_list_says_what_each_tracker_lacks(run):
    listed = {entry["name"]: entry for entry in json.loads(run("list --json").out)}
    assert (listed["pairs"]["provider"], listed["pairs"]["ready"]) == ("test-plugin", True)
    assert not listed["lacking"]["ready"]
    assert re.search(r"pairs +\[bold\]plain\[/bold\] \(from test-plugin\)\n +ready", run("list").out)
    assert re.search(r"needs absent_module: get it\n +needs a model: dst-plugins train", run("list").out)


def test_track_replaces_the_states_and_keeps_all_else(run):
    expected = [json.loads(line) for line in Path("talk.jsonl").read_text().splitlines()]
    states = [{"trip.city": "Oslo"}, {"trip.city": "Oslo", "trip.guests": 2}, {}]
    for turn, state in zip(expected[0]["turns"] + expected[1]["turns"], states, strict=True):
        turn["state"] = state
    assert run(TRACK).out == "".join(json.dumps(dialogue) + "\n" for dialogue in expected)


def test_track_details_and_labels_of_another_schema(run):
    Path("talk.jsonl").write_text('{"turns": [{"user": "trip.city=Oslo inn.name?", "state": {"other": 1}}]}')
    [turn] = json.loads(run(f"{TRACK} --details").out)["turns"]
    assert turn["state"] == turn["changes"] == {"trip.city": "Oslo"}
    assert (turn["confidence"], turn["requested"]) == ({"trip.city": 1.0}, ["inn.name"])


def test_track_turns_a_corpus_into_a_dialogue_file(run):
    turn = {"system_transcript": "", "transcript": "restaurant.food=thai", "belief_state": []}
    Path("woz_test_en.json").write_text(json.dumps([{"dialogue_idx": 3, "dialogue": [turn]}]))
    turns = [{"user": "restaurant.food=thai", "state": {"restaurant.food": "thai"}}]
    assert json.loads(run("track . --tracker pairs").out) == {"id": "3", "schema": "woz2", "turns": turns}


def test_a_rasa_domain_serves_as_the_schema(run):
    Path("schema.yml").write_text(
        "version: '3.1'\nslots:\n  trip.guests: {type: float, mappings: [{type: from_entity, entity: n}]}"
    )
    assert json.loads(run(TRACK).out.splitlines()[0])["turns"][1]["state"] == {"trip.guests": 2}


def test_chat(run):
    lines = [
        "bot: trip.city=Oslo",
        "yes inn.name?",
        "",
        "trip.city=",
        "inn.name=Å",
        "/reset",
        "hi",
        "/quit",
        "x",
    ]
    assert run(f"chat {PAIRS}", "\r\n".join(lines).encode()).out.splitlines() == [
        '  + trip.city = "Oslo"  (100%)',
        "  ? inn.name",
        '  state: {"trip.city": "Oslo"}',
        "  - trip.city  (100%)",
        "  state: {}",
        '  + inn.name = "Å"  (100%)',
        '  state: {"inn.name": "Å"}',
        "  state: {}",
        "  state: {}",
    ]


def test_chat_goes_on_after_a_bad_message(run):
    result = run(f"chat {PAIRS}", b"a" * (limits.MESSAGE_CHARACTERS + 1) + b"\n\xff trip.guests=3\n")
    assert "limit" in result.err and result.out.endswith('state: {"trip.guests": 3}\n')


@pytest.mark.parametrize(
    ("options", "by_turn", "by_dialogue"),
    [
        ("", 2 / 3, 1 / 2),
        ("--limit 1", 1, 1),
        ("--domain inn --limit 1", 0, 0),
        ("--split train", 2 / 3, 1 / 2),
    ],
)
def test_evaluate_json(run, options, by_turn, by_dialogue):
    scores = json.loads(run(f"{EVALUATE} --json {options}").out)
    assert (scores["joint_goal_accuracy"], scores["dialogue_accuracy"]) == (by_turn, by_dialogue)


def test_evaluate_compares_trackers(run):
    assert re.search(
        r"pairs +silent\n.*\nJoint goal accuracy +66.7% +0.0%", run(f"{EVALUATE} --tracker silent").out
    )
    scores = json.loads(run(f"{EVALUATE} --tracker silent --json").out)
    assert [each["tracker"] for each in scores] == ["pairs", "silent"]


def test_evaluate_writes_a_report_and_predictions(run):
    assert run(f"{EVALUATE} --report report.html --predictions predictions.json").status == 0
    assert "66.7%" in Path("report.html").read_text(encoding="utf-8")
    assert (
        json.loads(Path("predictions.json").read_text())[1]["predictions"]["state"]["trip"]["guests"] == "2"
    )


def test_evaluate_points_out_labels_that_the_schema_does_not_allow(run):
    assert run(EVALUATE).err == ""
    Path("schema.yml").write_text(Path("schema.yml").read_text() + "    values: [Crown]")
    assert "does not allow: 1, the first for 'inn.name' in dialogue 'b'" in run(EVALUATE).err


@pytest.mark.parametrize("output", ["talk.jsonl", "schema.yml", "link.html", "sub/../talk.jsonl"])
@pytest.mark.parametrize("option", ["--report", "--predictions"])
def test_an_output_never_replaces_an_input(refusal, option, output):
    Path("sub").mkdir()
    Path("link.html").symlink_to("talk.jsonl")
    before = Path(output).read_bytes()
    assert "an input of this command" in refusal(f"{EVALUATE} {option} {output}")
    assert Path(output).read_bytes() == before


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"track absent.jsonl {PAIRS}", "absent.jsonl: no such file"),
        (f"track schema.yml {PAIRS}", "schema.yml, line 1: not valid JSON"),
        ("track talk.jsonl --tracker pairs", "pass --schema"),
        (f"{TRACK} --schema absent.yml", "absent.yml: no such file"),
        (f"{TRACK} --schema talk.jsonl", "talk.jsonl, line 2"),
        (f"{TRACK} --tracker pears", "those installed are"),
        (f"{TRACK} --threads 0", "--threads"),
        (f"{TRACK} --device tpu", "device must be"),
        ("trak", "No such command"),
        ("evaluate", "--data"),
        (f"{EVALUATE} --domain bus", "no dialogue uses the domain 'bus'; it has inn, trip"),
        (f"{EVALUATE} --report absent/report.html", "no such folder"),
        (f"{EVALUATE} --report a --predictions a", "the same file"),
        (f"{EVALUATE} --tracker silent --predictions a", "takes one --tracker"),
        (f"evaluate --data . {PAIRS} --predictions talk.jsonl", "an input of this command"),
    ],
)
def test_bad_input_gets_one_line(refusal, command, cause):
    assert cause in refusal(command)


def test_a_slip_in_a_schema_is_not_taken_for_a_rasa_domain(refusal):
    Path("schema.yml").write_text("slots:\n  city: {type: text, descripton: a town}")
    assert "line 2: unknown key 'descripton'" in refusal(TRACK)


def test_ctrl_c_ends_quietly(run):
    Path("talk.jsonl").write_text('{"turns": [{"user": "^C"}]}')
    result = run(TRACK)
    assert (result.status, result.err) == (130, "")


def test_escapes_and_markup_stay_text(run):
    turns = [{"user": f"a={MARKUP}", "state": {"a": MARKUP, MARKUP: "x"}}]
    Path("odd.jsonl").write_text(json.dumps({"schema": {"slots": ["a", MARKUP]}, "turns": turns}))
    tracked = run("track odd.jsonl --tracker pairs")
    assert json.loads(tracked.out)["turns"][0]["state"] == {"a": MARKUP}
    for result in (
        tracked,
        run("evaluate --data odd.jsonl --tracker pairs"),
        run(f"chat {PAIRS}", f"inn.name={MARKUP}".encode()),
        run(f"track {MARKUP}"),
    ):
        shown = result.out + result.err
        assert "[red]x[/blue]" in shown and shown.replace("\n", "").isprintable()


def test_the_manual_lists_every_command_and_option():
    def commands(group, prefix):
        for name, command in group.commands.items():
            if hasattr(command, "commands"):
                yield from commands(command, f"{prefix}{name} ")
            else:
                yield (
                    prefix + name,
                    {flag for option in command.params for flag in option.opts if "--" in flag},
                )

    manual = (Path(__file__).parents[2] / "docs/cli.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## `dst-plugins ([a-z ]*[a-z]).*?\n(.*?)(?=^## |\Z)", manual, re.M | re.S)
    documented = {name: set(re.findall(r"^\| `(--[\w-]+)", body, re.M)) for name, body in sections}
    assert documented == dict(commands(typer.main.get_command(app), ""))

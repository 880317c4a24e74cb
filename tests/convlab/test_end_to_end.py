"""The real simulator, policy, RL environment, evaluator and scoring script, on the real data."""

import json
import pickle
import random
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import dst_convlab
from dst_convlab.outcomes import summarise
from dst_plugins import InputError, Prediction, Tracker
from dst_plugins.cli import main

MANUAL = (Path(__file__).parents[2] / "docs/convlab.md").read_text(encoding="utf-8")
SEED = 1  # not the one whose figures are reported


class Oracle(Tracker):
    """Knows what the simulated user meant."""

    predicts_requests = True

    def __init__(self, user, intents=("inform", "request")):
        self.user, self.intents, self.turns = user, intents, []

    def predict(self, contexts):
        [context], prediction = contexts, Prediction()
        self.turns = context.turns
        for intent, domain, slot, value in self.user.get_out_da():
            if (name := f"{domain}.{slot}") not in context.schema or intent not in self.intents:
                continue
            if intent == "request":
                prediction.requested.append(name)
            else:
                prediction.changes[name] = self.resolve(domain, slot, value)
        return [prediction]

    def resolve(self, domain, slot, value):
        if "same" not in value:
            return value
        goal = self.user.policy.get_goal()[domain]
        wanted = goal.get("book", {}) | goal["info"] | goal.get("fail_info", {})
        return wanted[slot.removeprefix("book ").replace(" ", "")]


def success(outcomes):
    return summarise(list(outcomes))["success"]


def test_a_perfect_tracker_nearly_always_succeeds_and_needs_its_requests(simulation):
    perfect, deaf = Oracle(simulation.user), Oracle(simulation.user, intents=["inform"])
    assert success(simulation.run(dst_convlab.StateTracker(perfect), range(100), SEED)) >= 0.95
    assert success(simulation.run(dst_convlab.StateTracker(deaf), range(20), SEED)) <= 0.3
    assert all(turn.acts is None for turn in perfect.turns)  # it was given only text


def test_a_seed_and_a_number_fix_the_dialogue(simulation):
    def run(numbers, seed):
        return [replace(outcome, seconds=0) for outcome in simulation.run(dst, numbers, seed)]

    dst = dst_convlab.StateTracker(Oracle(simulation.user))
    outcomes = run(range(4), SEED)
    assert run([3, 2, 1, 0], SEED) == outcomes[::-1]
    assert run(range(4), SEED + 1) != outcomes
    assert [each.goal for each in simulation.run_ceiling(range(4), SEED)] == [each.goal for each in outcomes]


def test_in_the_rl_environment_each_turn_is_heard_once(simulation):
    from convlab.dialog_agent.env import Environment
    from convlab.evaluator.multiwoz_eval import MultiWozEvaluator

    random.seed(SEED)
    simulation.user.return_semantic_acts = False
    oracle, policy = Oracle(simulation.user), dst_convlab.RulePolicy()
    dst = dst_convlab.StateTracker(oracle)
    environment = Environment(None, simulation.user, None, dst, MultiWozEvaluator())
    state, over = environment.reset(), False
    while not over:
        state, _, over = environment.step(policy.predict(state))
    said = [text.strip() for speaker, text in simulation.user.history if speaker == "user"]
    assert [turn.user for turn in oracle.turns] == said
    assert environment.evaluator.task_success()


def test_the_policy_may_book_in_a_turn_without_acts(simulation):
    policy, state = dst_convlab.RulePolicy(), dst_convlab.StateTracker().state
    state["belief_state"]["hotel"].update({"area": "north", "book people": "2"})
    assert ["book", "hotel", "", ""] in policy.predict(state)


def test_the_manuals_python_holds_its_assertions(simulation):
    [program] = re.findall(r"```python\n(.*?)```", MANUAL, re.S)
    assert "assert" in program
    exec(program, {})


def test_a_policy_config_loads_it_by_class_path(simulation, tmp_path):
    from convlab.util.custom_util import get_config

    unused = ["vectorizer_sys", "nlu_sys", "sys_nlg", "nlu_usr", "dst_usr", "policy_usr", "usr_nlg", "model"]
    [entry] = re.findall(r"```json\n(.*?)```", MANUAL, re.S)
    config = {key: {} for key in unused} | json.loads(f"{{{entry}}}")
    (tmp_path / "config.json").write_text(json.dumps(config))
    dst = get_config(str(tmp_path / "config.json"), [])["dst_sys_activated"]
    assert dst.update("I need a train to Ely.")["belief_state"]["train"]["destination"] == "ely"


def test_the_lookup_finds_values_as_people_spell_them(simulation):
    from convlab.util.multiwoz.dbquery import Database

    said = [
        ("attraction", "name", "Kings College"),
        ("attraction", "type", "swimming pool"),
        ("hospital", "department", "Neurology department"),
        ("hotel", "name", "Lensfield"),
        ("train", "destination", "King's Cross"),
    ]
    state = dst_convlab.StateTracker().update([["inform", *act] for act in said])["belief_state"]
    for domain, slot, text in said:
        assert not Database().query(domain, [(slot, text)])
        assert Database().query(domain, [(slot, state[domain][slot])])


def test_the_command_reports_and_writes_only_what_was_asked(convlab_data, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    before = {path: path.stat().st_mtime_ns for path in convlab_data.rglob("*")}
    options = f"--dialogues 40 --seed {SEED} --threads 1 --json --failures failed.jsonl".split()
    assert main(["convlab", "evaluate", "--data", str(convlab_data), *options]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores["success"] >= 0.5
    assert scores["ceiling"]["success"] >= 0.9
    failed = [json.loads(line) for line in Path("failed.jsonl").read_text().splitlines()]
    assert len(failed) == round(40 * (1 - scores["success"]))
    assert not any(dialogue["success"] for dialogue in failed)
    assert [path.name for path in tmp_path.iterdir()] == ["failed.jsonl"]
    assert {path: path.stat().st_mtime_ns for path in convlab_data.rglob("*")} == before


def test_missing_data_is_named_with_where_to_get_it(tmp_path, capsys):
    assert main(["convlab", "evaluate", "--data", str(tmp_path)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "multiwoz/db/attraction_db.json" in line
    assert "huggingface.co/datasets/ConvLab/multiwoz21" in line


def test_the_goal_model_cannot_run_code(convlab_data, tmp_path):
    data = shutil.copytree(convlab_data, tmp_path / "data", symlinks=True)
    (data / "multiwoz/goal/new_goal_model.pkl").write_bytes(pickle.dumps(print))
    try:
        with pytest.raises(InputError, match=r"not ConvLab's goal model.*builtins\.print"):
            dst_convlab.Simulation(data)
    finally:
        dst_convlab.use_data(convlab_data)


def test_convlabs_scoring_script_gives_our_figures(data_dir, tmp_path, capsys):
    from convlab.dst.evaluate_unified_datasets import evaluate

    data, file = data_dir / "multiwoz21" / "data.zip", tmp_path / "predictions.json"
    options = ["--split", "validation", "--limit", "40", "--threads", "1", "--json"]
    assert main(["evaluate", "--data", str(data), "--predictions", str(file), *options]) == 0
    ours, theirs = json.loads(capsys.readouterr().out), evaluate(file)
    assert 0 < theirs["accuracy"] < 1
    assert ours["joint_goal_accuracy"] == pytest.approx(theirs.pop("accuracy"))
    assert {name: ours[name] for name in theirs} == pytest.approx(theirs)


def test_the_example_pipeline_books_a_table(convlab_data, tmp_path):
    example = Path(__file__).parents[2] / "examples" / "convlab_pipeline.py"
    done = subprocess.run(
        [sys.executable, example, convlab_data], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "'book time': '18:30'" in done.stdout.splitlines()[-1]

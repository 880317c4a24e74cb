"""Runs the manual's Python, reads its files, and checks that what it points to exists.

The snippets that need Rasa, ConvLab or an installed plugin run in those topics' tests.
"""

import re

import pytest

from dst_plugins import Schema, load
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.generation import GeneratedDialogues, load_bank
from dst_plugins.training import Recipe


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_snippets_hold_their_assertions(page, snippets):
    program = "\n".join(snippets(page, "python"))
    assert "assert" in program
    exec(compile(program, page, "exec"), {})


@pytest.mark.parametrize("page", ["docs/data.md", "docs/generation.md"])
def test_snippets_that_print_run(page, snippets, root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    exec(compile("\n".join(snippets(page, "python")), page, "exec"), {})
    assert capsys.readouterr().out


@pytest.fixture
def saved(snippets, tmp_path):
    def save(page, language, name):
        [text] = snippets(page, language)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def test_the_example_recipe_is_valid(saved):
    assert Recipe.load(saved("docs/training.md", "yaml", "recipe.yml")).training.steps == 300


def test_the_example_dialogue_is_tracked_under_the_example_schema(saved):
    schema = Schema.load(saved("docs/data.md", "yaml", "schema.yml"))
    dialogues = read_dialogues(saved("docs/data.md", "json", "talk.jsonl"), schema=schema)
    assert evaluate(load(), dialogues).joint_goal_accuracy == 1


def test_the_example_form_generates_dialogues(saved):
    forms = load_bank(saved("docs/generation.md", "yaml", "forms.yml").parent)
    dialogues = GeneratedDialogues(forms, size=30, vary_schema=False)
    assert {slot for d in dialogues for slot in d.turns[-1].state} == {"species", "date", "insured"}


def test_links_and_named_files_exist(page, root):
    text = (root / page).read_text(encoding="utf-8")
    links = [(root / page).parent / link for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    named = re.findall(r"(?<![\w/])(?:configs|benchmarks)/[\w/.-]+\.(?:yml|py)", text)
    assert [path for path in links + [root / name for name in named] if not path.exists()] == []

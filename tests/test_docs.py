"""Runs the manual's Python, and checks that what it points to exists."""

import re
from pathlib import Path

import pytest

from dst_plugins.training import Recipe

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def snippets(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_python_snippets_run(name):
    """They hold their own assertions. The other pages' snippets run in their topics' tests."""
    program = "\n".join(snippets(ROOT / name, "python"))
    assert "assert" in program
    exec(compile(program, name, "exec"), {})


@pytest.mark.parametrize("name", ["docs/data.md", "docs/generation.md"])
def test_snippets_that_print_run(name, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(compile("\n".join(snippets(ROOT / name, "python")), name, "exec"), {})
    assert capsys.readouterr().out


def test_the_example_recipe_is_valid(tmp_path):
    [text] = snippets(ROOT / "docs/training.md", "yaml")
    (tmp_path / "recipe.yml").write_text(text)
    assert Recipe.load(tmp_path / "recipe.yml").training.steps == 300


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    named = [
        ROOT / path for path in re.findall(r"(?<![\w/])(?:configs|benchmarks)/[\w/.-]+\.(?:yml|py)", text)
    ]
    assert [path for path in links + named if not path.exists()] == []

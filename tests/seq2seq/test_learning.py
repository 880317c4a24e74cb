"""Recipes, word vectors and going on from another model."""

from pathlib import Path

import pytest
import torch

from dst_plugins import Dialogue, InputError, ModelFolder, Schema, Slot, Turn, load, registry
from dst_plugins.training import Recipe, train

CONFIGS = Path(__file__).parents[2] / "configs"
RECIPES = [*CONFIGS.glob("pointer-generator/*.yml"), *CONFIGS.glob("transformer/*.yml")]


@pytest.mark.parametrize("path", sorted(RECIPES), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_recipes_are_valid(path):
    recipe = Recipe.load(path)
    assert recipe.tracker == path.parent.name
    recipe.document.validate(registry().tracker(recipe.tracker).learner_class().Settings, recipe.model)


def test_glove_vectors_start_the_words_they_hold(untrained, tmp_path):
    vector = torch.arange(32.0)
    numbers = " ".join(map(str, vector.tolist()))
    (file := tmp_path / "glove.txt").write_text(f"trip . . {numbers}\ntrip {numbers}\nabsent {numbers}\n")
    learner = untrained(glove=str(file))
    found = learner.module.words.weight[learner.model.vocabulary.ids["trip"]]
    assert torch.allclose(found / found.norm(), vector / vector.norm())
    assert learner.save(tmp_path)["glove"] is None


@pytest.mark.parametrize(
    ("content", "message"),
    [("zzz 1\ntrip 1 2", "line 2: 2 numbers"), ("", "no line"), (None, "No such file")],
)
def test_a_wrong_glove_file_is_refused(untrained, tmp_path, content, message):
    if content is not None:
        (tmp_path / "glove.txt").write_text(content)
    with pytest.raises(InputError, match=message):
        untrained(glove=str(tmp_path / "glove.txt"))


def test_fine_tuning_starts_from_a_model_of_text_pairs(name, recipe, toy, tmp_path):
    turn = Turn("The long economy trip.", state={"summary": "Economy trip."})
    pairs = [Dialogue(str(number), [turn], Schema([Slot("summary")])) for number in range(2)]
    folder = train(recipe(name, copy_first=False), tmp_path / "pairs", dialogues=pairs)
    learner_class = registry().tracker(name).learner_class()
    old, new = (
        load(folder, "cpu").model,
        learner_class(learner_class.Settings(), toy, ModelFolder.open(folder)).model,
    )

    assert old.vocabulary.ids["economy"] != new.vocabulary.ids["economy"]
    for word, table in ("long", "words"), ("economy", "words"), ("economy", "output"):
        rows = [getattr(model.network, table).weight[model.vocabulary.ids[word]] for model in (old, new)]
        assert torch.equal(*rows)
    assert all(map(torch.equal, old.network.encoder.parameters(), new.network.encoder.parameters()))

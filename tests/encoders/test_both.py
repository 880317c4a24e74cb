"""What TripPy and COMER both owe their users."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from dst_plugins import Context, InputError, ModelError, Schema, Slot, Turn, load, registry
from dst_plugins.evaluation import evaluate
from dst_plugins.testing import TrackerConformance
from dst_plugins.testing.samples import FILLER
from dst_plugins.training import Recipe

NAMES = ["trippy", "comer"]
RECIPES = sorted(path for name in NAMES for path in Path(__file__).parents[2].glob(f"configs/{name}/*.yml"))


@pytest.fixture(params=NAMES)
def name(request):
    return request.param


@pytest.fixture
def tracker(request, name):
    return request.getfixturevalue(name)


@pytest.fixture(scope="module", params=NAMES)
def barely_trained(request, fit):
    sizes = {"width": 16, "max_steps": 5} if request.param == "comer" else {}
    return load(fit(request.param, 30, **sizes), device="cpu")


class TestConformance(TrackerConformance):
    @pytest.fixture
    def dialogues(self, held_out):
        return held_out[:4]


class TestConformanceWithThePapersSettings(TrackerConformance):
    """Barely trained, so most of what these models write is malformed."""

    trained = False

    @pytest.fixture
    def tracker(self, barely_trained):
        return barely_trained


@pytest.mark.parametrize(
    ("state", "system", "user", "changes"),
    [
        ({}, "", "we fly to ZuRik please", {"trip.destination": "ZuRik"}),
        ({}, "How many?", "three people", {"trip.guests": 3}),
        ({}, "A window?", "no", {"trip.window": False}),
        ({}, "", "in business class", {"trip.cabin": "Business"}),
        ({}, "", "the cheap class", {"trip.cabin": "Economy"}),
        ({}, "", "any class", {"trip.cabin": "dontcare"}),
        ({}, "", "with wifi and Lunch", {"trip.extras": ["wifi", "Lunch"]}),
        ({"trip.extras": ["wifi", "lunch"]}, "", "add bags", {"trip.extras": ["wifi", "lunch", "bags"]}),
        ({}, "How about Porto?", "fine", {"trip.destination": "Porto"}),
        ({}, "How about Porto?", "never", {}),
        ({"trip.destination": "Oslo"}, "", "a room there too", {"hotel.city": "Oslo"}),
        ({"trip.destination": "Oslo"}, "", "forget the place", {"trip.destination": None}),
        ({"trip.destination": "東京, [SEP] ; 2027-01-02T09:00"}, "", "Okay, thanks.", {}),
        ({}, "", f"{FILLER}we fly to Oslo please", {"trip.destination": "Oslo"}),
    ],
    ids=lambda part: part[-24:] if isinstance(part, str) else "",
)
def test_a_turn(tracker, state, system, user, changes):
    assert tracker.session(state=state).update(user, system).changes == changes


def test_a_long_message_is_read_from_start_to_end_and_its_last_word_counts(tracker):
    message = f"we fly to Oslo please\n{FILLER}\nin business class\n{FILLER}we fly to Rome please"
    assert tracker.session().update(message).state == {"trip.destination": "Rome", "trip.cabin": "Business"}


def test_a_list_takes_additions_from_all_of_a_long_message(trippy):
    session = trippy.session(state={"trip.extras": ["wifi"]})
    assert session.update(f"add bags {FILLER}add lunch").state == {"trip.extras": ["wifi", "bags", "lunch"]}


def test_a_part_of_the_schema_is_served_alone(tracker):
    session = tracker.session(Schema([Slot("trip.cabin", values=("ECONOMY", "BUSINESS"))]))
    assert session.update("we fly to Oslo please").state == {}
    assert session.update("in business class").state == {"trip.cabin": "BUSINESS"}


@pytest.mark.parametrize("user", ["in economy class", "the cheap class", "a room in Oslo please", "add bags"])
def test_what_a_part_of_the_schema_lacks_is_not_bent_to_what_it_has(tracker, user):
    schema = Schema([Slot("trip.cabin", values=("Business", "First"))])
    assert tracker.session(schema).update(user).state == {}


@pytest.mark.parametrize("slot", [Slot("colour"), Slot("trip.guests"), Slot("hotel.city", multiple=True)])
def test_another_schema_is_refused_with_the_command_that_would_serve_it(tracker, name, slot):
    with pytest.raises(ModelError, match=f"{slot.name}.*dst-plugins train configs/{name}/adapt.yml --data"):
        tracker.predict([Context(Schema([slot]), [Turn("hello")])])


def test_a_model_folder_needs_nothing_outside_it(fit, name, tiny_encoder, corpus, tmp_path):
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    folder = fit(name, 1, corpus[:4], encoder=str(encoder))
    shutil.rmtree(encoder)
    load(folder).session().update("hello")
    assert {file.suffix for file in folder.iterdir()} == {".json", ".safetensors", ".md"}


def test_training_goes_on_from_a_model(request, fit, name, held_out):
    start = request.getfixturevalue(f"{name}_folder")
    model = dict(request.getfixturevalue(name).network.settings)
    assert evaluate(load(fit(name, 1, start_from=str(start), **model)), held_out).joint_goal_accuracy > 0.7


def test_a_model_is_a_start_for_other_slots(request, fit, name, corpus):
    schema = Schema([Slot("trip.destination")])
    dialogues = [replace(dialogue, schema=schema) for dialogue in corpus[:4]]
    start = request.getfixturevalue(f"{name}_folder")
    assert load(fit(name, 1, dialogues, start_from=str(start))).schema == schema


def test_an_encoder_that_is_not_there_is_one_clear_error(fit, name, corpus, tmp_path):
    with pytest.raises(ModelError, match=r"encoder .* did not load"):
        fit(name, 1, corpus[:4], encoder=str(tmp_path))


def test_an_odd_width_is_refused(fit, corpus):
    with pytest.raises(InputError, match="width must be even"):
        fit("comer", 1, corpus[:4], width=15)


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_recipes_are_valid(path):
    recipe = Recipe.load(path)
    assert recipe.tracker == path.parent.name
    recipe.document.validate(registry().tracker(recipe.tracker).learner_class().Settings, recipe.model)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_half_precision_on_a_gpu_scores_as_the_cpu_does(request, name, tracker, held_out):
    on_gpu = load(request.getfixturevalue(f"{name}_folder"), device="cuda")
    assert evaluate(on_gpu, held_out).joint_goal_accuracy == evaluate(tracker, held_out).joint_goal_accuracy

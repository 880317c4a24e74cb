"""A toy corpus, and tiny models that learn it in seconds."""

from functools import cache
from random import Random
from string import ascii_lowercase

import pytest

from dst_plugins import DONTCARE, Dialogue, Schema, Slot, Turn, load

collect_ignore_glob = []
try:
    import torch
except ImportError:
    collect_ignore_glob = ["*.py"]

SCHEMA = Schema(
    [
        Slot("trip.city"),
        Slot("trip.cabin", values=("Economy", "First Class")),
        Slot("guests", type="number"),
        Slot("window", type="boolean"),
        Slot("extras", multiple=True),
        Slot("price", request_only=True),
    ]
)
NETWORKS = {
    "pointer-generator": {"width": 32, "hidden": 24, "attention": 24, "coverage_loss": 0.01},
    "transformer": {
        **{"width": 32, "encoder_layers": 2, "decoder_layers": 1, "heads": 4, "feed_forward": 64},
        **{"pointer": True, "nearby": True},
    },
}


def toy_dialogue(number):
    rng = Random(number)
    name = "".join(rng.choices(ascii_lowercase, k=6)).title()
    state, turns = {}, []
    for kind in rng.sample(range(8), 3):
        cabin, guests = rng.choice(SCHEMA["trip.cabin"].values), rng.randrange(100)
        extras = [*state.get("extras", []), f"{name}{'s' * len(turns)}x"]
        system, user, changes = [
            ("", f"a trip to {name}", {"trip.city": name}),
            ("Which cabin?", cabin.lower(), {"trip.cabin": cabin}),
            ("", f"we are {guests}", {"guests": guests}),
            ("A window?", "yes" if guests % 2 else "no", {"window": bool(guests % 2)}),
            ("", f"add {extras[-1]}", {"extras": extras}),
            ("", f"also add {extras[-1]}", {"extras": extras}),
            ("Which cabin?", "any", {"trip.cabin": DONTCARE}),
            ("One moment.", "Okay, thanks.", {}),
        ][kind]
        state = state | changes
        turns.append(Turn(user, system, state=state))
    return Dialogue(str(number), turns, SCHEMA)


@pytest.fixture(scope="session")
def toy():
    return [toy_dialogue(number) for number in range(400)]


@pytest.fixture(scope="session")
def recipe():
    from dst_plugins.training import Recipe

    def recipe(tracker, steps=2, network=None, start_from=None, **model):
        network = NETWORKS[tracker] | {"dropout": 0, "roles": True, "read_copies": True} | (network or {})
        defaults = {"whole_names": True, "beams": 2, "constrained": True, "copy_first": True}
        defaults |= {"max_output": 16, "max_input": 64, "piece": 16, "network": network}
        training = {"steps": steps, "batch_size": 8, "learning_rate": 0.01, "precision": "fp32"}
        content = {"tracker": tracker, "model": defaults | model, "training": training}
        return Recipe.from_dict(content | {"start_from": start_from})

    return recipe


@pytest.fixture(scope="session")
def trained_folder(tmp_path_factory, recipe, toy):
    from dst_plugins.training import train

    @cache
    def trained_folder(tracker, target):
        settings = {"context": 0, "forget": 0.2} if target == "changes" else {}
        plan = recipe(tracker, steps=250, target=target, **settings)
        return train(plan, tmp_path_factory.mktemp("model"), dialogues=toy, device="cpu")

    return trained_folder


@pytest.fixture(scope="session", params=NETWORKS)
def name(request):
    return request.param


@pytest.fixture(scope="session", params=["state", "changes"])
def trained(request, name, trained_folder):
    return load(trained_folder(name, request.param), device="cpu")


@pytest.fixture
def untrained(name, recipe, toy):
    """Makes a learner with random weights."""
    from dst_plugins import registry

    def untrained(dialogues=toy[:20], **settings):
        torch.manual_seed(0)
        learner_class = registry().tracker(name).learner_class()
        learner = learner_class(learner_class.Settings(**recipe(name, **settings).model), dialogues, None)
        learner.module.eval()
        return learner

    return untrained

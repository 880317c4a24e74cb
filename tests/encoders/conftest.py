"""A tiny random encoder, a toy corpus, and both trackers trained on them, with no download."""

import re
import string
from importlib.util import find_spec
from random import Random

import pytest

from dst_plugins import Dialogue, Schema, Slot, Turn, apply_changes, load
from dst_plugins.testing.samples import FILLER
from dst_plugins.training import Recipe, train

collect_ignore_glob = [] if find_spec("torch") else ["test_*.py"]

SCHEMA = Schema(
    [
        Slot("trip.destination"),
        Slot("trip.cabin", values=("Economy", "Business")),
        Slot("trip.guests", type="number"),
        Slot("trip.window", type="boolean"),
        Slot("trip.extras", multiple=True),
        Slot("hotel.city"),
        Slot("hotel.phone", request_only=True),
    ]
)
EXTRAS = ["lunch", "wifi", "bags", "lounge", "pillow"]
OFFERS = ["Bergen", "Porto"]


def invented_city(rng):
    return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 5))).capitalize()


def exchanges(rng, state):
    """Each turn that could come next, as (system, user, changes)."""
    city, offer, (one, other) = invented_city(rng), rng.choice(OFFERS), rng.sample(EXTRAS, 2)
    words, guests = rng.choice([("two", 2), ("three", 3), ("4", 4), ("7", 7)])
    cabin = rng.choice(["Economy", "Business"])
    yield "", f"we fly to {city} please", {"trip.destination": city}
    yield "", f"a room in {city} please", {"hotel.city": city}
    yield f"How about {offer}?", "fine", {"trip.destination": offer}
    yield f"How about {offer}?", "never", {}
    yield "How many?", f"{words} people", {"trip.guests": guests}
    yield "", f"in {cabin.lower()} class", {"trip.cabin": cabin}
    yield (
        "",
        *rng.choice(
            [("the cheap class", {"trip.cabin": "Economy"}), ("any class", {"trip.cabin": "dontcare"})]
        ),
    )
    yield "A window?", *rng.choice([("yes", {"trip.window": True}), ("no", {"trip.window": False})])
    yield (
        rng.choice(["", "One moment."]),
        rng.choice(["Okay, thanks.", "", FILLER[: 70 * rng.randint(1, 3)]]),
        {},
    )
    if "trip.destination" in state:
        yield "", "a room there too", {"hotel.city": state["trip.destination"]}
        yield "", "forget the place", {"trip.destination": None}
    if "trip.extras" not in state:
        yield "", f"with {one} and {other}", {"trip.extras": [one, other]}
    elif one not in (extras := state["trip.extras"]):
        yield "", f"add {one}", {"trip.extras": [*extras, one]}
    elif len(extras) > 1:
        yield "", f"drop {one}", {"trip.extras": [extra for extra in extras if extra != one]}


def toy_dialogue(number):
    rng, state, turns = Random(number), {}, []
    for _ in range(6):
        system, user, changes = rng.choice(list(exchanges(rng, state)))
        state = apply_changes(state, changes)
        before, after = (FILLER[: 70 * rng.choice([0] * 8 + [1, 2])] for _ in range(2))
        turns.append(Turn(f"{before}{user} {after}".strip(), system, state=state))
    return Dialogue(str(number), turns, SCHEMA)


@pytest.fixture(scope="session")
def corpus():
    return [toy_dialogue(number) for number in range(1500)]


@pytest.fixture(scope="session")
def held_out():
    return [toy_dialogue(-number) for number in range(10_000, 10_008)]


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, corpus):
    """Knows the corpus's frequent words, and spells the others out."""
    import torch
    from tokenizers.implementations import BertWordPieceTokenizer
    from tokenizers.processors import BertProcessing
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    text = " ".join(
        f"{turn.system} {turn.user}" for dialogue in corpus[:200] for turn in dialogue.turns
    ).lower()
    words = sorted(
        word for word in set(re.findall(r"\w+", text)) if len(re.findall(rf"\b{word}\b", text)) > 5
    )
    characters = string.ascii_lowercase + string.digits
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokens = [*special, *string.punctuation, *characters, *(f"##{c}" for c in characters), *words]
    vocabulary = {token: index for index, token in enumerate(dict.fromkeys(tokens))}
    backend = BertWordPieceTokenizer(vocabulary)._tokenizer
    backend.post_processor = BertProcessing(("[SEP]", 3), ("[CLS]", 2))

    folder = tmp_path_factory.mktemp("encoder")
    PreTrainedTokenizerFast(tokenizer_object=backend).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 128}
    BertModel(BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def fit(tmp_path_factory, tiny_encoder, corpus):
    """Trains a tracker on the toy corpus, and gives its folder."""

    def fit(tracker, steps, dialogues=corpus, start_from=None, **model):
        recipe = {
            "tracker": tracker,
            "start_from": start_from,
            "model": {"encoder": str(tiny_encoder), "dropout": 0, "resets": 0.1, **model},
            "training": {"steps": steps, "batch_size": 4, "learning_rate": 3e-3, "precision": "fp32"},
        }
        return train(
            Recipe.from_dict(recipe), tmp_path_factory.mktemp(tracker), dialogues=dialogues, device="cpu"
        )

    return fit


@pytest.fixture(scope="session")
def trippy_folder(fit):
    extensions = dict.fromkeys(["slot_attention", "system_spans", "choices", "withdrawals"], True)
    return fit("trippy", 600, history=0, encoder_dropout=0, gate_weight=0.5, **extensions)


@pytest.fixture(scope="session")
def comer_folder(fit):
    return fit("comer", 800, width=64, layers=1, copying=True, constrained=True, changes_only=True)


@pytest.fixture(scope="session")
def trippy(trippy_folder):
    return load(trippy_folder, device="cpu")


@pytest.fixture(scope="session")
def comer(comer_folder):
    return load(comer_folder, device="cpu")

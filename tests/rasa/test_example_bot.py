"""The example bot as it ships: `rasa train`, then two `rasa run` servers on one Redis, over REST."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path

import pytest
import yaml

pytest.importorskip("rasa.engine", reason="needs Rasa: run `make test-rasa`")
if not shutil.which("redis-server"):
    pytest.skip("needs redis-server", allow_module_level=True)

import requests

import dst_plugins
from benchmarks.rasa.server import Server, free_port, running, train
from dst_plugins.data import read_dialogues
from dst_rasa import schema_from_domain

SENDERS = count()
BOOKING = [
    ("I'd like to book a ferry", "sailing from", {}),
    ("Ancona", "sailing to", {"departure": "Ancona"}),
    ("Split", "passengers", {"arrival": "Split"}),
    ("4", "bicycles", {"passengers": 4}),
    ("two", "lounge", {"bikes": 2}),
    ("outside please", "flexible", {"seat": "deck"}),
    ("yes please", "name", {"flexible": True}),
    ("Imogen Castellano", "e-mail", {"name": "Imogen Castellano"}),
    ("imogen77@example.org", "Booked", {"email": "imogen77@example.org"}),
]


@pytest.fixture(scope="module")
def servers(example_bot, tmp_path_factory):
    folder = tmp_path_factory.mktemp("example") / "bot"
    shutil.copytree(example_bot, folder, ignore=shutil.ignore_patterns(".rasa", "models"))
    train(folder)
    port = free_port()
    redis = {"type": "redis", "url": "127.0.0.1", "port": port}
    endpoints = {"tracker_store": {**redis, "db": 0}, "lock_store": {**redis, "db": 1}}
    (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as store:
        try:
            with running(Server(folder), Server(folder)) as both:
                yield both
        finally:
            store.kill()


@pytest.fixture
def server(servers):
    return servers[0]


@pytest.fixture
def sender():
    return f"user-{next(SENDERS)}"


def filled(server, sender):
    return {name: value for name, value in server.slots(sender).items() if name != "requested_slot"}


def book(servers, sender, turns=None):
    """Goes through that many turns of the booking, with the servers taking turns."""
    wanted = {}
    for server, (text, reply, changes) in zip(cycle(servers), BOOKING[:turns]):
        assert reply in server.say(sender, text)
        wanted |= changes
        assert filled(server, sender) == wanted
    return wanted


def test_a_form_is_filled_by_bare_answers_that_the_bot_never_saw(server, sender):
    book([server], sender)


def test_two_servers_take_turns_on_one_conversation(servers, sender):
    book(servers, sender)


@pytest.mark.parametrize(
    ("turns", "said", "changes"),
    [
        (0, "I need a ferry to Bastia", {"arrival": "Bastia"}),
        (
            0,
            "book a ferry to Tallinn from Helsinki for 3 people",
            {"departure": "Helsinki", "arrival": "Tallinn", "passengers": 3},
        ),
        (1, "there will be six of us", {"passengers": 6}),
        (2, "not Dover", {}),
        (2, "Hoek van Holland", {"arrival": "Hook of Holland"}),
        (3, "sorry, we are going to Zadar, not Split", {"arrival": "Zadar"}),
        (5, "forget the bikes for now", {"bikes": None}),
        (6, "no thanks", {"flexible": False}),
        (7, "actually make it a cabin", {"seat": "cabin"}),
        (3, "I have already paid", {}),
        (2, "what is the timetable for Oslo", {}),
    ],
)
def test_what_entity_extractors_get_wrong(server, sender, turns, said, changes):
    before = book([server], sender, turns)
    assert server.say(sender, said)
    assert filled(server, sender) == dst_plugins.apply_changes(before, changes)


@pytest.mark.parametrize(
    ("said", "changes"), [("yes, that works", {"arrival": "Patras"}), ("no, not that", {})]
)
def test_an_offer_counts_only_when_accepted(server, sender, said, changes):
    before = book([server], sender, 2)
    server.add_events(sender, {"event": "bot", "text": "How about sailing to Patras?"})
    server.say(sender, said)
    assert filled(server, sender) == before | changes


def test_an_address_with_a_dot_and_a_plus_is_taken_whole(server, sender):
    book([server], sender, 8)
    server.say(sender, "imo.c+sea@example.org")
    assert filled(server, sender).get("email") == "imo.c+sea@example.org"


def test_free_text_is_left_whole(server, sender):
    server.say(sender, "I have some feedback")
    server.say(sender, "The cabin from Bari was cold for 2 of us")
    assert filled(server, sender) == {"feedback": "The cabin from Bari was cold for 2 of us"}


def test_a_restart_forgets_everything(server, sender):
    book([server], sender, 4)
    server.say(sender, "/restart")
    book([server], sender, 2)


def test_an_expired_session_is_forgotten(server, sender):
    book([server], sender, 4)
    events = [{**event, "timestamp": event["timestamp"] - 7200} for event in server.tracker(sender)["events"]]
    requests.put(f"{server.url}/conversations/{sender}/tracker/events", json=events).raise_for_status()
    assert filled(server, sender)
    book([server], sender, 2)


def test_concurrent_senders_do_not_mix(servers, sender):
    def converse(number):
        for server, text in zip(cycle(servers), ["book a ferry", "Ancona", "Split", str(number)]):
            server.say(f"{sender}-{number}", text)
        return filled(servers[0], f"{sender}-{number}")

    with ThreadPoolExecutor(24) as pool:
        states = list(pool.map(converse, range(1, 25)))
    assert states == [{"departure": "Ancona", "arrival": "Split", "passengers": n} for n in range(1, 25)]


def test_odd_messages_get_an_answer_and_stay_out_of_the_log(server, sender):
    book([server], sender, 1)
    for text in ["🙂 привет [SEP] <script>", "Zanzibar " * 6000]:
        assert server.say(sender, text)
    log = server.log.read_text()
    assert "over the limit" in log
    assert not any(word in log for word in ("Zanzibar", "привет", "Ancona"))


def test_the_exported_conversation_is_a_dialogue(server, sender, example_bot, tmp_path):
    wanted = book([server], sender, 5)
    (tmp_path / "tracker.json").write_text(json.dumps(server.tracker(sender)))
    [dialogue] = read_dialogues(
        tmp_path / "tracker.json", schema=schema_from_domain(example_bot / "domain.yml")
    )
    assert [turn.user for turn in dialogue.turns] == [text for text, _, _ in BOOKING[:5]]
    assert dialogue.turns[-1].state == wanted


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="reads /proc")
def test_serving_does_not_load_torch(server, sender):
    book([server], sender, 2)
    libraries = Path(f"/proc/{server.process.pid}/maps").read_text()
    assert "onnxruntime" in libraries and "libtorch" not in libraries

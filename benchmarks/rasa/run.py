"""Slots right at the first asking, and REST latency, for DIET and for any trackers. See docs/rasa.md."""

import argparse
import hashlib
import json
import shutil
import statistics
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from server import Server, running, train

import dst_rasa
from dst_plugins import Slot
from dst_rasa.options import Options
from dst_rasa.training import fingerprint

BOTS = Path(__file__).with_name("bots")
BENCHMARK_BOTS = ["skip_hire", "music_school", "lost_luggage"]  # print_shop is for development

FEATURES = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
]
DIET = [
    {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 0},
    {"name": "EntitySynonymMapper"},
]


@dataclass
class Result:
    slots: int = 0
    misses: list[str] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)

    def __add__(self, other: "Result") -> "Result":
        return Result(self.slots + other.slots, self.misses + other.misses, self.latencies + other.latencies)

    def summary(self) -> dict[str, float]:
        milliseconds = statistics.quantiles([1000 * seconds for seconds in self.latencies], n=20)
        return {
            "slots": self.slots,
            "errors": len(self.misses),
            "accuracy": round(1 - len(self.misses) / self.slots, 3),
            "p50_ms": round(milliseconds[9], 1),
            "p95_ms": round(milliseconds[18], 1),
        }


def config_for(bot: str, contender: str) -> dict[str, Any]:
    """`diet`, or a tracker followed by any of `+no-adapt` and `+diet` (DIET stays in the pipeline)."""
    tracker, *flags = contender.split("+")
    config = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"}
    config["policies"] = [{"name": "RulePolicy"}]
    has_regex = "- regex:" in (BOTS / bot / "data" / "nlu.yml").read_text()
    diet = [{"name": "RegexEntityExtractor"}] * has_regex + DIET
    if tracker == "diet":
        return {**config, "pipeline": FEATURES + diet}
    if not set(flags) <= {"no-adapt", "diet"}:
        sys.exit(f"{contender}: a tracker takes only +no-adapt and +diet")
    tracker = str(Path(tracker).resolve()) if Path(tracker, "config.json").is_file() else tracker
    intents = diet if "diet" in flags else [{"name": "LogisticRegressionClassifier"}]
    ours = {"name": "dst_rasa.StateTracker", "tracker": tracker, "adapt": "no-adapt" not in flags}
    return {**config, "importers": [{"name": "dst_rasa.Importer"}], "pipeline": [*FEATURES, *intents, ours]}


def trained(bot: str, contender: str, cache: Path, reuse: bool) -> Path:
    """The folder of a trained bot. It is trained again only where its files, code or weights changed."""
    folder, config = cache / bot / contender.replace("/", "_"), config_for(bot, contender)
    sources = [BOTS / bot / "domain.yml", BOTS / bot / "data" / "nlu.yml", BOTS.with_name("shared.yml")]
    inputs = [json.dumps(config)]
    if "importers" in config:
        sources += sorted(Path(dst_rasa.__file__).parent.glob("*.py"))
        inputs.append(fingerprint(Options.read(config["pipeline"][-1])))
    stamp = hashlib.sha256(
        json.dumps([*inputs, *(path.read_text() for path in sources)]).encode()
    ).hexdigest()
    if (folder / "stamp").is_file() and (reuse or (folder / "stamp").read_text() == stamp):
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(BOTS / bot, folder)
    shutil.copy(BOTS.with_name("shared.yml"), folder / "data")
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    began = time.monotonic()
    train(folder)
    print(f"{bot}, {contender}: trained in {time.monotonic() - began:.0f} s", file=sys.stderr)
    (folder / "stamp").write_text(stamp)
    return folder


def is_right(value: Any, wanted: Any) -> bool:
    """Case and spaces aside. A number may be left in words, as DIET leaves it."""
    if value is None or isinstance(wanted, bool):
        return value is wanted
    if isinstance(wanted, int):
        return Slot("", type="number").parse(str(value)) == wanted
    return Slot("", values=tuple(wanted.split("|"))).parse(str(value)) is not None


def converse(server: Server, sender: str, user: dict[str, Any], result: Result) -> None:
    """The user answers each question once. A slot that stays empty is a miss, and is then filled for them."""

    def say(text: str) -> dict[str, Any]:
        began = time.perf_counter()
        server.say(sender, text)
        result.latencies.append(time.perf_counter() - began)
        return server.slots(sender)

    wants, given = user["wants"], {}
    slots = say(user["says"]["start"])
    if "requested_slot" not in slots:  # a missed intent is not what is measured
        server.say(sender, "/start")
        slots = server.slots(sender)
    asked = set()
    while name := slots.get("requested_slot"):
        plain = str(wants[name]).split("|")[0]
        if name not in asked:
            asked.add(name)
            slots = say(user["says"].get(name, plain))
        if slots.get("requested_slot") == name:
            given[name] = plain
            events = [
                {"event": "slot", "name": n, "value": v} for n, v in ((name, plain), ("requested_slot", None))
            ]
            server.add_events(sender, *events, {"event": "active_loop", "name": None})
            server.say(sender, "/start")
            slots = server.slots(sender)
    found = {name: None if name in given else slots.get(name) for name in wants}
    result.slots += len(wants)
    result.misses += [
        f"{sender} {n}: {found[n]!r}, not {v!r}" for n, v in wants.items() if not is_right(found[n], v)
    ]


def measure(folder: Path, bot: str, result: Result) -> None:
    users = yaml.safe_load((BOTS / bot / "users.yml").read_bytes())
    with running(Server(folder)) as [server]:
        converse(server, "warm-up", {**users[0], "says": {"start": "/start"}}, Result())
        for number, user in enumerate(users, 1):
            converse(server, f"{bot}-{number}", user, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contenders", nargs="*", default=["diet", "streaming"], help=config_for.__doc__)
    parser.add_argument("--bots", nargs="+", default=BENCHMARK_BOTS, choices=[p.name for p in BOTS.iterdir()])
    parser.add_argument("--cache", type=Path, default=Path("models/rasa-benchmark"), help="of trained bots")
    parser.add_argument("--reuse", action="store_true", help="take a cached bot even if it is out of date")
    parser.add_argument("--misses", action="store_true", help="list the slots that were missed")
    options = parser.parse_args()
    for contender in options.contenders:
        results = {bot: Result() for bot in options.bots}
        for bot, result in results.items():
            measure(trained(bot, contender, options.cache.resolve(), options.reuse), bot, result)
            print(json.dumps({"contender": contender, "bot": bot, **result.summary()}), flush=True)
            if options.misses:
                print(*result.misses, sep="\n", file=sys.stderr)
        if len(results) > 1:
            print(
                json.dumps(
                    {"contender": contender, "bot": "all", **sum(results.values(), Result()).summary()}
                )
            )


if __name__ == "__main__":
    main()

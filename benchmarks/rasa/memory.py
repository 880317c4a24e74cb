"""Peak memory while a real tracker follows many different senders, without Rasa's own tracker store."""

import argparse
import json
import resource
from pathlib import Path

import yaml

import dst_plugins
from dst_rasa.bot import Bot, outline
from dst_rasa.following import Follower
from dst_rasa.mappings import Situation
from dst_rasa.normalising import Normaliser
from dst_rasa.options import Options

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--senders", type=int, default=100_000)
parser.add_argument("--tracker", default="streaming")
options = parser.parse_args()

domain = yaml.safe_load((Path(__file__).with_name("bots") / "skip_hire" / "domain.yml").read_bytes())
bot, tracker = Bot(outline(domain, {}), Options()), dst_plugins.load(options.tracker, threads=1)
follower = Follower(bot, tracker, Normaliser(bot, {}), tracker.threshold)
for sender in range(1, options.senders + 1):
    follower.follow([], {}, Situation(), f"call me on {sender}", [])
    if sender % max(1, options.senders // 10) == 0:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(json.dumps({"senders": sender, "peak_mb": peak}), flush=True)

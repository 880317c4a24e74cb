"""How accuracy on services that the shipped model has not seen grows with a few labelled dialogues.

python benchmarks/fine_tuning.py sgd.tar.xz

The services are from SGD's validation split, so that nothing is trained on test data.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random

import dst_plugins
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.training import train

SIZES = 10, 50
FEWEST_SCORED = 80  # dialogues; on fewer, chance hides the gain


def accuracy(service, taught, held_out, device):
    with tempfile.TemporaryDirectory() as scratch:
        model = "streaming"
        if taught:
            output = Path(scratch, "model")
            model = train("configs/streaming/finetune.yml", output, dialogues=taught, device=device)
        return evaluate(dst_plugins.load(model, threads=1), held_out, domain=service).joint_goal_accuracy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sgd")
    parser.add_argument("--services", nargs="+", help="by default, all that have enough dialogues")
    parser.add_argument("--device", default="auto", help="to train on")
    options = parser.parse_args()
    by_service = defaultdict(list)
    for dialogue in read_dialogues(options.sgd, "validation"):
        for service in dialogue.unseen:
            by_service[service].append(dialogue)
    large = [service for service, own in by_service.items() if len(own) >= max(SIZES) + FEWEST_SCORED]
    for service in options.services or sorted(large):
        dialogues = Random(0).sample(by_service[service], len(by_service[service]))
        held_out = dialogues[max(SIZES) :]
        scores = (
            f"{n}: {accuracy(service, dialogues[:n], held_out, options.device):.1%}" for n in (0, *SIZES)
        )
        print(f"{service}, scored on {len(held_out)} dialogues, trained on {', '.join(scores)}", flush=True)


if __name__ == "__main__":
    main()

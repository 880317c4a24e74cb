"""How accuracy on a service that the shipped model has not seen grows with a few labelled dialogues.

python benchmarks/fine_tuning.py sgd.tar.xz

The service is from SGD's validation split, so that nothing is trained on test data.
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random

import dst_plugins
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.training import train

SIZES = 10, 50


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sgd")
    parser.add_argument("--service", default="Flights_3")
    options = parser.parse_args()
    dialogues = [
        dialogue
        for dialogue in read_dialogues(options.sgd, "validation")
        if {slot.domain for slot in dialogue.schema} == {options.service} and dialogue.unseen
    ]
    Random(0).shuffle(dialogues)
    held_out = dialogues[max(SIZES) :]
    print(f"{options.service}, scored on {len(held_out)} dialogues")
    print(f"0 dialogues: {evaluate(dst_plugins.load(), held_out).joint_goal_accuracy:.1%}", flush=True)
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            began = time.monotonic()
            folder = train(
                "configs/streaming/finetune.yml", Path(scratch, "model"), dialogues=dialogues[:size]
            )
            minutes = (time.monotonic() - began) / 60
            accuracy = evaluate(dst_plugins.load(folder), held_out).joint_goal_accuracy
        print(f"{size} dialogues: {accuracy:.1%}, after {minutes:.1f} minutes", flush=True)


if __name__ == "__main__":
    main()

"""What int8 costs `streaming`: one training checkpoint, scored in fp32 on torch and in int8 as it is served.

python benchmarks/quantisation.py models/streaming.checkpoint multiwoz21 sgd.tar.xz

A finished run deletes its checkpoint, so copy it while the run goes on.
"""

import argparse
import tempfile
from itertools import islice
from pathlib import Path

import torch

import dst_plugins
from dst_plugins import ModelFolder
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation import evaluate
from dst_plugins.trackers.streaming.training.learner import StreamingLearner, StreamingSettings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint")
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--start", default="streaming", help="a model of its shape, with its frozen layers")
    parser.add_argument("--split", default="test")
    parser.add_argument("--limit", type=int, help="dialogues of each corpus")
    options = parser.parse_args()

    frozen = StreamingSettings(frozen_layers=99)  # which keeps the start's weights exactly as they are
    learner = StreamingLearner(frozen, [], dst_plugins.find_model(options.start)[1])
    weights = torch.load(options.checkpoint, map_location="cpu", weights_only=True)["weights"]
    learner.module.eval().load_state_dict(weights, strict=False)
    with tempfile.TemporaryDirectory() as folder:
        ModelFolder.seal(Path(folder), "streaming", learner.save(Path(folder)))
        trackers = {"fp32": learner.tracker(), "int8": dst_plugins.load(folder, "cpu")}
    for corpus in options.corpora:
        dialogues = list(islice(read_dialogues(corpus, options.split), options.limit))
        scores = {name: evaluate(tracker, dialogues) for name, tracker in trackers.items()}
        figures = ", ".join(f"{name} {each.joint_goal_accuracy:.2%}" for name, each in scores.items())
        print(f"{Path(corpus).name}, {scores['int8'].turns.total:,} turns: {figures}", flush=True)


if __name__ == "__main__":
    main()

"""COMER's inference time multiplier: how much longer a MultiWOZ dialogue takes than a WoZ one.

Any tracker's two models will do. As in the paper, turns are tracked one at a time, on the validation splits.
"""

import time
from pathlib import Path
from statistics import fmean

import typer

import dst_plugins
from dst_plugins.data import read_dialogues


def measure(model: str, corpus: Path, limit: int | None, runs: int, device: str) -> dict[str, float]:
    tracker = dst_plugins.load(model, device)
    dialogues = list(read_dialogues(corpus, "validation"))[:limit]
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    tracker.session(dialogues[0].schema).update("hello")  # warms up
    began = time.perf_counter()
    for dialogue in dialogues * runs:
        session = tracker.session(dialogue.schema)
        for turn in dialogue.turns:
            session.update(turn.user, turn.system)
    seconds = (time.perf_counter() - began) / runs
    return {
        "slots": len(session.schema.tracked),
        "turns a dialogue": len(turns) / len(dialogues),
        "words a turn": fmean(len(f"{turn.system} {turn.user}".split()) for turn in turns),
        "ms a turn": 1000 * seconds / len(turns),
        "ms a dialogue": 1000 * seconds / len(dialogues),
    }


def main(
    woz_model: str,
    multiwoz_model: str,
    data: Path = typer.Option(help="The folder that holds woz2 and multiwoz21."),  # noqa: B008
    limit: int | None = None,
    runs: int = 5,
    device: str = "auto",
) -> None:
    small = measure(woz_model, data / "woz2", limit, runs, device)
    large = measure(multiwoz_model, data / "multiwoz21", limit, runs, device)
    ratios = {name: large[name] / small[name] for name in small}
    print(f"{'':18}{'WoZ':>10}{'MultiWOZ':>10}{'ratio':>8}")
    for name, ratio in ratios.items():
        print(f"{name:18}{small[name]:10.1f}{large[name]:10.1f}{ratio:8.2f}")
    constant = ratios["turns a dialogue"] * ratios["words a turn"]
    print(f"Measured multiplier: {ratios['ms a dialogue']:.2f}")
    print(f"In theory: {constant:.2f} if constant in the slots, {constant * ratios['slots']:.1f} if linear")


if __name__ == "__main__":
    typer.run(main)

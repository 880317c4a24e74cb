"""A live MultiWOZ turn on one thread: our trackers beside ConvLab's own TripPy and T5DST, in one run.

    python benchmarks/peers.py CONVLAB_DATA

Needs the torch and convlab extras, and ConvLab's `data/` folder. Prints Markdown.

Each is timed as a ConvLab `DST`, so our `trippy` also runs `streaming` for the requests. Only `streaming` is
trained; the others have base weights, and are held to the work that trained ones would do. Both TripPys run
RoBERTa-base, the one encoder that ConvLab's takes, with every gate at "keep". T5DST writes as many tokens as
the labelled state has.
"""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any
from unittest.mock import patch

import torch
import transformers
import typer

import dst_convlab
from dst_plugins import Dialogue, ModelFolder, Schema, Turn
from dst_plugins.data import read_dialogues
from dst_plugins.evaluation.speed import Latency
from dst_plugins.trackers.trippy.gates import Gate
from dst_plugins.trackers.trippy.learner import TripPyLearner
from dst_plugins.trackers.trippy.tracker import TripPy

CORPUS = "multiwoz21"
ENCODER = "FacebookAI/roberta-base"
T5 = "google-t5/t5-small"  # the size of ConvLab's published T5DST
CERTAIN = 100.0  # a logit


def convlabs_trippy() -> Any:
    from convlab.dst.trippy import tracker
    from convlab.util import load_ontology

    slots = [f"{slot.domain}-{slot.short_name}" for slot in Schema.load(CORPUS).tracked] + ["hotel-none"]
    gates = ["none", "dontcare", "copy_value", "true", "false", "refer", "inform", "request"]
    settings = {"slot_list": slots, "class_types": gates, "class_labels": len(gates), "max_seq_length": 180}
    settings |= {"class_aux_feats_inform": True, "class_aux_feats_ds": True, "class_loss_ratio": 0.8}
    settings |= dict.fromkeys(["token_loss_for_nonpointable", "refer_loss_for_nonpointable"], False)
    settings |= {"stack_token_logits": False, "dropout_rate": 0.3, "heads_dropout_rate": 0.0}
    config = transformers.RobertaConfig.from_pretrained(ENCODER)
    config.update({f"dst_{name}": value for name, value in settings.items()})

    class Network(tracker.RobertaForDST):
        def init_weights(self) -> None:  # transformers 5 wants `post_init` to call this
            self.init_weights = super().init_weights
            self.post_init()

    class TripPyOnBaseWeights(tracker.TRIPPY):
        def load_weights(self) -> None:
            self.config = config
            self.model = Network.from_pretrained(ENCODER, config=config).to("cpu").eval()
            self.device = torch.device("cpu")
            for slot in slots:
                getattr(self.model, f"class_{slot}").bias.data[gates.index("none")] = CERTAIN
            self.tokenizer = self.tokenizer_class.from_pretrained(ENCODER)
            self.tokenizer.encode_plus = partial(self.tokenizer, truncation=True)  # gone in transformers 5

    # It would download and run the corpus's `preprocess.py` for the ontology.
    with patch.object(
        tracker, "relative_import_module_from_unified_datasets", lambda *_: load_ontology(CORPUS)
    ):
        return TripPyOnBaseWeights(model_path=ENCODER)


def convlabs_t5dst() -> tuple[Any, Callable[[Turn], None]]:
    """With a function that sets the length of its answer to a turn."""
    from convlab.base_models.t5.dst.dst import T5DST
    from convlab.base_models.t5.dst.serialization import serialize_dialogue_state

    dst = T5DST(CORPUS, "user", context_window_size=100, model_name_or_path=T5, device="cpu")
    generate = dst.model.generate

    def expect(turn: Turn) -> None:
        state: dict[str, dict[str, str]] = {}
        for name, value in turn.state.items():
            domain, slot = name.split(".")
            state.setdefault(domain, {})[slot] = value.split("|")[0]
        tokens = len(dst.tokenizer(serialize_dialogue_state(state)).input_ids)
        dst.model.generate = partial(generate, min_new_tokens=tokens, max_new_tokens=tokens)

    return dst, expect


def our_trippy(folder: Path, dialogues: Sequence[Dialogue]) -> ModelFolder:
    learner = TripPyLearner(TripPyLearner.Settings(encoder=ENCODER), dialogues, None)
    learner.module.gates.bias.data[:, Gate.KEEP] = CERTAIN
    ModelFolder.seal(folder, "trippy", learner.save(folder), dialogues[0].schema)
    return ModelFolder.open(folder)


def time_turns(
    dialogues: Sequence[Dialogue], dst: Any, prepare: Callable[[Turn], None] = lambda turn: None
) -> Iterator[float]:
    """Seconds of each `update`, with the history written as ConvLab's agents write it."""
    for dialogue in dialogues:
        dst.init_session()
        for turn in dialogue.turns:
            dst.state["history"] += [["sys", turn.system or "null"], ["user", turn.user]]
            prepare(turn)
            began = time.perf_counter()
            dst.update(turn.user)
            yield time.perf_counter() - began


def main(
    data: Path,
    dialogues: Annotated[int, typer.Option(min=1, help="How many validation dialogues to time.")] = 3,
    trained: Annotated[Path | None, typer.Option(help="A MultiWOZ model of ours to time too.")] = None,
) -> None:
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    dst_convlab.use_data(data)
    corpus = read_dialogues(data / "unified_datasets" / CORPUS / "data.zip", "validation")
    *timed, spare = islice(corpus, dialogues + 1)
    warm_up = [Dialogue(spare.id, spare.turns[:2])]
    means: list[float] = []

    def row(name: str, *subject: Any) -> None:
        list(time_turns(warm_up, *subject))
        seconds = list(time_turns(timed, *subject))
        means.append(fmean(seconds))
        times = Latency.of(seconds)
        cells = [f"{ms:.1f}" for ms in (1000 * means[-1], times.p50_ms, times.p99_ms)]
        print(f"| {name} | {' | '.join(cells)} | {means[0] / means[-1]:.2f} |", flush=True)

    print(f"{sum(len(dialogue.turns) for dialogue in timed)} turns of {len(timed)} dialogues, one thread.\n")
    print("| tracker | mean, ms | p50 | p99 | speed against ConvLab's TripPy |\n|" + " --- |" * 5)
    ours = partial(dst_convlab.StateTracker, device="cpu", threads=1)
    row("ConvLab's TripPy, RoBERTa-base", convlabs_trippy())
    row("ConvLab's T5DST, T5-small", *convlabs_t5dst())
    with tempfile.TemporaryDirectory() as folder:
        model = our_trippy(Path(folder), [spare])
        for name, exact in ("fp32", True), ("as served", False):
            row(
                f"`trippy`, RoBERTa-base, {name}",
                ours(TripPy.load(model, device="cpu", threads=1, exact=exact)),
            )
    if trained:
        row(f"`{trained.name}`, trained", ours(trained))
    row("`streaming`", ours("streaming"))


if __name__ == "__main__":
    typer.run(main)

"""The training loop, on one process or on several through Accelerate."""

import gc
import hashlib
import sys
import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import broadcast, gather_object, send_to_device
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar
from torch.utils.data import DataLoader, Dataset

from dst_plugins import ModelError
from dst_plugins.evaluation import evaluate
from dst_plugins.training.checkpoint import Checkpoint
from dst_plugins.training.learner import Batch, Learner
from dst_plugins.training.mixture import Corpus, Mixture
from dst_plugins.training.optimisation import build_optimizer, set_learning_rate, share_done, uses_bf16
from dst_plugins.training.recipe import Recipe

_REPORTS = 20  # lines of progress in a run's log


class Trainer:
    def __init__(
        self,
        recipe: Recipe,
        learner: Learner,
        corpora: Sequence[Corpus],
        validation: Sequence[Corpus],
        output: Path,
        device: str,
    ) -> None:
        self.schedule = recipe.training
        self.learner = learner
        self.mixture = Mixture(corpora, self.schedule.batch_size, self.schedule.seed)
        self.validation = validation
        ddp = DistributedDataParallelKwargs(find_unused_parameters=True)
        self.accelerator = Accelerator(cpu=device == "cpu", kwargs_handlers=[ddp])
        self.device = torch.device(device) if self.accelerator.num_processes == 1 else self.accelerator.device
        self.module = self.accelerator.prepare_model(learner.module.to(self.device), device_placement=False)
        self.optimizer = build_optimizer(learner.parameter_groups(self.schedule.learning_rate), self.schedule)
        self.console = Console(stderr=True, quiet=not self.accelerator.is_main_process, markup=False)

        output.resolve().parent.mkdir(parents=True, exist_ok=True)
        path = output.resolve().with_name(f"{output.resolve().name}.checkpoint")
        self.checkpoint = Checkpoint(path, _fingerprint(recipe, corpora), learner.module, self.optimizer)
        self.checkpoint.restore()

    @property
    def hardware(self) -> str:
        cuda = self.device.type == "cuda"
        each = (
            torch.cuda.get_device_name(self.device) if cuda else f"a CPU (threads: {torch.get_num_threads()})"
        )
        return each if self.accelerator.num_processes == 1 else f"{self.accelerator.num_processes} × {each}"

    def fit(self) -> None:
        """Trains to the end of the schedule, and leaves the best validated weights in the module."""
        progress, schedule = self.checkpoint.progress, self.schedule
        if progress.step:
            self.console.print(f"Resuming from step {progress.step:,}")
        began, saved = time.monotonic() - progress.seconds, time.monotonic()
        done = self._share_done(progress.step)
        columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
        with ProgressBar(*columns, console=self.console, transient=True) as bar:
            task = bar.add_task("", total=1)
            batches = iter(self._loader(progress.step))
            while done < 1 and progress.since_best < (schedule.patience or sys.maxsize):
                before, done = done, self._share_done(progress.step + 1)
                set_learning_rate(self.optimizer, schedule, progress.step, done)
                metrics = self._step(*next(batches))
                progress.step += 1
                bar.update(task, completed=done, description=f"step {progress.step:,}")
                if int(done * _REPORTS) > int(before * _REPORTS):
                    self._report(done, metrics)
                if self.validation and int(min(done, 1) * schedule.validations) > progress.validations:
                    progress.validations = int(min(done, 1) * schedule.validations)
                    self._validate()
                progress.seconds = time.monotonic() - began
                if (
                    time.monotonic() - saved > 60 * schedule.checkpoint_minutes
                    and self.accelerator.is_main_process
                ):
                    self.checkpoint.save()
                    saved = time.monotonic()
        self.learner.module.load_state_dict(self.checkpoint.best_weights, strict=False)
        self.learner.module.eval()

    def _loader(self, first_step: int) -> DataLoader:
        steps = _Steps(
            self.mixture, self.learner, self.accelerator.process_index, self.accelerator.num_processes
        )
        if self.schedule.workers:
            steps[first_step]  # builds what is built lazily, once for all workers
            gc.freeze()  # or each worker's collector copies the corpora
        return DataLoader(
            steps,
            batch_size=None,
            sampler=range(first_step, sys.maxsize),
            num_workers=self.schedule.workers,
            pin_memory=self.device.type == "cuda",
        )

    def _step(self, batch: Batch, weight: float) -> dict[str, torch.Tensor]:
        torch.manual_seed(
            hash((self.schedule.seed, self.checkpoint.progress.step, self.accelerator.process_index))
        )
        if not self.module.training:
            self.module.train()
        bf16 = uses_bf16(self.schedule, self.device)
        with torch.autocast(self.device.type, torch.bfloat16) if bf16 else nullcontext():
            metrics = self.module(send_to_device(batch, self.device, non_blocking=True))
        loss = metrics["loss"] * weight
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.module.parameters(), self.schedule.clip)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return {**metrics, "loss": loss}

    def _share_done(self, step: int) -> float:
        done = share_done(self.schedule, step, self.checkpoint.progress.seconds, self.mixture.size)
        if self.accelerator.num_processes > 1:  # their clocks differ
            done = broadcast(torch.tensor([done], dtype=torch.float64, device=self.device)).item()
        return done

    def _report(self, done: float, metrics: dict[str, torch.Tensor]) -> None:
        if not metrics["loss"].isfinite():
            raise ModelError("training diverged; lower training.learning_rate")
        shown = "  ".join(f"{name} {value.item():.3f}" for name, value in metrics.items())
        self.console.print(
            f"{min(done, 1):4.0%}  step {self.checkpoint.progress.step:,}  {shown}", soft_wrap=True
        )

    def _validate(self) -> None:
        """Each process scores a share of the dialogues."""
        self.module.eval()
        tracker, scores = self.learner.tracker(), {}
        for corpus in self.validation:
            share = list(corpus.dialogues)[self.accelerator.process_index :: self.accelerator.num_processes]
            turns = sum(len(turn.frames or [None]) for dialogue in share for turn in dialogue.turns)
            parts = gather_object([(evaluate(tracker, share).joint_goal_accuracy if share else 0.0, turns)])
            scores[corpus.name] = sum(score * size for score, size in parts) / sum(size for _, size in parts)
        shown = ", ".join(f"{name} {score:.1%}" for name, score in scores.items())
        self.console.print(f"Validation: {shown}", soft_wrap=True)
        progress = self.checkpoint.progress
        best = fmean(progress.best_scores.values()) if progress.best_scores else -1.0
        stalled = progress.since_best + 1 if fmean(scores.values()) <= best else 0
        if fmean(scores.values()) >= best:
            self.checkpoint.keep_as_best(scores)
        progress.since_best = stalled


class _Steps(Dataset):
    """This process's batch for each step, and the weight of its loss."""

    def __init__(self, mixture: Mixture, learner: Learner, process: int, processes: int) -> None:
        self.mixture, self.learner, self.process, self.processes = mixture, learner, process, processes

    def __getitem__(self, step: int) -> tuple[Batch, float]:
        drawn = self.mixture.step(step)
        share = drawn[self.process :: self.processes]
        weight = self.processes / sum(len(dialogue.turns) for dialogue, _ in drawn) if share else 0.0
        return self.learner.collate([self.learner.encode(*pair) for pair in share or drawn[:1]]), weight


def _fingerprint(recipe: Recipe, corpora: Sequence[Corpus]) -> str:
    data = hashlib.sha256()
    for corpus in corpora:
        dialogues = [corpus.dialogues[0]] if corpus.source.generate else corpus.dialogues
        schemas = dict.fromkeys(dialogue.schema for dialogue in dialogues)
        for part in (len(corpus.dialogues), *(s and s.slots for s in schemas), *(d.turns for d in dialogues)):
            data.update(ascii(part).encode())
    run = (
        recipe.tracker,
        recipe.start_from,
        recipe.model,
        recipe.training.seed,
        recipe.training.batch_size,
        recipe.training.optimizer,
        data.hexdigest(),
    )
    return hashlib.sha256(ascii(run).encode()).hexdigest()

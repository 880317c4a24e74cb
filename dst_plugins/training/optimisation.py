"""The optimiser, and how far along its schedule a run is."""

import math
from typing import Any

import torch

from dst_plugins.training.recipe import Schedule


def build_optimizer(groups: list[dict[str, Any]], schedule: Schedule) -> torch.optim.Optimizer:
    groups = [{**group, "peak_lr": group["lr"]} for group in groups]
    if schedule.optimizer == "adagrad":
        return torch.optim.Adagrad(groups, weight_decay=schedule.weight_decay, initial_accumulator_value=0.1)
    amsgrad = schedule.optimizer == "amsgrad"
    return torch.optim.AdamW(
        groups, betas=schedule.betas, weight_decay=schedule.weight_decay, amsgrad=amsgrad, fused=True
    )


def share_done(schedule: Schedule, step: int, seconds: float, dialogues: int) -> float:
    """From 0 to 1, by whichever of steps, epochs and minutes is nearest its end."""
    return max(
        step / (schedule.steps or math.inf),
        step * schedule.batch_size / dialogues / (schedule.epochs or math.inf),
        seconds / 60 / (schedule.minutes or math.inf),
    )


def set_learning_rate(optimizer: torch.optim.Optimizer, schedule: Schedule, step: int, done: float) -> None:
    """`done` is the share of training that is over once this step is."""
    warmed = (step + 1 if schedule.warmup >= 1 else done) / schedule.warmup if schedule.warmup else 1.0
    decayed = {"linear": max(1 - done, 0.01), "noam": max(warmed, 1) ** -0.5, "constant": 1.0}[schedule.decay]
    for group in optimizer.param_groups:
        group["lr"] = group["peak_lr"] * min(warmed, decayed)


def uses_bf16(schedule: Schedule, device: torch.device) -> bool:
    if schedule.precision != "auto":
        return schedule.precision == "bf16"
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()

"""What a killed run needs to go on, in one file beside the output."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from dst_plugins import InputError


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    validations: int = 0
    since_best: int = 0
    best_scores: dict[str, float] = field(default_factory=dict)


@dataclass
class Checkpoint:
    path: Path
    fingerprint: str  # of the recipe and its data: another run's checkpoint is never taken up
    module: torch.nn.Module
    optimizer: torch.optim.Optimizer
    progress: Progress = field(default_factory=Progress)
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict)

    def keep_as_best(self, scores: dict[str, float]) -> None:
        self.progress.best_scores, self.progress.since_best = scores, 0
        self.best_weights = {name: weights.cpu().clone() for name, weights in self._weights().items()}

    def save(self) -> None:
        content = {
            "fingerprint": self.fingerprint,
            "progress": asdict(self.progress),
            "weights": self._weights(),
            "best_weights": self.best_weights,
            "optimizer": self.optimizer.state_dict(),
        }
        partial = self.path.with_name(f".{self.path.name}")
        try:
            with partial.open("wb") as file:
                torch.save(content, file)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.path)
        finally:
            partial.unlink(missing_ok=True)

    def restore(self) -> None:
        if not self.path.exists():
            return
        try:
            content = torch.load(self.path, map_location="cpu", weights_only=True)
            fingerprint = content["fingerprint"]
        except Exception:  # torch raises whatever its parsers do
            raise InputError(
                f"{self.path} is damaged or not a checkpoint; delete it to start afresh"
            ) from None
        if fingerprint != self.fingerprint:
            raise InputError(f"{self.path} is from another recipe or other data; delete it to start afresh")
        self.module.load_state_dict(content["weights"], strict=False)
        groups = self.optimizer.state_dict()["param_groups"]  # the rates are the present recipe's
        self.optimizer.load_state_dict({**content["optimizer"], "param_groups": groups})
        self.progress, self.best_weights = Progress(**content["progress"]), content["best_weights"]

    def _weights(self) -> dict[str, torch.Tensor]:
        """All but the frozen parameters, which a resumed run builds as the first one did."""
        frozen = {name for name, parameter in self.module.named_parameters() if not parameter.requires_grad}
        return {name: weights for name, weights in self.module.state_dict().items() if name not in frozen}

"""What a tracker gives the trainer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel

from dst_plugins import Dialogue, ModelFolder, Tracker

if TYPE_CHECKING:
    import torch

Batch = dict[str, Any]  # tensors, which may be nested in lists and dicts


class Learner(ABC):
    """Turns dialogues into batches for its `module`, and the trained module into a model folder.

    `module(batch)` returns a dict of scalar tensors. `loss` is the sum over the batch's turns: the trainer
    divides it by the turns in the whole step, so that any number of processes reach the same gradient.
    The other entries are shown as they are (token accuracy, perplexity).
    """

    Settings: ClassVar[type[BaseModel]]  # validates the recipe's `model` section
    module: "torch.nn.Module"

    @abstractmethod
    def __init__(self, settings: Any, dialogues: Sequence[Dialogue], start: ModelFolder | None) -> None:
        """`dialogues` is the training data, for vocabularies; `start` is the model to go on from."""

    @abstractmethod
    def encode(self, dialogue: Dialogue, rng: Random) -> Any:
        """One dialogue's examples, drawing any augmentation from `rng`. May run in a worker process."""

    @abstractmethod
    def collate(self, examples: Sequence[Any]) -> Batch:
        """Joins results of `encode`. May run in a worker process."""

    @abstractmethod
    def tracker(self) -> Tracker:
        """A tracker over the module as it stands, with fresh caches, for validation."""

    @abstractmethod
    def save(self, folder: Path) -> dict[str, Any]:
        """Writes the model's files, and returns the settings that `Tracker.load` finds in the config."""

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        return [{"params": [p for p in self.module.parameters() if p.requires_grad], "lr": learning_rate}]

    def calibrate(self, validation: Sequence[Dialogue]) -> None:  # noqa: B027
        """Fits whatever is chosen on validation data, once the weights are final."""

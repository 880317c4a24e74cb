"""A pretrained text encoder with its tokenizer, which a model folder holds in full."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import tokenizers
import torch
from safetensors.torch import load_file, save_model
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AutoConfig, AutoModel, AutoTokenizer

from dst_plugins import ModelError, ModelFolder
from dst_plugins.encoders.tokenizer import Tokenizer

_CONFIG, _TOKENIZER, _WEIGHTS = "encoder.json", "tokenizer.json", "model.safetensors"
_BUCKET = {"cpu": 16, "cuda": 64}  # tokens


class Encoder(nn.Module):
    def __init__(self, model: Any, tokenizer: Tokenizer) -> None:
        super().__init__()
        if getattr(model, "pooler", None) is not None:
            model.pooler = None
        self.model = model
        self.tokenizer = tokenizer
        self.width: int = model.config.hidden_size
        self.longest: int = getattr(model.config, "max_position_embeddings", 512) // 64 * 64

    @classmethod
    def pretrained(cls, name: str, dropout: float | None = None) -> "Encoder":
        """From the Hub or a folder. `dropout` replaces the encoder's own rates."""
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            if dropout is not None:
                rates = [key for key in config.to_dict() if re.search(r"dropout(_prob)?$", key)]
                config.update(dict.fromkeys(rates, dropout))
            text = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model = AutoModel.from_pretrained(
                name, config=config, use_safetensors=True, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            raise ModelError(f"encoder {name!r} did not load: {str(error).splitlines()[0]}") from error
        if not text.is_fast or text.num_special_tokens_to_add() != 2:
            raise ModelError(f"encoder {name!r} needs a fast tokenizer that adds a start and an end token")
        return cls(model.float(), Tokenizer(text.backend_tokenizer))

    @classmethod
    def described_in(cls, folder: ModelFolder) -> "Encoder":
        """Without its weights, which are among those of the network that it is part of."""
        config = AutoConfig.from_pretrained(folder.path / _CONFIG, trust_remote_code=False)
        backend = tokenizers.Tokenizer.from_file(str(folder.path / _TOKENIZER))
        return cls(AutoModel.from_config(config, trust_remote_code=False).float(), Tokenizer(backend))

    def forward(
        self, ids: Tensor, lengths: Sequence[int], segments: Tensor | None = None, all_layers: bool = False
    ) -> Tensor:
        """Each token's last hidden state or, with `all_layers`, the mean of its layers' states.

        Rows run in buckets, so that a row's padding follows from its own length and not from its batch.
        """
        inputs = {"input_ids": ids, "attention_mask": (ids >= 0).long()}
        if segments is not None and getattr(self.model.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = segments
        if ids.is_cuda and self.training:  # more launches would cost more than the padding does
            return self.run(inputs, all_layers)
        step = _BUCKET[ids.device.type]
        buckets = defaultdict(list)
        for row, length in enumerate(lengths):
            buckets[length + -length % step].append(row)
        states = torch.zeros(*ids.shape, self.width, device=ids.device)
        for length, rows in buckets.items():
            index = torch.tensor(rows).to(ids.device, non_blocking=True)
            spare = (0, length - ids.shape[1])  # cuts where it is negative
            bucket = {name: functional.pad(tensor[index], spare) for name, tensor in inputs.items()}
            states[index, :length] = self.run(bucket, all_layers)[:, : ids.shape[1]]
        return states

    def run(self, inputs: dict[str, Tensor], all_layers: bool) -> Tensor:
        """One pass, with no buckets."""
        inputs["input_ids"] = inputs["input_ids"].clamp_min(0)
        cpu_training = inputs["input_ids"].is_cpu and torch.is_grad_enabled()
        with sdpa_kernel(SDPBackend.MATH) if cpu_training else nullcontext():  # fused, its gradient is slow
            output = self.model(**inputs, output_hidden_states=all_layers)
        return (torch.stack(output.hidden_states[1:]).mean(0) if all_layers else output[0]).float()


def padded(rows: Sequence[Sequence[int]]) -> Tensor:
    """Rows of ids as one matrix, with -1 after their ends."""
    matrix = np.full((len(rows), max(map(len, rows), default=1)), -1)
    for target, row in zip(matrix, rows, strict=True):
        target[: len(row)] = row
    return torch.from_numpy(matrix)


def save_network(network: nn.Module, encoder: Encoder, folder: Path) -> None:
    """Writes the weights of `network`, and what it takes to rebuild the `encoder` inside it."""
    encoder.model.config.to_json_file(folder / _CONFIG)
    encoder.tokenizer.backend.save(str(folder / _TOKENIZER), pretty=False)
    save_model(network.cpu(), str(folder / _WEIGHTS))


def read_weights(folder: ModelFolder) -> dict[str, Tensor]:
    return load_file(folder.path / _WEIGHTS)


def take_weights(network: nn.Module, folder: ModelFolder, prefix: str = "") -> None:
    """Copies the folder's weights that fit `network` and whose names start with `prefix`."""
    shapes = {
        name: weights.shape for name, weights in network.state_dict().items() if name.startswith(prefix)
    }
    fitting = {name: w for name, w in read_weights(folder).items() if shapes.get(name) == w.shape}
    network.load_state_dict(fitting, strict=False)


def to_device(batch: dict[str, Any], device: torch.device) -> dict[str, Any]:
    return {name: part.to(device) if isinstance(part, Tensor) else part for name, part in batch.items()}

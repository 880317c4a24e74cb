"""A new network around a pretrained BERT-style encoder."""

from typing import Any

import torch
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoTokenizer, BertModel

from dst_plugins.trackers.streaming.layout import Shape
from dst_plugins.trackers.streaming.network import Network

_LAYER_PARTS = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


@torch.no_grad()
def from_pretrained(name: str, dropout: float, **own_shape: Any) -> tuple[Network, Tokenizer]:
    bert = BertModel.from_pretrained(name, use_safetensors=True).float()
    config = bert.config
    shape = Shape(
        vocabulary=config.vocab_size,
        positions=config.max_position_embeddings,
        encoder_width=config.hidden_size,
        encoder_layers=config.num_hidden_layers,
        encoder_heads=config.num_attention_heads,
        encoder_inner=config.intermediate_size,
        **own_shape,
    )
    network = Network(shape, dropout)
    encoder, embeddings = network.encoder, bert.embeddings
    encoder.words.weight.copy_(embeddings.word_embeddings.weight)
    encoder.positions.weight.copy_(embeddings.position_embeddings.weight)
    encoder.marks.weight.copy_(embeddings.token_type_embeddings.weight.repeat(2, 1))
    encoder.norm.load_state_dict(embeddings.LayerNorm.state_dict())
    for layer, source in zip(encoder.layers, bert.encoder.layer, strict=True):
        for ours, theirs in _LAYER_PARTS.items():
            layer.get_submodule(ours).load_state_dict(source.get_submodule(theirs).state_dict())
        parts = [source.get_submodule(f"attention.self.{part}") for part in ("query", "key", "value")]
        layer.get_submodule("qkv").load_state_dict(
            {key: torch.cat([part.state_dict()[key] for part in parts]) for key in ("weight", "bias")}
        )
    nn.init.orthogonal_(encoder.memory.weight, gain=3)  # keeps the encoder's likenesses between texts

    # Probes live in the word embeddings' principal axes.
    words = encoder.words.weight
    encoder.probe_centre.copy_(words.mean(0))
    encoder.probe_axes.copy_(torch.linalg.eigh(torch.cov(words.T)).eigenvectors[:, -shape.probe_width :])
    return network, AutoTokenizer.from_pretrained(name).backend_tokenizer

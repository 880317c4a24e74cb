"""Narrows the encoder's feed-forward layers, which are the largest part of a turn's time."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor

from dst_plugins import Dialogue
from dst_plugins.trackers.streaming.network import Network
from dst_plugins.trackers.streaming.network.encoder import EncoderLayer
from dst_plugins.trackers.streaming.packing import pack
from dst_plugins.trackers.streaming.slots import describe
from dst_plugins.trackers.streaming.text import Exchange, Tokens, Vocabulary
from dst_plugins.trackers.streaming.windows import exchanges

_SAMPLES = 2000
_RIDGE = 0.01  # of the mean variance


@torch.no_grad()
def prune(network: Network, inner: int, vocabulary: Vocabulary, dialogues: Sequence[Dialogue]) -> None:
    """Keeps `inner` neurons a layer, and has them stand in for the rest as well as they can on such text."""
    texts = _sample_texts(dialogues)
    samples = [vocabulary.tokenize(texts[first : first + 64]) for first in range(0, len(texts), 64)]
    network.eval()
    for layer in network.encoder.layers:
        assert isinstance(layer, EncoderLayer)
        mean, covariance = _moments(network, layer, samples)
        kept, weight = _drop_neurons(layer.down.weight.double(), covariance, inner)
        layer.down.bias.data += (layer.down.weight - weight) @ mean
        layer.down.weight.data = weight[:, kept].float()
        layer.up.weight.data, layer.up.bias.data = layer.up.weight[kept], layer.up.bias[kept]
        layer.up.out_features = layer.down.in_features = inner
    network.shape = replace(network.shape, encoder_inner=inner)


def _sample_texts(dialogues: Sequence[Dialogue]) -> list[Exchange | str]:
    """What the encoder reads: exchanges, descriptions and allowed values."""
    rng, texts = Random(0), list[Exchange | str]()
    for dialogue in rng.choices(dialogues, k=_SAMPLES):
        assert dialogue.schema is not None
        slot = describe(rng.choice(dialogue.schema.slots))
        texts += (
            exchanges(rng.choice(dialogue.turns))[-1],
            rng.choice([slot.meaning] * 3 + [*slot.choices[:1]]),
        )
    return texts


def _moments(network: Network, layer: EncoderLayer, samples: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
    """The mean and covariance of the layer's neurons, over all tokens."""
    down, seen, neurons = layer.down, [], []
    with down.register_forward_pre_hook(lambda _, inputs: seen.append(down.clip(inputs[0]))):
        for tokens in samples:
            grid, places = map(torch.from_numpy, pack(tokens).values())
            network.encoder(*grid)
            neurons.append(seen.pop().flatten(0, 1)[places])
    joined = torch.cat(neurons)
    return joined.mean(0).double(), joined.T.cov().double()


def _drop_neurons(weight: Tensor, covariance: Tensor, left: int) -> tuple[Tensor, Tensor]:
    """Optimal Brain Surgeon (Hassibi and Stork): each step drops the neuron that others best make up for."""
    inverse = (covariance + _RIDGE * covariance.diagonal().mean() * torch.eye(len(covariance))).inverse()
    kept = torch.ones(len(covariance), dtype=torch.bool)
    for _ in range(len(covariance) - left):
        dropped = (weight.square().sum(0) / inverse.diagonal()).where(kept, torch.inf).argmin()
        shares = inverse[dropped] / inverse[dropped, dropped]
        weight = weight - weight[:, dropped].outer(shares)
        inverse.addr_(inverse[dropped].clone(), shares, alpha=-1)
        kept[dropped] = False
    return kept, weight

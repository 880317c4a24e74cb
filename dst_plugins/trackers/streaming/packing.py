"""Encodes many texts at once with next to no padding, by packing them into rows."""

import numpy as np
import torch
from torch import Tensor

from dst_plugins.trackers.streaming.network.encoder import Encoder
from dst_plugins.trackers.streaming.text import Tokens

_ROW = 96


def pack(tokens: Tokens) -> dict[str, np.ndarray]:
    """The encoder's inputs, and `places`: where each token lies once the rows are joined."""
    lengths = tokens.lengths.tolist()
    width = -(-max(*lengths, min(_ROW, len(tokens.ids))) // 32) * 32
    order = np.argsort(-tokens.lengths, kind="stable").tolist()
    firsts, rows, longest, shortest = np.zeros(len(lengths), np.int64), 0, 0, len(order) - 1
    while longest <= shortest:  # a row takes the longest texts that fit, and tops up with the shortest
        used = 0
        while longest <= shortest and used + lengths[order[shortest]] <= width:
            if used + lengths[order[longest]] <= width:
                text, longest = order[longest], longest + 1
            else:
                text, shortest = order[shortest], shortest - 1
            firsts[text] = rows * width + used
            used += lengths[text]
        rows += 1
    positions = tokens.positions
    places = np.repeat(firsts, tokens.lengths) + positions
    texts = np.repeat(np.arange(1, len(lengths) + 1), tokens.lengths)
    grid = np.zeros((4, rows * width), np.int64)
    grid[:, places] = tokens.ids, tokens.flags, positions, texts
    return {"grid": grid.reshape(4, rows, width), "places": places}


def encode_packed(encoder: Encoder, grid: Tensor, places: Tensor) -> Tensor:
    return encoder(*grid).flatten(0, 1).index_select(0, places)


def average(memory: Tensor, lengths: Tensor) -> Tensor:
    """The mean of each text's rows."""
    texts = torch.repeat_interleave(lengths, output_size=len(memory))
    sums = memory.new_zeros(len(lengths), memory.shape[1], dtype=torch.float32).index_add(
        0, texts, memory.float()
    )
    return (sums / lengths[:, None]).to(memory.dtype)

"""Greedy decoding, level by level. All of a batch's sequences at one level advance together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from dst_plugins.encoders.encoder import padded, to_device
from dst_plugins.trackers.comer.grammar import Grammar
from dst_plugins.trackers.comer.inputs import Input, collate
from dst_plugins.trackers.comer.layers import Memory
from dst_plugins.trackers.comer.network import Network
from dst_plugins.trackers.comer.vocabulary import Path


@dataclass(slots=True)
class Line:
    """What the decoder wrote under `path`: domains, a domain's slots, or a slot's value."""

    turn: int
    path: Path
    prior: float  # the probability of `path`
    tokens: list[int] = field(default_factory=list)  # without the end
    odds: list[float] = field(default_factory=list)  # of each token, and of the end
    ended: bool = False


@dataclass(slots=True)
class Level:
    lines: list[Line]
    hidden: Tensor  # by line, then step
    attention: Tensor


def decode(network: Network, inputs: Sequence[Input], grammars: Sequence[Grammar]) -> list[Level]:
    """The levels in order, down to the last that has a line."""
    encoded = network.remember(to_device(collate(inputs), network.output.device))
    lines = [Line(turn, (), 1.0) for turn in range(len(inputs))]
    condition = encoded.states.new_zeros(len(inputs), network.settings.width)
    levels: list[Level] = []
    while lines:
        memory = encoded.rows(torch.tensor([line.turn for line in lines], device=condition.device))
        levels.append(_write(network, lines, condition, memory, inputs, grammars))
        named = [
            (row, step, Line(line.turn, (*line.path, token), line.prior * line.odds[step]))
            for row, line in enumerate(lines)
            for step, token in enumerate(line.tokens)
            if token in grammars[line.turn].names(line.path) and token not in line.tokens[:step]
        ]
        condition = levels[-1].hidden[[row for row, _, _ in named], [step for _, step, _ in named]]
        lines = [line for _, _, line in named]
    return levels


def _write(
    network: Network,
    lines: list[Line],
    condition: Tensor,
    memory: Memory,
    inputs: Sequence[Input],
    grammars: Sequence[Grammar],
) -> Level:
    vocabulary, device = network.vocabulary, condition.device
    candidates = network.candidates(memory).clamp_min(0)
    previous, state = torch.full((len(lines), 1), vocabulary.start, device=device), None
    hidden, attention = [], []
    for _ in range(network.settings.max_steps):
        steps = network.step(previous, condition, memory, state)
        hidden.append(steps.hidden)
        attention.append(steps.attention)
        odds = torch.zeros(len(lines), vocabulary.size, device=device).scatter_add_(
            1, candidates, steps.log_odds[:, 0].exp()
        )
        if network.settings.constrained:
            allowed = padded(
                [
                    [vocabulary.end]
                    if line.ended
                    else grammars[line.turn].allowed(inputs[line.turn], line.path, line.tokens)
                    for line in lines
                ]
            ).to(device)
            best, column = (
                odds.gather(1, allowed.clamp_min(0)).masked_fill(allowed < 0, -1).max(1, keepdim=True)
            )
            previous = allowed.gather(1, column)
        else:
            best, previous = odds.max(1, keepdim=True)
        for line, [token], [probability] in zip(lines, previous.tolist(), best.tolist(), strict=True):
            if not line.ended:
                line.ended = token == vocabulary.end
                line.tokens += [] if line.ended else [token]
                line.odds.append(min(probability, 1.0))
        if all(line.ended for line in lines):
            break
        state = steps.state
    return Level(lines, torch.cat(hidden, 1), torch.cat(attention, 1))

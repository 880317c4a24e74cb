"""Starts a network from what was learned elsewhere: GloVe's vectors, or a trained model."""

from pathlib import Path

import torch

from dst_plugins import InputError
from dst_plugins.seq2seq.model import Model


@torch.no_grad()
def load_glove(model: Model, path: Path) -> None:
    """Scales the file's vectors to the size of the random ones that its missing words keep."""
    table, ids = model.network.words.weight, model.vocabulary.ids
    width, vectors = table.shape[1], {}
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as lines:
            for number, line in enumerate(lines, 1):
                word, _, rest = line.partition(" ")
                # Some entries of GloVe-840B hold spaces: ". . .", "at name@domain.com".
                if word in ids and word not in vectors:
                    numbers = _numbers(rest)
                    if numbers is not None and len(numbers) != width:
                        raise InputError(
                            f"{path}, line {number}: {len(numbers)} numbers, but network.width is {width}"
                        )
                    if numbers is not None:
                        vectors[word] = numbers
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if not vectors:
        raise InputError(f"{path}: no line gives a vector for a word of the training data")
    found = torch.tensor(list(vectors.values()))
    table[[ids[word] for word in vectors]] = found * (table.std() / found.square().mean().sqrt())


@torch.no_grad()
def inherit(model: Model, start: Model) -> None:
    """Takes over every weight of `start`; those of its vocabulary, word by word."""
    inherited = start.network.state_dict()
    for name, weights in model.network.state_dict().items():
        if name.partition(".")[0] in ("words", "output"):
            old = start.vocabulary.words[: len(inherited[name])]
            new = model.vocabulary.ids
            rows = {
                row: new[word] for row, word in enumerate(old) if new.get(word, len(weights)) < len(weights)
            }
            weights[list(rows.values())] = inherited[name][list(rows)]
        else:
            weights.copy_(inherited[name])


def _numbers(text: str) -> list[float] | None:
    try:
        return [float(number) for number in text.split()]
    except ValueError:
        return None

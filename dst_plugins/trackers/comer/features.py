"""The frozen encoder's embeddings: contextual ones for utterances, static ones for the vocabulary."""

import re
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from dst_plugins.encoders.encoder import Encoder, padded
from dst_plugins.trackers.comer.vocabulary import Vocabulary

_CACHE_BYTES = 2 << 30


class Features(nn.Module):
    def __init__(self, encoder: Encoder, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.encoder = encoder.requires_grad_(False)
        self.static = nn.Parameter(torch.zeros(vocabulary.size, encoder.width), requires_grad=False)
        self._cache: dict[bytes, Tensor] = {}
        self._cached_bytes = 0

    @torch.no_grad()
    def embed_vocabulary(self, vocabulary: Vocabulary) -> None:
        """Feeds each token to the encoder; a name gets the mean of its words' vectors."""
        tokens = torch.arange(vocabulary.tokenizer.size)[:, None].split(1024)
        vectors = torch.cat([self.encoder.run({"input_ids": ids}, all_layers=True)[:, 0] for ids in tokens])
        words = (re.sub(r"[._]", " ", name).strip() or "general" for name in vocabulary.extra)
        names = [vectors[vocabulary.tokenizer(name).ids or [vocabulary.start]].mean(0) for name in words]
        table = torch.cat([vectors, torch.stack(names)]) - vectors.mean(0)
        self.static.copy_(functional.layer_norm(table, table.shape[1:]))

    @torch.no_grad()
    def forward(self, ids: Tensor, lengths: Sequence[int]) -> Tensor:
        """Training on the CPU computes an utterance's features once. A GPU is faster than that look-up."""
        if ids.is_cuda or not self.training:
            return self._compute(ids, lengths)
        rows = [row[:length] for row, length in zip(ids.numpy(), lengths, strict=True)]
        keys = [row.tobytes() for row in rows]
        new = {key: row for key, row in zip(keys, rows, strict=True) if key not in self._cache}
        found = {}
        if new:
            computed = self._compute(padded(list(new.values())), [len(row) for row in new.values()])
            found = {
                key: states[: len(row)].half()
                for (key, row), states in zip(new.items(), computed, strict=True)
            }
        if self._cached_bytes < _CACHE_BYTES:
            self._cache |= found
            self._cached_bytes += sum(states.nbytes for states in found.values())
        features = [found[key] if key in found else self._cache[key] for key in keys]
        return nn.utils.rnn.pad_sequence(features, batch_first=True).float()

    def _compute(self, ids: Tensor, lengths: Sequence[int]) -> Tensor:
        states = self.encoder(ids, lengths, all_layers=True)
        return functional.layer_norm(states, states.shape[-1:])

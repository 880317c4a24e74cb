"""COMER's network, and its loss over the levels of a state."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from dst_plugins.encoders.encoder import Encoder
from dst_plugins.trackers.comer.features import Features
from dst_plugins.trackers.comer.inputs import SOURCES
from dst_plugins.trackers.comer.layers import NEVER, BiLstm, Decoder, LstmState, Memory
from dst_plugins.trackers.comer.settings import Settings
from dst_plugins.trackers.comer.vocabulary import Vocabulary


class Steps(NamedTuple):
    """Each is indexed by row, then step."""

    hidden: Tensor
    log_odds: Tensor  # of each candidate
    attention: Tensor
    state: LstmState


class Network(nn.Module):
    generated: Tensor

    def __init__(self, settings: Settings, encoder: Encoder, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.settings, self.vocabulary = settings, vocabulary
        self.register_buffer("generated", torch.tensor(vocabulary.generated), persistent=False)
        encoders = 1 if settings.share_parameters else len(SOURCES)
        self.encoders = nn.ModuleList(BiLstm(settings, encoder.width) for _ in range(encoders))
        self.decoder = Decoder(settings, encoder.width)
        self.dropout = nn.Dropout(settings.dropout)
        self.projection = nn.Linear(settings.width, encoder.width)
        self.pointer = _Pointer(settings.width) if settings.copying else None
        for name, weights in self.named_parameters():
            if "bias" in name:
                nn.init.zeros_(weights)
            else:
                nn.init.kaiming_uniform_(weights, nonlinearity="relu" if "relation" in name else "linear")
        self.output = nn.Parameter(torch.zeros(len(self.generated), encoder.width), settings.train_output)
        self.features = Features(encoder, vocabulary)

    @torch.no_grad()
    def embed_vocabulary(self) -> None:
        self.features.embed_vocabulary(self.vocabulary)
        self.output.copy_(self.features.static[self.generated] / self.output.shape[1] ** 0.5)

    def remember(self, batch: dict[str, Any]) -> Memory:
        states, summaries = [], []
        for index, source in enumerate(SOURCES):
            ids = batch[source]
            embedded = (
                self.features.static[ids]
                if source == "belief"
                else self.features(ids, batch[f"{source} lengths"])
            )
            encoded, summary = self.encoders[index % len(self.encoders)](embedded, ids)
            states.append(encoded)
            summaries.append(summary)
        ids = [batch[source] for source in SOURCES]
        return Memory(
            torch.cat(ids, 1), torch.cat(states, 1), torch.stack(summaries).mean(0), [i.shape[1] for i in ids]
        )

    def step(
        self, previous: Tensor, condition: Tensor, memory: Memory, state: LstmState | None = None
    ) -> Steps:
        """Decodes one step for each column of `previous` tokens."""
        condition = condition[:, None]
        if self.pointer:
            places = (previous[..., None] == memory.ids[:, None]).to(memory.states.dtype)
            condition = condition + self.pointer.read(places, memory)
        hidden, attention, state = self.decoder(self.features.static[previous], condition, memory, state)
        dropped = self.dropout(hidden)
        logits = self.projection(dropped) @ self.output.T
        if self.pointer:
            logits = torch.cat([logits, self.pointer(dropped, places, memory)], -1)
        return Steps(hidden, logits.float().log_softmax(-1), attention, state)

    def candidates(self, memory: Memory) -> Tensor:
        """The token that each column of a row's odds stands for."""
        generated = self.generated.expand(len(memory.ids), -1)
        return torch.cat([generated, memory.ids], 1) if self.pointer else generated

    def forward(self, batch: dict[str, Any]) -> dict[str, Tensor]:
        encoded = self.remember(batch)
        hidden = encoded.states.new_zeros(1, 1, self.settings.width)  # the first level's condition
        losses = []
        for level in batch["levels"]:
            memory, targets = encoded.rows(level["turns"]), level["tokens"][:, 1:]
            steps = self.step(level["tokens"][:, :-1], hidden[level["rows"], level["positions"]], memory)
            right = (self.candidates(memory)[:, None] == targets[..., None]) & (targets >= 0)[..., None]
            loss = _surprise(steps.log_odds, right)
            if self.pointer:  # or copying takes all the credit, and "inexpensive" never comes to mean "cheap"
                own = len(self.generated)
                loss = loss + _surprise(steps.log_odds[..., :own].log_softmax(-1), right[..., :own])
            losses.append(loss)
            hidden = steps.hidden
        names = ["domains", "slots", "values"][-self.vocabulary.depth - 1 :]
        shown = {name: loss.detach() / len(encoded.ids) for name, loss in zip(names, losses, strict=False)}
        return {"loss": torch.stack(losses).sum(), **shown}


def _surprise(log_odds: Tensor, right: Tensor) -> Tensor:
    """Summed over the steps at which some candidate is right."""
    return -(log_odds.masked_fill(~right, NEVER).logsumexp(-1) * right.any(-1)).sum()


class _Pointer(nn.Module):
    """Scores the sources' tokens for copying. `places` marks where the previous token stands among them."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.reader, self.query, self.onward = (
            nn.Linear(width, width),
            nn.Linear(width, width),
            nn.Linear(width, 1),
        )

    def read(self, places: Tensor, memory: Memory) -> Tensor:
        return self.reader(places / places.sum(-1, keepdim=True).clamp_min(1) @ memory.states)

    def forward(self, hidden: Tensor, places: Tensor, memory: Memory) -> Tensor:
        logits = self.query(hidden) @ memory.states.mT + self.onward(hidden) * places.roll(1, -1)
        return logits.masked_fill(memory.ids[:, None] < 0, NEVER)

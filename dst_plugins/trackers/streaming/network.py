"""The torch modules. The graphs that ONNX Runtime serves are exported from them."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dst_plugins.trackers.streaming.layout import FIRST_HELD, MASKED, WINDOW_EXCHANGES, Kind, Operation, Shape
from dst_plugins.trackers.streaming.text import CAN_END, CAN_START, CAPITAL, USER

_PROBES = 4  # a slot's name, description, allowed values and current value
_VALUES_PROBE = 2
_SHARPNESS = 6  # of the match between an allowed value and a word
_COPY_SCALE = 0.125
_REGIONS = 3  # the user's new words, the system's, and earlier exchanges


class Attention(nn.Module):
    """A module of its own so that the export can swap in ONNX Runtime's fused operator."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> Tensor:
        q, k, v = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in (queries, keys, values))
        if bias is not None and q.is_cpu and q.dtype == torch.bfloat16:  # fused, this is 3 times slower
            mixed = _attend_in_steps(q, k, v, bias)
        else:
            mixed = F.scaled_dot_product_attention(q, k, v, bias)
        return mixed.transpose(1, 2).flatten(2)


class EncoderLayer(nn.Module):
    """BERT's."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.width = width = shape.encoder_width
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, shape.encoder_inner), nn.Linear(shape.encoder_inner, width)
        self.mix_norm, self.down_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)
        self.attention = Attention(shape.encoder_heads)
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden: Tensor, mask: Tensor | None) -> Tensor:
        attended = self.attention(*self.qkv(hidden).split(self.width, -1), mask)
        hidden = self.mix_norm(hidden + self.dropout(self.mix(attended)))
        return self.down_norm(hidden + self.dropout(self.down(F.gelu(self.up(hidden)))))


class Encoder(nn.Module):
    """From tokens to their memory: all that the reader will ever need of them."""

    probe_axes: Tensor
    probe_centre: Tensor

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.last_position = shape.positions - 1
        self.words = nn.Embedding(shape.vocabulary, shape.encoder_width).requires_grad_(False)
        self.positions = nn.Embedding(shape.positions, shape.encoder_width)
        self.marks = nn.Embedding(4, shape.encoder_width)  # the flags USER and GLUED
        self.capital = nn.Parameter(torch.zeros(shape.encoder_width)) if shape.cased else None
        self.norm = nn.LayerNorm(shape.encoder_width, 1e-12)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(EncoderLayer(shape, dropout) for _ in range(shape.encoder_layers))
        self.memory = nn.Linear(shape.encoder_width, 3 * shape.reader_width)
        self.register_buffer("probe_axes", torch.zeros(shape.encoder_width, shape.probe_width))
        self.register_buffer("probe_centre", torch.zeros(shape.encoder_width))

    def forward(self, ids: Tensor, flags: Tensor, positions: Tensor, texts: Tensor | None = None) -> Tensor:
        """All are [row, token]. Where texts share a row, `texts` says whose each token is."""
        words = self.words(ids)
        hidden = words + self.positions(positions.clamp(max=self.last_position)) + self.marks(flags % 4)
        if self.capital is not None:
            hidden = hidden + (flags >= CAPITAL)[..., None] * self.capital
        hidden = self.dropout(self.norm(hidden))
        mask = None if texts is None else texts[:, None, :, None] == texts[:, None, None, :]
        for layer in self.layers:
            hidden = layer(hidden, mask)
        memory = self.memory(hidden)
        word_vectors = F.normalize((words - self.probe_centre) @ self.probe_axes, dim=-1, eps=1e-4)
        marks = torch.stack([flags % (2 * flag) >= flag for flag in (USER, CAN_START, CAN_END)], -1)
        return torch.cat([memory, word_vectors.to(memory.dtype), marks.to(memory.dtype)], -1)


class ReaderLayer(nn.Module):
    """Each slot looks at the window, then at the other slots."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.width = width = shape.reader_width
        self.look_norm, self.peer_norm, self.up_norm = (nn.LayerNorm(width) for _ in range(3))
        self.query, self.look_mix = nn.Linear(width, width), nn.Linear(width, width)
        self.qkv, self.peer_mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, shape.reader_inner), nn.Linear(shape.reader_inner, width)
        self.attention = Attention(shape.reader_heads)
        self.dropout = nn.Dropout(dropout)

    def forward(
        self, slots: Tensor, own_keys: Tensor, keys: Tensor, values: Tensor, bias: Tensor, peer_bias: Tensor
    ) -> Tensor:
        # A slot's own key is in its query, so that it starts by looking at words of like meaning.
        seen = self.attention(self.query(self.look_norm(slots)) + own_keys, keys, values, bias)
        slots = slots + self.dropout(self.look_mix(seen))
        heard = self.attention(*self.qkv(self.peer_norm(slots)).split(self.width, -1), peer_bias)
        slots = slots + self.dropout(self.peer_mix(heard))
        return slots + self.dropout(self.down(F.gelu(self.up(self.up_norm(slots)))))


class Reader(nn.Module):
    """Decides every slot of a turn at once. No weight belongs to a particular slot."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        width, heads, probe = shape.reader_width, shape.reader_heads, shape.probe_width
        self.width, self.heads, self.probe_width = width, heads, probe
        self.ages = nn.Embedding(WINDOW_EXCHANGES + 1, 3 * width)
        self.kinds, self.statuses = nn.Embedding(len(Kind), width), nn.Embedding(FIRST_HELD + 1, width)
        self.meaning, self.exchange = nn.Linear(2 * width, width), nn.Linear(width, width)
        self.holding, self.matching = nn.Linear(probe, width), nn.Linear(2 * _PROBES * _REGIONS, width)
        self.layers = nn.ModuleList(ReaderLayer(shape, dropout) for _ in range(shape.reader_layers))
        self.norm = nn.LayerNorm(width)
        self.pointer = nn.Linear(width, 2 * width)
        self.copier = nn.Linear(width, 2 * shape.copy_width) if shape.copy_width else None
        self.copy_width = shape.copy_width
        self.verdict = nn.Linear(2 * width, 2 * width)
        self.decision = nn.Linear(width, len(Operation) + 1)  # and whether the user asks about the slot

        # A row for each head, then for a span's start and its end. The last heads see the past unfaded.
        slopes = torch.cat([8 * 0.5 ** torch.arange(heads - 2.0), torch.tensor([0, 0, 0.5, 0])])
        fading = -slopes * torch.arange(WINDOW_EXCHANGES + 1.0).log1p()[:, None]
        fading[WINDOW_EXCHANGES] = MASKED
        self.fading = nn.Embedding.from_pretrained(fading)
        gains = torch.cat([torch.eye(_PROBES).repeat(heads, 1)[:heads], torch.zeros(2, _PROBES)])
        gains[heads, _VALUES_PROBE] = 1
        self.match_gains = nn.Parameter(gains)
        self.domain_gains = nn.Parameter(torch.linspace(0, 1, heads)[:, None, None])
        self.choice_gains = nn.Parameter(torch.ones(2))
        for embedding in (self.ages, self.kinds, self.statuses):
            nn.init.normal_(embedding.weight, std=0.2)
        with torch.no_grad():
            self.decision.bias[Operation.KEEP], self.decision.bias[-1] = 4, -4

    def forward(
        self,
        memory: Tensor,  # [turn, token, memory], newest exchange first
        ages: Tensor,  # [turn, token]
        held: Tensor,  # [turn, slot], rows of `held_probes`
        held_probes: Tensor,  # [value, probe]
        meanings: Tensor,  # [turn or 1, slot, meaning]
        probes: Tensor,  # [turn or 1, 3, slot, probe]
        kinds: Tensor,  # [turn or 1, slot]
        domains: Tensor,  # [turn or 1, slot]
        choice_meanings: Tensor,  # [turn or 1, choice, meaning]
        choice_probes: Tensor,  # [turn or 1, choice, probe]
        owners: Tensor,  # [turn or 1, choice], the slot of each
    ) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
        """Each slot's operation and span start as log probabilities, and the other answers as logits.

        They are: operations, requests, starts, ends and choices. An end's logit is that of stopping at its
        token, for a span that has come so far, so a span never runs from one mention on to the next.
        """
        width, half, turns = self.width, self.width // 2, memory.shape[0]
        dtype = memory.dtype
        vectors, words, marks = memory.split([3 * width, self.probe_width, 3], -1)
        age_marks = (ages[..., None] == torch.arange(WINDOW_EXCHANGES + 1, device=ages.device)).to(dtype)
        vectors = vectors + age_marks @ self.ages.weight  # a lookup's gradient is slow for so few rows
        keys, values, start_keys, end_keys = vectors.split([width, width, half, half], -1)
        words = words.detach().transpose(1, 2).contiguous()
        by_user, can_start, can_end = marks.detach().transpose(1, 2).split(1, 1)

        holding = F.embedding(held, held_probes)
        probes = torch.cat([probes.expand(turns, -1, -1, -1), holding[:, None]], 1)
        matches = probes.flatten(1, 2) @ words  # [turn, probe × slot, token]
        gains = (4 * self.match_gains).to(dtype).expand(turns, -1, -1)
        biases = gains.bmm(matches.reshape(turns, _PROBES, -1)).reshape(
            turns, -1, held.shape[1], ages.shape[1]
        )
        biases = biases + self.fading(ages).to(dtype).transpose(1, 2).contiguous()[:, :, None]
        bias, start_bias, end_bias = biases.split([self.heads, 1, 1], 1)
        same_domain = (domains[:, None, :, None] == domains[:, None, None, :]).to(dtype)
        absent = MASKED * (kinds == int(Kind.PADDING)).to(dtype)
        peer_bias = ((4 * self.domain_gains).to(dtype) * same_domain + absent[:, None, None]).expand(
            turns, -1, -1, -1
        )

        slots = self.meaning(meanings) + self.kinds(kinds) + self.exchange(values[:, :1])
        slots = slots + self.statuses(held.clamp(max=FIRST_HELD)) + self.holding(4 * holding)
        slots = slots + self.matching(4 * self._best_matches(matches, ages, by_user, absent))
        for layer in self.layers:
            slots = layer(slots, meanings[..., :width], keys, values, bias, peer_bias)
        slots = self.norm(slots)

        start_query, end_query, wanted = self.pointer(slots).split([half, half, width], -1)
        if self.copier is not None:  # a slot is drawn to the words of another's value, or kept from them
            taking, giving = self.copier(slots).split(self.copy_width, -1)
            held_words = matches[:, -held.shape[1] :].relu()
            start_bias = start_bias + (_COPY_SCALE * taking @ (giving.transpose(1, 2) @ held_words))[:, None]
        starts = _point(start_query, start_keys, half, start_bias, can_start).log_softmax(-1)
        ends = _point(end_query, end_keys, half, end_bias, can_end)

        # The decision and the choice of value are made in view of the words pointed at.
        pointed = starts.exp().to(dtype)
        said = pointed @ values
        verdict, sense = self.verdict(torch.cat([slots.to(dtype), said], -1)).split(width, -1)
        operations, requests = self.decision(slots + F.gelu(verdict)).float().split([len(Operation), 1], -1)

        # A choice scores by its likeness to what the slot wants, and by the pointer's mass on its words.
        wanted = (wanted + sense + self.choice_gains[0] * said) * width**-0.5
        likeness = (_of_owner(wanted, owners) * choice_meanings[..., width:]).sum(-1).float()
        spelt = _of_owner(pointed, owners) * (_SHARPNESS * (choice_probes @ words)).exp()
        choices = likeness + self.choice_gains[1] * (spelt.float().sum(-1).log() - _SHARPNESS / 2)
        return operations.log_softmax(-1), requests[..., 0], starts, ends, choices

    @staticmethod
    def _best_matches(matches: Tensor, ages: Tensor, by_user: Tensor, absent: Tensor) -> Tensor:
        """How well each probe matches each region of the window, and how that compares with other slots."""
        new = (ages == 0).to(matches.dtype)[:, None]
        old = (ages < WINDOW_EXCHANGES).to(matches.dtype)[:, None] - new
        regions = new * by_user, new * (1 - by_user), old
        best = torch.cat([(matches * region).amax(-1).relu() for region in regions], 1)
        best = best.reshape(ages.shape[0], _REGIONS * _PROBES, -1)
        return torch.cat([best, best - (best + absent[:, None]).amax(-1, keepdim=True)], 1).transpose(1, 2)


class Network(nn.Module):
    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = Encoder(shape, dropout)
        self.reader = Reader(shape, dropout)


def _attend_in_steps(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    if bias.dtype == torch.bool:
        bias = MASKED * ~bias
    scores = (queries * queries.shape[-1] ** -0.5) @ keys.contiguous().transpose(2, 3)
    return scores.add_(bias.to(scores.dtype)).softmax(-1) @ values


def _point(queries: Tensor, keys: Tensor, width: int, bias: Tensor, allowed: Tensor) -> Tensor:
    return ((queries * width**-0.5) @ keys.transpose(1, 2) + (bias[:, 0] + MASKED * (1 - allowed))).float()


def _of_owner(by_slot: Tensor, owners: Tensor) -> Tensor:
    """For each choice, its slot's row."""
    first_rows = torch.arange(by_slot.shape[0], device=owners.device)[:, None] * by_slot.shape[1]
    return F.embedding(first_rows + owners, by_slot.flatten(0, 1))

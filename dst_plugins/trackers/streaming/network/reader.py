"""The reader, which sets a schema and its state against a window of encoded exchanges."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from dst_plugins.trackers.streaming.layout import FIRST_HELD, MASKED, WINDOW_EXCHANGES, Kind, Operation, Shape
from dst_plugins.trackers.streaming.network.attention import Attention, by_head

_PROBES = 4  # a slot's name, description, allowed values and current value
_VALUES_PROBE = 2
_SHARPNESS = 6  # of the match between an allowed value and a word
_COPY_SCALE = 0.125
_HELD_URGENCY = 2  # a filled slot is shortlisted sooner, as the others may need to hear of it
_REGIONS = 3  # the user's new words, the system's, and earlier exchanges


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
        self.shortlist = shape.shortlist
        if shape.shortlist:
            self.urgency, self.passed_over = nn.Linear(width, 1), nn.Parameter(torch.zeros(width))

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
    ) -> tuple[Tensor, ...]:
        """Each slot's operation and span start as log probabilities, and the other answers as logits.

        They are: operations, requests, starts, ends and choices. An end's logit is that of stopping at its
        token, for a span that has come so far, so a span never runs from one mention on to the next.
        In training, a reader with a shortlist adds the urgencies by which it was drawn up.
        """
        width, half, turns, dtype = self.width, self.width // 2, len(memory), memory.dtype
        *vectors, words, marks = memory.split([width, width, half, half, self.probe_width, 3], -1)
        aged = zip(vectors, self.ages.weight.split([width, width, half, half], -1), strict=True)
        keys, values, start_keys, end_keys = (
            part + self._look_up(ages, rows).to(dtype) for part, rows in aged
        )
        window = by_head(keys, self.heads).contiguous(), by_head(values, self.heads).contiguous()
        words = words.detach().transpose(1, 2).contiguous()
        by_user, can_start, can_end = marks.detach().transpose(1, 2).split(1, 1)

        holding = F.embedding(held, held_probes)
        probes = torch.cat([_for_each(turns, probes), holding[:, None]], 1)
        matches = probes.flatten(1, 2) @ words  # [turn, probe × slot, token]
        gains = _for_each(turns, 4 * self.match_gains[None]).to(dtype)
        biases = gains.bmm(matches.reshape(turns, _PROBES, -1)).reshape(
            turns, self.heads + 2, -1, ages.shape[1]
        )
        biases = biases + self.fading(ages).to(dtype).transpose(1, 2).contiguous()[:, :, None]
        bias, start_bias, end_bias = biases.split([self.heads, 1, 1], 1)
        absent = MASKED * (kinds == int(Kind.PADDING)).to(dtype)

        slots = self.meaning(meanings) + self.kinds(kinds) + self.exchange(values[:, :1])
        slots = slots + self.statuses(held.clamp(max=FIRST_HELD)) + self.holding(4 * holding)
        slots = slots + self.matching(4 * self._best_matches(matches, ages, by_user, absent))
        own_keys, domains, absent = (_for_each(turns, x) for x in (meanings[..., :width], domains, absent))
        peer_bias = self._peer_bias(domains, absent)
        for layer in self.layers[:1] if self.shortlist else self.layers:
            slots = layer(slots, own_keys, *window, bias, peer_bias)
        urgencies = []
        if self.shortlist:
            urgency = self.urgency(self.norm(slots))[..., 0].float()
            order = (urgency + _HELD_URGENCY * held.clamp(max=1) + absent).argsort(dim=1, descending=True)
            slots = self._read_shortlist(order, slots, own_keys, *window, bias, domains, absent)
            urgencies = [urgency] if self.training else []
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
        likeness = (_pick(wanted, owners) * choice_meanings[..., width:]).sum(-1).float()
        spelt = _pick(pointed, owners) * (_SHARPNESS * (choice_probes @ words)).exp()
        choices = likeness + self.choice_gains[1] * (spelt.float().sum(-1).log() - _SHARPNESS / 2)
        return operations.log_softmax(-1), requests[..., 0], starts, ends, choices, *urgencies

    def _read_shortlist(
        self,
        order: Tensor,
        slots: Tensor,
        own_keys: Tensor,
        keys: Tensor,
        values: Tensor,
        bias: Tensor,
        domains: Tensor,
        absent: Tensor,
    ) -> Tensor:
        """The first slots in `order` go through the later layers. The rest are decided as they stand."""
        size = (torch.tensor(0) + order.shape[1] // 5).clamp(min=self.shortlist)  # a tensor, to be exported
        listed = order[:, :size]
        own_keys, bias = _pick(own_keys, listed), _pick(bias, listed)
        peer_bias = self._peer_bias(domains.gather(1, listed), absent.gather(1, listed))
        read, rest = _pick(slots, listed), _pick(slots, order[:, size:])
        for layer in self.layers[1:]:
            read = layer(read, own_keys, keys, values, bias, peer_bias)
        return _pick(torch.cat([read, rest + self.passed_over], 1), order.argsort(dim=1))

    def _look_up(self, ages: Tensor, rows: Tensor) -> Tensor:
        if not self.training:
            return F.embedding(ages, rows)
        return F.one_hot(ages, len(rows)).to(rows.dtype) @ rows  # a lookup's gradient is slow for so few rows

    def _peer_bias(self, domains: Tensor, absent: Tensor) -> Tensor:
        same_domain = (domains[:, None, :, None] == domains[:, None, None, :]).to(absent.dtype)
        return (4 * self.domain_gains).to(absent.dtype) * same_domain + absent[:, None, None]

    @staticmethod
    def _best_matches(matches: Tensor, ages: Tensor, by_user: Tensor, absent: Tensor) -> Tensor:
        """How well each probe matches each region of the window, and how that compares with other slots."""
        new = (ages == 0).to(matches.dtype)[:, None]
        old = (ages < WINDOW_EXCHANGES).to(matches.dtype)[:, None] - new
        regions = new * by_user, new * (1 - by_user), old
        best = torch.cat([(matches * region).amax(-1).relu() for region in regions], 1)
        best = best.reshape(len(ages), _REGIONS * _PROBES, -1)
        return torch.cat([best, best - (best + absent[:, None]).amax(-1, keepdim=True)], 1).transpose(1, 2)


def _point(queries: Tensor, keys: Tensor, width: int, bias: Tensor, allowed: Tensor) -> Tensor:
    return ((queries * width**-0.5) @ keys.transpose(1, 2) + (bias[:, 0] + MASKED * (1 - allowed))).float()


def _for_each(turns: int, given: Tensor) -> Tensor:
    """What is given for each turn, or once for all."""
    return given if len(given) == turns else given.expand(turns, *given.shape[1:])


def _pick(by_slot: Tensor, slots: Tensor) -> Tensor:
    """For each turn, the rows of the given slots, from [turn, slot, any] or [turn, head, slot, any]."""
    if len(by_slot) == 1:  # as exported, in one operator
        return by_slot.index_select(-2, slots[0])
    tables = by_slot.shape[:-2]
    first_rows = torch.arange(tables.numel(), device=slots.device).view(*tables, 1) * by_slot.shape[-2]
    return F.embedding(first_rows + (slots if len(tables) == 1 else slots[:, None]), by_slot.flatten(0, -2))

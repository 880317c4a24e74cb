"""Any number of labelled dialogues, each made when it is asked for."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import overload

from dst_plugins.core.dialogue import Dialogue
from dst_plugins.core.errors import InputError
from dst_plugins.generation.casting import cast_exactly, cast_freely
from dst_plugins.generation.form import Form
from dst_plugins.generation.kinds import KINDS
from dst_plugins.generation.phrasebook import pick
from dst_plugins.generation.plot import converse


class GeneratedDialogues(Sequence[Dialogue]):
    """Dialogue `i` depends on the forms, the seed and `i` alone, and carries its own schema.

    Without `vary_schema`, that is exactly the schema of one of the forms.
    """

    def __init__(
        self, forms: Sequence[Form], size: int, seed: int | str = 0, vary_schema: bool = True
    ) -> None:
        if not forms or not all(form.fields for form in forms):
            raise InputError("generating dialogues needs at least one form, and a slot in each")
        for field in (field for form in forms for field in form.fields):
            if field.kind and field.kind not in KINDS:
                raise InputError(f"slot {field.slot.name!r}: no kind {field.kind!r} ({', '.join(KINDS)})")
        self.forms, self.size, self.seed, self.vary_schema = list(forms), size, seed, vary_schema
        # A form with more sentences of its own bears more repeating.
        self._cumulative = list(
            accumulate(len(form.fields) + 3 * min(len(form.several), 15) for form in forms)
        )
        self._groups: dict[str, list[Form]] = defaultdict(list)
        for form in forms:
            self._groups[form.group].append(form)

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Dialogue: ...
    @overload
    def __getitem__(self, index: slice) -> list[Dialogue]: ...
    def __getitem__(self, index: int | slice) -> Dialogue | list[Dialogue]:
        chosen = range(self.size)[index]
        return self._generate(chosen) if isinstance(chosen, int) else [self._generate(i) for i in chosen]

    def _generate(self, index: int) -> Dialogue:
        name = f"generated/{self.seed}/{index}"
        rng = Random(name)
        form = rng.choices(self.forms, cum_weights=self._cumulative)[0]
        schema, tasks = (
            cast_freely(self._company(form, rng), rng) if self.vary_schema else cast_exactly(form, rng)
        )
        return Dialogue(name, converse(tasks, rng), schema)

    def _company(self, form: Form, rng: Random) -> list[Form]:
        """`form`, now and then with one or two others that the same bot serves."""
        count = 0 if rng.random() < 0.8 else pick([1, 1, 2], rng)
        others = [pick(pick([self._groups[form.group], self.forms], rng), rng) for _ in range(count)]
        return list({other.name: other for other in [form, *others]}.values())

"""Names, places and the like from Faker, drawn once: a call to Faker costs more than a whole turn."""

from collections.abc import Callable
from functools import cache
from typing import Any

from dst_plugins.core.errors import ModelError
from dst_plugins.core.registry import INSTALL_TORCH

_ENGLISH = ("en_US", "en_GB", "en_IE", "en_NZ", "en_IN")
_EUROPEAN = ("de_DE", "fr_FR", "es_ES", "pt_BR", "nl_NL", "sv_SE")
_LATIN_SCRIPT = (
    *_ENGLISH,
    *_EUROPEAN,
    *("es_MX", "cs_CZ", "da_DK", "fi_FI", "hu_HU", "ro_RO", "tr_TR", "id_ID", "sw", "tw_GH", "hr_HR"),
)

# name: locales, draws for each, and how to draw
_POOLS: dict[str, tuple[tuple[str, ...], int, Callable[[Any], str]]] = {
    "given": (_LATIN_SCRIPT, 250, lambda fake: fake.first_name()),
    "family": (_LATIN_SCRIPT, 250, lambda fake: fake.last_name()),
    "romanised_name": (("ja_JP", "zh_CN"), 150, lambda fake: fake.romanized_name()),
    "other_script_name": (("uk_UA", "el_GR", "ja_JP", "zh_CN"), 40, lambda fake: fake.name()),
    "real_town": (("en_US",), 3000, lambda fake: fake.location_on_land()[2]),
    "town": (_ENGLISH + _EUROPEAN, 150, lambda fake: fake.city()),
    "street": (_ENGLISH[:4], 400, lambda fake: fake.street_name()),
    "foreign_address": (_EUROPEAN, 80, lambda fake: fake.street_address()),
    "any_country": (("en_US",), 600, lambda fake: fake.country()),
    "state": (_ENGLISH[:3], 150, lambda fake: fake.administrative_unit()),
    "firm": (_ENGLISH[:2] + _EUROPEAN[:2], 150, lambda fake: fake.company()),
    "occupation": (("en_US",), 1200, lambda fake: fake.job()),
    "any_language": (("en_US",), 300, lambda fake: fake.language_name()),
    "word": (("en_US",), 1500, lambda fake: fake.word()),
}
POOLS = frozenset(_POOLS)


@cache
def pool(name: str) -> list[str]:
    locales, draws, draw = _POOLS[name]
    values = set()
    for fake in map(_faker, locales):
        fake.seed_instance(name)
        values |= {draw(fake).rstrip(". ") for _ in range(draws)}
    # Nobody types "Engineer, civil (contracting)".
    return sorted(value for value in values if value and not set(value) & set(",(|/\n") and len(value) < 36)


@cache
def _faker(locale: str) -> Any:
    try:
        from faker import Factory
    except ImportError:
        raise ModelError(f"generating dialogues needs Faker: {INSTALL_TORCH}") from None
    providers = ("person", "address", "company", "job", "geo", "lorem")
    return Factory.create(locale, [f"faker.providers.{name}" for name in providers], use_weighting=False)

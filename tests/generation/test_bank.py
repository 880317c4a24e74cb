import re
from random import Random

import pytest

from dst_plugins import InputError, Slot
from dst_plugins.generation import KINDS, guess_kind, load_bank
from dst_plugins.generation.kinds import draw_kind
from dst_plugins.generation.phrasebook import phrasebook

FORM = """\
table:
  several: "{several}"
  slots:
    area: {{values: {{inside: "", outside: terrace}}}}
    guests:
      {guests}
"""


def load(folder, several="{guests} [area=outside: in the sun]", guests='range: "1 8"'):
    (folder / "dining.yml").write_text(FORM.format(several=several, guests=guests))
    return load_bank(folder)


def test_a_folder_of_forms_is_read(tmp_path):
    (form,) = load(tmp_path)
    area, guests = form.fields
    assert (form.name, form.group) == ("table", "dining")
    assert area.slot == Slot("area", values=("inside", "outside"))
    assert area.synonyms == {"inside": (), "outside": ("terrace",)}
    assert (guests.slot.type, guests.range) == ("number", (1, 8))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"several": "{people}"}, "line 2: no slot of the form takes"),
        ({"several": "[area=roof: up top]"}, "line 2: no slot of the form takes"),
        ({"guests": "kind: emial"}, "line 5: .* did you mean 'email'"),
        ({"guests": 'range: "8"'}, "line 5: .* two rising numbers"),
        ({"guests": "about: people"}, "line 5: .* needs one of"),
        ({"guests": '{range: "1 8", says: "for two"}'}, "line 5: .* needs `{}`"),
        ({"guests": "rnage: 1 8"}, "line 6: unknown key 'rnage'"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, mistake, message):
    with pytest.raises(InputError, match=f"dining.yml, {message}"):
        load(tmp_path, **mistake)


def test_every_parenthesis_in_the_built_in_phrases_is_a_choice():
    phrases = [phrase for phrases in phrasebook().values() for phrase in phrases]
    for form in load_bank():
        phrases += [*form.openers, *form.several, *form.chatter]
        for field in form.fields:
            phrases += [*field.asks, *field.says, *field.offers, *field.yes, *field.no, *field.any]
    unescaped = [re.sub(r"\\.", "", phrase) for phrase in phrases]
    assert [p for p in unescaped if re.search(r"[()]", re.sub(r"\([^()]*/[^()]*\)", "", p))] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_gives_varied_clean_values(kind):
    pytest.importorskip("faker")
    rng = Random(0)
    values = {draw_kind(kind, rng) for _ in range(500)}
    assert len(values) > 12
    assert all(
        value == " ".join(value.split()) and not re.search(r"[{}|\\]|[.,]$", value) for value in values
    )


@pytest.mark.parametrize(
    ("name", "question", "kind"),
    [
        ("email_address", "", "email"),
        ("pickupDate", "", "date"),
        ("name", "", "full_name"),
        ("who", "What is your name?", "full_name"),
        ("order_id", "", "code"),
        ("phone_number", "", "phone"),
        ("phone_model", "Which model?", ""),
        ("stay", "How many nights from that date?", ""),
        ("product_name", "", ""),
    ],
)
def test_a_kind_is_guessed_from_name_and_question(name, question, kind):
    assert guess_kind(name, question) == kind

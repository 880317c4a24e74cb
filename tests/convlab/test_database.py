import pytest

from dst_convlab.database import Database
from dst_plugins import Slot

DATABASE = Database(
    {
        "hotel": [
            {"name": name} for name in ("the Grand", "rosa's b and b", "ivy", "mill house", "mill inn")
        ],
        "restaurant": [{"food": food} for food in ("indian", "north american", "seafood")],
        "taxi": {"colours": ["red"]},
    }
)


@pytest.mark.parametrize(
    ("slot", "said", "spelt"),
    [
        ("hotel.name", "grand", "the Grand"),
        ("hotel.name", "Rosas B & B", "rosa's b and b"),
        ("hotel.name", "the Ivy hotel", "ivy"),
        ("hotel.name", "Rosa's", "rosa's b and b"),
        ("hotel.name", "mil house", "mill house"),
        ("restaurant.food", "Sea food", "seafood"),
        ("restaurant.food", "Indian food", "indian"),
        ("taxi.leave at", "9:05 pm", "21:05"),
    ],
)
def test_values_take_the_databases_spelling(slot, said, spelt):
    assert DATABASE.spell(Slot(slot), said) == spelt


@pytest.mark.parametrize(
    ("slot", "said"),
    [
        ("hotel.name", "mill"),
        ("hotel.name", "the Ritz"),
        ("hotel.name", "dontcare"),
        ("hotel.name", "👍"),
        ("restaurant.food", "north indian"),
        ("restaurant.food", "north african"),
        ("taxi.leave at", "after lunch"),
        ("taxi.destination", "Grand"),
    ],
)
def test_an_unknown_or_ambiguous_value_is_not_swapped_for_another(slot, said):
    assert DATABASE.spell(Slot(slot), said) == said

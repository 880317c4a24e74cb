import json

import pytest
import yaml

TOWNS = ["Oslo", "Bern", "Riga", "Lima", "Graz", "Cork", "Nice", "Bonn"]


@pytest.fixture
def recipe_file(tmp_path, letter_encoder):
    """A tiny recipe, with its dialogues beside it."""
    schema = {"slots": {"town": {}, "seat": {"values": ["aisle", "window"]}}}
    dialogues = [
        {
            "id": f"{town}-{seat}",
            "schema": schema,
            "turns": [
                {"user": f"to {town} now", "state": {"town": town}},
                *[{"system": "Seat?", "user": seat, "state": {"town": town, "seat": seat}}] * (len(seat) - 4),
            ],
        }
        for town in TOWNS
        for seat in ("aisle", "window")
    ]
    data = tmp_path / "dialogues.jsonl"
    data.write_text("".join(json.dumps(dialogue) + "\n" for dialogue in dialogues))
    reader = {
        "reader_width": 32,
        "reader_layers": 1,
        "reader_heads": 2,
        "reader_inner": 32,
        "probe_width": 16,
    }
    recipe = {
        "tracker": "streaming",
        "data": [{"path": str(data), "swap_values": 0.5}],
        "model": {"encoder": str(letter_encoder), "encoder_rate": 1, **reader},
        "training": {"steps": 6, "batch_size": 4, "learning_rate": 0.005, "precision": "fp32"},
    }
    (tmp_path / "recipe.yml").write_text(yaml.safe_dump(recipe))
    return tmp_path / "recipe.yml"

import runpy
from pathlib import Path


def test_the_demo_ends_with_the_whole_order():
    demo = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "demo" / "demo.py"))
    assert demo["session"].state == {
        "wood": "birch",
        "bags": 6,
        "kindling": True,
        "address": "12 Alder Lane",
        "day": "Saturday",
        "name": "Ingrid McAllister",
    }

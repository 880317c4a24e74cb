"""What shows only in a real process: pipes, full disks, encodings and imports."""

import json
from pathlib import Path

import pytest

PAIRS = "--tracker pairs --schema schema.yml"
LINE = '{"turns": [{"user": "trip.city=東京"}]}\n'.encode()


def test_list_imports_nothing_heavy(spawn):
    _, imports = spawn("list", PYTHONPROFILEIMPORTTIME="1").communicate()
    modules = {line.rpartition("|")[2].strip() for line in imports.decode().splitlines()}
    assert "typer" in modules
    assert not modules & {"torch", "numpy", "onnxruntime", "tokenizers", "jinja2", "huggingface_hub", "rasa"}


def test_track_takes_standard_input_and_speaks_utf8_in_any_locale(spawn):
    process = spawn(f"track - {PAIRS}", PYTHONIOENCODING="ascii", PYTHONUTF8="0", LC_ALL="C")
    out, _ = process.communicate(LINE)
    assert json.loads(out)["turns"][0]["state"] == {"trip.city": "東京"}


@pytest.mark.parametrize("lines", [1, 5000])
def test_a_closed_pipe_ends_track_quietly(spawn, lines):
    Path("talk.jsonl").write_bytes(LINE * lines)
    with spawn(f"track talk.jsonl {PAIRS}") as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_closed_pipe_does_not_cost_the_report(spawn):
    with spawn(f"evaluate --data talk.jsonl {PAIRS} --report report.html") as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert Path("report.html").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["track talk.jsonl", "evaluate --data talk.jsonl"])
def test_a_full_disk_gets_one_line(spawn, command):
    with Path("/dev/full").open("wb") as full:
        process = spawn(f"{command} {PAIRS}", stdout=full)
    assert (process.communicate()[1], process.returncode) == (b"Error: No space left on device\n", 1)


def test_track_does_not_append_to_its_input(spawn):
    before = Path("talk.jsonl").read_bytes()
    with Path("talk.jsonl").open("ab") as same:
        _, error = spawn(f"track talk.jsonl {PAIRS}", stdout=same).communicate()
    assert b"both the input and the output" in error and Path("talk.jsonl").read_bytes() == before

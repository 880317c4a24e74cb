"""Runaway input is refused, and a long file is streamed, in a process that may not grow."""

import gzip
import json
import sys
from pathlib import Path

import pytest

from dst_plugins import limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on a process's memory")

TRACK = "track talk.jsonl --tracker pairs --schema schema.yml"
CAP = 200  # MB
MILLION = 1_000_000


def said(user):
    return '{"turns": [{"user": ' + user + "}]}\n"


def aliases():
    return "l0: &l0 x\n" + "".join(f"l{n}: &l{n} [{f'*l{n - 1}, ' * 9}]\n" for n in range(1, 30))


def refusal(spawn, command):
    process = spawn(command, megabytes=CAP)
    [line] = process.communicate()[1].decode().splitlines()
    assert process.returncode == 1
    return line


RUNAWAYS = {
    "message": ("talk.jsonl", lambda: said(f'"{"a " * 5 * MILLION}"'), limits.MESSAGE_CHARACTERS),
    "JSON nesting": ("talk.jsonl", lambda: said("[" * 10 * MILLION), limits.NESTING),
    "digits": ("talk.jsonl", lambda: said("9" * 10 * MILLION), limits.LABEL_CHARACTERS),
    "slots": ("schema.yml", lambda: f"slots: {[f's{n}' for n in range(50_000)]}", limits.SLOTS),
    "values": ("schema.yml", lambda: f"slots: {{a: {{values: {[*range(90_000)]}}}}}", limits.ALLOWED_VALUES),
    "entries": ("schema.yml", lambda: f"slots: [{'a,' * 19 * 10**5}]", limits.YAML_ENTRIES),
    "description": ("schema.yml", lambda: f"slots: {{a: {'x' * 3 * MILLION}}}", limits.LABEL_CHARACTERS),
    "YAML nesting": ("schema.yml", lambda: "[" * 3 * MILLION, limits.NESTING),
    "aliases": ("schema.yml", aliases, limits.YAML_ENTRIES),
}


@pytest.mark.parametrize(("name", "content", "limit"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_far_past_a_limit_the_refusal_gives_its_size(spawn, name, content, limit):
    Path(name).write_text(content())
    line = refusal(spawn, TRACK)
    assert name in line
    assert f"limit of {limit:,}" in line


def test_a_small_file_that_unpacks_to_a_gigabyte_is_refused(spawn):
    Path("talk.jsonl.gz").write_bytes(gzip.compress(b"a" * MILLION) * 1000)
    assert f"limit of {limits.LINE_CHARACTERS:,}" in refusal(spawn, TRACK.replace(".jsonl", ".jsonl.gz"))


def test_a_schema_without_an_end_is_refused(spawn):
    assert f"limit of {limits.YAML_BYTES:,}" in refusal(spawn, TRACK.replace("schema.yml", "/dev/zero"))


def test_track_streams_a_million_turns(spawn):
    """The cap leaves too little for even fifty bytes a turn."""
    with Path("talk.jsonl").open("w") as file:
        for number in range(MILLION // 10):
            turns = [{"user": f"trip.city=C{number}"}, *[{"user": "so"}] * 9]
            file.write(json.dumps({"turns": turns}) + "\n")
    with spawn(TRACK, megabytes=60) as process:
        tracked = sum(line.count(b'"C%d"' % number) for number, line in enumerate(process.stdout))
        assert process.stderr.read() == b""
    assert tracked == MILLION

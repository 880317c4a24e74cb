"""Tracks a conversation turn by turn, with a schema that the model has never seen."""

from pathlib import Path

import dst_plugins
from dst_plugins.data import read_dialogues

HERE = Path(__file__).parent

tracker = dst_plugins.load("streaming")
session = tracker.session(dst_plugins.Schema.load(HERE / "schema.yml"))

[dialogue] = read_dialogues(HERE / "conversation.jsonl")
for turn in dialogue.turns:
    if turn.system:
        print(f"bot:  {turn.system}")
    print(f"user: {turn.user}")
    tracked = session.update(turn.user, system=turn.system)
    for slot, value in tracked.changes.items():
        print(f"        {slot} = {value!r}  ({tracked.confidence[slot]:.0%})")
    for slot in tracked.requested:
        print(f"        asks for {slot}")

print(f"\nstate: {session.state}")

"""`dst-plugins chat`."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress

import dst_plugins
from dst_plugins import InputError, TrackedTurn, Value
from dst_plugins.cli import options
from dst_plugins.cli.terminal import complain, note, say

_BOT = "bot:"
_HELP = (
    f'Type what the user says. A line that starts with "{_BOT}" is the bot. /reset starts over, /quit leaves.'
)


def chat(
    schema: options.SchemaOption = None,
    tracker: options.TrackerOption = options.DEFAULT_TRACKER,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
) -> None:
    """Type a conversation and watch the state change."""
    given = options.resolve_schema(schema)
    model = dst_plugins.load(tracker, device, threads)
    session, system = model.session(given), ""
    note(f"Slots: {', '.join(slot.name for slot in session.schema.tracked)}")
    note(_HELP)
    for line in _lines():
        if line == "/quit":
            return
        if line == "/reset":
            session, system = model.session(given), ""
            say("  state: {}")
        elif line.lower().startswith(_BOT):
            system = f"{system} {line[len(_BOT) :].strip()}".strip()
        elif line:
            try:
                _show(session.update(line, system))
            except InputError as error:
                complain(str(error))
            system = ""


def _lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # gives `input` editing and history
    with suppress(EOFError):
        while True:
            yield input("> " if sys.stdin.isatty() else "").removeprefix("\ufeff").strip()


def _show(turn: TrackedTurn) -> None:
    for slot, value in turn.changes.items():
        change = f"- {slot}" if value is None else f"+ {slot} = {_literal(value)}"
        say(f"  {change}  ({turn.confidence[slot]:.0%})")
    for slot in turn.requested:
        say(f"  ? {slot}")
    say(f"  state: {_literal(turn.state)}")


def _literal(value: Value | dict[str, Value]) -> str:
    return json.dumps(value, ensure_ascii=False)

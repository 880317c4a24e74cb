"""The `dst-plugins` command: one module a subcommand, each importing what is heavy only when it runs."""

import logging
import os
import sys
from collections.abc import Sequence
from typing import Any

import typer

from dst_plugins import DstError
from dst_plugins.cli import bench, chat, convlab, evaluate, list_trackers, track, train
from dst_plugins.cli.terminal import complain

__all__ = ["app", "main"]

_UsageError: Any = typer.BadParameter.__base__  # click's, or that of the copy of click in newer typers
_INTERRUPTED = 130

app = typer.Typer(
    help="Dialogue state trackers behind one interface.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(list_trackers.list_trackers)
app.command()(track.track)
app.command()(chat.chat)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(bench.bench)
app.add_typer(convlab.app, name="convlab")


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. What the user can put right is reported in one line."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = app(arguments or ["--help"], prog_name="dst-plugins", standalone_mode=False)
        sys.stdout.flush()
        return status or 0
    except _UsageError as error:
        complain(f"{error.format_message()} (see --help)")
        return 2
    except DstError as error:
        complain(str(error))
    except MemoryError:
        complain("out of memory")
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except BrokenPipeError:
        pass  # the reader, such as `head`, has all that it wants
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
    _finish_output()
    return 1


def _finish_output() -> None:
    """Output that cannot be written is dropped now, or Python would report it again on exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

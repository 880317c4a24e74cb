"""`python -m dst_plugins.trackers.comer MODEL MESSAGE... > attention.html`"""

import sys
from typing import Annotated

import typer

import dst_plugins
from dst_plugins import Context, DstError, ModelError, Turn
from dst_plugins.trackers.comer.attention import attention_maps, draw
from dst_plugins.trackers.comer.tracker import Comer


def main(
    model: Annotated[str, typer.Argument(help="A trained COMER model.")],
    messages: Annotated[list[str], typer.Argument(help="User and system by turns, ending with the user.")],
) -> None:
    """Print an HTML page of COMER's attention at the last turn of a conversation."""
    try:
        tracker = dst_plugins.load(model)
        if not isinstance(tracker, Comer):
            raise ModelError(f"{model} is not a comer model")
        texts = [""] * (len(messages) % 2) + messages
        turns = [Turn(user, system) for system, user in zip(texts[::2], texts[1::2], strict=True)]
        session = tracker.session(turns=turns[:-1])
        page = draw(attention_maps(tracker, Context(session.schema, turns, session.state)))
    except DstError as error:
        sys.exit(f"Error: {error}")
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    typer.run(main)

"""The default tracker: it ships trained, and fills slots that it has never seen from their descriptions.

Each exchange is encoded once (`network.Encoder`). For every turn, a small `network.Reader` then asks one
question a slot of the last few exchanges: keep, clear or set, and to which words or allowed value.
"""

from pathlib import Path

from dst_plugins import RegisterTracker, hookimpl


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register(
        "streaming",
        f"{__name__}.tracker:StreamingTracker",
        summary="Small, fast and already trained; fills any schema from its descriptions",
        learner=f"{__name__}.training.learner:StreamingLearner",
        model=Path(__file__).with_name("model"),
        recipe="configs/streaming/finetune.yml",
        adapt_recipe="configs/streaming/adapt.yml",
    )

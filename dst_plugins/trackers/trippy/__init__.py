"""TripPy (Heck et al., 2020): a value is copied from the text, the system's offer or another slot."""

from dst_plugins import RegisterTracker, hookimpl


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register(
        "trippy",
        f"{__name__}.tracker:TripPy",
        summary="Slot gates and three copy mechanisms on a fine-tuned encoder",
        learner=f"{__name__}.learner:TripPyLearner",
        requires=("torch", "transformers"),
        recipe="configs/trippy/woz2-quick.yml",
        adapt_recipe="configs/trippy/adapt.yml",
    )

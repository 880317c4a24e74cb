"""The `pointer-generator` tracker, after Tuli and Agrawal's study of sequence models for state tracking."""

from dst_plugins import RegisterTracker, hookimpl

NAME = "pointer-generator"


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register(
        NAME,
        f"{__name__}.tracker:PointerGeneratorTracker",
        summary="An LSTM that writes the state, or a program, and copies words from the conversation",
        learner=f"{__name__}.tracker:PointerGeneratorLearner",
        requires=("torch", "transformers", "accelerate"),
        recipe=f"configs/{NAME}/woz2-quick.yml",
        adapt_recipe=f"configs/{NAME}/adapt.yml",
    )

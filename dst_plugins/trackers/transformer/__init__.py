"""The `transformer` tracker, after Tuli and Agrawal's study of sequence models for state tracking."""

from dst_plugins import RegisterTracker, hookimpl

NAME = "transformer"


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register(
        NAME,
        f"{__name__}.tracker:TransformerTracker",
        summary="An encoder-decoder Transformer that writes the state, or a program",
        learner=f"{__name__}.tracker:TransformerLearner",
        requires=("torch", "transformers", "accelerate"),
        recipe=f"configs/{NAME}/woz2-quick.yml",
        adapt_recipe=f"configs/{NAME}/adapt.yml",
    )

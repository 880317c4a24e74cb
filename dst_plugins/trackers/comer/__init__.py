"""COMER (Ren, Ni and McAuley, 2019): one decoder writes domains, then their slots, then their values."""

from dst_plugins import RegisterTracker, hookimpl


@hookimpl
def register_trackers(register: RegisterTracker) -> None:
    register(
        "comer",
        f"{__name__}.tracker:Comer",
        summary="Generates domains, slots and values in turn, over a frozen encoder",
        learner=f"{__name__}.learner:ComerLearner",
        requires=("torch", "transformers"),
        recipe="configs/comer/woz2-quick.yml",
        adapt_recipe="configs/comer/adapt.yml",
    )

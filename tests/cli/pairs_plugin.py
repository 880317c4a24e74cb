"""Two tiny trackers for the command line's tests."""

from dst_plugins import Prediction, Tracker, hookimpl


class Pairs(Tracker):
    """Reads `slot=value` out of both speakers' words. `slot=` withdraws, and `slot?` asks."""

    def predict(self, contexts):
        return [self.read(context.turns[-1], context.schema) for context in contexts]

    def read(self, turn, schema):
        words = f"{turn.system} {turn.user}".split()
        if "^C" in words:
            raise KeyboardInterrupt
        pairs = [word.split("=", 1) for word in words if "=" in word]
        changes = {slot: schema[slot].parse(value) for slot, value in pairs if slot in schema}
        return Prediction(
            changes, [word[:-1] for word in words if word.endswith("?") and word[:-1] in schema]
        )


class Silent(Tracker):
    def predict(self, contexts):
        return [Prediction() for _ in contexts]


@hookimpl
def register_trackers(register):
    register("pairs", Pairs, summary="[bold]plain[/bold]")
    register("silent", Silent)
    register("lacking", Silent, learner="absent_module:Learner", requires=["absent_module"], install="get it")

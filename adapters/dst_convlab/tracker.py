"""A ConvLab `DST` over any tracker."""

from copy import copy, deepcopy
from typing import Any

from convlab.dst import DST

from dst_convlab.history import USER_ROLES, Acts, read_turns
from dst_convlab.listener import Listener, TrackerSource
from dst_convlab.ontology import Ontology, OntologySource
from dst_plugins import InputError, State, Turn, Value, fold


class StateTracker(DST):
    """All that it knows of a conversation is in `state`, which ConvLab may copy, edit and replace."""

    def __init__(
        self,
        tracker: TrackerSource = "streaming",
        device: str = "auto",
        ontology: OntologySource = "multiwoz21",
        threads: int | None = None,
    ) -> None:
        self._ontology = Ontology.load(ontology)
        self.schema = self._ontology.schema
        self._listener = Listener(tracker, self.schema, device, threads)
        self.init_session()

    def init_session(self) -> None:
        self.state: dict[str, Any] = {
            "user_action": [],
            "system_action": [],
            "belief_state": self._ontology.empty_belief_state(),
            "booked": {},
            "request_state": {},
            "terminated": False,
            "history": [],
        }
        self.info_dict: dict[str, Any] = {"confidence": {}}
        self._last_heard: object = None  # the history's entry, to tell a repeated message from a new one

    def update(self, action: str | Acts | None = None) -> dict[str, Any]:
        """Tracks the user's new turn. `action` is its text, or an NLU's acts for it."""
        given = [] if isinstance(action, str) else _checked(action or [])
        history = self.state["history"]
        added = [] if self._is_in_history(action) else [["user", action or given]]
        entry = (added or history)[-1]
        if isinstance(entry[1], str):
            acts = self._hear(read_turns(history + added))
        else:
            acts = self._believe(given or _checked(entry[1]))
        history += added
        self._last_heard = entry
        found = [act[:3] for act in acts]
        self.state["user_action"] = acts + [act for act in given if act[:3] not in found]
        for intent, domain, slot, _ in self.state["user_action"]:
            if intent == "request":
                self.state["request_state"].setdefault(domain, {})[slot] = 0
        return self.state

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        if sys_utt:
            self.state["history"].append(["sys", sys_utt])
        return self.update(user_utt)

    def __deepcopy__(self, memo: dict[int, Any]) -> "StateTracker":
        """Shares the models."""
        twin = copy(self)
        twin.state, twin.info_dict, twin._last_heard = deepcopy(
            (self.state, self.info_dict, self._last_heard), memo
        )
        return twin

    def _is_in_history(self, action: str | Acts | None) -> bool:
        """ConvLab's agents write a turn into the history first; people who call `update` do not."""
        history = self.state["history"]
        if not history or history[-1] is self._last_heard or history[-1][0] not in USER_ROLES:
            return False
        return not isinstance(action, str) or history[-1][1] == action

    def _hear(self, turns: list[Turn]) -> Acts:
        """Updates the belief state from the new turn's text, and returns that turn as acts."""
        held = filled_slots(self.state)
        prediction = self._listener.hear(turns, held)
        values = {name: self._fill(name, value) for name, value in prediction.changes.items()}
        changes = {name: value for name, value in values.items() if value != held.get(name, "")}
        self.info_dict = {"confidence": {name: prediction.confidence.get(name, 1.0) for name in changes}}
        self._forget_outgrown_offers(changes, turns)
        filled = filled_slots(self.state)
        informs = [["inform", *name.split(".", 1), changes[name]] for name in changes if name in filled]
        return informs + [["request", *name.split(".", 1), ""] for name in prediction.requested]

    def _forget_outgrown_offers(self, changes: dict[str, str], turns: list[Turn]) -> None:
        """A place that only the system named gives way to a new wish that it does not meet.

        With both in the state, the lookup would find nothing.
        """
        for slot in (self.schema[name] for name in changes):
            beliefs = self.state["belief_state"][slot.domain]
            place = beliefs.get("name")
            if place and self._ontology.database.rules_out(place, slot, changes[slot.name]):
                offered = any(fold(place) in fold(turn.system) for turn in turns)
                if offered and not any(fold(place) in fold(turn.user) for turn in turns):
                    beliefs["name"] = ""

    def _believe(self, acts: Acts) -> Acts:
        """Updates the belief state from a turn that has acts and no text."""
        self.info_dict = {"confidence": {}}
        for intent, domain, slot, value in acts:
            if intent == "inform" and value and slot in self._ontology.state.get(domain, ()):
                self._fill(f"{domain}.{slot}", value)
        return acts

    def _fill(self, name: str, value: Value | None) -> str:
        slot = self.schema[name]
        text = "" if value is None else self._ontology.database.spell(slot, str(value))
        self.state["belief_state"][slot.domain][slot.short_name] = text
        return text


def filled_slots(state: dict[str, Any]) -> State:
    domains = state["belief_state"].items()
    return {f"{domain}.{slot}": value for domain, slots in domains for slot, value in slots.items() if value}


def _checked(acts: Any) -> Acts:
    if not isinstance(acts, list | tuple) or not all(
        isinstance(a, list | tuple) and len(a) == 4 for a in acts
    ):
        raise InputError("a turn must be text, or a list of [intent, domain, slot, value]")
    return [list(act) for act in acts]

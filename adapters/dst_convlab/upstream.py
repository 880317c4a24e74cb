"""Every workaround for ConvLab 3.0.2's own faults. They act in memory, and change none of its files."""

import os
import pickle
import random
from collections import Counter
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any
from unittest.mock import patch

import convlab.util
from convlab.policy import Policy
from convlab.util import unified_datasets_util

from dst_convlab import old_names
from dst_convlab.history import Acts
from dst_convlab.installation import MULTIWOZ, choose_data_folder, data_folder, own_data_folder
from dst_plugins import InputError

_builtin_open = open
_download = unified_datasets_util.download_unified_datasets
_import_names = convlab.util.relative_import_module_from_unified_datasets


def use_data(folder: str | PathLike[str] | None = None) -> None:
    """Makes ConvLab's MultiWOZ modules work on a folder like its `data/`. Call it before importing them."""
    goal_model = choose_data_folder(folder) / "multiwoz/goal/new_goal_model.pkl"
    unified_datasets_util.download_unified_datasets = _find_or_download
    convlab.util.relative_import_module_from_unified_datasets = _import_without_preprocess
    with patch("builtins.open", _open):  # it reads data while it is imported
        agenda = import_module("convlab.policy.rule.multiwoz.policy_agenda_multiwoz")
    for name in "util.multiwoz.dbquery", "dst.rule.multiwoz.dst", "dst.rule.multiwoz.dst_util":
        vars(import_module(f"convlab.{name}"))["open"] = _open

    goals = import_module("convlab.task.multiwoz.goal_generator")
    constructor = goals.GoalGenerator.__init__
    constructor.__defaults__ = (str(goal_model), *constructor.__defaults__[1:])
    vars(goals)["pickle"] = SimpleNamespace(load=_load_counters, dump=pickle.dump)
    # It samples from dict keys, which Python 3.11 refuses.
    sample = {"sample": lambda population, k: random.sample(list(population), k)}
    vars(agenda)["random"] = SimpleNamespace(**vars(random) | sample)


class RulePolicy(Policy):
    """ConvLab's rule-based system policy, which still expects ConvLab-2's state and acts, on today's."""

    def __init__(self) -> None:
        use_data()
        self._policy = import_module("convlab.policy.rule.multiwoz").RulePolicy(character="sys").policy

    def init_session(self) -> None:
        self._policy.init_session()

    def predict(self, state: dict[str, Any]) -> Acts:
        user_action = [old_names.old_act(*act) for act in state["user_action"]]
        belief_state = old_names.old_belief_state(state["belief_state"])
        old = {"user_action": user_action, "belief_state": belief_state, "request_state": {}}
        acts: Acts = []
        for intent, domain, slot, value in self._policy.predict(old):
            if domain == "Booking":
                domain = self._booked_domain(user_action, value)
                acts += [["book", domain, "", ""], ["inform", domain, "ref", value]]
                continue
            intent = "inform" if intent == "OfferBook" else intent.lower()  # or the dialogue loops
            acts.append([intent, *old_names.normalize_domain_slot_value(domain, slot, value)])
            if (domain, slot) == ("Taxi", "Car"):
                acts.append(["book", "taxi", "", ""])
        return acts

    def _booked_domain(self, user_action: Acts, reference: str) -> str:
        found = self._policy.kb_result
        domains = [domain for _, domain, slot, _ in user_action if slot in old_names.BOOKING_SLOTS]
        domains += found  # in a turn without acts, the policy books on a change of the state
        booked = (d for d in domains if found.get(d) and found[d][0].get("Ref") == reference)
        return next(booked, domains[0]).lower()


def _open(file: Any, *arguments: Any, **options: Any) -> IO[Any]:
    """ConvLab reads only the `data/` beside its package, and drops logs into the working directory."""
    if file in ("unknown_slot.log", "fuzzy_recognition.log"):
        file = os.devnull
    elif isinstance(file, str) and "data/multiwoz/" in file:
        path, own = Path(os.path.normpath(file)), own_data_folder()
        file = data_folder() / path.relative_to(own) if path.is_relative_to(own) else file
    return _builtin_open(file, *arguments, **options)


def _find_or_download(corpus: str, name: str, folder: str) -> str:
    path = data_folder() / "unified_datasets" / corpus / name
    return str(path) if path.exists() else _download(corpus, name, folder)


def _import_without_preprocess(corpus: str, file: str, names: str | list[str]) -> Any:
    """ConvLab would download and run MultiWOZ's `preprocess.py` for a few names."""
    wanted = [names] if isinstance(names, str) else names
    if (corpus, file) != (MULTIWOZ, "preprocess.py") or not all(hasattr(old_names, name) for name in wanted):
        return _import_names(corpus, file, names)
    found = [getattr(old_names, name) for name in wanted]
    return found[0] if isinstance(names, str) else found


class _CounterUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        if (module, name) != ("collections", "Counter"):
            raise pickle.UnpicklingError(f"it refers to {module}.{name}")
        return Counter


def _load_counters(file: IO[bytes]) -> Any:
    """The goal model is a pickle; nothing in it is allowed to run."""
    with file:
        try:
            return _CounterUnpickler(file).load()
        except (pickle.UnpicklingError, EOFError) as error:
            raise InputError(f"{file.name}: not ConvLab's goal model: {error}") from None

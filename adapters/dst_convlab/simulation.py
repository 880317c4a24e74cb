"""ConvLab's agenda-based user in conversation with its rule policy, judged by its own evaluator."""

import logging
import random
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from io import StringIO
from os import PathLike
from typing import Any

import numpy as np
from convlab.dialog_agent import BiSession, PipelineAgent
from convlab.dst import DST

from dst_convlab.history import Acts
from dst_convlab.outcomes import Outcome
from dst_convlab.tracker import filled_slots
from dst_convlab.upstream import RulePolicy, use_data


class Simulation:
    """The user speaks through `TemplateNLG`, and hears the system's acts."""

    def __init__(self, data: str | PathLike[str] | None = None) -> None:
        use_data(data)
        from convlab.evaluator.multiwoz_eval import MultiWozEvaluator
        from convlab.nlg.template.multiwoz import TemplateNLG
        from convlab.policy.rule.multiwoz.policy_agenda_multiwoz import UserPolicyAgendaMultiWoz

        with _quietly():
            self._user_nlg, self._system_nlg = TemplateNLG(is_user=True), TemplateNLG(is_user=False)
            self.user = PipelineAgent(None, None, UserPolicyAgendaMultiWoz(), self._user_nlg, "user")
            self._policy, self._evaluator = RulePolicy(), MultiWozEvaluator()

    def run(self, dst: DST, numbers: Iterable[int], seed: int = 0) -> Iterator[Outcome]:
        """One dialogue for each number, with `dst` reading the text. A seed and a number fix the goal."""
        return self._run(dst, numbers, seed, spoken=True)

    def run_ceiling(self, numbers: Iterable[int], seed: int = 0) -> Iterator[Outcome]:
        """The same goals, with `RuleDST` given the user's true acts."""
        from convlab.dst.rule.multiwoz import RuleDST

        return self._run(RuleDST(), numbers, seed, spoken=False)

    def _run(self, dst: DST, numbers: Iterable[int], seed: int, spoken: bool) -> Iterator[Outcome]:
        with _quietly():
            system = PipelineAgent(
                None, dst, self._policy, self._system_nlg, "sys", return_semantic_acts=True
            )
            session = BiSession(system, self.user, evaluator=self._evaluator)
        for number in numbers:
            self.user.return_semantic_acts = not spoken
            random.seed(f"{seed} {number}")
            np.random.seed(random.getrandbits(32))
            with _quietly():
                outcome = self._converse(session, number)
            yield outcome

    def _converse(self, session: BiSession, number: int) -> Outcome:
        began = time.perf_counter()
        session.init_session()
        goal, system = deepcopy(self.user.policy.get_goal()), session.sys_agent
        system.agent_saves.clear()  # ConvLab keeps an entry for every turn of every dialogue
        self.user.agent_saves.clear()
        turns: list[dict[str, Any]] = []
        reply: Acts = []
        over = False
        while not over:  # the user gives up after 20 turns
            reply, _, over, _ = session.next_turn(reply)
            turns.append(
                {
                    "user": self.user.history[-1][1].strip(),
                    "meant": self.user.get_out_da(),
                    "understood": system.dst.state["user_action"],
                    "state": filled_slots(system.dst.state),
                    "reply": system.history[-1][1].strip(),
                }
            )
        success, book_rate = bool(self._evaluator.task_success()), self._evaluator.book_rate()
        book_rate = None if book_rate is None else float(book_rate)
        seconds = time.perf_counter() - began
        return Outcome(number, goal, turns, bool(self._evaluator.complete), success, book_rate, seconds)


@contextmanager
def _quietly() -> Iterator[None]:
    """ConvLab prints to standard output, where results go, and warns of attributes that it never needs."""
    root = logging.getLogger()
    root.addFilter(wanted := lambda record: "info_dict" not in record.getMessage())
    try:
        with redirect_stdout(StringIO()):
            yield
    finally:
        root.removeFilter(wanted)

"""Waits for the solver, if the house rules are new to it."""

from collections.abc import Callable
from functools import partial

from ...ai.syn.solving import solve_up_to, unsolved
from ...engine.rules import Rules
from ...play.table.job import Job
from ..shell.shell import Shell
from .busy import Busy


def once_solved(
    app: Shell,
    rules: Rules,
    seats: int,
    then: Callable[[], object],
    cancelled: Callable[[], object] | None = None,
) -> None:
    """Go on when the round is solved for every table up to `seats`, which usually it already is."""
    if not unsolved(rules, seats):
        then()
        return
    title = "Solving these house rules. This happens once."
    Busy(title, Job(partial(solve_up_to, rules, seats))).ask(lambda _: then(), cancelled)

"""Waits for the solver, if the house rules are new to it."""

from collections.abc import Callable

from ...ai.syn.solving import solve_up_to, unsolved
from ...engine.rules import Rules
from ..shell.shell import Shell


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
    from .busy import Busy

    title = "Solving these house rules. This happens once."
    app.push_screen(
        Busy(title, lambda tell: solve_up_to(rules, seats, tell), lambda _: then(), cancelled)
    )

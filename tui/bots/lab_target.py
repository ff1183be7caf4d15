"""The lab's answer to "make it beat me 55% of the time"."""

from collections.abc import Callable
from functools import partial
from typing import Final

from ...ai.level import Rate
from ...common.files import schema
from ...play.modes.lab.bench import Bench
from ...play.modes.lab.contests import ME, sparring_partners
from ...play.modes.lab.target import Aimed, aim
from ..dialogs.ask import Ask
from ..dialogs.busy import when_done

_USUAL_GOAL: Final = "55%"


def after_studying_player(bench: Bench, then: Callable[[], object]) -> None:
    when_done("Studying your games", bench.study_player, lambda _: then())


def ask_for_target(bench: Bench, then: Callable[[Aimed], object]) -> None:
    """Ask how often the bot should win, and turn the dials to suit.

    It is set against the player alone, unless other opponents have been chosen.
    """
    if bench.trial.opponents == sparring_partners(bench.trial.preset.rules):
        after_studying_player(bench, lambda: _ask(bench, then, prefers_me=True))
    else:
        _ask(bench, then, prefers_me=False)


def _ask(bench: Bench, then: Callable[[Aimed], object], prefers_me: bool) -> None:
    opponents = (ME,) if prefers_me and not bench.why_not_me else bench.trial.opponents
    trial = bench.trial_with(opponents=opponents)
    name = trial.after.entrants[0].personality.name
    question = (
        f"How often should {name} {'beat you' if opponents == (ME,) else 'win at this table'}?"
    )
    if prefers_me and bench.why_not_me:
        question += f"\nIt cannot be set against you yet: {bench.why_not_me.message}."

    def turn_dials(found: Aimed) -> None:
        bench.change(opponents=opponents)
        bench.turn(found.values)
        then(found)

    def search(goal: float) -> None:
        work = partial(aim, trial.after, goal, jobs=None)
        when_done(f"Finding settings with which {name} wins {100 * goal:g}%", work, turn_dials)

    Ask(question, _share, _USUAL_GOAL).ask(search)


def _share(typed: str) -> float:
    """Read a percentage, with or without its sign."""
    share: float = schema.check(typed.strip().removesuffix("%") + "%", Rate, "the share of wins")
    return share

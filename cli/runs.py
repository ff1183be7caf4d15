"""What the arena's commands share: running with progress, and reporting a bot's results."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

import click

from ..ai import arena
from ..ai.arena import Contest, Keeper
from ..ai.solver import is_solved, solution_for
from ..ai.tally import Tally
from ..engine.games import Rules
from ..engine.syn.rules import SynRules
from ..lobby.reports import millis, percent
from .output import progress

USUAL_GAMES: Final = "10000 of syn, 500 of a pile game"
BEHAVIOR_TITLES: Final = {
    "swap_rate": "Swaps",
    "mean_reaction_ms": "Reaction",
    "slap_rate": "Slapped",
    "slap_win_rate": "Won",
    "false_slap_rate": "False",
    "blind_slap_rate": "Blind",
}


def usual_games(rules: Rules) -> int:
    return 10_000 if isinstance(rules, SynRules) else 500


def solve_first(rules: SynRules, sizes: Iterable[int]) -> None:
    for size in sizes:
        if not is_solved(size, rules):
            with progress(f"Solving these rules for {size} seats") as report:
                solution_for(size, rules, report)


def run(
    contests: Sequence[Contest], games: int, seed: int, jobs: int, keeper: Keeper | None = None
) -> list[Tally]:
    """After Ctrl+C, the tallies hold the games played so far."""
    for contest in contests:
        solvers = any(each.personality.syn.strategy == "solver" for each in contest.entrants)
        if solvers and isinstance(contest.rules, SynRules):
            solve_first(contest.rules, range(2, len(contest.entrants) + 1))
    tallies: list[Tally] = []
    try:
        with progress("Playing") as report:
            for tallies in arena.play(contests, games, seed, jobs, keeper):
                report(tallies[0].games / games)
    except KeyboardInterrupt:
        if not tallies:
            raise
        click.echo(f"Stopped after {tallies[0].games:,} of {games:,} games.", err=True)
    return tallies


def results(tally: Tally, bot: int = 0) -> dict[str, Any]:
    return {
        "wins": tally.bots[bot].wins,
        "win_rate": tally.win_rate(bot),
        "ci95": list(tally.interval(bot)),
        **tally.behavior(bot),
    }


def result_columns(tally: Tally) -> list[str]:
    return ["Wins", "95% interval", *(BEHAVIOR_TITLES[key] for key in tally.behavior())]


def result_cells(tally: Tally, bot: int = 0) -> list[str | None]:
    low, high = tally.interval(bot)
    behavior = tally.behavior(bot).items()
    return [
        percent(tally.win_rate(bot)),
        f"{low * 100:.1f} to {high:.1%}",
        *(millis(value) if key.endswith("_ms") else percent(value) for key, value in behavior),
    ]

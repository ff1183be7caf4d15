"""What the commands that measure bots share: running with progress, and reporting results."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, Final

import click

from ..ai.arena import runner
from ..ai.arena.runner import Contest, GameSaver
from ..ai.games import BOTS, behavior
from ..ai.tally import Tally
from ..common.progress import report_progress
from ..common.text.sections import percent
from ..play.modes.lab import contests as lab
from ..play.modes.lab.contests import BEHAVIOR_TITLES, behavior_cells
from ..play.table.session import new_seed
from ..settings.settings import Preset, Settings
from . import options
from .output import progress

USUAL_GAMES: Final = "10000 of syn, 500 of a pile game"


def sparring_options(games_are: str = "") -> options.Decorator:
    """The options that a `Sparring` is made from, along with the argument GAME."""
    return options.together(
        options.names(
            "--bots", "The opponents. `me` plays as you do. [default: textbook, three times in syn]"
        ),
        options.games(games_are + USUAL_GAMES),
        options.assignments,
        options.seed,
        options.jobs,
    )


class Sparring:
    """The terms on which `compare`, `sweep` and `tune` try a bot."""

    def __init__(
        self,
        game: str,
        bots: tuple[str, ...] | None,
        games: int | None,
        assignments: tuple[str, ...],
        seed: int | None,
        jobs: int | None,
    ) -> None:
        self.settings = options.settings()
        self.preset = self.settings.game(game, assignments)
        self.opponents = bots or lab.sparring_partners(self.preset.rules)
        self.games = games or BOTS[self.preset.rules.FAMILY].usual_games
        self.seed = new_seed() if seed is None else seed
        self.jobs = jobs

    def contest_for(self, bot: str) -> Contest:
        return contest(self.settings, self.preset, [bot, *self.opponents])


def contest(
    settings: Settings, preset: Preset, specs: Sequence[str], deal: str | None = None
) -> Contest:
    with progress("Setting the bots' levels"):
        return lab.contest(settings, preset, specs, deal)


def run(
    contests: Sequence[Contest],
    games: int,
    seed: int,
    jobs: int | None,
    save_game: GameSaver | None = None,
) -> list[Tally]:
    """Play the contests and return their tallies, which after Ctrl+C hold the games so far."""
    tallies: list[Tally] = []
    try:
        totals = runner.play(contests, games, seed, jobs, save_game)
        with progress("Playing"), closing(totals):
            for tallies in totals:
                report_progress(tallies[0].games / games)
    except KeyboardInterrupt:
        if not tallies:
            raise
        click.echo(f"Stopped after {tallies[0].games:,} of {games:,} games.", err=True)
    return tallies


def results(tally: Tally, bot: int = 0) -> dict[str, Any]:
    """One bot's results, as JSON."""
    return {
        "wins": tally.bots[bot].wins,
        "win_rate": tally.win_rate(bot),
        "ci95": list(tally.interval(bot)),
        **behavior(tally, bot),
    }


def result_columns(tally: Tally) -> list[str]:
    return ["Wins", "95% interval", *(BEHAVIOR_TITLES[key] for key in behavior(tally))]


def result_cells(tally: Tally, bot: int = 0) -> list[str | None]:
    low, high = tally.interval(bot)
    return [
        percent(tally.win_rate(bot)),
        f"{low * 100:.1f} to {high:.1%}",
        *behavior_cells(tally, bot).values(),
    ]

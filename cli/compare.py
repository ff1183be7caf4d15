"""`screwball compare`"""

from dataclasses import replace
from pathlib import Path

import click

from ..modes.lab import contests
from ..settings.config import load_settings
from ..table.session import new_seed
from ..text.words import count_of
from . import options, runs
from .output import Printer, print_json


@click.command()
@click.argument("game")
@click.argument("first")
@click.argument("second", required=False)
@click.option(
    "--second-config", type=options.PATH, metavar="FILE", help="Take SECOND from this file."
)
@options.opponents
@options.games(runs.USUAL_GAMES)
@options.assignments
@options.seed
@options.jobs
@options.config
@options.as_json
@options.ascii_only
def compare(
    game: str,
    first: str,
    second: str | None,
    second_config: Path | None,
    bots: tuple[str, ...] | None,
    games: int | None,
    assignments: tuple[str, ...],
    seed: int | None,
    jobs: int,
    config: Path | None,
    as_json: bool,
    ascii_only: bool,
) -> None:
    """Compare two bots on the same deals.

    Each plays the same opponents from the same seats. To compare one bot under two configs, name
    it once and give --second-config.
    """
    if not second and not second_config:
        raise click.UsageError("name a second bot, or give --second-config")
    settings = load_settings(config)
    preset = settings.game(game, assignments)
    opponents = bots or contests.sparring_partners(preset.rules)
    one = runs.contest(settings, preset, [first, *opponents])
    theirs = load_settings(second_config) if second_config else settings
    # The opponents come from the first config, so the second needs to know only this one bot.
    rival = runs.contest(theirs, preset, [second or first, "textbook"]).entrants[0]
    one = replace(one, gap_ms=min(one.gap_ms, rival.level.gap_ms))
    other = replace(one, entrants=(rival, *one.entrants[1:]))
    seed = new_seed() if seed is None else seed
    # The second is played first, so that the paired difference reads "first less second".
    tallies = runs.run([other, one], games or runs.usual_games(preset.rules), seed, jobs)[::-1]

    labels = [
        one.entrants[0].label,
        rival.label + (f" in {second_config}" if second_config else ""),
    ]
    difference, low, high = tallies[0].difference()
    better = labels[0] if low > 0 else labels[1] if high < 0 else None
    verdict = f"{better} is better" if better else "no clear difference"
    if as_json:
        print_json(
            {
                "game": preset.key,
                "games": tallies[0].games,
                "seed": seed,
                "bots": [
                    {"name": n, **runs.results(t)} for n, t in zip(labels, tallies, strict=True)
                ],
                "difference": difference,
                "ci95": [low, high],
                "better": better,
                "verdict": verdict,
            }
        )
        return
    out = Printer(ascii_only)
    out.line(f"{preset.title}: {count_of(tallies[0].games, 'shared deal')}, seed {seed}", "bold")
    out.line(f"Against {', '.join(opponents)}")
    rows = ([label, *runs.result_cells(t)] for label, t in zip(labels, tallies, strict=True))
    out.table(["Bot", *runs.result_columns(tallies[0])], rows)
    interval = f"paired 95% interval {low * 100:+.1f} to {high * 100:+.1f}"
    out.line(f"First less second: {difference * 100:+.1f} points ({interval})")
    out.line(f"Verdict: {verdict}.", "bold")

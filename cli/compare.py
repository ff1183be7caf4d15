"""`screwball compare`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..common.text.words import count_of
from ..settings.config import load_settings
from . import options, runs
from .output import Printer, print_json


@click.command()
@click.argument("game")
@click.argument("first")
@click.argument("second", required=False)
@click.option(
    "--second-config", type=options.PATH, metavar="FILE", help="Take SECOND from this file."
)
@runs.sparring_options()
@options.reporting
def compare(first: str, second: str | None, second_config: Path | None, **terms: Any) -> None:
    """Compare two bots on the same deals.

    Each plays the same opponents from the same seats. To compare one bot under two configs, name
    it once and give --second-config.
    """
    if not second and not second_config:
        raise click.UsageError("name a second bot, or give --second-config")
    sparring = runs.Sparring(**terms)
    preset = sparring.preset
    one = sparring.contest_for(first)
    theirs = load_settings(second_config) if second_config else sparring.settings
    # The opponents come from the first config, so the second needs to know only this one bot.
    rival = runs.contest(theirs, preset, [second or first, "textbook"]).entrants[0]
    one = replace(one, gap_ms=min(one.gap_ms, rival.level.gap_ms))
    other = replace(one, entrants=(rival, *one.entrants[1:]))
    # The second is played first, so that the paired difference reads "first less second".
    tallies = runs.run([other, one], sparring.games, sparring.seed, sparring.jobs)[::-1]

    labels = [
        one.entrants[0].label,
        rival.label + (f" in {second_config}" if second_config else ""),
    ]
    difference, low, high = tallies[0].difference()
    better = labels[0] if low > 0 else labels[1] if high < 0 else None
    verdict = f"{better} is better" if better else "no clear difference"
    if options.wants_json():
        print_json(
            {
                "game": preset.key,
                "games": tallies[0].games,
                "seed": sparring.seed,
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
    out = Printer()
    deals = count_of(tallies[0].games, "shared deal")
    out.line(f"{preset.title}: {deals}, seed {sparring.seed}", "bold")
    out.line(f"Against {', '.join(sparring.opponents)}")
    rows = ([label, *runs.result_cells(t)] for label, t in zip(labels, tallies, strict=True))
    out.table(["Bot", *runs.result_columns(tallies[0])], rows)
    interval = f"paired 95% interval {low * 100:+.1f} to {high * 100:+.1f}"
    out.line(f"First less second: {difference * 100:+.1f} points ({interval})")
    out.line(f"Verdict: {verdict}.", "bold")

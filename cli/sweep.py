"""`screwball sweep`"""

from collections.abc import Sequence
from typing import Any

import click

from ..ai.tally import Tally
from ..common.text.words import count_of
from ..play.modes.lab import ranges, variations
from . import options, runs
from .output import Printer, print_csv, print_json


# A range may start below zero, and must not be taken for an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("game")
@click.argument("bot")
@click.argument("setting")
@click.argument("values")
@click.option("--plot", is_flag=True, help="Draw the win rate as well.")
@runs.sparring_options("for each value, ")
@options.as_csv
@options.reporting
def sweep(bot: str, setting: str, values: str, plot: bool, as_csv: bool, **terms: Any) -> None:
    """Try one setting of a bot, or one rule, over a range.

    VALUES is LOW:HIGH, LOW:HIGH:STEP or A,B,C. Every value gets the same deals. MOOD.SETTING is
    the number that one of the bot's moods sets or adds.

    \b
      screwball sweep syn textbook swap_at_or_below 3:9 --plot
      screwball sweep ers-full otto penalty_cards 1,2,3
    """
    if plot + as_csv + options.wants_json() > 1:
        raise click.UsageError("choose one of --plot, --csv and --json")
    sparring = runs.Sparring(**terms)
    preset = sparring.preset
    seed = sparring.seed
    base = sparring.contest_for(bot)
    setting = variations.full_name(setting, preset.rules)
    tried = ranges.parse_values(values, setting, base)
    trials = [variations.varied(base, {setting: value}) for value in tried]
    tallies = runs.run(trials, sparring.games, seed, sparring.jobs)

    pairs = list(zip(tried, tallies, strict=True))
    rows = [{"value": value, "games": tally.games, **runs.results(tally)} for value, tally in pairs]
    if options.wants_json():
        print_json({"game": preset.key, "bot": bot, "setting": setting, "seed": seed, "rows": rows})
    elif as_csv:
        for row in rows:
            row["ci95_low"], row["ci95_high"] = row.pop("ci95")
        print_csv(rows, list(rows[0]))
    else:
        out = Printer()
        played = count_of(tallies[0].games, "game")
        out.line(f"{preset.title}: {played} for each value, seed {seed}", "bold")
        out.line(f"{bot} against {', '.join(sparring.opponents)}")
        cells = ([value, *runs.result_cells(tally)] for value, tally in pairs)
        out.table([setting.partition(".")[2], *runs.result_columns(tallies[0])], cells)
        if plot:
            out.line(_plot(tried, tallies, min(out.console.width, 100)))


def _plot(values: Sequence[object], tallies: Sequence[Tally], width: int) -> str:
    import plotext

    places = list(range(len(values)))
    plotext.clear_figure()
    plotext.plotsize(width, 16)
    for place, tally in enumerate(tallies):
        plotext.plot([place, place], [100 * end for end in tally.interval()], marker="│")
    plotext.scatter(places, [100 * tally.win_rate() for tally in tallies], marker="●")
    plotext.xticks(places, [str(value) for value in values])
    plotext.title("Win rate in %, with 95% intervals")
    return "\n" + str(plotext.uncolorize(plotext.build())).rstrip()

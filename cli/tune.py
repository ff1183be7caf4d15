"""`screwball tune`"""

import textwrap
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Final

import click

from ..ai.arena import runner, tuning
from ..ai.arena.runner import Contest
from ..ai.arena.tuning import Point
from ..ai.games import BOTS
from ..ai.level import Rate
from ..ai.tally import Tally
from ..common.errors import InvalidInput
from ..common.files import schema
from ..common.progress import report_progress
from ..common.text.words import count_of
from ..play.modes.lab import contests, ranges, variations
from ..play.modes.lab.target import USUAL_GAMES, aim
from ..settings.saving import NewBot, without_loop
from . import options, runs, saving
from .output import Printer, print_json, progress

_TOO_WIDE: Final = 0.25
_COMMENT_WIDTH: Final = 77


@click.command()
@click.argument("game")
@click.argument("bot")
@click.option(
    "--vary",
    multiple=True,
    metavar="SETTING=VALUES",
    help="A setting to search, over LOW:HIGH[:STEP] or A,B,C. Repeatable.",
)
@click.option(
    "--target",
    metavar="RATE",
    help="Aim for this win rate, such as 50%, not the best. With no --vary, it chooses what to"
    f" vary, keeps the bot's character, and plays {USUAL_GAMES['syn']} games of syn by default.",
)
@saving.option
@runs.sparring_options("for each trial that is not dropped, ")
@options.reporting
def tune(
    bot: str, vary: tuple[str, ...], target: str | None, save: str | None, **terms: Any
) -> None:
    """Search a bot's settings, and print YAML to paste.

    The winner is measured again on new deals, because the best of many trials was partly lucky.

    \b
      screwball tune ers mabel --bots me --target 55%
      screwball tune syn textbook --vary swap_at_or_below=3:9 --vary reads_swaps=0,1
      screwball tune ers mabel --vary reaction_ms=400:900 --target 50%
    """
    sparring = runs.Sparring(**terms)
    preset = sparring.preset
    if contests.is_me(bot, sparring.settings):
        raise InvalidInput(
            "your mimic is not saved; run `screwball mimic --save BOT`, and tune that"
        )
    base = sparring.contest_for(bot)
    axes = dict(_axis(text, base) for text in vary or [BOTS[preset.rules.FAMILY].usual_search])
    goal = None if target is None else schema.check(target, Rate, "--target")
    save_as = saving.ask_name(save, sparring.settings)
    key = base.entrants[0].key
    name = save_as.name if save_as else f"{key}-tuned"
    untuned = without_loop(NewBot(name, key, {}), sparring.settings)

    on_target: bool | None
    if goal is not None and not vary:
        with progress("Searching"):
            found = aim(base, goal, terms["games"], sparring.seed, sparring.jobs)
        values, before, after, on_target, sentence = found
        findings = [*textwrap.wrap(sentence, _COMMENT_WIDTH), *_doubts(after, goal, on_target)]
    else:
        values = _best_values(base, axes, goal, sparring)
        both = [base, variations.varied(base, values)]
        before, after = runs.run(both, sparring.games, sparring.seed + 1, sparring.jobs)
        on_target = None if goal is None else tuning.is_on_target(after, goal, sparring.games)
        findings = list(_findings(before, after, goal, on_target))
    tuned = untuned.with_changes(variations.changes_to_save(base, values, sparring.settings.moods))
    if options.wants_json():
        confirmed = {"games": after.games, **runs.results(after), "before": runs.results(before)}
        print_json(
            {
                "seed": sparring.seed,
                "settings": values,
                **confirmed,
                "on_target": on_target,
                "verdict": " ".join(findings),
                "yaml": tuned.yaml,
            }
        )
    else:
        out = Printer()
        out.line(f"# {preset.title} against {', '.join(sparring.opponents)}, seed {sparring.seed}.")
        for line in findings:
            out.line(f"# {line}")
        out.line(tuned.yaml.rstrip())
    if save_as:
        saving.save(tuned, sparring.settings, save_as.overwrite)


def _findings(
    before: Tally, after: Tally, goal: float | None, on_target: bool | None
) -> Iterator[str]:
    low, high = after.interval()
    deals = count_of(after.games, "fresh deal")
    yield f"On {deals} it wins {after.win_rate():.1%} ({low:.1%} to {high:.1%})."
    _, least, most = after.difference()
    unclear = ": no clear difference" if least <= 0 <= most else ""
    yield f"Untuned, it wins {before.win_rate():.1%} of them{unclear}."
    if on_target is False:
        yield f"That misses the target of {goal:.0%}. Try a wider range, or more games."
    if goal is not None:
        yield from _doubts(after, goal, on_target)


def _doubts(after: Tally, goal: float, on_target: bool | None) -> Iterator[str]:
    low, high = after.interval()
    if on_target and not low <= goal <= high:
        yield f"That is within the search's own noise of {goal:.0%}. More games get nearer."
    if high - low > _TOO_WIDE:
        yield f"That is too few games to tell how near it is to {goal:.0%}."


def _axis(text: str, base: Contest) -> tuple[str, list[Any]]:
    name, equals, values = text.partition("=")
    setting = variations.full_name(name, base.rules)
    if not equals or setting.startswith("rules."):
        raise InvalidInput(
            f"{text!r} must be a bot's setting and its values, as reaction_ms=400:700", "--vary"
        )
    return setting, ranges.parse_values(values, setting, base, steps=100)


def _best_values(
    base: Contest, axes: dict[str, list[Any]], goal: float | None, sparring: runs.Sparring
) -> dict[str, Any]:
    def values_at(point: Point) -> dict[str, Any]:
        return {setting: axes[setting][index] for setting, index in zip(axes, point, strict=True)}

    def count_wins(points: list[Point], numbers: range) -> list[int]:
        trials = [variations.varied(base, values_at(point)) for point in points]
        return [
            tally.bots[0].wins for tally in _play(trials, numbers, sparring.seed, sparring.jobs)
        ]

    now = {setting: variations.current_value(base, setting) for setting in axes}
    trail = [tuple(v.index(now[s]) if now[s] in v else len(v) // 2 for s, v in axes.items())]
    sizes = [len(values) for values in axes.values()]
    try:
        trail.extend(tuning.tune(sizes, trail[0], goal, sparring.games, count_wins))
    except KeyboardInterrupt:
        click.echo("Stopped the search. Trying the best so far on fresh deals.", err=True)
    return values_at(trail[-1])


def _play(trials: list[Contest], numbers: range, seed: int, jobs: int | None) -> list[Tally]:
    totals = runner.play(trials, len(numbers), seed, jobs, first=numbers.start)
    with progress("Searching"), closing(totals):
        for tallies in totals:
            report_progress(tallies[0].games / len(numbers))
    return tallies

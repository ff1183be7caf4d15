"""`screwball mimic`"""

import click

from ..replays.career import mimic as fitting
from ..settings.saving import NewBot
from . import options, saving
from .output import Printer, print_json, progress


@click.command()
@click.argument("name", required=False)
@saving.option
@options.reporting
def mimic(name: str | None, save: str | None) -> None:
    """Fit a bot to your replays, or NAME's, and print its YAML."""
    settings = options.settings()
    with progress("Reading replays"):
        found = fitting.mimic(settings.person(name), settings)
    fitting.check_enough(found)
    save_as = saving.ask_name(save, settings)
    bot = NewBot(save_as.name if save_as else fitting.USUAL_KEY, "textbook", found.changes)
    if options.wants_json():
        sureness = {
            family: {key: each.sureness for key, each in figures.items() if each.sureness}
            for family, figures in found.figures.items()
        }
        games = {"games": sum(found.games.values()), "games_by_family": found.games}
        fit = {"settings": found.settings, "sureness": sureness}
        print_json({"name": found.name, **games, **fit, "yaml": bot.yaml})
    else:
        out = Printer()
        out.sections(found.sections())
        out.line(f"\n{bot.yaml.rstrip()}")
    if save_as:
        saving.save(bot, settings, save_as.overwrite)

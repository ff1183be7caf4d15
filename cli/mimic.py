"""`screwball mimic`"""

from pathlib import Path

import click

from ..replays.career import mimic as fitting
from ..settings.config import load_settings
from ..settings.saving import NewBot
from . import options, saving
from .output import Printer, print_json, progress


@click.command()
@click.argument("name", required=False)
@saving.option
@options.config
@options.as_json
@options.ascii_only
def mimic(
    name: str | None, save: str | None, config: Path | None, as_json: bool, ascii_only: bool
) -> None:
    """Fit a bot to your replays, or NAME's, and print its YAML."""
    settings = load_settings(config)
    with progress("Reading replays"):
        found = fitting.mimic(settings.person(name), settings)
    fitting.check_enough(found)
    agreed = saving.agree(save, settings)
    bot = NewBot(agreed.name if agreed else fitting.USUAL_KEY, "textbook", found.changes)
    if as_json:
        sureness = {
            family: {key: each.sureness for key, each in figures.items() if each.sureness}
            for family, figures in found.figures.items()
        }
        games = {"games": sum(found.games.values()), "games_by_family": found.games}
        fit = {"settings": found.settings, "sureness": sureness}
        print_json({"name": found.name, **games, **fit, "yaml": bot.yaml})
    else:
        out = Printer(ascii_only)
        out.sections(found.sections())
        out.line(f"\n{bot.yaml.rstrip()}")
    if agreed:
        saving.save(bot, settings, agreed.overwrite)

"""`screwball bots`"""

from pathlib import Path

import click

from ..files import schema, strict_yaml
from ..settings.config import load_settings
from ..settings.settings import BASELINES, LEVELS
from . import options
from .output import Printer, print_json


@click.command()
@click.argument("name", required=False)
@options.config
@options.as_json
@options.ascii_only
def bots(name: str | None, config: Path | None, as_json: bool, ascii_only: bool) -> None:
    """List the bots, or print one's full settings."""
    settings = load_settings(config)
    entrants = [settings.entrant(key) for key in ([name] if name else settings.every_bot)]
    out = Printer(ascii_only)
    if as_json:
        print_json(
            [
                {
                    "name": each.key,
                    "about": each.personality.about,
                    "baseline": each.key in BASELINES,
                    "hidden": each.personality.hidden,
                    "plugin": each.plugin,
                    "settings": None if each.plugin else schema.plain(each.personality),
                }
                for each in entrants
            ]
        )
    elif name and not entrants[0].plugin:
        out.line(
            strict_yaml.dump({entrants[0].key: schema.plain(entrants[0].personality)}).rstrip()
        )
    else:
        rows = ([each.key, each.personality.style, each.personality.about] for each in entrants)
        out.table(["Bot", "Style", "How it plays"], rows, left=3)
        out.line(f"\nLevels, as in shark@hard: {', '.join(LEVELS)}.")
        out.line("A level may also be a rating from 100 to 3000, as in otto@1650.")
        out.line("`screwball bots NAME` prints one's settings.")
        out.line("A bot may also be a Python file, as in --bots ./mine.py.")

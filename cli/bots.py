"""`screwball bots`"""

from pathlib import Path

import click
from msgspec.structs import replace

from ..ai.personality import Entrant, Personality
from ..ai.talk.lines import as_line
from ..common.errors import InvalidInput
from ..common.files import schema, strict_yaml
from ..settings.bot_file import BotFile, read_bot_file
from ..settings.config import load_settings
from ..settings.editing import add_bot
from ..settings.saving import NameTaken
from ..settings.settings import BASELINES, LEVELS, Settings
from . import options
from .output import Printer, every_error_reported, print_json


@click.command()
@click.argument("name", required=False)
@click.option("--export", is_flag=True, help="Print NAME as a bot file, to give to a friend.")
@click.option("--import", "file", type=options.PATH, metavar="FILE", help="Add this bot file.")
@click.option("--as", "new_name", metavar="NAME", help="Import it under this name.")
@options.reporting
def bots(
    name: str | None,
    export: bool,
    file: Path | None,
    new_name: str | None,
    config: Path | None,
    as_json: bool,
    ascii_only: bool,
) -> None:
    """List the bots, or show, export or import one."""
    if file and (name or export):
        raise click.UsageError("--import takes a FILE and no NAME; --as renames the bot")
    if new_name is not None and not file:
        raise click.UsageError("--as goes with --import")
    if export and (not name or as_json):
        raise click.UsageError("--export takes one NAME, and prints YAML")
    settings = load_settings(config)
    if file:
        _import(file, new_name, settings, as_json)
        return
    entrants = [settings.entrant(key) for key in ([name] if name else settings.every_bot)]
    out = Printer(ascii_only)
    if export:
        click.echo(settings.bot_file(str(name)).text.encode(), nl=False)
    elif as_json:
        print_json([_facts(each) for each in entrants])
    elif name and not entrants[0].plugin:
        settings_text = strict_yaml.dump({entrants[0].key: schema.plain(entrants[0].personality)})
        out.line(settings_text.rstrip())
    else:
        out.table(["Bot", "Style", "How it plays"], map(_row, entrants), left=3)
        out.line(f"\nLevels, as in shark@hard: {', '.join(LEVELS)}.")
        out.line("A level may also be a rating from 100 to 3000, as in otto@1650.")
        out.line("`screwball bots NAME` prints one's settings.")
        out.line("A bot may also be a file, as in --bots ./granny.yaml or --bots ./mine.py.")


def _import(file: Path, new_name: str | None, settings: Settings, as_json: bool) -> None:
    with every_error_reported():
        found = read_bot_file(file, settings.bots)
    key = found.key if new_name is None else new_name
    bot = found.bot
    if new_name and any(bot.name == other.name for other in settings.bots.values()):
        bot = replace(bot, name=new_name)  # The app lists bots by this name alone.
    try:
        path = add_bot(BotFile(key, bot), settings)
    except NameTaken as error:
        raise InvalidInput(f"{error.message}; give this one another name with --as NAME") from None
    if as_json:
        print_json({"name": key, "path": str(path)})
    else:
        click.echo(f"Saved {key} in {path}")


def _row(bot: Entrant) -> list[str]:
    who = bot.personality
    return [f"{bot.key} (hidden)" if who.hidden else bot.key, who.style, who.about]


def _facts(bot: Entrant) -> dict[str, object]:
    return {
        "name": bot.key,
        "about": bot.personality.about,
        "baseline": bot.key in BASELINES,
        "hidden": bot.personality.hidden,
        "plugin": bot.plugin,
        "settings": None if bot.plugin else _settings(bot.personality),
    }


def _settings(bot: Personality) -> dict[str, object]:
    """`talk` has the words of every line, and no conditions."""
    talk = {when: [as_line(line).say for line in lines] for when, lines in bot.lines().items()}
    return {**schema.plain(bot), "talk": talk}

"""`screwball bots`"""

from pathlib import Path

import click
from msgspec.structs import replace

from ..ai.personality import Entrant
from ..common.errors import InvalidInput
from ..common.files import schema, strict_yaml
from ..common.text.sections import Section
from ..play.modes.lab.mood_settings import settings_by_mood
from ..settings.bot_file import BotFile, read_bot_file
from ..settings.editing import add_bot
from ..settings.saving import NameTaken
from ..settings.settings import BASELINES, LEVELS, Settings
from . import options
from .output import Printer, every_error_reported, print_json, progress


@click.command()
@click.argument("name", required=False)
@click.option("--export", is_flag=True, help="Print NAME as a bot file, to give to a friend.")
@click.option("--import", "file", type=options.PATH, metavar="FILE", help="Add this bot file.")
@click.option("--as", "new_name", metavar="NAME", help="Import it under this name.")
@options.reporting
def bots(name: str | None, export: bool, file: Path | None, new_name: str | None) -> None:
    """List the bots, or show, export or import one."""
    if file and (name or export):
        raise click.UsageError("--import takes a FILE and no NAME; --as renames the bot")
    if new_name is not None and not file:
        raise click.UsageError("--as goes with --import")
    if export and (not name or options.wants_json()):
        raise click.UsageError("--export takes one NAME, and prints YAML")
    settings = options.settings()
    if file:
        _import(file, new_name, settings)
        return
    entrants = [settings.entrant(key) for key in ([name] if name else settings.every_bot)]
    out = Printer()
    if export:
        click.echo(settings.bot_file(str(name)).text.encode(), nl=False)
    elif name and not entrants[0].plugin:
        _show(name, settings)
    elif options.wants_json():
        print_json([_facts(each) for each in entrants])
    else:
        out.table(["Bot", "Style", "How it plays"], map(_row, entrants), left=3)
        out.line(f"\nLevels, as in shark@hard: {', '.join(LEVELS)}.")
        out.line("A level may also be a rating from 100 to 3000, as in otto@1650.")
        out.line("`screwball bots NAME` prints one's settings, and what it really does.")
        out.line("A bot may also be a file, as in --bots ./granny.yaml or --bots ./mine.py.")


def _show(name: str, settings: Settings) -> None:
    """Print a bot's settings, and under them, as comments so that it is all YAML, its conduct."""
    from ..play.modes.lab.conduct import conduct_of  # The list should not wait for the arena.

    bot, out = settings.entrant(name), Printer()
    if not options.wants_json():
        out.line(strict_yaml.dump({bot.key: schema.plain(bot.personality)}))
    with progress("Measuring"):
        conduct = conduct_of(settings, name)
    moods = dict(settings_by_mood(bot.personality))
    if options.wants_json():
        measured = {family: each.as_json() for family, each in conduct.items()}
        print_json([_facts(bot) | {"conduct": measured, "moods": moods}])
        return
    sections = [each.section(settings.presets[family].title) for family, each in conduct.items()]
    if moods:
        lines = [f"It is {mood} {words}" for mood, words in moods.items()]
        sections.append(Section("Moods, of which it is in the first that holds", lines=lines))
    with out.console.capture() as report:
        out.sections(section for section in sections if section.rows or section.lines)
    for line in report.get().splitlines()[1:]:
        click.echo(f"# {line}".rstrip())


def _import(file: Path, new_name: str | None, settings: Settings) -> None:
    with every_error_reported():
        found = read_bot_file(file, settings.bots, settings.moods)
    key = found.key if new_name is None else new_name
    bot = found.bot
    if new_name and any(bot.name == other.name for other in settings.bots.values()):
        bot = replace(bot, name=new_name)  # The app lists bots by this name alone.
    try:
        path = add_bot(BotFile(key, bot), settings)
    except NameTaken as error:
        raise InvalidInput(f"{error.message}; give this one another name with --as NAME") from None
    if options.wants_json():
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
        "settings": None if bot.plugin else schema.plain(bot.personality),
    }

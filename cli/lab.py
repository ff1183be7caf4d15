"""The command that opens the bot lab."""

import click

from ..common.errors import InvalidInput, suggest
from ..tui.shell import places
from . import options
from .play import open_app


@click.command()
@click.argument("bot", required=False)
@click.option("--game", metavar="GAME", default="syn", help="The game to try it in. [default: syn]")
@options.common
def lab(bot: str | None, game: str) -> None:
    """See what a change to a bot does, as you make it.

    The lab compares BOT with itself as it was when the lab opened. Change it with the dials, or
    save config.yaml in an editor.
    """
    settings = options.settings()
    key = None if bot is None else settings.bot_key(bot)
    if bot is not None and not key:
        raise InvalidInput(f"config.yaml has no bot called {bot!r}; {suggest(bot, settings.bots)}")
    open_app(settings, places.Lab(key, settings.game(game).key))

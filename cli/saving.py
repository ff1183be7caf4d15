"""`--save BOT`, for the commands that make a bot."""

from typing import NamedTuple

import click

from ..common.errors import InvalidInput
from ..settings.saving import NameTaken, NewBot, name_to_save_as, save_bot
from ..settings.settings import Settings

option = click.option(
    "--save", metavar="BOT", help="Also write the result into your config.yaml, as this bot."
)


class Agreed(NamedTuple):
    name: str
    overwrite: bool


def agree(typed: str | None, settings: Settings) -> Agreed | None:
    """Ask before the work is done, so that none of it is wasted."""
    if typed is None:
        return None
    name = name_to_save_as(typed, settings)
    if is_taken := name in settings.bots:
        _confirm(f"Overwrite the bot {name}?", name)
    return Agreed(name, overwrite=is_taken)


def save(bot: NewBot, settings: Settings, overwrite: bool) -> None:
    """Call this after printing the YAML, which is then there to paste if saving fails."""
    try:
        path = save_bot(bot, settings, overwrite=overwrite)
    except NameTaken:
        _confirm(f"A bot called {bot.name} has been added meanwhile. Overwrite it?", bot.name)
        path = save_bot(bot, settings, overwrite=True)
    click.echo(f"Saved {bot.name} in {path}", err=True)


def _confirm(question: str, name: str) -> None:
    try:
        if click.confirm(question, err=True):
            return
    except click.Abort:
        click.echo(err=True)
    raise InvalidInput(f"{name} was left as it is; answer y, or choose another name", "--save")

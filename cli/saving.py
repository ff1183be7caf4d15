"""`--save BOT`, for the commands that make a bot."""

from typing import NamedTuple

import click

from ..common.errors import InvalidInput
from ..settings.saving import NameTaken, NewBot, name_to_save_as, save_bot
from ..settings.settings import Settings

option = click.option(
    "--save", metavar="BOT", help="Also write the result into your config.yaml, as this bot."
)


class SaveAs(NamedTuple):
    name: str
    overwrite: bool


def ask_name(typed: str | None, settings: Settings) -> SaveAs | None:
    """Settle the name to save under. It asks before the work, so that none of that is wasted."""
    if typed is None:
        return None
    name = name_to_save_as(typed, settings)
    if is_taken := name in settings.bots:
        _confirm(f"Overwrite the bot {name}?", name)
    return SaveAs(name, overwrite=is_taken)


def save(bot: NewBot, settings: Settings, overwrite: bool) -> None:
    """Save the bot. Print its YAML first, so that it is there to paste if saving fails."""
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

"""`--save BOT`, for the commands that make a bot."""

import click

from ..engine.errors import InvalidInput
from ..settings.saving import NewBot, name_to_save_as, save_bot
from ..settings.settings import Settings

option = click.option(
    "--save", metavar="BOT", help="Also write the result into your config.yaml, as this bot."
)


def agreed_name(typed: str | None, settings: Settings) -> str | None:
    """Ask before the work is done, so that none of it is wasted."""
    if typed is None:
        return None
    name = name_to_save_as(typed, settings)
    question = f"Overwrite the bot {name}? Any comments inside it will be lost."
    try:
        if name not in settings.bots or click.confirm(question, err=True):
            return name
    except click.Abort:
        click.echo(err=True)
    raise InvalidInput(f"{name} was left as it is; answer y, or choose another name", "--save")


def save(bot: NewBot, settings: Settings) -> None:
    """Call this after printing the YAML, which is then there to paste if saving fails."""
    click.echo(f"Saved {bot.name} in {save_bot(bot, settings)}", err=True)

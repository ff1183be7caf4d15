"""Asks what to call a bot, and saves it in config.yaml."""

from collections.abc import Callable
from pathlib import Path

from textual.content import Content

from ...common.errors import ScrewballError
from ...common.files.yaml_edit import UnsafeLayout
from ...settings.config import is_packaged_alone
from ...settings.saving import NameTaken, NewBot, name_to_save_as, save_bot, without_loop
from ..dialogs.ask import Ask, Confirm
from ..dialogs.reading import Reading
from ..shell.shell import Shell


def saved(app: Shell, name: str, path: Path) -> None:
    message = f"Saved {name} in {path}"
    if is_packaged_alone(app.reload_settings()):
        message += "\nStart without --config to use it."
    app.notify(message, markup=False)


def ask_and_save(app: Shell, bot: NewBot, then: Callable[[str], object] = lambda _: None) -> None:
    """Ask for a name, suggesting the bot's own, and save the bot under it."""

    def read(typed: str) -> NewBot:
        settings = app.reload_settings()
        return without_loop(bot._replace(name=name_to_save_as(typed.strip(), settings)), settings)

    def save(named: NewBot, overwrite: bool = False) -> None:
        try:
            path = save_bot(named, app.settings, overwrite=overwrite)
        except NameTaken:
            question = Confirm(f"Overwrite the bot {named.name}?", "overwrite it")
            question.ask(lambda _: save(named, overwrite=True))
        except UnsafeLayout as error:
            lines = named.lines_to_paste
            app.copy_to_clipboard(lines)
            text = f"{error}\n\nIts lines, copied if this terminal allows it:\n\n{lines}"
            app.push_screen(Reading("The bot was not saved", Content(text)))
        except ScrewballError as error:
            app.warn(f"The bot was not saved. {error}")
        else:
            saved(app, named.name, path)
            then(named.name)

    Ask("Save it in config.yaml under what name?", read, bot.name).ask(save)

"""Asks what to call a bot, and saves it in config.yaml."""

from collections.abc import Callable

from textual.content import Content

from ...engine.errors import ScrewballError
from ...files.yaml_edit import UnsafeLayout
from ...settings.saving import NewBot, name_to_save_as, save_bot
from ..dialogs.ask import Ask, Confirm
from ..dialogs.reading import Reading
from ..shell.shell import Shell


def ask_and_save(app: Shell, bot: NewBot, saved: Callable[[str], object] = lambda _: None) -> None:
    """`bot` has the name to suggest."""
    named: list[NewBot] = []

    def accept(typed: str) -> None:
        named.append(bot._replace(name=name_to_save_as(typed.strip(), app.reload_settings())))

    def confirm() -> None:
        if named and named[0].name in app.settings.bots:
            question = f"Overwrite the bot {named[0].name}? Any comments inside it will be lost."
            app.push_screen(Confirm(question, "overwrite it", save))
        elif named:
            save()

    def save() -> None:
        try:
            path = save_bot(named[0], app.settings)
        except UnsafeLayout as error:
            lines = named[0].lines_to_paste
            app.copy_to_clipboard(lines)
            text = f"{error}\n\nThese are its lines, which have also been copied:\n\n{lines}"
            app.push_screen(Reading("The bot was not saved", Content(text)))
        except ScrewballError as error:
            app.warn(f"The bot was not saved. {error}")
        else:
            app.reload_settings()
            app.notify(f"Saved {named[0].name} in {path}", markup=False)
            saved(named[0].name)

    app.push_screen(Ask("Save it in config.yaml under what name?", accept, bot.name, confirm))

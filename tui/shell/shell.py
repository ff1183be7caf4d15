"""The app: settings, looks, input and the stack of pages."""

import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.filter import LineFilter

from ...engine.errors import ScrewballError
from ...settings.choices import load_choices
from ...settings.config import load_settings
from ...settings.settings import Settings
from .clock import InputClock, RealClock
from .filters import AsciiOnly, Colorless
from .page import Page
from .themes import make_theme

if TYPE_CHECKING:
    from ...play.session import Session

Opening = Callable[["ScrewballApp"], object]


class ScrewballApp(App[None]):
    TITLE = "Screwball"
    CSS_PATH: ClassVar = "styles/page.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        settings: Settings,
        config: Path | None = None,
        opening: Opening | None = None,
        ascii_only: bool = False,
        pace: str | None = None,
        clock: InputClock | None = None,
    ) -> None:
        """`opening` shows the first page, if that is not the menu."""
        super().__init__()
        self.settings = settings
        self.config_problem: ScrewballError | None = None
        self.choices = load_choices()
        self.clock = clock or RealClock(self)
        self.pace = pace or settings.preferences.pace
        self.muted = False
        self.session: Session | None = None
        """The latest game."""
        self.failure: ScrewballError | None = None
        self._config = config
        self._opening = opening
        self._ascii_only = ascii_only
        self._own_filters: list[LineFilter] = []
        self.apply_look()

    def on_mount(self) -> None:
        if self._opening:
            self.attempt(lambda: self._opening and self._opening(self))
        else:
            self.show_menu()
        if not self.is_headless:
            # The input thread stamps keys, and must not wait 5 ms for its turn to run.
            sys.setswitchinterval(0.0005)

    def apply_look(self) -> None:
        look = self.choices.look_over(self.settings.preferences.look)
        self.look = replace(look, ascii=look.ascii or self._ascii_only)
        self._own_filters = [AsciiOnly()] if self.look.ascii else []
        if self.no_color:
            self._own_filters.append(Colorless())
        theme = make_theme("contrast" if self.no_color else look.theme)
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:
            # The usual way would have the stylesheets parsed twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"

    def load_styles(self, names: Sequence[str]) -> None:
        """Parsing is slow, and a screen's own CSS_PATH would parse every other file again."""
        for name in names:
            path = Path(__file__).parent / "styles" / f"{name}.tcss"
            if not self.stylesheet.has_source(str(path)):
                self.stylesheet.read(path)
                self.stylesheet.parse()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    def reload_settings(self) -> Settings:
        """Read config.yaml again. If it is broken, say so and keep the last good settings."""
        try:
            fresh = load_settings(self._config)
        except ScrewballError as error:
            if str(error) != str(self.config_problem):
                self.warn(f"{error}\nThe last good settings stay in force.")
            self.config_problem = error
            return self.settings
        if self.config_problem:
            self.clear_notifications()
        if fresh.preferences.pace != self.settings.preferences.pace:
            self.pace = fresh.preferences.pace
        self.settings, self.config_problem = fresh, None
        self.apply_look()
        return fresh

    async def on_event(self, event: events.Event) -> None:
        # Input is taken here, in the order read, before any widget or timer can come between.
        is_input = isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded
        if is_input and self.screen_stack and isinstance(page := self.screen, Page):
            await page.ready.wait()
            if self._take_input(page, event):
                return
        await super().on_event(event)

    def _take_input(self, page: Page, event: events.Event) -> bool:
        read_at = self.clock.read_at(event)
        if isinstance(event, events.MouseDown):
            return page.click_at(event.x, event.y, read_at)
        assert isinstance(event, events.Key)
        if event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
            return True
        typed = event.character if event.is_printable and event.character != " " else None
        return page.press(typed or event.key.removeprefix("shift+"), read_at)

    def post_display_hook(self) -> None:
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.frame_drawn()
            if not gc.isenabled() and self.screen.ready.is_set():
                # What start-up made lives for ever. Left in view, it would make each collection
                # long enough to blur a slap.
                gc.freeze()
                gc.enable()

    def show_menu(self) -> None:
        from ..screens.menu import Menu

        while len(self.screen_stack) > 1 and not isinstance(self.screen, Menu):
            self.pop_screen()
        if len(self.screen_stack) == 1:
            self.push_screen(Menu())

    def leave(self, then: Callable[[], object] | None = None) -> None:
        """Close the top page. Closing the last one ends the app."""
        if not then and len(self.screen_stack) <= 2:
            self.exit()
            return
        self.pop_screen()
        if then:
            self.attempt(then)

    def attempt(self, action: Callable[[], object]) -> None:
        """Show what goes wrong. If there is no page to show it on, the command line does."""
        try:
            action()
        except ScrewballError as error:
            self.complain(error)
        if len(self.screen_stack) == 1:
            self.exit()

    def complain(self, error: ScrewballError) -> None:
        if len(self.screen_stack) == 1:
            self.failure = error
        else:
            self.warn(str(error))

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        self.notify("Copied, if this terminal allows it.")

    def warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=8, markup=False)

    def on_unmount(self) -> None:
        if self.session:
            self.session.close()

    def parting_words(self) -> list[str]:
        if not self.session:
            return []
        recorder = self.session.recorder
        if recorder.problem:
            return [f"The last game could not be saved. {recorder.problem}"]
        command = "tournament --resume" if self.session.header.mode == "tournament" else "resume"
        advice = (
            []
            if self.session.match.game.result
            else [f"Saved. `screwball {command}` continues it."]
        )
        return [*advice, f"Replay: {recorder.path}"]

"""What every page can ask of the app: the settings, the look, the time, and ways to move on."""

import dataclasses
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Final

from msgspec.structs import asdict, replace
from textual import events
from textual.app import App
from textual.filter import LineFilter

from ...common.errors import ScrewballError
from ...common.notices import tell, telling
from ...common.text.glyphs import to_ascii, to_ibm_pc
from ...settings.choices import load_choices
from ...settings.config import load_settings
from ...settings.household import Household
from ...settings.keys import Keys
from ...settings.players_file import change_household, with_player_of
from ...settings.settings import Settings
from ..terminal.abilities import is_linux_console
from ..terminal.clock import InputClock, RealClock
from ..terminal.filters import Colorless, FewerGlyphs
from ..widgets.key_bar import key_cap
from ..widgets.panel import ScreenLook
from . import places
from .bindings import keymap, textual_name
from .themes import make_theme

if TYPE_CHECKING:
    from ...play.online.party import Party
    from ...play.table.home_game import HomeGame
    from ...replays.career.library import Library


STYLES_DIR: Final = Path(__file__).parent / "styles"


class Shell(App[None]):
    TITLE = "Screwball"
    CSS_PATH: ClassVar = STYLES_DIR / "page.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        settings: Settings,
        config: Path | None = None,
        start_at: places.Place | None = None,
        ascii_only: bool = False,
        pace: str | None = None,
        clock: InputClock | None = None,
    ) -> None:
        """`start_at` is the first place to show, if that is not the menu."""
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # Empty means unset, but Textual takes it as set.
        super().__init__()
        self.settings = settings
        self.config_problem: ScrewballError | None = None
        self.choices = load_choices(settings.household)
        self._saved_choices = deepcopy(self.choices)
        self.clock = clock or RealClock(self)
        self.pace = pace or settings.preferences.pace
        self.muted = False
        self.game: HomeGame | Party | None = None
        self.failure: ScrewballError | None = None
        self._config = config
        self.start_at = start_at or places.Menu()
        self._ascii_only = ascii_only
        self._own_filters: list[LineFilter] = []
        self._until_unmounted = ExitStack()
        self.apply_look()

    @property
    def keys(self) -> Keys:
        return self.settings.preferences.keys

    @property
    def library(self) -> "Library":
        from ...replays.career.library import library_of  # The first frame should not wait for it.

        return library_of(self.settings)

    @property
    def people(self) -> list[str]:
        """Who was last said to be at this keyboard."""
        return self.choices.people_with(self.settings.player.name)

    def seat_at_keyboard(self, names: Sequence[str]) -> None:
        """Note who is at the keyboard. If the player is not, the first becomes the player."""
        household = self.settings.household
        if names and self.settings.player not in map(household.person, names):
            self.change_household(lambda each: each.giving_name(names[0]))
        self.choices.people = list(names) if names[1:] else []

    def save_choices(self) -> None:
        """Save the choices if they changed. Each redraw calls it, so leaving can lose none."""
        if self.choices != self._saved_choices:
            self.choices.save()
            self._saved_choices = deepcopy(self.choices)

    def change_household(self, change: Callable[[Household], Household]) -> None:
        self.set_household(change_household(self.settings.household, change))

    def set_household(self, household: Household) -> None:
        """Take up a list of players that has been saved, with the choices of the one who plays."""
        self.settings = dataclasses.replace(self.settings, household=household)
        self.save_choices()
        if (choices := load_choices(household)).owner == self.choices.owner:
            self.choices.people = choices.people
            return
        self.choices, self._saved_choices = choices, deepcopy(choices)
        self.apply_look()

    def cap(self, setting: str) -> str:
        """How to write the key that a setting under `keys` has."""
        return key_cap(self.keys.first(setting))

    def on_load(self) -> None:
        self._until_unmounted.enter_context(telling(self.warn))

    def on_mount(self) -> None:
        self.set_keymap(keymap(self.keys))
        if self.settings.warning:
            tell(self.settings.warning)

    def apply_look(self) -> None:
        look = self.choices.look_over(self.settings.preferences.look)
        is_ascii = look.ascii or self._ascii_only
        has_colors = self.console.color_system in ("256", "truecolor") and not self.no_color
        self.look = replace(
            ScreenLook(**asdict(look)), ascii=is_ascii, pixels=has_colors and not is_ascii
        )
        self._own_filters = []
        if self.look.ascii:
            self._own_filters.append(FewerGlyphs(to_ascii))
        elif is_linux_console():
            self._own_filters.append(FewerGlyphs(to_ibm_pc))
        if self.no_color:
            self._own_filters.append(Colorless())
        theme = make_theme("contrast" if self.no_color else look.theme, self.console.color_system)
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:
            # The usual way would have the stylesheets parsed twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"

    def load_styles(self, paths: Sequence[Path]) -> None:
        """Parse each new stylesheet once. A screen's own CSS_PATH would parse them all again."""
        for path in paths:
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
        if fresh.warning:
            tell(fresh.warning)
        if fresh.preferences.pace != self.settings.preferences.pace:
            self.pace = fresh.preferences.pace
        household = with_player_of(self.settings.household, fresh.household)
        self.settings, self.config_problem = fresh, None
        self.set_household(household)
        self.set_keymap(keymap(self.keys))
        self.apply_look()
        return self.settings

    def go(self, place: places.Place) -> None:
        """Open a place over the page on show, or say why it cannot be opened."""
        raise NotImplementedError

    async def press(self, key: str) -> None:
        """Act on a key that was clicked rather than typed."""
        await super().on_event(events.Key(textual_name(key), key if len(key) == 1 else None))

    def leave(self, then: Callable[[], object] | None = None) -> None:
        """Close the top page. Closing the last one ends the app."""
        if not then and len(self.screen_stack) <= 2:
            self.exit()
            return
        self.pop_screen()
        if then:
            self.attempt(then)

    def attempt(self, action: Callable[[], object]) -> None:
        """Run `action` and show its error. With no page to show it on, the command line does."""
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

    def switch_game(self, game: "HomeGame | Party") -> None:
        if self.game:
            self.game.leave()
        self.game = game

    def on_unmount(self) -> None:
        self._until_unmounted.close()
        if self.game:
            self.game.leave()

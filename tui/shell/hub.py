"""The base of the menus: a list of places to go, with the player's news beside it."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Final

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.pixels import SMALL
from ...common.text.cells import clip
from ...common.text.words import count_of
from ...engine.player import NO_NAME
from ...play.table.clock import Alarm
from ...settings.settings import Settings
from ..widgets.card_art import side_by_side, stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.portrait import portrait, speaking
from ..widgets.title import title_lines
from . import places
from .page import Page

if TYPE_CHECKING:
    from ...play.modes.news import News

REFRESH_SECONDS: Final = 10
"""How often a menu checks the date. One long wait would not count the time spent asleep."""


def _read_news(settings: Settings) -> "News":
    from ...play.modes.news import read_news  # The first frame should not wait for it.

    return read_news(settings)


class Hub(Page):
    STYLES = ("form", "menu")

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.form = Form(id="places", title=title)
        self.news: News | None = None
        self._banner = Panel(id="banner")
        self._aside = Panel(id="aside")
        self._cast = Panel(id="cast-row")
        self._problem = Panel(id="config")
        self._day = date.today()
        self._refresh = Alarm(self.app.clock)

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def to(self, place: places.Place) -> Callable[[], None]:
        return partial(self.app.go, place)

    def body(self) -> ComposeResult:
        yield self._banner
        yield Horizontal(self.form, self._aside, classes="columns")
        yield from (self._cast, self._problem)

    def on_screen_resume(self) -> None:
        # Through the app's queue: while the app starts, a page does not wait for its first frame.
        self.app.call_later(self.call_after_refresh, self.look_in_replays)

    def on_screen_suspend(self) -> None:
        self._refresh.cancel()
        self.stop_work()

    def look_in_replays(self) -> None:
        if self.on_top:
            self._day = date.today()
            self.redraw()
            self.in_background(partial(_read_news, self.app.settings), self.show_news)
            self._refresh.after(REFRESH_SECONDS, self._follow_the_date)

    def _follow_the_date(self) -> None:
        if date.today() == self._day:
            self._refresh.after(REFRESH_SECONDS, self._follow_the_date)
        else:
            self.look_in_replays()

    def show_news(self, news: "News") -> None:
        self.news = news
        self.redraw()

    def draw(self) -> None:
        self.form.fill(list(self.rows()))
        self._draw_banner()
        self._draw_aside()
        if self.has_class("roomy"):
            self._draw_cast()
        self._problem.display = self.app.config_problem is not None
        self._problem.put(str(self.app.config_problem), "bold $bad")

    def _draw_banner(self) -> None:
        lines = title_lines(self.app.look, self.app.size)
        name = self.app.settings.player.name
        facts = ["" if name == NO_NAME else clip(name, 18), self.news.standing if self.news else ""]
        headline = clip("    ".join(filter(None, facts)), self.app.size.width - 2)
        lines.append(Content.styled(headline.center(lines[0].cell_length), "bold"))
        self._banner.put(stacked(lines))

    def _draw_aside(self) -> None:
        width = self._aside.content_size.width or 44
        note = Content.styled(self.form.row.note if self.form.row else "", "bold")
        # The note always takes two lines, so that what is under it stays still.
        lines = [*note.wrap(width), Content()][:2]
        if self.news:
            bot, words = self.news.greeting
            lines += speaking(bot.face, bot.name, words, width, self.app.look)
            lines.append(Content())
            due = self.news.mistakes_due
            lines += [
                Content(f"Daily deal: {self.news.daily or 'not played yet'}"),
                Content(f"Ladder: {self.news.ladder}"),
                Content(f"Trainer: {count_of(due, 'mistake')} to try again" if due else ""),
            ]
        self._aside.put(stacked(lines))

    def _draw_cast(self) -> None:
        settings = self.app.settings
        most = self.app.size.width // (SMALL + 2)
        blocks = [
            [
                *portrait(bot.face, "calm", self.app.look, "small"),
                Content(clip(bot.name, SMALL).center(SMALL)),
            ]
            for bot in (settings.bots[key] for key in settings.personalities[:most])
        ]
        self._cast.put(stacked(side_by_side(*blocks, gap=2)))

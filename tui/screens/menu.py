"""The main menu."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from functools import partial
from typing import ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...engine.cards import parse_cards
from ...engine.progress import Progress
from ...settings.settings import Settings
from ...table.clock import Alarm
from ...text.cells import clip
from ...text.words import count_of
from ..shell import places
from ..shell.bindings import bind
from ..shell.page import Page
from ..shell.shell import Shell
from ..widgets.big_text import big_text
from ..widgets.card_art import card_lines, side_by_side, stacked
from ..widgets.form import Form, Row
from ..widgets.layout import title_scale
from ..widgets.panel import Panel

REFRESH_SECONDS: Final = 10
"""How often it looks at the date. One long wait would not count the time spent asleep."""


class _Entry(NamedTuple):
    key: str
    title: str
    note: str
    place: places.Place


_MORE: Final = (
    _Entry("a", "Ladder", "Named rivals, from Doze up to Shark.", places.Ladder()),
    _Entry("d", "Daily deal", "One table a day, the same for everyone.", places.Daily()),
    _Entry(
        "t",
        "Tournament",
        "A knockout or a league, for 4 to 64 people and bots.",
        places.Tournaments(),
    ),
    _Entry(
        "n",
        "Trainer",
        "Your own mistakes again, two drills, and the strategy chart.",
        places.Trainer(),
    ),
    _Entry("r", "Replays", "Step through any game, with the coach.", places.Browser()),
    _Entry("s", "Records", "Ratings, wins, accuracy and reaction times.", places.Records()),
    _Entry("b", "Bots", "Meet the cast. Play, change, measure or make a bot.", places.Bots()),
    _Entry("l", "Looks", "Themes, a four-color deck and reduced motion.", places.Looks()),
)


class _News(NamedTuple):
    """What there is to come back to."""

    headline: str = ""
    ladder: str = ""
    daily: str = ""
    trainer: str = ""


def _read_news(settings: Settings, progress: Progress) -> _News:
    from ...career.career import career_of
    from ...career.library import library_of
    from ...modes.ladder import next_in_words
    from ...modes.training.mistakes_due import mistakes_due

    player, now = settings.player, datetime.now().astimezone()
    career = career_of(player, settings, date.today(), progress)
    due = len(mistakes_due(player, library_of(settings), now, progress))
    return _News(
        headline=career.in_one_line(settings),
        ladder=next_in_words(settings, progress),
        daily=career.streak,
        trainer=f"{count_of(due, 'mistake')} due" if due else "",
    )


class _Left(NamedTuple):
    """Something that can be continued."""

    label: str
    title: str
    names: Sequence[str]
    place: places.Place


def _left_to_continue(app: Shell) -> list[_Left]:
    """The latest comes first."""
    from ...modes.unfinished import left_unfinished
    from ...online.tickets import stopped_room

    unfinished = left_unfinished(app.library)
    found = [
        _Left(each.title, each.title, each.names, places.Resume(each.replay))
        if each.replay
        else _Left("Your tournament", each.title, each.names, places.SavedTournament(each.path))
        for each in unfinished
    ]
    if (room := stopped_room()) and (evening := room.evening):
        names = [*evening.hosts, *(evening.in_line or ["whoever joins"])]
        title = f"your table of {evening.title}"
        played_since = [each for each in unfinished if not stopped_room(since=each.played_at)]
        table = _Left("Your table of friends", title, names, places.StoppedRoom())
        found.insert(len(played_since), table)
    return found


class MenuPage(Page):
    STYLES = ("form", "menu")
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "choose"),
        bind("left,right,tab", "app.focus_next"),
        bind("c", "continue", "continue"),
        *(bind(entry.key, f"open({index})") for index, entry in enumerate(_MORE)),
        bind("q", "app.quit", "quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banner = Panel(id="banner")
        self._games = Form(id="games", title="Play")
        self._more = Form(id="more", title="More")
        self._note = Panel(classes="note")
        self._config = Panel(id="config")
        self._unfinished: list[_Left] = []
        self._visited = False
        self._day = date.today()
        self._news = _News()
        self._refresh = Alarm(self.app.clock)

    def body(self) -> ComposeResult:
        yield self._banner
        with Horizontal(classes="columns"):
            yield from (self._games, self._more)
        yield from (self._note, self._config)

    def on_mount(self) -> None:
        self.draw()
        games = list(self.app.choices.games(self.app.settings))
        self._games.highlighted = (
            games.index(self.app.choices.game) if self.app.choices.game in games else 0
        )

    def on_screen_resume(self) -> None:
        if self._visited and self.on_top:
            self.app.reload_settings()
        self._visited = True
        self.call_after_refresh(self._look_in_replays)

    def _look_in_replays(self) -> None:
        if self.on_top:
            self._day = date.today()
            self._unfinished = _left_to_continue(self.app)
            self.redraw()
            self.in_background(partial(_read_news, self.app.settings), self._show_news)
            self._refresh.after(REFRESH_SECONDS, self._follow_the_date)

    def _follow_the_date(self) -> None:
        if date.today() == self._day:
            self._refresh.after(REFRESH_SECONDS, self._follow_the_date)
        else:
            self._look_in_replays()

    def on_screen_suspend(self) -> None:
        self._refresh.cancel()
        self.stop_work()

    def _show_news(self, news: _News) -> None:
        self._news = news
        self.redraw()

    def draw(self) -> None:
        self._banner.put(self._title())
        games = [
            Row(title, note, self._go(places.Setup(key)))
            for key, (title, note) in self.app.choices.games(self.app.settings).items()
        ]
        games += [
            Row(
                "Play with friends",
                "Host a table, or join one, on other machines and phones.",
                self._go(places.Friends()),
            ),
            Row(""),
            Row(
                "Learn Screw Your Neighbor",
                "New here? A guided round, in a minute.",
                self._go(places.Guide("syn")),
            ),
            Row(
                "Learn Ratscrew",
                "New here? Eight cards that teach the whole game.",
                self._go(places.Guide("ers")),
            ),
        ]
        self._games.fill(games)
        more, states = [], {"a": self._news.ladder, "d": self._news.daily, "n": self._news.trainer}
        for each in _MORE:
            title = f"{each.title}: {state}" if (state := states.get(each.key)) else each.title
            more.append(Row(f"{each.key}  {title}", each.note, self._go(each.place)))
        if self._unfinished:
            more += [Row("Continue")]
        for left in self._unfinished:
            key = "c" if left is self._unfinished[0] else " "
            note = f"Continue {left.title}, with {', '.join(left.names) or 'bots alone'}."
            more.append(Row(f"{key}  {left.label}", note, self._go(left.place)))
        self._more.fill(more)
        row = self.focused.row if isinstance(self.focused, Form) else self._games.row
        self._note.put(row.note if row else "")
        if problem := self.app.config_problem:
            self._config.put(str(problem), "bold $bad")
        else:
            packaged = "the packaged config.yaml (`screwball config edit` starts your own)"
            self._config.put(f"Settings: {self.app.settings.path or packaged}")

    def _title(self) -> Content:
        look, scale = self.app.look, title_scale(self.size)
        cards = [card_lines(card, scale, look) for card in parse_cards("AS KH")]
        plain = look.ascii and scale == 1  # Half blocks have no ASCII form.
        words = ["S C R E W B A L L"] if plain else big_text("SCREWBALL", scale)
        width, height = len(words[0]), len(cards[0])
        rows = [*[""] * ((height - len(words) + 1) // 2), *words, *[""] * height][:height]
        name = [Content.styled(row.ljust(width), "bold $gold") for row in rows]
        lines = side_by_side(cards[0], name, cards[1], gap=3)
        headline = clip(self._news.headline, self.size.width - 2).center(lines[0].cell_length)
        return stacked([*lines, Content.styled(headline, "bold")])

    def _go(self, place: places.Place) -> Callable[[], None]:
        return partial(self.app.go, place)

    def labels(self) -> Mapping[str, str]:
        title = self._unfinished[0].title if self._unfinished else ""
        return {"continue": f"continue {clip(title, 44)}"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "continue" or bool(self._unfinished)

    def action_continue(self) -> None:
        self.app.go(self._unfinished[0].place)

    def action_open(self, index: int) -> None:
        self.app.go(_MORE[index].place)


def open_menu(_: places.Menu, app: Shell) -> None:
    while len(app.screen_stack) > 1 and not isinstance(app.screen, MenuPage):
        app.pop_screen()
    if len(app.screen_stack) == 1:
        app.push_screen(MenuPage())

"""The main menu."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Final, NamedTuple

from ...common.text.cells import clip
from ...common.text.words import listed
from ...engine.rules import Family
from ...settings.choices import Choices
from ...settings.settings import Settings
from ..dialogs.ask import Pick
from ..shell import places
from ..shell.bindings import bind
from ..shell.hub import Hub
from ..shell.shell import Shell
from ..widgets.form import Row

if TYPE_CHECKING:
    from ...play.modes.news import News

_GAMES: Final[dict[Family, str]] = {
    "syn": "One card each. Don't be left with the lowest.",
    "ers": "Flip cards, and be first to slap the pile. Slapjack and its other relatives too.",
}
_PLACES: Final = (
    ("Play with friends", "Host a table for phones and terminals, or join one.", places.Friends()),
    ("Challenges", "The daily deal, the ladder, tournaments and the trainer.", places.Challenges()),
    ("Replays", "Step through any game with the coach, and keep the best.", places.Browser()),
    ("Bots", "Meet the cast. Play, change, measure or make a bot.", places.Bots()),
    ("Records", "Your ratings, wins, accuracy and reaction times.", places.Records()),
    ("Settings", "Your name, who is playing, and how the cards look.", places.Settings()),
)
_SHORTCUTS: Final = {
    "a": places.Ladder(),
    "d": places.Daily(),
    "t": places.Tournaments(),
    "n": places.Trainer(),
    "r": places.Browser(),
    "s": places.Records(),
    "b": places.Bots(),
    "l": places.Settings(),
}


class _Resumable(NamedTuple):
    """Something that can be continued."""

    label: str
    title: str
    names: Sequence[str]
    place: places.Place

    @property
    def note(self) -> str:
        return f"Continue {self.title}, with {listed(self.names) or 'bots alone'}."


def _left_to_continue(app: Shell) -> list[_Resumable]:
    """The games, tournaments and tables that can be continued, the latest first."""
    from ...play.modes.unfinished import left_unfinished
    from ...play.online.tickets import stopped_room

    unfinished = left_unfinished(app.library, app.settings.player)
    found = [
        _Resumable(each.title, each.title, each.names, places.Resume(each.replay))
        if each.replay
        else _Resumable(
            "your tournament", each.title, each.names, places.SavedTournament(each.path)
        )
        for each in unfinished
    ]
    room = stopped_room()
    state = room.state if room else None
    hosts = [app.settings.household.present_name(name) for name in state.hosts] if state else []
    if state and (
        not hosts or app.settings.player in map(app.settings.person, filter(None, hosts))
    ):
        names = [*state.hosts, *(state.in_line or ["whoever joins"])]
        title = f"your table of {state.title}"
        played_since = [each for each in unfinished if not stopped_room(since=each.played_at)]
        table = _Resumable("your table of friends", title, names, places.StoppedRoom())
        found.insert(len(played_since), table)
    return found


def _match_the_pile_game(choices: Choices, settings: Settings) -> None:
    from ...play.table.plan import menu_plan

    menu_plan(choices.variant_of("ers", settings), choices, settings).lineup(settings)


class MenuPage(Hub):
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "choose"),
        bind("c", "continue", "continue"),
        bind("?", "learn", "learn to play"),
        bind("p", "change_player", "change player"),
        *(bind(key, f"shortcut('{key}')") for key in _SHORTCUTS),
        bind("q", "app.quit", "quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._unfinished: list[_Resumable] = []
        self._visited = False
        self._may_prepare_table = False
        """Whether the news is in. A page does one piece of work at a time."""

    @property
    def _entry(self) -> int:
        """The index of the selected entry, not counting Continue."""
        return (self.form.highlighted or 0) - bool(self._unfinished)

    def on_mount(self) -> None:
        self.draw()
        self.form.highlighted = list(_GAMES).index(self.app.choices.family(self.app.settings))

    def on_screen_resume(self) -> None:
        if self._visited and self.on_top:
            self.app.reload_settings()
        self._visited = True

    def look_in_replays(self) -> None:
        if self.on_top:
            self._may_prepare_table = False
            self.in_background(partial(_left_to_continue, self.app), self._offer_to_continue)

    def _offer_to_continue(self, unfinished: list[_Resumable]) -> None:
        """Show Continue, and only then fetch the news, which may have to read every replay."""
        if not self.on_top:
            return
        entry = self._entry
        self._unfinished = unfinished
        super().look_in_replays()
        # The same entry stays selected when Continue comes or goes above it.
        self.form.highlighted = max(0, entry + bool(self._unfinished))

    def show_news(self, news: "News") -> None:
        self._may_prepare_table = True
        super().show_news(news)
        self._prepare_a_selected_pile_game()

    def on_option_list_option_highlighted(self) -> None:
        self._prepare_a_selected_pile_game()

    def _prepare_a_selected_pile_game(self) -> None:
        if self._may_prepare_table and self.on_top and self._entry == list(_GAMES).index("ers"):
            self._may_prepare_table = False
            self.prepare_table(partial(_match_the_pile_game, deepcopy(self.app.choices)))

    def rows(self) -> Iterator[Row]:
        if self._unfinished:
            latest, *others = self._unfinished
            if others:
                yield Row("Continue…", f"{latest.note} Or choose another.", self._pick_unfinished)
            else:
                yield Row("Continue", latest.note, self.action_continue)
        for family, note in _GAMES.items():
            yield Row(self.app.settings.presets[family].title, note, partial(self._set_up, family))
        for title, note, place in _PLACES:
            yield Row(title, note, self.to(place))

    def _set_up(self, family: Family) -> None:
        self.app.go(places.Setup(self.app.choices.variant_of(family, self.app.settings)))

    def _pick_unfinished(self) -> None:
        options = ((f"Continue {left.label}", left.place) for left in self._unfinished)
        Pick("Which one?", options).ask(self.app.go)

    def labels(self) -> Mapping[str, str]:
        if not self._unfinished:
            return {}
        # These are short enough for the footer to stay on one line.
        latest = clip(self._unfinished[0].label, 26)
        return {"continue": f"continue {latest}", "learn": "learn", "change_player": "player"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "continue" or bool(self._unfinished)

    def action_continue(self) -> None:
        self.app.go(self._unfinished[0].place)

    def action_learn(self) -> None:
        presets = self.app.settings.presets
        options = ((presets[family].title, places.Guide(family)) for family in _GAMES)
        Pick("Learn which game? A guided round takes a minute.", options).ask(self.app.go)

    def action_change_player(self) -> None:
        self.app.go(places.ChangePlayer())

    def action_shortcut(self, key: str) -> None:
        self.app.go(_SHORTCUTS[key])


def open_menu(_: places.Menu, app: Shell) -> None:
    while len(app.screen_stack) > 1 and not isinstance(app.screen, MenuPage):
        app.pop_screen()
    if len(app.screen_stack) == 1:
        app.push_screen(MenuPage())

"""Starting a tournament, or opening a saved one."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...common.text.cells import clip, fit
from ...common.text.words import count_of, listed
from ...engine.player import Occupant
from ...play.modes.tournaments.bracket import ENTRANTS, LEAGUE_ROUNDS, USUAL_LEAGUE_ROUNDS, Bracket
from ...play.modes.tournaments.reports import progress_in_words
from ...play.modes.tournaments.tournament import (
    Tournament,
    enter_field,
    filled_with_bots,
    saved_tournaments,
)
from ...play.table.levels import with_levels
from ...play.table.lineup import PersonOrBot, plugins_among
from ...play.table.rule_words import house_rules_in_words
from ...play.table.session import new_seed
from ...settings.labels import bot_labels, game_labels
from ..dialogs.ask import Confirm
from ..dialogs.busy import SETTING_SPEEDS, when_done
from ..dialogs.people import ask_for_people
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.bot_picker import BotPicker
from ..widgets.form import Form, Row, dial
from ..widgets.levels import level_rows
from ..widgets.panel import Panel
from .champion import poster

LISTED: Final = 10
PICKING: Final = "Space picks it, and Right adds another. Others fill the places left."
FORMATS: Final = {
    "knockout": "Tables of four, called pods. Each winner goes on, up to a final.",
    "league": "Everyone plays each round for points, at tables (pods) drawn by standing.",
}


class TournamentsPage(Page):
    STYLES = ("form",)
    LARGEST = (150, 32)
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "choose"),
        bind("tab", "app.focus_next", "next list"),
        bind("s", "start", "start"),
        BACK,
    ]

    def __init__(self, place: places.Tournaments) -> None:
        super().__init__()
        if place.people:
            self.app.seat_at_keyboard(place.people)
        choices = self.app.choices
        self._game = choices.preset if choices.preset in self.app.settings.presets else "syn"
        self._chosen = chosen = choices.tournament
        chosen.bots[:] = [key for key in chosen.bots if key in self.app.settings.roster]
        self._take_options(place)
        if chosen.rounds not in LEAGUE_ROUNDS:
            chosen.rounds = USUAL_LEAGUE_ROUNDS
        self._bots = chosen.bots
        self._picker = BotPicker(
            self._bots,
            lambda: ENTRANTS[-1] - len(self._people),
            partial(self.app.warn, "The field is full. Take someone out first."),
        )
        self._saved: list[tuple[Path, Bracket]] = []
        self._plan = Panel(id="plan")
        self._terms = Form(id="terms", title="New tournament")
        self._field = Form(id="field", title="Bots")
        self._saved_list = Form(id="saved", title="Saved")
        self._note = Panel(classes="note")

    def _take_options(self, place: places.Tournaments) -> None:
        """Take up what the command line asked for."""
        chosen = self._chosen
        chosen.format = "league" if place.league_rounds else place.format or chosen.format
        chosen.rounds = place.league_rounds or chosen.rounds
        chosen.entrants = place.entrants or chosen.entrants
        if place.bots is not None:
            chosen.bots = list(place.bots)
        if place.people is not None:
            chosen.people_play = bool(place.people)

    def body(self) -> ComposeResult:
        yield from (Panel("Tournament", classes="heading"), self._plan)
        yield Horizontal(self._terms, self._field, classes="columns")
        yield from (self._saved_list, self._note)

    def on_screen_resume(self) -> None:
        self._saved = list(islice(saved_tournaments(), LISTED))
        self.redraw()

    @property
    def _people(self) -> list[str]:
        return self.app.people if self._chosen.people_play else []

    @property
    def _named(self) -> int:
        return len(self._people) + len(self._bots)

    @property
    def _field_size(self) -> int:
        """How many enter. The field grows to hold everyone who has been named."""
        return max(self._chosen.entrants, self._named)

    def draw(self) -> None:
        # Naming other people changes the player, who takes over what has been chosen here.
        self.app.choices.tournament = self._chosen
        self._plan.put(poster(self._chosen.format, self._explained()))
        self._terms.fill(list(self._term_rows()))
        self._field.fill(list(self._bot_rows()))
        self._saved_list.fill(list(self._saved_rows()))
        self._note.put(self.focused.note if isinstance(self.focused, Form) else "")

    def _explained(self) -> list[str]:
        settings, size = self.app.settings, self._field_size
        terms, title = settings.preferences.tournament, settings.presets[self._game].title
        is_league = self._chosen.format == "league"
        length = (
            f"over {count_of(self._chosen.rounds, 'round')}" if is_league else "until one is left"
        )
        prizes = listed([str(points + terms.taking_part) for points in terms.points[:LISTED]])
        scoring = f"The top places {'in a pod of four' if is_league else 'overall'} score {prizes}."
        return [
            f"{size} entrants play {title} {length}.",
            FORMATS[self._chosen.format],
            scoring if prizes else "",
        ]

    def _term_rows(self) -> Iterator[Row]:
        presets, about = self.app.settings.presets, FORMATS[self._chosen.format]
        yield Row(f"Start a new {self._chosen.format}", about, self.action_start)
        yield dial(
            "Format",
            self._chosen.format,
            list(FORMATS),
            partial(setattr, self._chosen, "format"),
            about,
        )
        if self._chosen.format == "league":
            note = "Everyone plays one game in each round."
            yield dial(
                "Rounds",
                self._chosen.rounds,
                LEAGUE_ROUNDS,
                partial(setattr, self._chosen, "rounds"),
                note,
            )
        yield dial(
            "Game",
            self._game,
            list(presets),
            partial(setattr, self, "_game"),
            presets[self._game].about,
            show=lambda key: game_labels(self.app.settings)[key],
        )
        changes = house_rules_in_words(self.app.choices, self._game, self.app.settings)
        yield Row(
            f"{'House rules':<16} {changes or 'as they come'}",
            "Change any rule. The menu's own games share these house rules.",
            partial(self.app.go, places.HouseRules(self._game)),
        )
        yield dial(
            "Entrants",
            self._field_size,
            [size for size in ENTRANTS if size >= self._named] or ENTRANTS,
            partial(setattr, self._chosen, "entrants"),
            "Bots fill the places left. Press Tab to choose which.",
        )
        yield from level_rows(self.app.choices, presets[self._game].rules)
        yield dial(
            "People take part",
            self._chosen.people_play,
            [False, True],
            partial(setattr, self._chosen, "people_play"),
            "Turn this off to watch the bots alone.",
        )
        yield Row(
            f"{'People':<16} {', '.join(self._people)}",
            "They take turns at this keyboard.",
            partial(ask_for_people, self.app, ENTRANTS[-1]),
        )

    def _bot_rows(self) -> Iterator[Row]:
        settings = self.app.settings
        entered = filled_with_bots(settings, self._bots, self._field_size - len(self._people))
        labels = bot_labels(settings)
        for key in settings.opponents(self._bots):
            bot = settings.entrant(key).personality
            count = entered.count(key)
            seats = f"has {count_of(count, 'seat')}" if count else ""
            text = f"{fit(labels.get(key, bot.name), 10)} {seats:<12}"
            if self.is_roomy:
                text += f" {fit(bot.face.line('calm'), 5)} {bot.style}"
            note = f"{bot.about}\n{PICKING}"
            yield self._picker.row(key, text, note)

    def _saved_rows(self) -> Iterator[Row]:
        if not self._saved:
            yield Row("None yet. Start one, and it is saved here after every game.")
        for path, bracket in self._saved:
            text = (
                f"{bracket.started:%Y-%m-%d %H:%M}  {bracket.title} {bracket.kind}"
                f" of {len(bracket.entrants)}, {progress_in_words(bracket)}"
            )
            yield Row(text, str(path), partial(self._open_saved, path, bracket))

    def _open_saved(self, path: Path, bracket: Bracket) -> None:
        """Open a tournament, but ask first if the player could sit in someone else's seat."""
        settings, place = self.app.settings, places.SavedTournament(path)
        if bracket.finished or bracket.is_open_to(settings.player):
            self.app.go(place)
            return
        owners = settings.household.owners([*map(Occupant.of, bracket.entrants)])
        names = clip(listed([each.name for each in owners.values()]), 60)
        question = f"You are not in this tournament. Its games count for {names}. Open it?"
        Confirm(question, "open").ask(lambda _: self.app.go(place))

    def action_start(self) -> None:
        self.app.attempt(self._start)

    def _start(self) -> None:
        settings, choices = self.app.reload_settings(), self.app.choices
        preset = settings.game(self._game, choices.changes_to(self._game))
        level = choices.level_for(settings.presets[self._game].rules)
        field = enter_field(settings, self._people, self._bots, level, self._field_size)
        rounds = self._chosen.rounds if self._chosen.format == "league" else None

        def begin(matched: list[PersonOrBot]) -> None:
            event = Tournament.create(preset, matched, new_seed(), settings, league_rounds=rounds)
            self.app.go(places.Bracket(event, plugins_among(event.bracket.entrants)))

        when_done(
            SETTING_SPEEDS,
            lambda: with_levels(preset, field, settings, one_table=False),
            begin,
        )

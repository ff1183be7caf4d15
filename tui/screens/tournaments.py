"""Starting a tournament, or opening a saved one."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import ClassVar, Final

from textual.app import ComposeResult

from ...play.levels import with_levels
from ...play.session import new_seed
from ...play.tournaments.bracket import ENTRANTS, Bracket
from ...play.tournaments.tournament import Tournament, enter_field, saved_tournaments
from ..dialogs.matching import once_matched
from ..dialogs.seating import ask_for_people
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.form import Form, Row, dial
from ..widgets.levels import level_rows
from ..widgets.panel import Panel

LISTED: Final = 10


class Tournaments(Page):
    STYLES = ("form",)
    BINDINGS: ClassVar = [bind("enter", "pass_on", "choose"), BACK]

    def __init__(self) -> None:
        super().__init__()
        choices = self.app.choices
        self._game = choices.preset if choices.preset in self.app.settings.presets else "syn"
        self._entrants = 16
        self._playing = True
        self._saved: list[tuple[Path, Bracket]] = []
        self._form = Form()
        self._note = Panel(classes="note")

    def body(self) -> ComposeResult:
        yield from (Panel("Tournament", classes="heading"), self._form, self._note)

    def on_screen_resume(self) -> None:
        self._saved = list(islice(saved_tournaments(), LISTED))
        self.redraw()

    @property
    def _people(self) -> list[str]:
        return self.app.people if self._playing else []

    def draw(self) -> None:
        choices, presets = self.app.choices, self.app.settings.presets
        rows = [
            Row(
                "Start a new tournament",
                "Pods of four. Each winner goes on, up to a final.",
                self._start,
            ),
            dial(
                "Game",
                self._game,
                list(presets),
                partial(setattr, self, "_game"),
                "With its house rules.",
                show=lambda key: presets[key].title,
            ),
            dial(
                "Entrants",
                self._entrants,
                ENTRANTS,
                partial(setattr, self, "_entrants"),
                "Bots fill the places left.",
            ),
            *level_rows(choices, presets[self._game].rules),
            dial(
                "People take part",
                self._playing,
                [False, True],
                partial(setattr, self, "_playing"),
                "Off is bots alone.",
            ),
            Row(
                f"{'People':<16} {', '.join(self._people)}",
                "They take turns at this keyboard.",
                partial(ask_for_people, self, ENTRANTS[-1]),
            ),
        ]
        if self._saved:
            rows += [Row(""), Row("Saved")]
        for path, bracket in self._saved:
            state = (
                f"won by {bracket.player(bracket.rounds[-1][0].order[0]).name}"
                if bracket.finished
                else "unfinished"
            )
            text = (
                f"{bracket.started:%Y-%m-%d %H:%M}  {bracket.title},"
                f" {len(bracket.entrants)} entrants, {state}"
            )
            rows.append(Row(text, str(path), partial(self.app.go, places.SavedTournament(path))))
        self._form.fill(rows)
        self._note.put(self._form.row.note if self._form.row else "")

    def _start(self) -> None:
        def go() -> None:
            settings, choices = self.app.reload_settings(), self.app.choices
            preset = settings.game(self._game, choices.house_rules.get(self._game, ()))
            level = choices.level_for(settings.presets[self._game].rules)
            field = enter_field(settings, self._people, (), level, self._entrants)
            once_matched(
                self.app,
                lambda tell: with_levels(preset, field, settings, tell, one_table=False),
                lambda matched: self.app.go(
                    places.Bracket(Tournament.create(preset, matched, new_seed(), settings))
                ),
            )

        self.app.attempt(go)

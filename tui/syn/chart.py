"""The strategy chart, with one decision marked and the player's own habits laid over it."""

from functools import partial
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.chart_words import (
    SIGHTS,
    Cell,
    chart_for,
    limit_name,
    place_name,
    rule_for,
    sight_name,
)
from ...ai.syn.odds import Odds, first_and_dealers_lives
from ...ai.syn.solver import most_seats
from ...common.text.words import count_of
from ...engine.cards import RANK_NAMES
from ...replays.career.rank import moves_of
from ...replays.review.mistakes import GradedMove, bad_habits
from ..shell import places
from ..shell.bindings import bind, greyed_unless, pair
from ..shell.page import Page
from ..widgets.card_art import stacked
from ..widgets.panel import Panel

_LABEL: Final = 30
_CELL: Final = 8
_GRID_TOP: Final = 2


class ChartPage(Page):
    STYLES = ("study",)
    LARGEST = (90, 28)
    BINDINGS: ClassVar = [
        *pair(bind("left", "move(0, -1)"), bind("right", "move(0, 1)"), "seat"),
        *pair(bind("up", "move(-1, 0)"), bind("down", "move(1, 0)"), "row"),
        *pair(bind("-", "resize(-1)"), bind("+,=", "resize(1)"), "players"),
        bind("escape,q,c", "leave", "back"),
    ]

    def __init__(self, place: places.Strategy) -> None:
        super().__init__()
        self._place, self._seats, view = place, place.seats, place.view
        full = place.rules.lives
        self._lives = first_and_dealers_lives(view) if view else (full, full)
        self._chart = chart_for(
            view.rules_to_come if view else place.rules, place.seats, self._lives
        )
        self._cells = [
            Cell(sight, seat) for sight in SIGHTS for seat in self._chart.limits.get(sight, ())
        ]
        self._rows = list(dict.fromkeys(cell.sight for cell in self._cells))
        self._marked = Cell.of(view) if view else None
        self._chosen = self._marked if self._marked in self._cells else self._cells[0]
        self._moves: list[GradedMove] | None = None
        self._grid, self._details = Panel(id="grid"), Panel(id="details")

    def body(self) -> ComposeResult:
        title = f"Strategy chart for {self._seats} players"
        if self._seats == 2:
            first, dealer = (count_of(lives, "life", "lives") for lives in self._lives)
            title += f": the dealer has {dealer}, the other {first}"
        yield Panel(title, classes="heading")
        with Vertical(id="chart"):
            yield from (self._grid, self._details)

    def on_mount(self) -> None:
        place = self._place
        person = self.app.settings.person(place.person)
        work = partial(moves_of, person, self.app.library, place.rules, place.seats)
        self.in_background(work, self._show_habits)

    def _show_habits(self, moves: list[GradedMove]) -> None:
        self._moves = moves
        self.redraw()

    def draw(self) -> None:
        seats = range(self._seats)
        names = "".join(place_name(seat, self._seats).center(_CELL) for seat in seats)
        lines = [
            Content("Swap, or as the dealer cut, if your card is this or lower."),
            Content.styled("What you have seen".ljust(_LABEL) + names, "$quiet"),
        ]
        for sight in self._rows:
            cells = (self._cell(Cell(sight, seat)) for seat in seats)
            lines.append(
                Content(sight_name(sight, self._place.rules).ljust(_LABEL)) + Content().join(cells)
            )
        self._grid.put(stacked(lines))
        self._details.put(stacked([*self._this_decision(), *self._strip(), *self._habits()]))

    def _cell(self, cell: Cell) -> Content:
        text = limit_name(self._chart.limits[cell.sight].get(cell.place), self._place.rules)
        wrong = any(move.cost and move.cell == cell for move in self._moves or ())
        marked = f"{'▶' if cell == self._marked else ''}{text}{'✗' if wrong else ''}"
        style = "bold $bad" if wrong else "bold"
        return Content.styled(marked.center(_CELL), "reverse" if cell == self._chosen else style)

    def _this_decision(self) -> list[Content]:
        if not (view := self._place.view) or not self._marked:
            return []
        odds = Odds.of(view)
        best = f"it is best to {advice.choice_name(view, odds.swap_is_best)}"
        line = f"▶ This decision: with the {view.holding}, "
        line += "either choice is fine." if odds.is_close else f"{best}."
        limit = self._chart.limits.get(self._marked.sight, {}).get(self._marked.place, 0)
        if not odds.is_close and odds.swap_is_best != (
            view.rules.height(view.holding.rank) <= limit
        ):
            line += " This is an exception."
        return [Content.styled(line, "bold $gold")]

    def _strip(self) -> list[Content]:
        """The chosen cell, rank by rank."""
        cell, rules = self._chosen, self._place.rules
        limit = self._chart.limits[cell.sight][cell.place]
        lines = [Content(rule_for(cell, limit, self._seats, rules))]
        ranks = "".join(RANK_NAMES[rank].rjust(4) for rank in rules.ranks)
        lines.append(Content.styled("With a".ljust(14) + ranks, "$quiet"))
        gave_up = "you cut" if cell.place == self._seats - 1 else "you swapped"
        for label, swapped in ((gave_up, True), ("you kept", False)):
            line = Content.styled(label.ljust(14), "$quiet")
            for rank in rules.ranks:
                same = (cell, rank, swapped)
                moves = [m for m in self._moves or () if (m.cell, m.rank, m.swapped) == same]
                wrong = any(move.cost for move in moves)
                text = f"{'✗' if wrong else ''}{min(len(moves), 999) or '.'}"
                line += Content.styled(text.rjust(4), "bold $bad" if wrong else "")
            lines.append(line)
        return lines

    def _habits(self) -> list[Content]:
        if self._moves is None:
            lines = ["Reading your games…"]
        elif not self._moves:
            lines = [f"None yet. Play rounds with {self._seats} players, and they will show here."]
        else:
            lines = bad_habits(self._moves, self._seats)[:3] or ["No mistakes at this table."]
        heading = Content.styled("Your habits. ✗ marks where you have gone wrong.", "bold $gold")
        return [Content(), heading, *map(Content, lines)]

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self._grid.content_region.offset
        if 0 <= y - _GRID_TOP < len(self._rows):
            cell = Cell(self._rows[y - _GRID_TOP], (x - _LABEL) // _CELL)
            self._chosen = cell if cell in self._cells else self._chosen
            self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "resize":
            rules = self._place.rules
            end = most_seats(rules) if parameters == (1,) else rules.SEATS[0]
            return greyed_unless(self._seats != end)
        return True

    def action_move(self, down: int, right: int) -> None:
        row, seat = self._rows.index(self._chosen.sight) + down, self._chosen.place + right
        if 0 <= row < len(self._rows):
            cells = (cell for cell in self._cells if cell.sight == self._rows[row])
            self._chosen = min(cells, key=lambda cell: abs(cell.place - seat))

    def action_resize(self, by: int) -> None:
        other = places.Strategy(self._place.rules, self._seats + by, self._place.person)
        self.give_way_to(other)

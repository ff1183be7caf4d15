"""Who is playing, at what level and by which rules. Enter deals, unless it opens a row."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from ...engine.errors import ScrewballError
from ...play.lineup import MAX_PEOPLE
from ...play.plan import Plan
from ...settings.settings import LEVELS
from ..dialogs.seating import LEVEL_NOTES, ask_for_people
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.form import Form, Row, dial
from ..widgets.key_bar import Chip, KeyBar
from ..widgets.panel import Panel
from ..widgets.text import fit


class Setup(Page):
    STYLES = ("form", "settings")
    BINDINGS: ClassVar = [
        bind("enter", "deal", "deal"),
        bind("enter", "open_row", "open"),
        bind("d", "deal_from_any_row"),
        bind("space", "pass_on", "change"),
        bind("p", "people", "people"),
        bind("r", "house_rules", "house rules"),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._choices = self.app.choices
        self._heading = Panel(classes="heading")
        self._form = Form()
        self._note = Panel(classes="note")
        self._buttons = KeyBar(buttons=True)
        self._preset = self.app.settings.game(self._choices.preset)
        self._roster = {
            key: self.app.settings.entrant(key).personality for key in self.app.settings.roster
        }
        family = self._preset.rules.FAMILY
        self._bots = [key for key in self._choices.bots.get(family, []) if key in self._roster]
        self._choices.bots[family] = self._bots

    def body(self) -> ComposeResult:
        yield from (self._heading, self._form, self._note, self._buttons)

    def on_screen_resume(self) -> None:
        if self._row_opens:
            self._form.highlighted = 0  # So that the next Enter deals.
        self.redraw()

    def draw(self) -> None:
        choices = self._choices
        seats = len(self.app.people) + len(self._bots)
        title = choices.title_of(choices.game, self.app.settings)
        self._heading.put(f"{title}: {seats} of {self._preset.rules.SEATS[-1]} seats")
        changes = ", ".join(choices.house_rules.get(choices.game, ())) or "as they come"
        practice = "Lights up legal slaps and waits, or hints at every turn. Not for the records."
        rows = [
            dial(
                "Level",
                choices.level,
                LEVELS,
                partial(setattr, choices, "level"),
                LEVEL_NOTES.get(choices.level, ""),
                12,
            ),
            dial(
                "Practice",
                choices.practice,
                [False, True],
                partial(setattr, choices, "practice"),
                practice,
                12,
            ),
            Row(
                f"People       {', '.join(self.app.people)}",
                "Up to four can share the keyboard.",
                self.action_people,
            ),
            Row(
                f"House rules  {changes}", "Change any rule for this game.", self.action_house_rules
            ),
            Row("Opponents"),
        ]
        for key, bot in self._roster.items():
            count = self._bots.count(key)
            text = (
                f"[{count if count > 1 else 'x' if count else ' '}] {fit(bot.name, 8)} {bot.about}"
            )
            note = "Space seats or unseats this bot. Right adds another."
            rows.append(Row(text, note, partial(self._toggle, key), partial(self._add, key)))
        self._form.fill(rows)
        self._note.put(self._form.row.note if self._form.row else "")
        self._buttons.offer([Chip(("d" if self._row_opens else "enter",), "Deal")])

    def _toggle(self, key: str) -> None:
        if key in self._bots:
            self._bots[:] = [other for other in self._bots if other != key]
        else:
            self._add(key, 1)

    def _add(self, key: str, by: int) -> None:
        if by < 0 and key in self._bots:
            self._bots.remove(key)
        elif by > 0 and len(self._bots) + len(self.app.people) < self._preset.rules.SEATS[-1]:
            self._bots.append(key)
        elif by > 0:
            self.app.warn("The table is full. Unseat someone first.")

    def action_people(self) -> None:
        ask_for_people(self, MAX_PEOPLE)

    def action_house_rules(self) -> None:
        self.app.go(places.HouseRules(self._choices.game))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"open_row": self._row_opens, "deal": not self._row_opens}.get(action, True)

    @property
    def _row_opens(self) -> bool:
        row = self._form.row
        return row is not None and row.pick is not None and row.turn is None

    def action_open_row(self) -> None:
        self._form.action_use()

    def action_deal_from_any_row(self) -> None:
        self.action_deal()

    def action_deal(self) -> None:
        choices = self._choices
        choices.save()
        plan = Plan(
            choices.preset,
            choices.changes,
            tuple(choices.people) or None,
            tuple(self._bots),
            choices.level,
            mode="practice" if choices.practice else "game",
        )
        try:
            plan.lineup(self.app.reload_settings())
        except ScrewballError as error:
            self.app.complain(error)
        else:
            self.app.leave(lambda: self.app.go(places.NewGame(plan)))

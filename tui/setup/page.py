"""Who is playing, at what level and by which rules. Enter deals, unless it opens a row."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...common.errors import ScrewballError
from ...common.text.cells import clip, fit
from ...engine.ers.rules import with_slaps
from ...engine.games import most_people
from ...engine.rules import Rules
from ...play.table.lineup import Lineup
from ...play.table.plan import Plan, menu_plan
from ...play.table.rule_words import house_rules_in_words
from ...settings.choices import USUAL_GAMES
from ...settings.config import default_settings
from ...settings.editing import delete_preset
from ...settings.labels import bot_labels
from ..dialogs.ask import Confirm
from ..dialogs.busy import SETTING_SPEEDS, when_done
from ..dialogs.people import ask_for_people
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.bot_picker import BotPicker
from ..widgets.card_art import stacked
from ..widgets.form import Form, Row, dial
from ..widgets.key_bar import Chip
from ..widgets.levels import level_rows
from ..widgets.panel import Panel
from .company import company
from .forecast_line import ForecastLine


class SetupPage(Page):
    STYLES = ("form",)
    LARGEST = (100, 28)
    BINDINGS: ClassVar = [
        bind("enter", "deal", "deal"),
        bind("enter", "open_row", "open"),
        bind("d", "deal_from_any_row"),
        bind("space", "pass_on", "change"),
        bind("p", "people", "people"),
        bind("r", "house_rules", "house rules"),
        bind("x,delete", "delete", "delete"),
        bind("?", "learn", "learn"),
        BACK,
    ]

    def __init__(self, place: places.Setup) -> None:
        super().__init__()
        self._choices = self.app.choices
        self._heading = Panel(classes="heading")
        self._form = Form()
        self._company = Panel(id="company")
        self._note = Panel(classes="note")
        self._forecast = ForecastLine(self)
        self._just_saved: str | None = None
        self._choose_game(place.game)
        settings, family = self.app.settings, self._preset.rules.FAMILY
        self._bots = [key for key in self._choices.bots.get(family, []) if key in settings.roster]
        self._roster = {
            key: settings.entrant(key).personality for key in settings.opponents(self._bots)
        }
        self._choices.bots[family] = self._bots
        self._picker = BotPicker(
            self._bots,
            lambda: self._preset.rules.SEATS[-1] - len(self.app.people),
            partial(self.app.warn, "The table is full. Unseat someone first."),
        )

    def _choose_game(self, game: str) -> None:
        self._choices.game = game
        self._preset = self.app.settings.game(self._choices.preset)
        self._choices.variants[self._preset.rules.FAMILY] = game

    def body(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._form, self._company, classes="columns")
        yield from (self._note, self._forecast, self.button_bar)

    def on_screen_resume(self) -> None:
        if self.on_top and self._choices is not self.app.choices:
            # Another player has sat down, with choices of their own.
            game = self.app.choices.variant_of(self._preset.rules.FAMILY, self.app.settings)
            self.give_way_to(places.Setup(game))
            return
        if self._row_opens:
            self._form.highlighted = 0  # So that the next Enter deals.
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._forecast.stop()

    @property
    def _plan(self) -> Plan:
        return menu_plan(self._choices.game, self._choices, self.app.settings)

    @property
    def _rules(self) -> Rules:
        return self._choices.as_chosen(self._choices.game, self.app.settings).rules

    @property
    def _changes(self) -> str:
        return house_rules_in_words(self._choices, self._choices.game, self.app.settings)

    def draw(self) -> None:
        choices = self._choices
        if self.on_top:
            self._forecast.follow(self._plan)
        seats = len(self.app.people) + len(self._bots)
        title = choices.title_of(choices.game, self.app.settings)
        self._heading.put(f"{title}: {seats} of {self._preset.rules.SEATS[-1]} seats")
        practice = "Lights up legal slaps and waits, or hints at every turn. Not for the records."
        rows = [
            *self._variant_rows(),
            *level_rows(choices, self._rules, 12, self._forecast.own_rating),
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
                f"Up to {most_people(self._rules)} can share the keyboard.",
                self.action_people,
            ),
            Row(
                f"House rules  {self._changes or 'as they come'}",
                self._changes or "Change any rule for this game.",
                self.action_house_rules,
            ),
            Row(f"{'Opponents':<32}Rating" if with_slaps(self._rules) else "Opponents"),
        ]
        is_rated, labels = with_slaps(self._rules), bot_labels(self.app.settings)
        for key, bot in self._roster.items():
            rating = self._forecast.ratings.get(key, "") if is_rated else ""
            name = labels.get(key, bot.name)
            who = f"{fit(name, 8)} {fit(bot.face.line(), 5)} {fit(bot.style, 14)}"
            note = "Space seats or unseats this bot. Right adds another."
            if self.app.settings.menu_spec(key, choices.level_for(self._rules)) != key:
                note = "A plug-in cannot be matched to you, so it plays at normal."
            rows.append(self._picker.row(key, f"{who} {rating}", note))
        self._form.fill(rows)
        self._draw_company((self._form.highlighted or 0) - len(rows) + len(self._roster))
        self._note.put(self._form.note)

    def chips(self, buttons: bool = False) -> list[Chip]:
        deal = Chip(("d" if self._row_opens else "enter",), "Deal")
        return [deal] if buttons else super().chips()

    def _variant_rows(self) -> list[Row]:
        choices, settings = self._choices, self.app.settings
        games = choices.games_of(self._preset.rules.FAMILY, settings)
        if len(games) < 2:
            return []
        words = choices.games(settings)

        def short_title(game: str) -> str:
            title, _ = words[game]
            return clip(title.replace("Egyptian Rat Screw,", "Ratscrew,"), 27)

        _, note = words[choices.game]
        if choices.game == self._just_saved:
            note = "Your rules are now this game, which is saved in your config.yaml."
        return [dial("Game", choices.game, games, self._choose_game, note, 12, short_title)]

    def _draw_company(self, place: int) -> None:
        """Draw the bot at this place in the list or, above the list, those who are seated."""
        keys = [list(self._roster)[place]] if place >= 0 else list(dict.fromkeys(self._bots))
        bots = [self._roster[key] for key in keys]
        lines = company(bots, self._company.size, self.app.look)
        self._company.put(stacked(lines) if bots else "Press Space on a bot to seat it.")

    def action_people(self) -> None:
        ask_for_people(self.app, most_people(self._rules))

    def action_learn(self) -> None:
        self.give_way_to(places.Guide(self._preset.rules.FAMILY))

    def action_house_rules(self) -> None:
        self.app.go(places.HouseRules(self._choices.game, self._choose_saved))

    def _choose_saved(self, game: str) -> None:
        self._just_saved = game
        self._choose_game(game)

    def action_delete(self) -> None:
        preset = self._preset

        def delete(_: None) -> None:
            delete_preset(preset.key, self.app.settings)
            self._choices.house_rules.pop(preset.key, None)
            self._choose_game(USUAL_GAMES[preset.rules.FAMILY])
            self.app.reload_settings()
            self.redraw()

        Confirm(f"Delete the game {preset.title}? Its replays stay.", "delete it").ask(delete)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "delete":
            return self._preset.key not in default_settings().presets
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
        plan, settings = self._plan, self.app.reload_settings()
        try:
            plan.check(settings)
        except ScrewballError as error:
            self.app.complain(error)
            return

        def deal(lineup: Lineup) -> None:
            self.give_way_to(places.NewGame(plan, lineup))

        # Set-up stays open meanwhile, for whoever cancels or asks for a rating out of reach.
        self._forecast.stop()
        tried = self._forecast.lineup_for(plan, settings)
        self.app.attempt(
            lambda: when_done(SETTING_SPEEDS, lambda: tried or plan.lineup(settings), deal)
        )

"""The end of a game: who won, the coach's verdict, and what next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Final

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Size

from ...ai.face import Face
from ...common.text.cells import fit
from ...play.modes.ladder import news_of
from ...play.narration import ending
from ...play.narration.names import Names
from ...play.table.clock import Alarm
from ...play.table.home_game import HomeGame
from ...play.table.plan import Plan, menu_plan, next_level
from ...play.table.updates import TableInfo
from ...replays.replay import Replay
from ...settings.choices import USUAL_GAMES
from ...settings.keys import Keys
from ..shell import places
from ..shell.bindings import bind, button
from ..shell.games import SCREENS, Findings, load
from ..shell.page import Page
from ..shell.result_words import in_full, main_points
from ..shell.shell import Shell
from ..terminal.clock import TimedInput
from ..widgets.big_text import banner
from ..widgets.card_art import side_by_side, stacked
from ..widgets.cast_row import cast_row
from ..widgets.key_bar import Chip
from ..widgets.layout import has_room_for_long_standings, title_scale
from ..widgets.panel import Panel
from ..widgets.plots import Plot
from ..widgets.portrait import one_line

DEAF_SECONDS: Final = 0.8
"""How long keys are ignored. The game's own keys are ignored until they have rested this long."""
LONGEST_DEAF_SECONDS: Final = 3
"""When every key counts again. Whoever is still pressing has seen the result, and means it."""
_STEPS: Final = {
    "bracket": "Tournament",
    "ladder": "Ladder",
    "real_game": "Play a real game",
    "rematch": "Rematch",
    "menu": "Menu",
}
"""The actions that Enter may stand for, with their labels. It takes the first that is open."""
_ROWS_UNDER_CAST: Final = 6
_LONGEST_COLUMN: Final = 8
"""The most places in one column. More go in two, in place of the plot, in a short window."""


class _StillPlaying(TimedInput):
    """Swallows the game's own keys from someone who has not yet noticed that it is over."""

    def __init__(self, keys: Keys, now: float) -> None:
        self._keys = {
            key for each in ("swap", "keep", "flip", "slap", "skip") for key in keys.of(each)
        }
        self._ended = now
        self._last_pressed = now

    def take_key(self, key: str, read_at: float) -> bool:
        if key not in self._keys or read_at - self._ended > LONGEST_DEAF_SECONDS:
            return False
        rest = read_at - self._last_pressed
        self._last_pressed = read_at
        return rest < DEAF_SECONDS


class ResultPage(Page):
    STYLES = ("result",)
    BINDINGS: ClassVar = [
        button(bind("enter", "next_step", "Go on")),
        bind("r", "rematch", "rematch"),
        bind("u", "move_up", "move up"),
        bind("l", "learn", "learn from your mistakes"),
        bind("n", "first_mistake", "first mistake"),
        bind("v", "replay", "replay"),
        bind("f", "figures", "figures"),
        bind("c", "copy", "copy"),
        bind("w", "save_as", "save as"),
        bind("m,escape", "menu", "menu"),
        bind("escape", "ladder"),
        bind("escape", "waiting_room", "waiting room"),
        bind("q", "leave_friends", "leave"),
        bind("q", "leave"),
    ]

    def __init__(self, replay: Replay[Any], just_ended: bool = False) -> None:
        super().__init__()
        assert replay.result
        self._result = replay.result
        self._replay = replay
        self._game = self.app.game if just_ended else None
        self._with_friends = bool(self._game and self._game.with_friends)
        if just_ended:
            self.timed_input = _StillPlaying(self.app.keys, self.app.clock.now())
        keyboard = self._game.keyboard if self._game else None
        here = list(keyboard.seats) if keyboard else replay.header.people
        self._names = Names(TableInfo.of(replay.header, self.app.settings.bots), here)
        self.headline = ending.headline(self._result, self._names)
        self._findings = Findings()
        self._banner = Panel(id="headline")
        self._cast, self._standings = Panel(id="cast-of-game"), Panel(id="standings")
        self._plot = Plot()
        self._coach = Panel(id="coach")
        self._waking = Alarm(self.app.clock)
        self._deaf = just_ended
        self._shows_figures = False
        self._is_studied = False

    def body(self) -> ComposeResult:
        yield from (self._banner, self._cast)
        with Horizontal(classes="columns"):
            yield self._standings
            yield self._plot
        if self._game and self._with_friends:
            yield Panel(self._game.score, id="evening")
        yield from (VerticalScroll(self._coach, id="words"), self.button_bar)

    def on_mount(self) -> None:
        if self._game and self._with_friends and (problem := self._game.save_problem):
            self.app.warn(f"This game is not saved. {problem}\nPress w to save it elsewhere.")
        self._waking.after(DEAF_SECONDS, self._listen)
        self.in_background(
            self._study,
            self._studied,
            lambda done: self._coach.put(f"The coach is thinking: {done:.0%}", "$quiet"),
        )

    def on_unmount(self) -> None:
        self._waking.cancel()

    def on_screen_resume(self) -> None:
        self._try_next_table()

    def on_screen_suspend(self) -> None:
        self._stop_trying()

    def _listen(self) -> None:
        self._deaf = False
        self.redraw()

    def _draw_headline(self) -> int:
        """Draw it in block letters where they fit and show, and give the rows that it takes."""
        rows = [self.headline]
        if not (self._shows_figures or self.app.look.ascii):
            window = self.app.size
            rows = banner(self.headline, title_scale(window), window.width - 2, ascii_only=False)
        self._banner.put("\n".join(rows))
        return len(rows) + 1

    def _draw_cast(self, rows_above: int) -> None:
        replay, winners = self._replay, self._result.winners
        said = ending.last_words(replay)
        rows = self.size.height - rows_above - _ROWS_UNDER_CAST
        room = Size(max(80, self.size.width), max(12, rows))
        placings = ending.placings(replay)
        self._cast.put(cast_row(placings, winners, said[:2], self._names, room, self.app.look))
        self.set_class(bool(set(winners) & set(self._names.people)), "won")

    def _draw_standings(self) -> None:
        winners, names = self._result.winners, self._names
        placings = ending.placings(self._replay)
        is_long = len(placings) > _LONGEST_COLUMN
        is_split = is_long and not has_room_for_long_standings(self.size)
        roomy = self.is_roomy and not is_split
        place_width = max(len(each.place) for each in placings)
        lines = []
        for seat, place, name, score in placings:
            plot = None if is_split else self._findings.plot
            has_line = plot and any(values[seat] for _, values in plot.points)
            key = self._plot.key(seat - 1) if has_line else Content("  ")
            face = names.faces.get(seat, Face())
            style = "bold" if seat in names.people else ""
            line = Content.styled(f"{place:>{place_width}} {fit(name, 18 if roomy else 9)}", style)
            look = one_line(face, "glad" if seat in winners else "sore") if roomy else ""
            words = Content.styled(f" {score}" if roomy else score, style)
            lines.append(Content.assemble(line, " ", look, words.pad_right(19 - len(score)), key))
        if is_split:
            half = (len(lines) + 1) // 2
            lines = side_by_side(lines[:half], [*lines[half:], Content()][:half], gap=2)
        self.set_class(is_split, "split")
        self._standings.put(stacked(lines))

    def _study(self) -> Findings:
        settings = self.app.settings
        debrief = load(SCREENS[self._replay.header.family].debrief)
        findings: Findings = debrief(self._replay, self._names, settings)
        if not self._replay.header.rung:
            return findings
        return findings._replace(news=[*findings.news, news_of(self._replay, settings)])

    def _studied(self, findings: Findings) -> None:
        self._findings = findings
        self._draw_findings()
        if plot := findings.plot:
            self._plot.by_seat(plot, self._names.short)
        self.redraw()
        self._is_studied = True
        self._try_next_table()

    def _try_next_table(self) -> None:
        if not (self._is_studied and self.on_top and isinstance(self._game, HomeGame)):
            return
        if self._replay.header.guided:
            self.prepare_table(self._real_game.lineup)
        elif self._game.may_rematch:
            self.prepare_table(self._game.session.next_lineup)

    def _stop_trying(self) -> None:
        if self._is_studied:
            self.stop_work()

    def _draw_findings(self) -> None:
        if self._shows_figures:
            facts = Content.styled(". ".join(ending.facts(self._replay)), "$quiet")
            self._coach.put(stacked([facts, *in_full(self._findings, self._names)]))
        else:
            self._coach.put(stacked(main_points(self._findings, self._names)))

    def draw(self) -> None:
        self.set_class(self._shows_figures, "figures")
        self._draw_cast(rows_above=self._draw_headline())
        self._draw_standings()
        self._plot.visible = self._findings.plot is not None

    @property
    def _harder(self) -> str | None:
        """The next level, for someone who has just won the menu's game."""
        won = not set(self._result.winners).isdisjoint(self._names.people)
        if not won or self._replay.header.guided or not isinstance(self._game, HomeGame):
            return None
        return next_level(self._game.session.plan, self.app.choices, self.app.settings)

    @property
    def _next_step(self) -> str:
        return next((step for step in _STEPS if self._is_open(step)), "")

    def labels(self) -> Mapping[str, str]:
        labels = {
            "next_step": _STEPS.get(self._next_step, ""),
            "figures": "words  " if self._shows_figures else "figures",
        }
        if harder := self._harder:
            labels |= {"move_up": f"move up to {harder}", "learn": "learn"}
        return labels

    def chips(self, buttons: bool = False) -> list[Chip]:
        """The next step has the button, so its own key works without a place in the footer."""
        return [chip for chip in super().chips(buttons) if chip.label != self._next_step]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._deaf and action not in ("leave", "leave_friends"):
            return False
        return bool(self._next_step) if action == "next_step" else self._is_open(action)

    def _is_open(self, action: str) -> bool:
        header = self._replay.header
        return {
            "waiting_room": self._with_friends,
            "leave_friends": self._with_friends,
            "move_up": bool(self._harder),
            "bracket": header.mode == "tournament",
            "ladder": bool(header.rung),
            "rematch": bool(self._game and self._game.may_rematch),
            "real_game": header.guided,
            "learn": bool(self._findings.mistakes),
            "first_mistake": bool(self._findings.mistakes),
            "menu": not (self._with_friends or header.mode == "tournament" or header.rung),
            "copy": bool(self._findings.share),
            "save_as": bool(self._game and self._game.save_problem),
        }.get(action, True)

    def action_next_step(self) -> None:
        getattr(self, f"action_{self._next_step}")()

    def action_bracket(self) -> None:
        self.app.leave()

    def action_ladder(self) -> None:
        self.give_way_to(places.Ladder())

    @property
    def _real_game(self) -> Plan:
        game = USUAL_GAMES[self._replay.header.family]
        return replace(menu_plan(game, self.app.choices, self.app.settings), mode="game")

    def action_real_game(self) -> None:
        self.app.choices.game = USUAL_GAMES[self._replay.header.family]
        self.give_way_to(places.NewGame(self._real_game))

    def action_learn(self) -> None:
        self.app.go(places.GameMistakes(self._replay, self._names.people))

    def action_move_up(self) -> None:
        choices = self.app.choices
        choices.set_level(self._replay.header.rules, str(self._harder))
        plan = menu_plan(choices.game, choices, self.app.settings)
        self.give_way_to(places.NewGame(plan))

    def action_figures(self) -> None:
        self._shows_figures = not self._shows_figures
        self._draw_findings()

    def action_rematch(self) -> None:
        self._stop_trying()
        self.app.go(places.BeReady() if self._with_friends else places.Rematch())

    def action_waiting_room(self) -> None:
        self.app.leave()

    def action_leave_friends(self) -> None:
        self.app.go(places.LeaveFriends())

    def action_replay(self) -> None:
        self.app.go(places.Viewer(self._replay))

    def action_first_mistake(self) -> None:
        self.app.go(places.Viewer(self._replay, min(self._findings.mistakes)))

    def action_menu(self) -> None:
        self.app.go(places.Menu())

    def action_copy(self) -> None:
        self.app.copy(self._findings.share)

    def action_save_as(self) -> None:
        self.app.go(places.SaveAs())


def open_result(place: places.Result, app: Shell) -> None:
    if place.replay:
        app.push_screen(ResultPage(place.replay))
    elif app.game and (replay := app.game.finished):
        app.switch_screen(ResultPage(replay, just_ended=True))
    else:
        app.leave()  # The host has gone without sending the replay.

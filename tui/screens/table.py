"""A live game: the keys that every table has, around one game's own play area."""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual.app import ComposeResult

from ...common.errors import BotError
from ...engine.events import Seat
from ...play.narration.moods import mood_help
from ...play.table import intents
from ...play.table.connection import Keyboard
from ...play.table.home_game import HomeGame
from ...play.table.updates import Update
from ..dialogs.reading import Reading
from ..shell import places
from ..shell.bindings import bind, configured, pair
from ..shell.games import SCREENS, load
from ..shell.page import Page
from ..shell.pausing import Pauser
from ..shell.play_area import PlayArea
from ..widgets.card_art import stacked
from ..widgets.help import rules_page


class TablePage(Page):
    STYLES = ("table",)
    BINDINGS: ClassVar = [
        configured("help", "help", "rules"),
        *pair(configured("slower", "turn_pace(-1)"), configured("faster", "turn_pace(1)"), "pace"),
        configured("save_as", "save_as", "save as"),
        configured("log", "show_log", "log"),
        bind("ctrl+x", "remove_guest", "remove"),
        configured("mute", "mute", "mute"),
        configured("pause", "pause", "pause"),
        bind("escape", "pause"),
        configured("quit", "save_and_quit", "save and quit"),
    ]

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__()
        self.area: PlayArea[Any] = load(SCREENS[keyboard.shared.table.rules.FAMILY].table)(keyboard)
        self.timed_input = self.area.timed_input
        self._connection = keyboard.shared
        self._pauser = Pauser(self, keyboard)
        self.view_changed = self._pauser.check
        self._warned = False
        self._on_turn: set[Seat] = set()

    def body(self) -> ComposeResult:
        yield self.area

    def on_mount(self) -> None:
        self.set_focus(self.area)
        self._connection.listen(self._hear)
        self._connection.send(intents.SetPace(self.app.pace))
        self._connection.send(intents.SetMuted(self.app.muted))
        self._pauser.start()

    def on_unmount(self) -> None:
        self._pauser.attendance.stop()
        self._connection.listen(None)
        self.area.keyboard.send_for_all(intents.Leave())

    def _hear(self, update: Update) -> None:
        status = update.status
        self._pauser.attendance.hear(update)
        if status.failure:
            self._connection.listen(None)
            self.app.leave(lambda: self.app.complain(BotError(str(status.failure))))
            return
        if status.save_problem and not self._warned:
            self._warned = True
            advice = f"Press {self.app.cap('save_as')} to save it elsewhere."
            self.app.warn(f"This game is not being saved. {status.save_problem}\n{advice}")
        self.area.heard_at = self.app.clock.now()
        self.area.hear(update)
        self.redraw()
        if self.app.look.bell and status.running:
            self._ring_for_a_new_turn()
        if status.over and update.steps:
            self._prepare_the_rematch()

    def _prepare_the_rematch(self) -> None:
        """Match the next table while the last card is on show, since no card is live any more."""
        if isinstance(game := self.app.game, HomeGame) and game.may_rematch:
            self.prepare_table(game.session.next_lineup)

    def _ring_for_a_new_turn(self) -> None:
        seats = self.area.keyboard.seats
        on_turn = {seat for seat in seats if set(seats[seat].latest.moves) - {"slap"}}
        if on_turn - self._on_turn:
            self.app.bell()
        self._on_turn = on_turn

    def draw(self) -> None:
        if self._pauser.by_screen != self.area.keeps_table_waiting:
            self._pauser.by_screen = self.area.keeps_table_waiting
            self._pauser.check()
        self.area.unattended = self._pauser.unattended
        self.area.may_have_gone = self._pauser.attendance.in_doubt
        self.area.draw()

    def labels(self) -> Mapping[str, str]:
        status = self.area.status
        return {
            "turn_pace(1)": status.pace.ljust(max(map(len, self.area.table.paces))),
            "mute": "unmute" if status.muted else "mute  ",
            "pause": self._pauser.label,
            "save_and_quit": "save and quit" if self.area.table.in_charge else "leave",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "pause" and self._pauser.by_screen and not self._pauser.by_player:
            return None  # The game is waiting already.
        if action == "turn_pace" and len(self.area.table.paces) == 1:
            return False
        if action in ("pause", "turn_pace"):
            return self.area.table.in_charge
        if action == "remove_guest":
            return self.area.table.online and self.area.table.in_charge
        if action == "mute":
            return not all(seat.is_person for seat in self.area.table.seats)
        return action != "save_as" or bool(self.area.status.save_problem)

    def action_help(self) -> None:
        cap, table = self.app.cap, self.area.table
        pace = f"{cap('slower')} and {cap('faster')} change the pace"
        clause = "Pace", f"{pace}, and {cap('skip')} skips a wait."
        if table.online:
            clause = "Online", "Only the host can pause, or change the pace."
        keys = [*self.area.key_help(), clause]
        text = rules_page(table.rules, keys, self.app.look, mood_help(self.area.names))
        if self._stop():
            state = "the game goes on" if table.online else "game paused"
            title = f"{table.title}: the rules in force ({state})"
            # The moods come last, and their lesson sends the player to them.
            self.app.push_screen(Reading(title, text, at_end=self.area.mood_lesson.is_on_show))

    def action_show_log(self) -> None:
        if self._stop():
            lines = stacked(self.area.story)
            state = "it goes on" if self.area.table.online else "paused"
            self.app.push_screen(Reading(f"The game so far ({state})", lines, at_end=True))

    def action_turn_pace(self, by: int) -> None:
        paces = self.area.table.paces
        index = paces.index(self.area.status.pace) + by
        self.app.pace = paces[max(0, min(len(paces) - 1, index))]
        self._connection.send(intents.SetPace(self.app.pace))

    def action_remove_guest(self) -> None:
        self.app.go(places.RemoveFromTable())

    def action_mute(self) -> None:
        self.app.muted = not self.app.muted
        self._connection.send(intents.SetMuted(self.app.muted))

    def action_pause(self) -> None:
        self._pauser.toggle()

    def action_save_as(self) -> None:
        if self._stop():
            self.app.go(places.SaveAs())

    def action_save_and_quit(self) -> None:
        self._pauser.pause()
        if not self.on_top:
            return
        if self.area.status.save_problem:
            self.app.go(places.SaveAs(then=self._leave))
        else:
            self.app.go(places.Leaving(then=self._leave))

    def _stop(self) -> bool:
        """Pause at once. False if a bot failed meanwhile, and so closed the table."""
        if not self.area.table.online:
            self._connection.send(intents.Pause())
        return self.on_top

    def _leave(self) -> None:
        self._connection.send(intents.Leave())
        if self.area.table.online:
            self.app.go(places.LeaveFriends())
        else:
            self.app.leave()

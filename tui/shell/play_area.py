"""The part of a live table that each game draws for itself."""

from collections import deque
from collections.abc import Iterable
from typing import Final, Generic, NamedTuple

from textual.content import Content
from textual.widget import Widget

from ...play.narration.names import Names
from ...play.table import intents
from ...play.table.clock import Alarm, whole_ms
from ...play.table.connection import Keyboard
from ...play.table.updates import Status, Update, ViewT
from ..terminal.clock import TimedInput
from ..widgets.help import Clause
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel
from . import places
from .mood_lesson import MoodLesson
from .page import Page
from .pausing import WHY_UNATTENDED
from .shell import Shell

FRAME_SECONDS: Final = 1 / 40
LOG_LINES: Final = 300


class Tip(NamedTuple):
    text: str
    idea: str = ""
    """What it teaches, if the game must wait the first time so that it can be read."""


class SeenTips:
    def __init__(self) -> None:
        self._learned = {""}

    def waits_for(self, tip: Tip) -> bool:
        return tip.idea not in self._learned

    def learn(self, tip: Tip) -> None:
        self._learned.add(tip.idea)


class PlayArea(Widget, Generic[ViewT], can_focus=True):
    """One game's part of the screen. It has the focus, so its BINDINGS are the game's keys."""

    app: Shell

    def __init__(self, keyboard: Keyboard[ViewT]) -> None:
        super().__init__()
        self.keyboard = keyboard
        self.table = keyboard.shared.table
        self.names = Names(self.table, list(keyboard.seats))
        self.mood_lesson = MoodLesson(self.app, self.names)
        self.timed_input: TimedInput | None = None
        self.heading = Panel(id="heading")
        self.prompt = Panel(id="prompt")
        self.buttons = KeyBar(buttons=True)
        self.story: deque[Content] = deque(maxlen=LOG_LINES)
        """The log, which is a key away."""
        self.frames = Alarm(self.app.clock)
        self.heard_at = self.app.clock.now()
        self.unattended = False
        """The table has paused by itself."""
        self.may_have_gone = False
        """The table will soon pause by itself, unless a key is pressed."""

    def hear(self, update: Update[ViewT]) -> None:
        """Take in what is new. `draw` is called next."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def key_help(self) -> Iterable[Clause]:
        raise NotImplementedError

    @property
    def keeps_table_waiting(self) -> bool:
        """Whether the game must wait for someone at this keyboard."""
        return False

    @property
    def status(self) -> Status:
        return self.keyboard.shared.latest.status

    @property
    def time(self) -> int:
        """The game's time now, for animations."""
        since = whole_ms(self.app.clock.now() - self.heard_at) if self.status.running else 0
        return self.status.t + since

    @property
    def why_stopped(self) -> tuple[str, ...]:
        """A heading and some lines of advice, for a table that is not running."""
        if self.status.lost:
            return "Cut off", self.status.lost, "Trying again…"
        if not self.table.in_charge:
            return "Paused", "Waiting for the host to go on"
        why = [WHY_UNATTENDED] if self.unattended else []
        return "Paused", *why, f"Press {self.app.cap('pause')} to go on"

    @property
    def can_skip_to_result(self) -> bool:
        may_ask = bool(self.keyboard.seats) or self.table.in_charge
        return may_ask and self.status.only_bots_left and not self.status.over

    @property
    def words_for_onlooker(self) -> Content:
        """The prompt for someone who only watches. It is empty while anyone here still plays."""
        words = ""
        if self.keyboard.watching and self.keyboard.seats:
            skip = ", or skip to the result" if self.can_skip_to_result else ""
            words = f"You are out. Watch the rest{skip}."
        elif self.keyboard.watching and not self.table.in_charge:
            words = "You are watching. You can sit in at the next deal, if there is a seat."
        return Content.styled(words, "$quiet")

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def show_result(self) -> None:
        if self.page.on_top:
            self.app.go(places.Result())

    def action_skip_to_result(self) -> None:
        self.keyboard.shared.send(intents.SkipToResult())
        if self.status.over:
            self.show_result()

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Skip Textual's restyling of every seat on focus, which would delay the first frame."""

    def on_unmount(self) -> None:
        self.frames.cancel()

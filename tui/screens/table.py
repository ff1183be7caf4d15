"""What the two tables share: saving, pace, talk, pausing and leaving."""

from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Final

from msgspec.structs import fields

from ...ai.talk import TableTalk
from ...engine.chance import Chance
from ...engine.errors import BotError
from ...engine.events import Event
from ...play.clock import Alarm
from ...play.session import Session
from ...play.updates import TableInfo
from ...settings.keys import key_name
from ..dialogs.reading import Reading
from ..shell import places
from ..shell.page import Page
from ..shell.timed_page import TimedPage
from ..widgets.action_bar import KeyAction, KeyBar, act, key_cap
from ..widgets.card_art import stacked
from ..widgets.help import Clause, rules_page
from ..widgets.log import Log
from ..widgets.names import Names
from ..widgets.panel import Panel

FRAME_SECONDS: Final = 1 / 40


class Table(TimedPage):
    STYLES = ("table",)
    paces: ClassVar[dict[str, float]]
    """How each pace scales the table's waits."""

    def __init__(self, session: Session, guided: bool) -> None:
        super().__init__(session.match)
        self.session = session
        self.guided = guided
        self.people = session.header.people
        self.names = Names(
            TableInfo.of(session.header), self.people[0] if len(self.people) == 1 else None
        )
        preferences = self.app.settings.preferences
        self.keys = {
            field.name: tuple(map(key_name, getattr(preferences.keys, field.name)))
            for field in fields(preferences.keys)
            if field.name != "shared"
        }
        self.heading = Panel(id="heading")
        self.prompt = Panel(id="prompt")
        self.buttons = KeyBar(buttons=True)
        self.story = Log()
        self.frames = Alarm(self.app.clock)
        lines = {seat: bot.personality.talk for seat, bot in session.lineup.entrants.items()}
        self._talk = TableTalk(
            lines, preferences.talk_rate, Chance(session.header.seed).stream("talk")
        )
        self._warned = False
        self._set_pace(self.app.pace if self.app.pace in self.paces else "fast")

    def moves(self) -> Iterable[KeyAction]:
        """The game's own keys that work now."""
        return ()

    def key_help(self) -> Iterable[Clause]:
        return ()

    def cap(self, action: str) -> str:
        return key_cap(self.keys[action][0])

    def on_mount(self) -> None:
        self.changed()

    def on_unmount(self) -> None:
        self.frames.cancel()

    def changed(self) -> None:
        # Before anything is drawn, so that the file holds every move that has been shown.
        self.session.save()
        if (problem := self.session.recorder.problem) and not self._warned:
            self._warned = True
            self.app.warn(
                "This game is not being saved."
                f" {problem}\nPress {self.cap('save_as')} to save it elsewhere."
            )

    def remark_on(self, event: Event) -> str | None:
        said = None if self.app.muted or self.guided else self._talk.remark(event)
        return said and f"{self.names.short[said[0]]}: “{said[1]}”"

    @property
    def watching(self) -> bool:
        """Nobody at the keyboard has anything left to play for."""
        game = self.session.match.game
        return not game.result and not set(self.people) & set(game.open_seats())

    def tags(self) -> list[str]:
        """What sets this game apart, for the heading."""
        mode: str = "guided round" if self.guided else self.session.header.mode
        return [mode] if mode != "game" else []

    def key_actions(self) -> Iterator[KeyAction]:
        if not self.paused and not self.too_small:
            yield from self.moves()
        yield from self.footer_actions()

    def footer_actions(self) -> Iterator[KeyAction]:
        keys = self.keys
        yield act(keys["help"], "rules", self._help)
        yield act(keys["slower"], "", lambda: self._turn_pace(-1))
        yield act(keys["faster"], f"/{self._pace}", lambda: self._turn_pace(1))
        if self.session.recorder.problem:
            yield act(keys["save_as"], "save as", self._save_elsewhere)
        yield act(keys["log"], "log", self._show_log)
        if self.session.lineup.entrants:
            yield act(keys["mute"], "unmute" if self.app.muted else "mute", self._mute)
        yield act(
            (*keys["pause"], "escape"), "resume" if self.paused else "pause", self.toggle_pause
        )
        yield act(keys["quit"], "save and quit", self._quit)

    def open(self, page: Page) -> None:
        self.hold()
        if self.on_top:
            self.app.push_screen(page)

    def _help(self) -> None:
        header = self.session.header
        pace = (
            f"{self.cap('slower')} and {self.cap('faster')} change the pace,"
            f" and {self.cap('skip')} skips a wait."
        )
        text = rules_page(header.rules, [*self.key_help(), ("Pace", pace)], self.app.look)
        self.open(Reading(f"{header.title}: the rules in force (game paused)", text))

    def _show_log(self) -> None:
        self.open(Reading("The game so far (paused)", stacked(self.story.lines), at_end=True))

    def _mute(self) -> None:
        self.app.muted = not self.app.muted

    def _turn_pace(self, by: int) -> None:
        names = list(self.paces)
        self._set_pace(names[max(0, min(len(names) - 1, names.index(self._pace) + by))])
        self.app.pace = self._pace

    def _set_pace(self, pace: str) -> None:
        self._pace = pace
        self.session.match.set_pace(self.paces[pace])

    def _quit(self) -> None:
        self.paused = True
        self.hold()
        if not self.on_top:
            return
        if self.session.recorder.problem:
            self._save_elsewhere(self._leave)
        else:
            self._leave()

    def _save_elsewhere(self, then: Callable[[], object] | None = None) -> None:
        self.hold()
        self.app.go(places.SaveAs(then))

    def _leave(self) -> None:
        self.session.close()
        self.app.leave()

    def skip_to_result(self) -> None:
        self.pacer.stop()
        self.play(self.session.match.play_out)
        self.show_result()

    def show_result(self) -> None:
        if self.on_top and self.session.match.game.result:
            self.pacer.stop()
            self.session.close()
            self.app.go(places.Result())

    def bot_failed(self, error: BotError) -> None:
        self.session.close()
        self.app.leave(lambda: self.app.complain(error))

"""The end of a game: who won, the coach's verdict, and what next."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...analysis.placing import finishing_order
from ...engine.events import Seat
from ...play.clock import Alarm
from ...play.ladder import news_of
from ...play.session import Session
from ...play.updates import TableInfo
from ...replays.replay import Replay
from ...replays.store import Summary
from ...settings.keys import Keys
from ...settings.settings import Settings
from ...telling.names import Names
from ...telling.text import fit
from ...words import minutes, ordinal
from ..shell import places
from ..shell.bindings import bind, button
from ..shell.page import Page, Progress
from ..shell.timed_input import TimedInput
from ..widgets.card_art import stacked
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel

DEAF_SECONDS: Final = 0.8
"""Keys are ignored for this long, and the game's own keys until they have rested for as long."""

_REASONS: Final = {
    "time_limit": "Time ran out",
    "max_flips": "The flip limit was reached",
    "endless": "The position came round again, so it would never end",
    "wipeout": "A wipeout",
}


class Findings(NamedTuple):
    verdicts: Mapping[Seat, str] = {}
    mistakes: Sequence[int] = ()
    """The indexes of people's mistakes in the log."""
    news: Sequence[str] = ()
    share: str = ""


class Debrief(NamedTuple):
    """What one game has to say on this screen."""

    score: Callable[[Any, Seat], str]
    """How a seat finished, from the final view."""
    study: Callable[[Replay[Any], Settings, Progress], Findings]
    """The coach's look at how the people played. It may be slow."""


class _StillPlaying(TimedInput):
    """Swallows the game's own keys from someone who has not yet noticed that it is over."""

    def __init__(self, keys: Keys, now: float) -> None:
        self._keys = {
            key for each in ("swap", "keep", "flip", "slap", "skip") for key in keys.of(each)
        }
        self._last_pressed = now

    def take_key(self, key: str, read_at: float) -> bool:
        if key not in self._keys:
            return False
        rest, self._last_pressed = read_at - self._last_pressed, read_at
        return rest < DEAF_SECONDS


class Result(Page):
    STYLES = ("dialog",)
    BINDINGS: ClassVar = [
        button(bind("enter", "bracket", "Bracket")),
        button(bind("enter,escape", "ladder", "Ladder")),
        button(bind("r,enter", "rematch", "Rematch")),
        button(bind("v", "replay", "Replay")),
        button(bind("n", "first_mistake", "First mistake")),
        button(bind("m,escape,enter", "menu", "Menu")),
        bind("c", "copy", "copy the result line"),
        bind("w", "save_as", "save as"),
        bind("q", "leave", "leave"),
    ]

    def __init__(
        self, replay: Replay[Any], debrief: Debrief, session: Session | None = None
    ) -> None:
        """`session` is given if the game has only just ended."""
        super().__init__()
        self._replay = replay
        self._debrief = debrief
        self._session = session
        if session:
            self.timed_input = _StillPlaying(self.app.keys, self.app.clock.now())
        people = replay.header.people
        self._names = Names(TableInfo.of(replay.header), people[0] if len(people) == 1 else None)
        self._findings = Findings()
        self._coach = Panel(id="coach")
        self._buttons = KeyBar(buttons=True)
        self._waking = Alarm(self.app.clock)
        self._deaf = session is not None

    def body(self) -> ComposeResult:
        with Vertical(id="box"):
            yield Panel(self._headline(), id="headline")
            yield Panel(self._standings(), id="standings")
            yield self._coach
            yield self._buttons

    def on_mount(self) -> None:
        self._waking.after(DEAF_SECONDS, self._listen)
        self.in_background(
            self._study,
            self._studied,
            lambda done: self._coach.put(f"The coach is thinking: {done:.0%}", "$quiet"),
        )

    def on_unmount(self) -> None:
        self._waking.cancel()

    def _listen(self) -> None:
        self._deaf = False
        self.redraw()

    def _headline(self) -> Content:
        result, summary = self._replay.result, Summary.of(self._replay)
        assert result
        if len(result.winners) == 1:
            text = f"★  {self._names.does(result.winners[0], 'win')}!  ★"
        else:
            text = (
                " and ".join(map(self._names.who, result.winners)) + " share the win"
                if result.winners
                else "A draw"
            )
        facts = f"{summary.title}, {summary.extent}, {minutes(summary.duration_ms)}"
        reason = f"\n{_REASONS[result.reason]}" if result.reason in _REASONS else ""
        return Content.assemble((text, "bold $gold"), "\n", (facts + reason, "$quiet"))

    def _standings(self) -> Content:
        view, lines = self._replay.game_after(len(self._replay.events)).view(), []
        for place, seat in enumerate(finishing_order(self._replay), 1):
            score = self._debrief.score(view, seat)
            line = f"{ordinal(place)}  {fit(self._replay.header.names[seat], 18)} {score:<9}"
            lines.append(Content.styled(line, "bold" if seat in self._names.people else ""))
        return stacked(lines)

    def _study(self, progress: Progress) -> Findings:
        if not self._replay.header.people:
            return Findings()
        settings, rung = self.app.settings, self._replay.header.rung
        findings = self._debrief.study(self._replay, settings, progress)
        if not rung:
            return findings
        return findings._replace(news=[*findings.news, news_of(rung, settings, progress)])

    def _studied(self, findings: Findings) -> None:
        self._findings = findings
        several = len(findings.verdicts) > 1
        lines = [
            Content(f"{self._names.short[seat]}: {verdict}" if several else verdict)
            for seat, verdict in findings.verdicts.items()
        ]
        lines += [
            Content.styled(news, "bold $good") for news in (*findings.news, findings.share) if news
        ]
        self._coach.put(stacked(lines))
        self.redraw()

    def draw(self) -> None:
        self._buttons.offer(self.chips(buttons=True))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._deaf:
            return action == "leave"
        mode, session = self._replay.header.mode, self._session
        return {
            "bracket": mode == "tournament",
            "ladder": bool(self._replay.header.rung),
            "rematch": bool(session and not session.guided) and mode not in ("tournament", "daily"),
            "first_mistake": bool(self._findings.mistakes),
            "menu": mode != "tournament" and not self._replay.header.rung,
            "copy": bool(self._findings.share),
            "save_as": bool(session and session.save_problem),
        }.get(action, True)

    def action_bracket(self) -> None:
        self.app.leave()

    def action_ladder(self) -> None:
        self.app.leave(lambda: self.app.go(places.Ladder()))

    def action_rematch(self) -> None:
        self.app.go(places.Rematch())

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

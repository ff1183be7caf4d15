"""The end of a game: who won, the coach's verdict, and what next."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.face import Face
from ...engine.events import Seat
from ...engine.progress import Progress
from ...modes.ladder import news_of
from ...narration import ending
from ...narration.names import Names
from ...replays.replay import Replay
from ...settings.keys import Keys
from ...settings.settings import Settings
from ...table.clock import Alarm
from ...table.plan import Plan
from ...table.session import Session
from ...table.updates import TableInfo
from ...text.cells import fit
from ..shell import places
from ..shell.bindings import bind, button
from ..shell.page import Page
from ..terminal.timed_input import TimedInput
from ..widgets.big_text import banner
from ..widgets.card_art import stacked
from ..widgets.key_bar import KeyBar
from ..widgets.panel import Panel
from ..widgets.plots import Plot, SeatCurves
from ..widgets.portrait import one_line, portrait

if TYPE_CHECKING:
    from ...online.party import Party

DEAF_SECONDS: Final = 0.8
"""Keys are ignored for this long, and the game's own keys until they have rested for as long."""


class Findings(NamedTuple):
    verdicts: Mapping[Seat, str] = {}
    mistakes: Sequence[int] = ()
    """The indexes of people's mistakes in the log."""
    news: Sequence[str] = ()
    share: str = ""
    plot: SeatCurves | None = None


Debrief = Callable[[Replay[Any], Sequence[Seat], Settings, Progress], Findings]
"""One game's look at how these people played. It may be slow."""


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
    STYLES = ("result",)
    BINDINGS: ClassVar = [
        button(bind("enter", "bracket", "Tournament")),
        button(bind("enter,escape", "ladder", "Ladder")),
        button(bind("enter", "real_game", "Play a real game")),
        button(bind("r,enter", "rematch", "Rematch")),
        button(bind("v", "replay", "Replay")),
        button(bind("n", "first_mistake", "First mistake")),
        button(bind("l", "learn", "Learn from your mistakes")),
        button(bind("m,escape,enter", "menu", "Menu")),
        bind("escape", "waiting_room", "waiting room"),
        bind("c", "copy", "copy the result line"),
        bind("w", "save_as", "save as"),
        bind("q", "leave", "leave"),
    ]

    def __init__(
        self,
        replay: Replay[Any],
        debrief: Debrief,
        session: Session | None = None,
        party: "Party | None" = None,
    ) -> None:
        """If the game has only just ended it has a `session`, or a `party`, or as a host both."""
        super().__init__()
        self._replay = replay
        self._debrief = debrief
        self._session = session
        self._party = party
        if session or party:
            self.timed_input = _StillPlaying(self.app.keys, self.app.clock.now())
        keyboard = party and party.keyboard
        here = list(keyboard.seats) if keyboard else replay.header.people
        self._names = Names(TableInfo.of(replay.header, self.app.settings.bots), here)
        self._findings = Findings()
        self._banner, self._standings = Panel(id="banner"), Panel(id="standings")
        self._plot = Plot()
        self._coach = Panel(id="coach")
        self._buttons = KeyBar(buttons=True)
        self._waking = Alarm(self.app.clock)
        self._deaf = bool(session or party)

    def body(self) -> ComposeResult:
        yield from (self._banner, Panel(self._headline(), id="headline"))
        with Horizontal(classes="columns"):
            yield self._standings
            yield self._plot
        if self._party:
            yield Panel(self._party.score, id="evening")
        yield from (self._coach, self._buttons)

    def on_mount(self) -> None:
        if self._party and (problem := self._party.screen.save_problem):
            self.app.warn(f"This game is not saved. {problem}\nPress w to save it elsewhere.")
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
        assert self._replay.result
        text = ending.headline(self._replay.result, self._names)
        facts = ". ".join(ending.facts(self._replay))
        return Content.assemble((text.strip("★ "), "bold"), "\n", (facts, "$quiet"))

    def _draw_banner(self) -> None:
        """A win looks nothing like a loss, even without color."""
        assert self._replay.result
        winners, names = self._replay.result.winners, self._names
        won = bool(set(winners) & set(names.people))
        words = names.does(winners[0], "win") if len(winners) == 1 else "A draw"
        words = "A shared win" if len(winners) > 1 else words
        scale, width = 2 if self.has_class("roomy") else 1, self.size.width - 4
        rows = banner(f"{words}!" if won else words, scale, width - 20, self.app.look.ascii)
        if won:
            sparks = ("★  ·  ★ ", " ·  ★  ·", "·  ★  · ")
            rows = [f"{sparks[n % 3]}  {row}  {sparks[n % 3][::-1]}" for n, row in enumerate(rows)]
        self.set_class(won, "won")
        self._banner.put("\n".join(rows), "bold $gold" if won else "$quiet")

    def _draw_standings(self) -> None:
        assert self._replay.result
        winners, names, roomy = self._replay.result.winners, self._names, self.has_class("roomy")
        lines = []
        if roomy and winners and (face := names.faces.get(winners[0])):
            lines += [line.pad_left(6) for line in portrait(face, "glad")]
        for seat, place, name, score in ending.placings(self._replay):
            key = self._plot.key(seat - 1) if self._findings.plot else Content("  ")
            face = names.faces.get(seat, Face())
            style = "bold" if seat in names.people else ""
            line = Content.styled(f"{place} {fit(name, 18 if roomy else 9)}", style)
            look = one_line(face, "glad" if seat in winners else "sore") if roomy else ""
            words = Content.styled(f" {score}" if roomy else score, style)
            lines.append(Content.assemble(line, " ", look, words.pad_right(19 - len(score)), key))
        if remark := ending.winners_remark(self._replay, self.app.settings.bots):
            quote = f"{names.short[winners[0]]}: {remark}"
            lines += [Content(), Content.styled(quote, "italic $gold")]
        self._standings.put(stacked(lines))

    def _study(self, progress: Progress) -> Findings:
        settings, rung = self.app.settings, self._replay.header.rung
        findings = self._debrief(self._replay, self._names.people, settings, progress)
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
        if plot := findings.plot:
            self._plot.by_seat(plot)
        self.redraw()

    def draw(self) -> None:
        self._draw_banner()
        self._draw_standings()
        self._plot.visible = self._findings.plot is not None
        self._buttons.offer(self.chips(buttons=True))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._deaf:
            return action == "leave"
        mode, session = self._replay.header.mode, self._session
        guided = self._replay.header.guided
        if party := self._party:
            if action == "save_as":
                return bool((session or party.screen).save_problem)
            if action in ("rematch", "menu"):
                return action == "rematch" and not party.screen.refused
        return {
            "waiting_room": bool(party),
            "bracket": mode == "tournament",
            "ladder": bool(self._replay.header.rung),
            "rematch": bool(session) and not guided and mode not in ("tournament", "daily"),
            "real_game": guided,
            "learn": bool(self._findings.mistakes),
            "first_mistake": bool(self._findings.mistakes),
            "menu": mode != "tournament" and not self._replay.header.rung,
            "copy": bool(self._findings.share),
            "save_as": bool(session and session.save_problem),
        }.get(action, True)

    def action_bracket(self) -> None:
        self.app.leave()

    def action_ladder(self) -> None:
        self.app.leave(lambda: self.app.go(places.Ladder()))

    def action_real_game(self) -> None:
        game = places.NewGame(Plan(self._replay.header.game))
        self.app.leave(lambda: self.app.go(game))

    def action_learn(self) -> None:
        self.app.go(places.GameMistakes(self._replay, self._names.people))

    def action_rematch(self) -> None:
        if self._party:
            self.app.leave(self._party.be_ready)
        else:
            self.app.go(places.Rematch())

    def action_waiting_room(self) -> None:
        self.app.leave()

    def action_leave(self) -> None:
        if self._party:
            self.app.go(places.LeaveFriends())
        else:
            self.app.leave()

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

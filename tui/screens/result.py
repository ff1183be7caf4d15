"""The end of a game: who won, the coach's verdict, and what next."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import review_game, solve_up_to
from ...analysis.placing import finishing_order
from ...analysis.records import personal_bests
from ...analysis.slap_review import review_slaps, slap_verdict
from ...engine.ers.game import ErsGame
from ...play.clock import Alarm
from ...play.daily import share_line
from ...play.session import Session
from ...play.updates import TableInfo
from ...replays.replay import Replay
from ...replays.store import Summary
from ...words import minutes, ordinal
from .. import routes
from ..dialogs.save_as import save_elsewhere
from ..shell.page import Page, Progress
from ..widgets.card_art import stacked
from ..widgets.key_bar import KeyAction, KeyBar, act
from ..widgets.names import Names
from ..widgets.panel import Panel
from ..widgets.text import fit

DEAF_SECONDS: Final = 0.8
"""Keys are ignored for this long, and the game's own keys until they have rested for as long."""

_REASONS: Final = {
    "time_limit": "Time ran out",
    "max_flips": "The flip limit was reached",
    "endless": "The position came round again, so it would never end",
    "wipeout": "A wipeout",
}


@dataclass
class Findings:
    verdicts: list[str] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    first_mistake: int | None = None
    share: str = ""


class Result(Page):
    STYLES = ("dialog",)

    def __init__(
        self,
        replay: Replay[Any],
        session: Session | None = None,
        game_keys: Collection[str] = (),
        rematch: bool = True,
    ) -> None:
        super().__init__()
        self._replay = replay
        self._session = session
        self._offers_rematch = bool(session and rematch) and replay.header.mode != "daily"
        self._game_keys = game_keys
        self._last_game_key = self.app.clock.now()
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

    def press(self, key: str, read_at: float) -> bool:
        if self._session and key.lower() in self._game_keys:
            rested, self._last_game_key = read_at - self._last_game_key >= DEAF_SECONDS, read_at
            if not rested:
                return True
        return super().press(key, read_at)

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
        game: Any = self._replay.game_after(len(self._replay.events))
        lines = []
        for place, seat in enumerate(finishing_order(self._replay), 1):
            if isinstance(game, ErsGame):
                cards = len(game.hands[seat]) + len(game.pile) * (seat == game.claimant)
                score = f"{cards} cards" if cards else "no cards"
            else:
                score = "●" * game.lives[seat] + "○" * (game.rules.lives - game.lives[seat])
            line = f"{ordinal(place)}  {fit(self._replay.header.names[seat], 18)} {score:<9}"
            lines.append(Content.styled(line, "bold" if seat in self._names.people else ""))
        return stacked(lines)

    def _study(self, progress: Progress) -> Findings:
        replay, header, findings = self._replay, self._replay.header, Findings()
        if not header.people or (header.family == "ers" and not header.rules.slaps):
            return findings
        if header.family == "syn":
            solve_up_to(header.rules, len(header.seats), progress)
            review = review_game(header.rules, len(header.seats), replay.events)
            verdicts = [advice.verdict(review.accounts[seat]) for seat in header.people]
            mistakes = [d.event for d in review.decisions if d.cost and d.seat in header.people]
            findings.share = share_line(replay) if header.mode == "daily" else ""
        else:
            slaps = review_slaps(replay)
            verdicts = [slap_verdict(slaps.stats[seat]) for seat in header.people]
            mistakes = [event for seat in header.people for event in slaps.errors[seat]]
            findings.news = personal_bests(replay, self.app.settings.replay_dir, progress)
        named = len(header.people) > 1
        findings.verdicts = [
            f"{self._names.short[s]}: " * named + v
            for s, v in zip(header.people, verdicts, strict=True)
        ]
        findings.first_mistake = min(mistakes, default=None)
        return findings

    def _studied(self, findings: Findings) -> None:
        self._findings = findings
        lines = [Content(verdict) for verdict in findings.verdicts]
        lines += [
            Content.styled(news, "bold $good") for news in (*findings.news, findings.share) if news
        ]
        self._coach.put(stacked(lines))
        self.redraw()

    def draw(self) -> None:
        self._buttons.offer(self._next_steps())

    def _next_steps(self) -> Iterator[KeyAction]:
        if self._deaf:
            return
        mode = self._replay.header.mode
        if mode == "tournament":
            yield act("enter", "Bracket", self.app.leave)
        elif self._offers_rematch:
            yield act("r enter", "Rematch", self._rematch)
        yield act("v", "Replay", lambda: routes.view(self.app, self._replay))
        if (mistake := self._findings.first_mistake) is not None:
            yield act("n", "First mistake", lambda: routes.view(self.app, self._replay, mistake))
        if mode != "tournament":
            yield act("m escape enter", "Menu", self.app.show_menu)

    def key_actions(self) -> Iterator[KeyAction]:
        yield from self._next_steps()
        yield from self.footer_actions()

    def footer_actions(self) -> Iterator[KeyAction]:
        if self._findings.share and not self._deaf:
            yield act("c", "copy the result line", lambda: self.app.copy(self._findings.share))
        if (session := self._session) and session.recorder.problem and not self._deaf:
            yield act("w", "save as", lambda: self.app.push_screen(save_elsewhere(session)))
        yield act("q", "leave", self.app.leave)

    def _rematch(self) -> None:
        def go() -> None:
            assert self._session
            session = self._session.rematch(self.app.reload_settings())
            self.app.leave(lambda: routes.sit_down(self.app, session))

        self.app.attempt(go)

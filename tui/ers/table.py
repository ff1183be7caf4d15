"""A pile game, live."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content

from ...engine.ers.events import Flip, Slap, Take
from ...engine.ers.match import ErsMatch
from ...engine.ers.view import ErsView
from ...engine.events import Out, Seat
from ...play.session import Session
from ...settings.keys import key_name
from ...words import minutes
from ..screens.table import FRAME_SECONDS, Table
from ..widgets.action_bar import KeyAction, act, key_cap
from ..widgets.help import Clause
from . import guide, story
from .board import ErsBoard
from .heading import heading
from .scene import Countdown, Paused, stage


class ErsTable(Table):
    counts_down = True
    paces: ClassVar = {"slow": 1.35, "normal": 1.0, "fast": 0.8}

    def __init__(self, session: Session, guided: bool = False) -> None:
        super().__init__(session, guided)
        assert isinstance(session.match, ErsMatch)
        self.match = session.match
        self.game = self.match.game
        self.board = ErsBoard(self.names)
        self._seen = 0
        self._swept = self.game.tricks
        self._remark = ""
        self._next_remark = ""
        self._races = self._races_won = 0
        self._best_ms: int | None = None
        self._hands = self._assign_keys()
        """Each person's flip keys and slap keys."""

    def _assign_keys(self) -> dict[Seat, tuple[Sequence[str], Sequence[str]]]:
        if len(self.people) == 1:
            self.board.seats[self.people[0]].key = self.keys["flip"][0]
            self.board.pile.key = self.keys["slap"][0]
            return {self.people[0]: (self.keys["flip"], self.keys["slap"])}
        hands: dict[Seat, tuple[Sequence[str], Sequence[str]]] = {}
        corners = self.app.settings.preferences.keys.shared
        for seat, corner in zip(self.people, corners, strict=False):
            flip, slap = key_name(corner.flip), key_name(corner.slap)
            hands[seat] = [flip], [slap]
            self.board.seats[seat].key = flip
            self.board.key_hints[seat] = f"flip {key_cap(flip)} slap {key_cap(slap)}"
        return hands

    def body(self) -> ComposeResult:
        yield from (self.heading, self.board, self.story, self.prompt, self.buttons)

    def tags(self) -> list[str]:
        levels = {bot.level_name: bot.level for bot in self.session.lineup.entrants.values()}
        if adaptive := levels.get("adaptive"):
            typical = self.app.settings.bots["textbook"].ers.reaction_ms * adaptive.reaction
            return [f"adaptive: {typical:.0f} ms", *super().tags()]
        return super().tags()

    def frame_drawn(self) -> None:
        if self.board.pile.drawn == self.game.flips or not self.game.pile:
            self.pacer.card_drawn()

    def settle(self) -> None:
        self.match.settle()

    def hold(self) -> None:
        if self.pacer.running:
            # The time since the last move was played, and counts toward a time limit.
            time = self.pacer.time
            self.match._hold_table(time)
            self.match.advance_to(time)
        super().hold()

    def changed(self) -> None:
        super().changed()
        news, self._seen = self.game.log[self._seen :], len(self.game.log)
        for event in news:
            if isinstance(event, Flip):
                self._remark = ""
                if self.pacer.running:
                    self.pacer.card_landed(event.t)
            elif isinstance(event, Slap):
                self._count_slap(event)
            elif isinstance(event, Take):
                self.story.add(f"{minutes(event.t)}  {story.take_story(event, self.names)}", "bold")
            elif isinstance(event, Out):
                self.story.add(f"{minutes(event.t)}  {self.names.who(event.seat)} went out", "$bad")
            if self.pacer.running:
                self._next_remark = self.remark_on(event) or self._next_remark
        # Talk waits for an empty pile, so that nothing moves while a card is live.
        if self._next_remark and not self.game.pile:
            self._remark, self._next_remark = self._next_remark, ""
            self.story.add(self._remark, "italic $gold")

    def _count_slap(self, slap: Slap) -> None:
        self._races += slap.outcome == "won"
        if slap.seat in self.people:
            self._races_won += slap.outcome == "won"
            if slap.pattern and not slap.blind:
                self._best_ms = min(self._best_ms or slap.reaction_ms, slap.reaction_ms)
        self.story.add(f"{minutes(slap.t)}  {story.slap_line(slap, self.names)}", "$quiet")

    def draw(self) -> None:
        view = self.game.view()
        self._draw_board(view)
        limit = view.rules.time_limit
        left = (limit or 0) * 1000 - self.match.now
        clock = [f"{minutes(left + 999)} left" if left > 0 else "LAST PILE"] if limit else []
        self.heading.put(
            heading(self.session.header.title, view, [*clock, *self.tags()], self.size.width - 2)
        )
        self.prompt.put(self._prompt(view))
        self.buttons.offer([] if self.paused else self.moves())
        if view.result and self.on_top:
            self.frames.after(0, self.show_result)

    def _draw_board(self, view: ErsView) -> None:
        still = self.app.look.reduced_motion or self._swept == view.tricks or not self.pacer.running
        since_take = self.pacer.time - view.take.t if view.take and not still else inf
        lit = self.session.header.mode == "practice" and self.game.slaps.open
        scene = stage(view, self.names, since_take, lit)
        if not self.pacer.running:
            paused = Paused(f"Press {self.cap('pause')} to go on")
            scene = replace(scene, middle=Countdown(self.count) if self.count else paused)
        self.board.show(scene)
        if scene.sweep:
            self.frames.after(FRAME_SECONDS, self.redraw)

    def _prompt(self, view: ErsView) -> Content:
        if self.guided:
            return Content.styled(guide.tip(view, self.cap("flip"), self.cap("slap")), "bold $gold")
        if self._remark:
            return Content.styled(self._remark, "italic $gold")
        if self.watching and self.people:
            return Content.styled("You are out. Watch the rest, or skip to the result.", "$quiet")
        if len(self.people) != 1 or not self._races:
            return Content()
        best = f"   Best {self._best_ms} ms" if self._best_ms else ""
        return Content.styled(f"Slaps won {self._races_won} of {self._races}{best}", "$quiet")

    def moves(self) -> Iterator[KeyAction]:
        # One person's two buttons never move or vanish, because the eye would catch that.
        labelled = len(self.people) == 1 and not self.watching
        for seat, (flip, slap) in self._hands.items():
            flipping = partial(self._flip, seat) if self.match.can(seat, "flip") else None
            yield act(flip, "Flip" * labelled, flipping)
            if self.game.rules.slaps:
                slapping = partial(self._slap, seat) if self.pacer.running else None
                yield act(slap, "Slap" * labelled, slapping)
        if self.count:
            yield act(self.keys["skip"], "", self.skip_countdown)
        if self.watching:
            yield act(self.keys["finish"], "Skip to the result", self.skip_to_result)
        if self.pacer.running and self.board.flying[0].display:
            yield act(self.keys["skip"], "", self._skip_sweep)

    def key_help(self) -> Iterator[Clause]:
        for seat, (flip, slap) in self._hands.items():
            slaps = f", {' or '.join(map(key_cap, slap))} slaps" if self.game.rules.slaps else ""
            yield "Keys", f"{self.names.who(seat)}: {key_cap(flip[0])} flips{slaps}."
        if len(self.people) == 1:
            yield "Mouse", "Click your seat to flip, and the pile to slap."

    def _flip(self, seat: Seat) -> None:
        if self.count:
            self.skip_countdown()
        self.strike(self.match, lambda: self.match.submit(seat, "flip"))

    def _slap(self, seat: Seat) -> None:
        self.strike(self.match, lambda: self.match.submit(seat, "slap"))

    def _skip_sweep(self) -> None:
        self._swept = self.game.tricks

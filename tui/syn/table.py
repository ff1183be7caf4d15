"""Screw Your Neighbor, live."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.content import Content

from ...engine.events import Seat
from ...engine.match import Move
from ...engine.syn.match import SynMatch
from ...engine.syn.view import SynView
from ...play.session import Session
from ..dialogs.solving import once_solved
from ..screens.table import FRAME_SECONDS, Table
from ..widgets.action_bar import KeyAction, act
from ..widgets.help import Clause
from ..widgets.panel import Panel
from . import guide
from .board import SynBoard
from .coaching import hint
from .scene import animation_ms
from .story import Narrator

LAST_LOOK_MS: Final = 2200
"""How long the final showdown stays before the result."""


class SynTable(Table):
    paces: ClassVar = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}

    def __init__(self, session: Session, guided: bool = False) -> None:
        super().__init__(session, guided)
        assert isinstance(session.match, SynMatch)
        self.match = session.match
        self.game = self.match.game
        self.board = SynBoard(self.names)
        self._curtain = Panel(id="curtain")
        self._narrator = Narrator(
            self.game, self.names, self.people[0] if len(self.people) == 1 else None
        )
        self._untold: list[tuple[str, str]] = []
        self._moved_at = -inf
        self._looking: Seat | None = None
        self._hinted = False

    def body(self) -> ComposeResult:
        yield from (self.heading, self.board, self._curtain, self.story, self.prompt, self.buttons)

    def changed(self) -> None:
        super().changed()
        for events, lines in self._narrator.catch_up(self.game.log):
            self._tell_story()
            self._untold = [(line, "bold" if line.startswith("Round") else "") for line in lines]
            self._looking, self._hinted = None, False
            if self.pacer.running:
                self._moved_at = events[0].t
                self._untold += [
                    (said, "italic $gold") for e in events if (said := self.remark_on(e))
                ]

    def _tell_story(self) -> None:
        for line in self._untold:
            self.story.add(*line)
        self._untold = []

    @property
    def _viewer(self) -> Seat | None:
        """Whose secrets may be on the screen."""
        playing = [seat for seat in self.people if seat in self.game.order]
        if len(self.people) == 1 or len(playing) == 1:
            return (playing or self.people)[0]
        return self._looking

    @property
    def _speed(self) -> float:
        # Never slower than normal, so that a showdown stays under three seconds.
        return min(self.match.pace, 1)

    @property
    def _animation_ends(self) -> float:
        if self.app.look.reduced_motion:
            return self._moved_at
        return self._moved_at + animation_ms(self.game.view()) * self._speed

    @property
    def _moving(self) -> bool:
        return self.pacer.time < self._animation_ends

    @property
    def _passing_keyboard(self) -> bool:
        return self.game.turn in self.people and self.game.turn != self._viewer and not self._moving

    def draw(self) -> None:
        view, moving = self.game.view(self._viewer), self._moving
        if not moving:
            self._tell_story()
        self.board.show(view, (self.pacer.time - self._moved_at) / self._speed if moving else inf)
        self._draw_curtain()
        title = (f"{self.session.header.title.upper()}  ", "bold $gold")
        aside = "  ".join(self.tags()) or "Lowest card loses. Ace low, King high."
        self.heading.put(
            Content.assemble(title, f"Round {max(1, view.round)}   ", (aside, "$quiet"))
        )
        self.prompt.put(self._prompt(view, moving))
        self.buttons.offer([] if self.paused else self.moves())
        if not self.pacer.running:
            self.frames.cancel()
        elif moving:
            self.frames.after(FRAME_SECONDS, self.redraw)
        elif self.game.result:
            rest = self._animation_ends + LAST_LOOK_MS * self.match.pace - self.pacer.time
            self.frames.after(max(0, rest) / 1000, self.show_result)

    def _draw_curtain(self) -> None:
        if (passing := self._passing_keyboard) and self.game.turn:
            name = self.names.short[self.game.turn]
            lead = Content.styled(f"Pass the keyboard to {name}.", "bold $gold")
            self._curtain.put(lead + "\n\nEveryone else: look away.")
        self.board.display, self._curtain.display = not passing, passing

    def _prompt(self, view: SynView, moving: bool) -> Content:
        my_turn = view.turn is not None and view.turn == view.seat and not moving
        if self.paused:
            return Content.styled(f"Paused. Press {self.cap('pause')} to go on.", "bold $gold")
        if my_turn and (
            self._hinted or (self.session.header.mode == "practice" and not self.guided)
        ):
            return hint(view, self.names)
        if self.guided:
            return Content.styled("" if moving and view.history else guide.tip(view), "bold $gold")
        if my_turn:
            return Content.styled(f"You hold the {view.holding}. Your move.", "bold")
        if self.watching and self.people and not moving:
            return Content.styled("You are out. Watch the rest, or skip to the result.", "$quiet")
        return Content()

    def moves(self) -> Iterator[KeyAction]:
        keys, seat = self.keys, self.game.turn
        if self._passing_keyboard and seat:
            yield act(
                keys["skip"],
                f"I am {self.names.short[seat]}: show my card",
                partial(self._look, seat),
            )
        elif seat and seat == self._viewer and self.match.can(seat, "swap"):
            # The keys work during an animation, but their labels would give its ending away.
            view, shown = self.game.view(seat), not self._moving
            swap = f"Swap with {self.names.short[view.target]}" if view.target else "Cut the deck"
            yield act(keys["swap"], swap * shown, partial(self._decide, seat, "swap"))
            yield act(
                keys["keep"],
                f"Keep the {view.holding}" * shown,
                partial(self._decide, seat, "stand"),
            )
            if not self._hinted:
                yield act(keys["hint"], "Hint" * shown, self._ask_for_hint)
            if not shown:
                yield act(keys["skip"], "", self._skip)
        else:
            label = "Result" if self.game.result else "Next round"
            yield act(keys["skip"], label * bool(self.game.reveal and not self._moving), self._skip)
            if self.watching:
                yield act(
                    keys["finish"],
                    "Skip to the result" * (not self._moving or not self.game.reveal),
                    self.skip_to_result,
                )

    def key_help(self) -> Sequence[Clause]:
        hint = f"{self.cap('hint')} asks the coach, and marks the game as hinted."
        return [("Keys", f"{self.cap('swap')} swaps or cuts, {self.cap('keep')} keeps. {hint}")]

    def _look(self, seat: Seat) -> None:
        self._looking = seat

    def _decide(self, seat: Seat, move: Move) -> None:
        self.match.advance_to(self.pacer.time)
        self.play(lambda: self.match.submit(seat, move))

    def _skip(self) -> None:
        if self._moving:
            self.pacer.jump_to(int(self._animation_ends) + 1)
        elif self.match.due is not None:
            self.pacer.jump_to(self.match.due)
        else:
            self.show_result()

    def _ask_for_hint(self) -> None:
        def give() -> None:
            self.session.mark("hint")
            self._hinted = True
            self.redraw()

        once_solved(self.app, self.game.rules, len(self.game.order), give)

"""The phases of a live table of Screw Your Neighbor, and what moves it from one to the next."""

from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import Final

from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...play.narration.syn.scene import animation_ms
from ...play.table.updates import Step, Update
from ..shell.play_area import PlayArea, SeenTips
from . import guide

PUBLIC_LOOK_MS: Final = 1200
_TURN: Final = ("decide", "hint", "chart")
_SKIPS: Final = ("skip", "skip_to_result")


@dataclass(frozen=True, eq=False)  # Phases that offer the same must still differ.
class Controls:
    actions: tuple[str, ...]
    go_on: str = ""
    """The label of the `go_on` action's button."""


class Phase(Enum):
    MOVING = Controls((*_TURN, *_SKIPS))
    OWN_TURN = Controls(_TURN)
    OTHERS_TURN = Controls(_SKIPS)
    PUBLIC_LOOK = Controls(_SKIPS)
    """Everyone sees a person's swap before the keyboard is passed on."""
    PASSING = Controls(("show",))
    """The keyboard is being passed. With its own key and button, no stray press shows a card."""
    PRIVATE_LOOK = Controls(("go_on",), "Hide my card")
    """One of several people looks at a card that has just arrived."""
    LESSON = Controls(("go_on",), "Go on")
    SHOWDOWN = Controls(("go_on", *_SKIPS), "Next round")
    HELD_SHOWDOWN = Controls(("go_on",), "Go on")
    OVER = Controls(("go_on", *_SKIPS), "Result")


class Phases:
    """Tracks which phase one screen is in. Times are the game's, in ms."""

    def __init__(self, area: PlayArea[SynView]) -> None:
        self._area = area
        self.held_in: Phase | None = None
        """A phase that only a key ends. The game waits for it."""
        self._looking: Seat | None = None
        """Which of several people has the keyboard."""
        self._seen_tips = SeenTips()
        self._last_held_round = 0
        self._moved_at = -inf
        self._speed = 1.0
        """The pace's speed when the move was made, so that a change of pace cannot rewind it."""

    @property
    def now(self) -> Phase:
        if self.held_in:
            return self.held_in
        if self._area.time < self.move_ends:
            return Phase.MOVING
        if self.next_person:
            return Phase.PUBLIC_LOOK if self._area.time < self.curtain_falls else Phase.PASSING
        if self.view.result:
            return Phase.OVER
        if self.view.reveal:
            return Phase.SHOWDOWN
        return Phase.OWN_TURN if self.update.moves else Phase.OTHERS_TURN

    def hear(self, step: Step[SynView]) -> None:
        latest = step.view.latest
        if self._looking and latest and latest.play in ("swap", "cut"):
            self.held_in = Phase.PRIVATE_LOOK
        else:
            self.held_in = None
            self._looking = None
        if self._area.status.running:
            self._moved_at = step.events[0].t
            # Never slower than normal, so that a showdown stays under three seconds.
            self._speed = min(self._area.status.pace_factor, 1)

    def start_holding(self) -> bool:
        """Enter a lesson or a held showdown, if one is due."""
        if self.held_in or self.now is Phase.MOVING:
            return False
        if self.has_a_lesson:
            self.held_in = Phase.LESSON
        elif self._showdown_must_wait:
            self.held_in = Phase.HELD_SHOWDOWN
        return self.held_in is not None

    def hand_over(self) -> None:
        self._looking = self.next_person

    def go_on(self) -> None:
        match self.now:
            case Phase.PRIVATE_LOOK:
                self._looking = None
            case Phase.LESSON:
                self._seen_tips.learn(guide.tip(self.view, self._area.names))
            case Phase.HELD_SHOWDOWN:
                self._last_held_round = self.view.round
        self.held_in = None

    @property
    def update(self) -> Update[SynView]:
        """The latest update for the seat whose secrets may show, or else the public one."""
        seats, shared = self._area.keyboard
        playing = [seat for seat in seats if seat in shared.latest.view.order]
        viewer = playing[0] if len(playing) == 1 else self._looking
        return (seats[viewer] if viewer else shared).latest

    @property
    def view(self) -> SynView:
        return self.update.view

    @property
    def next_person(self) -> Seat | None:
        """The person whose turn it is, if someone else still has the keyboard."""
        turn = self.view.turn
        return turn if turn in self._area.keyboard.seats and turn != self.view.seat else None

    @property
    def has_a_lesson(self) -> bool:
        dealt = self._area.table.guided and self.view.round > 0
        return dealt and self._seen_tips.waits_for(guide.tip(self.view, self._area.names))

    @property
    def _showdown_must_wait(self) -> bool:
        area = self._area
        wanted = area.app.look.showdown_waits and not area.table.online and not area.table.guided
        is_new = self.now is Phase.SHOWDOWN and self.view.round != self._last_held_round
        return wanted and is_new and not area.keyboard.watching

    @property
    def into_the_move(self) -> float:
        """How far its animation has got, at normal speed."""
        return (self._area.time - self._moved_at) / self._speed if self.now is Phase.MOVING else inf

    @property
    def move_ends(self) -> float:
        length = 0 if self._area.app.look.reduced_motion else animation_ms(self.view)
        return self._moved_at + length * self._speed

    @property
    def curtain_falls(self) -> float:
        latest = self.view.latest
        by_a_person = latest and latest.play == "swap" and latest.seat in self._area.keyboard.seats
        return self.move_ends + (PUBLIC_LOOK_MS * self._speed if by_a_person else 0)

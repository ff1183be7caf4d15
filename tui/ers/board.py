"""The table of a pile game, for live games and for replays."""

from collections.abc import Callable
from math import ceil
from typing import Final

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...engine.cards import FACE_DOWN
from ...engine.ers.patterns import PATTERNS
from ...engine.ers.view import ErsView
from ...engine.events import Seat
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, chips, stacked
from ..widgets.names import Cast, clip
from ..widgets.panel import Panel
from . import story as ers_story
from .pile import Pile

SWEEP_MS: Final = 320

_SIDES: Final = {0: [], 1: [0.5], 2: [0.75, 0.25], 3: [0.8, 0.5, 0.2]}
_MOOD_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "": "bold"}


def _anchors(seats: int) -> list[Anchor]:
    side = _SIDES[(seats - 1) // 2]
    top: list[Anchor] = [(0.5, 0)] if seats % 2 == 0 else []
    return [(0.5, 1), *((0, y) for y in side), *top, *((1, y) for y in reversed(side))]


class ErsBoard(Board):
    def __init__(self, cast: Cast, redraw: Callable[[], None]) -> None:
        super().__init__(cast)
        self.pile = Pile()
        self.key_hints: dict[Seat, str] = {}
        self._situation = Panel(id="situation")
        self._outcome = Panel(id="outcome")
        self._redraw = redraw

    def compose(self) -> ComposeResult:
        yield from (self.pile, self._situation, self._outcome)
        yield from super().compose()

    def on_resize(self) -> None:
        width, height = self.size
        self.scale = 3 if width >= 112 and height >= 28 else 2
        seat = Size(24, 5) if self.scale == 3 else Size(18, 3)
        self.arrange_seats(
            _anchors(len(self.seats)), seat, Size(136, 36) if self.scale == 3 else Size(100, 24)
        )
        self.pile.scale = self.scale
        self.pile.width = middle = min(self.ring.width - 2 * seat.width, 67) - 1
        rows = SIZES[self.scale][1]
        words = max(1, min(3, self.ring.height - 2 * seat.height - rows - 1))
        x, y = self.middle((middle, rows + 1 + words))
        self.pile.place(Region(x, y, middle, rows))
        self._situation.place(Region(x, y + rows, middle, 1))
        outcome = Region(x, y + rows + 1, middle, words)
        wider = outcome.grow((0, 8, 0, 8))
        crowded = any(box.spot.overlaps(wider) for box in self.seats.values())
        self._outcome.place(outcome if crowded else wider)
        self._redraw()

    def show(self, view: ErsView, lit: bool = False) -> None:
        """`lit` marks a pattern that is on. Only practice games and replays may."""
        if view.pile and view.flip:
            lit = lit and bool(view.flip.pattern)
            notes = self._pile_notes(view, lit)
            self.pile.show_cards(view.pile, view.flip.number, view.rules.patterns, notes, lit)
        elif take := view.take:
            color = "$good" if take.seat in self.cast.people else "$gold"
            words = f" {'SLAP! ' * (take.by == 'slap')}{self.cast.who(take.seat)} +{take.count} "
            caption = Content.styled(words, f"bold $room on {color}")
            if take.by == "slap" and view.race and (pattern := view.race.slaps[0].pattern):
                self.pile.show_slapped(PATTERNS[pattern].cards(view.race.pile), caption)
            else:
                self.pile.show_empty(caption)
        else:
            self.pile.show_empty()
        self.show_around_pile(view)

    def show_around_pile(self, view: ErsView) -> None:
        total = sum(view.counts.values()) + len(view.pile) + len(view.burned)
        for seat, box in self.seats.items():
            status, mood = ers_story.seat_status(view, seat, self.cast)
            hand = self._hand(view, seat, total)
            box.show(self.cast.header.names[seat], status, mood, hand)
        self._situation.put(ers_story.situation(view, self.cast), "bold $gold")
        text, mood = ers_story.outcome(view, self.cast)
        if cell_len(text) > self._outcome.size.width:
            text = text.replace(": ", ":\n", 1)
        fresh = not view.pile or (view.race and view.flip and view.race.slaps[-1].t >= view.flip.t)
        self._outcome.put(text, _MOOD_STYLES[mood] if fresh else "$quiet")

    def sweep(self, seat: Seat | None, elapsed: float = 0) -> None:
        """Slide the pile to the seat that took it."""
        if seat and elapsed < SWEEP_MS:
            x, y = self.seats[seat].spot.center
            lowest = self.size.height - SIZES[1][1]
            end = Offset(
                round(x - SIZES[1][0] / 2), min(max(0, round(y - SIZES[1][1] / 2)), lowest)
            )
            self.flying[0].fly(FACE_DOWN, 1, self.middle(SIZES[1]), end, elapsed / SWEEP_MS)
        else:
            self.land_cards()

    def _pile_notes(self, view: ErsView, lit: bool) -> list[Content]:
        notes = [Content.styled(f"+{len(view.burned)} burned" * bool(view.burned), "$quiet")]
        last = view.race.slaps[-1] if view.race else None
        if last and view.flip and last.penalty == "burn_top" and last.t >= view.flip.t:
            notes += [Content("dead on top:"), chips(last.cards[-3:], self.look)]
        if lit and view.flip and view.flip.pattern:
            notes += [
                Content(),
                Content.styled(f"◀ {PATTERNS[view.flip.pattern].title}!", "bold $gold"),
            ]
        return notes

    def _hand(self, view: ErsView, seat: Seat, total: int) -> Content:
        count = Content.styled(f"{view.counts[seat]:>2} ", "bold")
        width = self.seats[seat].spot.width - 2 - count.cell_length
        filled = ceil((width - 1) * view.counts[seat] / max(1, total))
        lines = [Content.assemble(("█" * filled, "$ink"), ("░" * (width - 1 - filled), "$line"))]
        if view.hands:
            lines.append(chips(view.hands[seat][: width // 4], self.look))
        elif seat in self.key_hints:
            lines.append(Content.styled(clip(self.key_hints[seat], width), "bold $gold"))
        if self.scale == 2:
            return count + lines[-1]
        style = Content.styled(clip(self.cast.style(seat), width), "italic $quiet")
        return stacked(
            [style.pad_left(3), count + lines[0], *(line.pad_left(3) for line in lines[1:])]
        )

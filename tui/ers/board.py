"""Draws the felt of a pile game and its seats, for live games and for replays."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, sqrt
from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Face, Feeling
from ...common.text.cells import clip
from ...engine.cards import FACE_DOWN, Card
from ...engine.events import Seat
from ...play.narration.ers.scene import Scene, Sweep
from ...play.narration.ers.seat_stats import SeatStats
from ...play.narration.names import Names
from ...settings.settings import Look
from ..widgets.board import Anchor, Board
from ..widgets.card_art import SIZES, inline_cards, side_by_side, stacked
from ..widgets.layout import has_room_for_portraits, pile_scale
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait
from .pile import Pile

_SIDES: Final = {0: [], 1: [0.5], 2: [0.75, 0.25], 3: [0.8, 0.5, 0.2]}
_MOOD_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "": "bold"}
_SMALL: Final = Size(18, 3), Size(100, 24)
"""A seat, and the most room that the ring of seats takes."""
_WITH_PORTRAITS: Final = Size(32, 6), Size(156, 42)
_TALL: Final = 9
"""A small seat with a portrait above its cards."""
_WIDE: Final = 42
_BACK: Final = "$card-weave on $card-back"
_ROOM_FOR_STYLE: Final = 28
"""The columns that a portrait with words beside it needs."""
_ROOM_FOR_STATS: Final = 36
"""The columns that a seat of one line needs to show its tally."""


def _anchors(seats: int) -> list[Anchor]:
    side = _SIDES[(seats - 1) // 2]
    top: list[Anchor] = [(0.5, 0)] if seats % 2 == 0 else []
    return [(0.5, 1), *((0, y) for y in side), *top, *((1, y) for y in reversed(side))]


class ErsBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.pile = Pile()
        self.key_hints: dict[Seat, tuple[str, str]] = {}
        """The flip and slap keys of each person who shares the keyboard."""
        self._situation = Panel(id="situation")
        self._outcome = Panel(id="outcome")
        self._outcome_width = 0
        self.stats: Mapping[Seat, SeatStats] = {}
        self._scene: Scene | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        # These come last, so that a swept pile passes under their words.
        yield from (self.pile, self._situation, self._outcome)

    def on_resize(self) -> None:
        self.scale = pile_scale(self.size)
        seat, widest = _WITH_PORTRAITS if has_room_for_portraits(self.size) else _SMALL
        self.arrange_seats(_anchors(len(self.seats)), seat, widest)
        if seat == _SMALL[0]:
            self._spread_out()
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
        outcome = outcome if crowded else wider
        self._outcome.place(outcome)
        self._outcome_width = outcome.width
        if self._scene:
            self.show(self._scene)

    def _spread_out(self) -> None:
        """Small seats grow into the room that the pile and their neighbors leave."""
        taller = {1: _TALL - 3, 2: 3}.get((len(self.seats) - 1) // 2, 0)
        wider = (_WIDE - _SMALL[0].width) // 2
        for box, (across, _) in zip(self.seats.values(), _anchors(len(self.seats)), strict=True):
            growth = (0, wider) * 2 if across == 0.5 else (taller // 2, 0, taller - taller // 2, 0)
            box.spot = box.spot.grow(growth)
            box.place(box.spot)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if not self.ring:
            return
        self.pile.show(scene.middle)
        for seat, part in scene.seats.items():
            box = self.seats[seat]
            keys = self.key_hints.get(seat)
            state = SeatState(
                face=self.names.faces.get(seat),
                feeling=part.feeling,
                style=self.names.styles[seat],
                cards=part.cards,
                cards_in_play=scene.cards_in_play,
                face_up=part.face_up,
                stats=self.stats.get(seat, SeatStats()),
                keys=keys,
            )
            room = box.spot.shrink((1, 1, 1, 1)).size
            title = self.title_of(seat)
            if keys and room.height == 1:
                title = f"{clip(title, 8)}: {part.cards}"  # The keys take the count's place.
            box.show(title, part.status, part.mood, seat_content(state, room, self.look))
        self._situation.put(scene.situation, "bold $gold")
        fits = cell_len(" ".join(scene.outcome)) <= self._outcome_width
        outcome = (" " if fits else "\n").join(scene.outcome)
        self._outcome.put(outcome, _MOOD_STYLES[scene.outcome_mood])
        if scene.sweep:
            self._sweep(scene.sweep)
        else:
            self.land_cards()

    def _sweep(self, sweep: Sweep) -> None:
        """Slide the pile to the seat that took it."""
        width, height = SIZES[1]
        x, y = self.seats[sweep.to].spot.center
        lowest = self.size.height - height
        end = Offset(round(x - width / 2), min(max(0, round(y - height / 2)), lowest))
        self.flying[0].fly(FACE_DOWN, 1, self.middle(SIZES[1]), end, sweep.progress)


class SeatState(NamedTuple):
    face: Face | None
    feeling: Feeling
    style: str
    cards: int
    cards_in_play: int
    face_up: tuple[Card, ...] | None
    stats: SeatStats
    keys: tuple[str, str] | None
    """The flip and slap keys of a person who shares the keyboard."""


@lru_cache(64)
def seat_content(state: SeatState, room: Size, look: Look) -> Content:
    """A seat's face, cards and tally. It is cached, because a flip's frame must be quick."""
    if room.height == 1:
        return _in_one_line(state, room.width, look)
    face, feeling = state.face, state.feeling
    is_wide = room.width >= _ROOM_FOR_STYLE
    has_portrait = is_wide or room.height > PORTRAIT_HEIGHT
    picture = portrait(face, feeling) if face and has_portrait else []
    whole_width = room.width - 2
    bots_width = whole_width - PORTRAIT_WIDTH if is_wide else whole_width
    width = bots_width if picture else whole_width
    head = Content.styled(clip(state.style, width), "italic $quiet")
    if face and not picture:
        head = one_line(face, feeling)
    stats = [Content.styled(words, "$quiet") for words in state.stats.in_words()]
    if state.keys:
        head = _keys(state.keys)
    # Every stack has a bot's room, so that a person's does not look larger for as many cards.
    hand_width = width if state.face_up else bots_width
    lines = [head, _hand(state, hand_width, look), *stats]
    if picture and is_wide:
        return stacked(side_by_side(picture, lines, gap=1))
    if picture:
        indent = (width - PORTRAIT_WIDTH) // 2
        lines[:1] = [row.pad_left(indent) for row in picture]
    return stacked(line.pad_left(0 if state.keys else 1) for line in lines[: room.height])


def _in_one_line(state: SeatState, width: int, look: Look) -> Content:
    if state.keys:
        return _keys(state.keys)
    face = one_line(state.face, state.feeling) + " " if state.face else Content()
    if width < _ROOM_FOR_STATS:
        face = face if state.face_up is None else Content()
        return face + _hand(state, width - face.cell_length, look)
    piles, best = state.stats.in_words()
    stats = Content.styled(
        ", ".join(filter(None, (piles, best.removeprefix("best ")))).rjust(21), "$quiet"
    )
    return face + _hand(state, width - face.cell_length - stats.cell_length, look) + stats


def _hand(state: SeatState, width: int, look: Look) -> Content:
    """The number of cards, and their edges fanned out. The first few cards spread widest."""
    room = width - 3
    if state.face_up is not None:
        cards = inline_cards(state.face_up[: room // 4], look)
    else:
        share = state.cards / max(1, state.cards_in_play)
        edges = min(state.cards, ceil(room * sqrt(share)))
        cards = Content.styled("▎" * edges, _BACK)
    number = Content.styled(f"{state.cards:>2} ", "bold")
    return number + cards + " " * (room - cards.cell_length)


def _keys(keys: tuple[str, str]) -> Content:
    flip, slap = (Content.styled(f"[{key}]", "bold reverse") for key in keys)
    return Content.assemble(flip, "flip ", slap, "slap")

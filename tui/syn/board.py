"""Draws the felt of Screw Your Neighbor, for live games and for replays."""

from collections.abc import Sequence
from math import inf
from textwrap import wrap
from typing import Final

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...ai.face import Face
from ...common.text.cells import clip
from ...common.text.words import listed
from ...engine.cards import FACE_DOWN
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ...play.narration.syn.scene import Scene, SeatScene, in_the_middle, stage
from ...play.narration.syn.story import lives_left
from ...settings.settings import Look
from ..widgets.big_text import banner
from ..widgets.board import Anchor, Board
from ..widgets.card_art import (
    SIZES,
    card_lines,
    indent_to_center,
    side_by_side,
    small_card,
    stacked,
)
from ..widgets.key_bar import Chip, KeyBar
from ..widgets.layout import crowd_scale, hand_scale
from ..widgets.panel import Panel
from ..widgets.portrait import one_line, portrait

_ANCHORS: Final[dict[int, list[Anchor]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0.12, 0), (0.88, 0)],
    4: [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)],
    5: [(0.5, 1), (0, 1), (0.2, 0), (0.8, 0), (1, 1)],
    6: [(0.5, 1), (0, 1), (0, 0), (0.5, 0), (1, 0), (1, 1)],
}
_SEAT_SIZES: Final = {0: Size(16, 5), 1: Size(25, 7), 2: Size(32, 11), 3: Size(44, 15)}
_BANNER_ROWS: Final = 4
_GAP: Final = 3
_MOST_WORDS: Final = 20
_STATUS_STYLES: Final = {"active": "bold $gold", "bad": "bold $bad", "good": "bold $good"}


class TurnPanel(Panel):
    """The middle of a large table: whose turn it is, and the cards in play at full size."""

    def __init__(self, names: Names) -> None:
        super().__init__()
        self.scale = 1
        self._names = names
        self._spot = Region()
        self._banner_rows = 0
        self._seats: Sequence[Seat | None] = ()

    def fit_into(self, room: Region) -> None:
        has_banner = room.height >= SIZES[2][1] + _BANNER_ROWS
        self._banner_rows = _BANNER_ROWS if has_banner else 0
        fitting = (n for n, size in SIZES.items() if size[1] <= room.height - self._banner_rows)
        self.scale = max(fitting, default=1)
        height = SIZES[self.scale][1] + self._banner_rows
        self._spot = Region(room.x, room.y + (room.height - height + 1) // 2, room.width, height)
        self.place(self._spot)

    def slot(self, seat: Seat | None) -> Offset:
        """Where the card is, for one of the two that are on show."""
        width = SIZES[self.scale][0]
        left = (self._spot.width - 2 * width - _GAP) // 2
        across = left + self._seats.index(seat) * (width + _GAP)
        return self._spot.offset + Offset(across, self._banner_rows)

    def show(self, view: SynView, scene: Scene) -> None:
        self._seats = in_the_middle(view, scene)
        width, height = SIZES[self.scale]
        room = min(_MOST_WORDS, (self._spot.width - 2 * width - _GAP) // 2 - 1)
        blocks = []
        for index, seat in enumerate(self._seats[:2]):
            part = scene.seats[seat] if seat else SeatScene(view.deck or FACE_DOWN, 0)
            words = self._words(seat, part, room, is_first=not index)
            halves = (words, _card_or_gap(part, self.scale, self.look))
            blocks.append(side_by_side(*(halves[::-1] if index else halves), gap=1))
        if len(blocks) == 1:
            blocks.append([Content(" " * (room + 1 - _GAP))] * height)
        lines = [*self._banner(view), *side_by_side(*blocks, gap=_GAP)]
        self.put(stacked(line.pad_left(indent_to_center(line, self._spot.width)) for line in lines))

    def _banner(self, view: SynView) -> list[Content]:
        if not self._banner_rows:
            return []
        seats = self._seats if view.reveal else self._seats[:1]
        words = listed([self._names.who(seat) for seat in seats if seat])
        rows = banner(words, 1, self._spot.width, self.look.ascii) if words else []
        style = "bold $bad" if view.reveal and not view.result else "bold $gold"
        return [Content.styled(row, style) for row in [*rows, *[""] * 4][:_BANNER_ROWS]]

    def _words(
        self, seat: Seat | None, part: SeatScene, room: int, is_first: bool
    ) -> list[Content]:
        height = SIZES[self.scale][1]
        name = self._names.short[seat] if seat else "The deck"
        face = self._names.faces.get(seat or 0, Face())
        lines = portrait(face, part.feeling) if self.scale > 1 else []
        lines += [Content.styled(clip(name, room), "bold"), *_seat_words(part, room, rows=3)]
        lines = [*lines, *[Content()] * height][:height]
        spare = (max(0, room - line.cell_length) for line in lines)
        pad = Content.pad_left if is_first else Content.pad_right
        return [pad(line, each) for line, each in zip(lines, spare, strict=True)]


class SynBoard(Board):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self._deck = Panel()
        self._middle = None if len(self.seats) in _ANCHORS else TurnPanel(names)
        self._shown: tuple[SynView, float, bool] | None = None

    def compose(self) -> ComposeResult:
        yield self._middle or self._deck
        yield from super().compose()

    def on_resize(self) -> None:
        if self._middle:
            self._arrange_crowd(self._middle)
        else:
            self._arrange_few()
        if self._shown:
            self.show(*self._shown)

    def _arrange_crowd(self, middle: TurnPanel) -> None:
        self.scale = crowd_scale(self.size)
        seat = _SEAT_SIZES[self.scale]
        widest = Size(5 * seat.width + 40, 2 * seat.height + 19)
        self.arrange_seats(_round_the_edge(len(self.seats)), seat, widest)
        middle.fit_into(self.ring.shrink((seat.height, seat.width) * 2))

    def _arrange_few(self) -> None:
        self.scale = hand_scale(self.size)
        seat = _SEAT_SIZES[self.scale]
        self.arrange_seats(
            _ANCHORS[len(self.seats)], seat, Size(3 * seat.width + 24, 2 * seat.height + 9)
        )
        deck = Region(*self.middle(SIZES[1]), *SIZES[1])
        self._deck.place(deck)
        self._deck.display = not any(box.spot.overlaps(deck) for box in self.seats.values())

    def show(self, view: SynView, elapsed: float = inf, all_cards: bool = False) -> None:
        self._shown = view, elapsed, all_cards
        if not self.ring:
            return
        scene = stage(view, self.names, elapsed, all_cards)
        for seat, part in scene.seats.items():
            lives = lives_left(part.lives, view.rules, room=9 if self.scale else 3)
            lives = "BUS" if part.rides_bus else lives
            footnote = f"{lives} DEALER" if seat == view.dealer else lives
            self.seats[seat].show(self.title_of(seat), footnote, part.mood, self._seat(seat, part))
        if self._middle:
            self._middle.show(view, scene)
        else:
            self._deck.put(stacked(card_lines(view.deck or FACE_DOWN, 1, self.look)))
        for card, flight in zip(self.flying, scene.flights, strict=False):
            start, end = self._slot(flight.start), self._slot(flight.end)
            card.fly(flight.card, (self._middle or self).scale, start, end, flight.progress)
        self.land_cards(len(scene.flights))

    def _slot(self, seat: Seat | None) -> Offset:
        if self._middle:
            return self._middle.slot(seat)
        return (
            self.seats[seat].spot.offset + Offset(1, 1) if seat else self.middle(SIZES[self.scale])
        )

    def _seat(self, seat: Seat, part: SeatScene) -> Content:
        if not self.scale:
            return self._small_seat(seat, part)
        width, height = SIZES[self.scale]
        card = _card_or_gap(part, self.scale, self.look)
        room = _SEAT_SIZES[self.scale].width - width - 3
        face = self.names.faces.get(seat, Face())
        head = portrait(face, part.feeling) if self.scale > 1 else [one_line(face, part.feeling)]
        heading = [
            Content.styled(clip(self.names.styles[seat], room), "italic $quiet"),
            *head,
            *[Content()] * (self.scale - 1),
        ]
        words = _seat_words(part, room, rows=height - 1)
        # The gesture is there to be compared with the card, so the rest makes room for it.
        if part.tell and len(heading) + len(words) > height:
            del heading[0]
        if part.tell and len(heading) + len(words) > height:
            del words[0]
        text = [*heading, *words, *[Content()] * height]
        return stacked(side_by_side(card, text[:height], gap=1))

    def _small_seat(self, seat: Seat, part: SeatScene) -> Content:
        room = _SEAT_SIZES[0].width - 2
        face = one_line(self.names.faces.get(seat, Face()), part.feeling)
        top = Content.assemble(small_card(part.card, self.look), " ", face, " ")
        if top.cell_length + len(part.status) <= room:
            return top + stacked(_seat_words(part, room, warns=False)[:3])
        return stacked([top, *_seat_words(part, room, rows=1, warns=False)[:2]])


class Curtain(Vertical):
    """Hides the felt while the keyboard is passed on.

    Its button is far from the table's, where a click meant for one of those cannot land.
    """

    DEFAULT_CSS = "Curtain { align-vertical: middle; } Curtain > #passing { text-align: center; }"

    def __init__(self) -> None:
        super().__init__(id="curtain")
        self._words = Panel(id="passing")
        self._words.styles.height = 4
        self._button = KeyBar(buttons=True)

    def compose(self) -> ComposeResult:
        yield from (self._words, self._button)

    def call_for(self, name: str, key: str, enabled: bool) -> None:
        lead = Content.styled(f"Pass the keyboard to {name}.", "bold $gold")
        self._words.put(lead + "\n\nEveryone else: look away.")
        self._button.offer([Chip((key,), f"I am {name}: show my card", enabled)])


def _card_or_gap(part: SeatScene, scale: int, look: Look) -> Sequence[Content]:
    width, height = SIZES[scale]
    return card_lines(part.card, scale, look) if part.card else [Content(" " * width)] * height


def _seat_words(part: SeatScene, room: int, rows: int = 2, warns: bool = True) -> list[Content]:
    """The lines beside a card: a status, even if blank, then notes and a tell in about `rows`."""
    notes = list(part.notes)
    tell = wrap(part.tell, room, max_lines=max(1, rows - len(notes)), placeholder="…")
    if warns and part.lives == 1 and len(notes) + len(tell) < 2 and not part.mood:
        notes.append("on the bus" if part.rides_bus else "last life!")
    words = [
        (part.status, _STATUS_STYLES.get(part.mood, "bold")),
        *((note, _STATUS_STYLES["bad"] if part.mood == "bad" else "") for note in notes),
        *((line, "italic $gold") for line in tell),
    ]
    return [Content.styled(clip(line, room), style) for line, style in words]


def _round_the_edge(seats: int) -> list[Anchor]:
    """One seat at each side, and up to five along the bottom and the top."""

    def row(count: int, down: int) -> list[Anchor]:
        step = 0.25 if count == 5 else 0.3
        return [(0.5 + step * (place - (count - 1) / 2), down) for place in range(count)]

    bottom = row(5 if seats > 10 else 3, 1)[::-1]
    home = len(bottom) // 2
    return [*bottom[home:], (0, 0.5), *row(seats - len(bottom) - 2, 0), (1, 0.5), *bottom[:home]]

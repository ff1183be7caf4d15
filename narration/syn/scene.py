"""What a table of Screw Your Neighbor looks like, some milliseconds after its latest move."""

from dataclasses import dataclass, field
from math import inf
from typing import Final

from msgspec.structs import replace

from ...ai.face import Feeling
from ...engine.cards import FACE_DOWN, Card
from ...engine.events import Seat
from ...engine.syn.view import KEPT, SynView
from ..names import Names

DEAL_MS: Final = 90
TURN_OVER_MS: Final = 380
_MOVE_MS: Final = {KEPT: 0, "swap": 600, "blocked": 600, "cut": 550, "refused": 550}
_STATUS: Final = {
    KEPT: "KEPT",
    "swap": "SWAPPED",
    "blocked": "BLOCKED",
    "cut": "CUT",
    "refused": "CUT A KING",
}


@dataclass
class SeatScene:
    card: Card | None
    lives: int
    status: str = ""
    notes: list[str] = field(default_factory=list)
    mood: str = ""
    feeling: Feeling = "calm"
    tell: str = ""


@dataclass(frozen=True)
class Flight:
    card: Card
    start: Seat | None
    """None is the deck."""
    end: Seat
    progress: float


@dataclass(frozen=True)
class Scene:
    seats: dict[Seat, SeatScene]
    flights: tuple[Flight, ...] = ()


def animation_ms(view: SynView) -> int:
    if view.just_resigned:
        return 0
    if view.reveal:
        return TURN_OVER_MS * (len(view.order) + 1)
    return _MOVE_MS[view.history[-1]] if view.history else DEAL_MS * len(view.order)


def stage(view: SynView, names: Names, elapsed: float = inf, all_cards: bool = False) -> Scene:
    moving = elapsed < animation_ms(view)
    if moving and view.history and not view.reveal:
        return _with_resignations(view, _move(view, names, elapsed / animation_ms(view)))
    seats = {seat: _seat(view, seat, names, all_cards) for seat in view.lives}
    if view.reveal:
        _reveal(view, seats, int(elapsed // TURN_OVER_MS) + 1 if moving else None)
    elif moving:
        for seat in view.order[int(elapsed // DEAL_MS) :]:
            seats[seat].card = None
            seats[seat].tell = ""
    return _with_resignations(view, Scene(seats))


def _with_resignations(view: SynView, scene: Scene) -> Scene:
    for seat in view.resigned:
        scene.seats[seat] = SeatScene(scene.seats[seat].card, 0, "OUT", mood="out", feeling="sore")
    return scene


def _face(view: SynView, seat: Seat, all_cards: bool = False) -> Card:
    card = view.cards.get(seat, FACE_DOWN)
    return card if all_cards or seat == view.seat or card in view.shown else FACE_DOWN


def _seat(view: SynView, seat: Seat, names: Names, all_cards: bool) -> SeatScene:
    if seat not in view.order:
        lives = view.lives[seat]
        return (
            SeatScene(None, lives)
            if lives
            else SeatScene(None, 0, "OUT", mood="out", feeling="sore")
        )
    scene, place = SeatScene(_face(view, seat, all_cards), view.lives[seat]), view.order.index(seat)
    if place < len(view.history):
        scene.status = _STATUS[view.history[place]]
    elif seat == view.turn:
        scene.status, scene.mood = "YOUR TURN" if names.is_you(seat) else "TO PLAY", "active"
    elif seat == view.target:
        scene.status = "next"
    scene.feeling = _feeling(view, place)
    scene.tell = view.tells[seat].how if seat in view.tells else ""
    card = view.cards.get(seat)
    if view.reveal or not card:
        return scene
    if card in view.shown:
        scene.notes.append("King shown")
    elif scene.card is FACE_DOWN:
        scene.notes.append(f"has your {card}")
    if len(trail := view.trail(seat)) > 1 and scene.card is not FACE_DOWN:
        scene.notes.append(f"from {names.whom(trail[-2]) if trail[-2] else 'the deck'}")
    return scene


def _feeling(view: SynView, place: int) -> Feeling:
    """About the latest move, from only what everyone saw of it."""
    latest, mover = view.history[-1:], len(view.history) - 1
    if view.reveal or place not in (mover, mover + 1):
        return "calm"
    if latest in (("blocked",), ("refused",)):
        return "shocked" if place == mover else "glad"
    return "shocked" if latest == ("swap",) and place != mover else "calm"


def _move(view: SynView, names: Names, progress: float) -> Scene:
    """The latest move in flight. Nothing that it discloses shows until it lands."""
    play, mover = view.history[-1], view.order[len(view.history) - 1]
    before = replace(view, history=view.history[:-1], turn=mover)
    seats = {seat: _seat(before, seat, names, False) for seat in view.lives}
    other = before.target
    for seat in filter(None, (mover, other)):
        seats[seat].notes = []
        if play in ("swap", "cut"):
            seats[seat].tell = ""
    if not other:
        seats[mover].card = _face(view, mover) if play == "refused" else None
        return Scene(seats, (Flight(FACE_DOWN, None, mover, progress),))
    seats[mover].card = None
    if play == "blocked":
        there_and_back = 0.5 - abs(progress - 0.5)
        if progress < 0.5 and other != view.seat and view.rules.kings_shown == "on_block":
            seats[other].card = FACE_DOWN
        return Scene(seats, (Flight(_face(view, mover), mover, other, there_and_back),))
    seats[other].card = None

    def leaving(start: Seat, end: Seat) -> Flight:
        card = view.cards.get(end, FACE_DOWN)
        seen = start == view.seat or card in view.shown
        return Flight(card if seen else FACE_DOWN, start, end, progress)

    return Scene(seats, (leaving(other, mover), leaving(mover, other)))


def _reveal(view: SynView, seats: dict[Seat, SeatScene], turned: int | None) -> None:
    """`turned` cards are face up. None is all of them, with the verdict."""
    assert view.reveal
    face_up = {seat: view.cards[seat] for seat in view.order[:turned]}
    for seat, card in face_up.items():
        seats[seat].card = card
    if turned is not None:
        for seat in view.reveal.losers:
            seats[seat].lives += 1
        for seat in view.rules.losers(face_up):
            seats[seat].notes, seats[seat].mood = ["▼ lowest", "so far"], "bad"
        return
    for seat in view.order:
        seats[seat].feeling = "sore" if seat in view.reveal.losers else "glad"
    for seat in view.reveal.losers:
        seats[seat].status, seats[seat].mood = "▼ LOWEST", "bad"
        seats[seat].notes = ["loses a life" if view.lives[seat] else "is OUT"]
    for seat in view.result.winners if view.result else ():
        seats[seat].status, seats[seat].mood, seats[seat].notes = "★ WINNER", "good", []

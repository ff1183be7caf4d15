"""What a table of Screw Your Neighbor looks like, some milliseconds after its latest move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Final

from msgspec.structs import replace

from ....ai.face import Feeling
from ....engine.cards import FACE_DOWN, Card, a_rank, rank_word
from ....engine.events import Seat
from ....engine.syn.match import CROWD, CROWD_SWAP_MS
from ....engine.syn.view import KEPT, SynView, Turn
from ...table.updates import MoodInfo
from ..names import Names

DEAL_MS: Final = 90
TURN_OVER_MS: Final = 380
_MOVE_MS: Final = {KEPT: 0, "swap": 600, "blocked": 600, "cut": 550, "refused": 550, "fined": 550}
_STATUS: Final = {
    KEPT: "KEPT",
    "swap": "SWAPPED",
    "blocked": "BLOCKED",
    "cut": "CUT",
    "passed": "BLOCKS",
    "refused": "CUT {}",
    "fined": "CUT {}",
}


@dataclass
class SeatScene:
    card: Card | None
    lives: int
    status: str = ""
    notes: list[str] = field(default_factory=list)
    tone: str = ""
    feeling: Feeling = "calm"
    mood: MoodInfo | None = None
    tell: str = ""
    rides_bus: bool = False
    lost_a_life: bool = False


@dataclass(frozen=True)
class Flight:
    card: Card
    start: Seat | None
    """The seat that it leaves, or None for the deck."""
    end: Seat
    progress: float


@dataclass(frozen=True)
class Scene:
    seats: dict[Seat, SeatScene]
    flights: tuple[Flight, ...] = ()


def _haste(view: SynView) -> float:
    """How much faster a crowd is dealt and turned over, to take no longer than other tables."""
    return max(1, len(view.order) / (CROWD - 1))


def animation_ms(view: SynView) -> int:
    if view.just_resigned:
        return 0
    if view.reveal:
        return round(TURN_OVER_MS * (len(view.order) / _haste(view) + 1))
    if not view.latest:
        return round(DEAL_MS * len(view.order) / _haste(view))
    is_brisk = view.latest.play == "swap" and len(view.order) >= CROWD
    return CROWD_SWAP_MS if is_brisk else _MOVE_MS[view.latest.play]


def stage(view: SynView, names: Names, elapsed: float = inf, all_cards: bool = False) -> Scene:
    moving = elapsed < animation_ms(view)
    if moving and view.latest and not view.reveal:
        progress = elapsed / animation_ms(view)
        return _with_bus_and_resigned(view, _move(view, view.latest, names, progress), moving)
    elapsed *= _haste(view)
    seats = {seat: _seat(view, seat, names, all_cards) for seat in view.lives}
    if view.reveal:
        _reveal(view, seats, int(elapsed // TURN_OVER_MS) + 1 if moving else None)
    elif moving:
        for seat in view.order[int(elapsed // DEAL_MS) :]:
            seats[seat].card = None
            seats[seat].tell = ""
    return _with_bus_and_resigned(view, Scene(seats), moving)


def _with_bus_and_resigned(view: SynView, scene: Scene, moving: bool) -> Scene:
    boarding = view.reveal.bus if view.reveal and moving else ()
    for seat in view.riders:
        scene.seats[seat].rides_bus = scene.seats[seat].lives > 0 and seat not in boarding
    for seat in view.resigned:
        scene.seats[seat] = _out(scene.seats[seat].card)
    return scene


def _out(card: Card | None) -> SeatScene:
    return SeatScene(card, 0, "OUT", tone="out", feeling="sore")


def in_the_middle(view: SynView, scene: Scene) -> Sequence[Seat | None]:
    """Whose cards a large table shows at full size: those in play, or losing. None is the deck."""
    if view.reveal:
        return [seat for seat in view.order if scene.seats[seat].tone in ("good", "bad")]
    if view.latest and (scene.flights or not view.turn):
        return view.latest.seat, view.latest.other
    return (view.turn, view.target) if view.turn else ()


def _face(view: SynView, seat: Seat, all_cards: bool = False) -> Card:
    card = view.cards.get(seat, FACE_DOWN)
    return card if all_cards or seat == view.seat or card in view.shown else FACE_DOWN


def _seat(view: SynView, seat: Seat, names: Names, all_cards: bool) -> SeatScene:
    if seat not in view.order:
        return SeatScene(None, view.lives[seat]) if view.lives[seat] else _out(None)
    scene, place = SeatScene(_face(view, seat, all_cards), view.lives[seat]), view.order.index(seat)
    if place < len(view.history):
        scene.status = _STATUS[view.history[place]].format(a_rank(view.rules.ranks[-1]).upper())
    elif seat == view.turn:
        scene.status, scene.tone = "YOUR TURN" if names.is_you(seat) else "TO PLAY", "active"
    elif seat == view.target:
        scene.status = "next"
    scene.mood = names.mood(seat, view.moods)
    scene.feeling = _reaction(view, seat) or (scene.mood.face if scene.mood else "calm")
    scene.tell = view.tells[seat].how if seat in view.tells else ""
    card = view.cards.get(seat)
    if view.reveal or not card:
        return scene
    if card in view.shown:
        scene.notes.append(f"{rank_word(card.rank)} shown")
    elif scene.card is FACE_DOWN:
        scene.notes.append(f"has your {card}")
    if len(trail := view.trail(seat)) > 1 and scene.card is not FACE_DOWN:
        scene.notes.append(_origin(trail[-2], names))
    return scene


def _origin(giver: Seat | None, names: Names) -> str:
    """Where a card came from. It follows KEPT, so "from Fizz" would read as a refusal."""
    if not giver:
        return "from the deck"
    return "has your card" if names.is_you(giver) else f"{names.short[giver]}'s card"


def _reaction(view: SynView, seat: Seat) -> Feeling | None:
    """What a seat makes of the latest move, if anything, from only what everyone saw of it."""
    if view.reveal or not (latest := view.latest):
        return None
    if seat == latest.seat:
        return "shocked" if latest.play in ("blocked", "refused", "fined") else None
    if seat == latest.other and latest.play == "swap":
        return "shocked"
    return "glad" if seat in (latest.other, *latest.past) else None


def _move(view: SynView, turn: Turn, names: Names, progress: float) -> Scene:
    """The latest move in flight. Nothing that it discloses shows until it lands."""
    mover, play, other, _ = turn
    before = replace(view, history=view.history[: view.order.index(mover)], turn=mover)
    seats = {seat: _seat(before, seat, names, False) for seat in view.lives}
    for seat in filter(None, (mover, other)):
        seats[seat].notes = []
        if seat != mover and seat == before.target:
            seats[seat].status = ""  # It is no longer next, and a card is on its way there.
        if play in ("swap", "cut", "fined"):
            seats[seat].tell = ""
    if not other:
        seats[mover].card = _face(view, mover) if play == "refused" else None
        return Scene(seats, (Flight(FACE_DOWN, None, mover, progress),))
    seats[mover].card = None
    if play == "blocked":
        there_and_back = 0.5 - abs(progress - 0.5)
        if progress < 0.5 and other != view.seat and not view.rules.deals_face_up:
            seats[other].card = FACE_DOWN
        return Scene(seats, (Flight(_face(view, mover), mover, other, there_and_back),))
    seats[other].card = None

    def leaving(start: Seat, end: Seat) -> Flight:
        card = view.cards.get(end, FACE_DOWN)
        seen = start == view.seat or card in view.shown
        return Flight(card if seen else FACE_DOWN, start, end, progress)

    return Scene(seats, (leaving(other, mover), leaving(mover, other)))


def _reveal(view: SynView, seats: dict[Seat, SeatScene], turned: int | None) -> None:
    """Turn `turned` cards face up. None turns them all, and adds the verdict."""
    assert view.reveal
    face_up = {seat: view.cards[seat] for seat in view.order[:turned]}
    for seat, card in face_up.items():
        seats[seat].card = card
    if turned is not None:
        for seat in view.reveal.losers:
            seats[seat].lives += seat not in view.reveal.bus
        for seat in view.rules.losers(face_up):
            seats[seat].notes, seats[seat].tone = ["▼ lowest so far"], "bad"
        return
    for seat in view.order:
        seats[seat].feeling = "sore" if seat in view.reveal.losers else "glad"
    for seat in view.reveal.losers:
        seats[seat].status, seats[seat].tone = "▼ LOWEST", "bad"
        seats[seat].lost_a_life = not view.reveal.wipeout
        seats[seat].notes = ["loses a life" if view.lives[seat] else "is OUT"]
    for seat in view.reveal.bus:
        seats[seat].notes = ["gets the bus"]
    if view.history[-1] == "fined" and view.order[-1] in view.reveal.losers:
        seats[view.order[-1]].status = "▼ BAD CUT"
    for seat in view.result.winners if view.result else ():
        seats[seat].status, seats[seat].tone, seats[seat].notes = "★ WINNER", "good", []

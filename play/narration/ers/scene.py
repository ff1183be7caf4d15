"""What a pile game's table looks like, some milliseconds after a pile was last taken."""

from collections.abc import Sequence
from math import inf
from typing import Final

from msgspec import Struct

from ....ai.face import Feeling
from ....engine.cards import Card
from ....engine.ers.events import PHOTO_FINISH_MS, Slap
from ....engine.ers.patterns import Pattern
from ....engine.ers.view import ErsView
from ....engine.events import Seat
from ...table.updates import MoodInfo
from ..names import Names
from . import story

SWEEP_MS: Final = 320
BIG_PILE: Final = 6
MOST_DOTS: Final = 5
_NAME_UNDER_PILE: Final = 12
"""The cells for a name in who owes whom. Two of them leave room for the count."""


class SeatScene(Struct, frozen=True):
    cards: int
    status: str
    tone: str
    face_up: tuple[Card, ...] | None
    """The hand, in a replay with all cards open."""
    feeling: Feeling
    mood: MoodInfo | None = None


class LivePile(Struct, frozen=True):
    cards: tuple[Card, ...]
    number: int
    """The number of the flip on top."""
    patterns: tuple[Pattern, ...]
    """The patterns in force, which decide how much of the pile must show."""
    burned: int = 0
    dead_on_top: tuple[Card, ...] = ()
    lit: Pattern | None = None


class EmptyPile(Struct, frozen=True):
    caption: str = ""
    to_a_person: bool = False
    slapped: tuple[Card, ...] = ()
    """The pattern that the pile was won on."""
    shout: str = ""
    """A word or two in large letters."""


class Countdown(Struct, frozen=True):
    number: int


class Paused(Struct, frozen=True):
    heading: str = "Paused"
    advice: tuple[str, ...] = ()


class RaceBars(Struct, frozen=True):
    """Every slap at one card, in a replay."""

    title: str
    cards: tuple[Card, ...]
    slaps: Sequence[tuple[str, Slap]]
    current: Slap


Middle = LivePile | EmptyPile | Countdown | Paused | RaceBars


class Sweep(Struct, frozen=True):
    to: Seat
    progress: float


class Scene(Struct, frozen=True, kw_only=True):
    seats: dict[Seat, SeatScene]
    cards_in_play: int
    middle: Middle
    situation: str
    outcome: story.Clauses
    outcome_tone: str
    """`good` or `bad` for the people playing, or empty."""
    sweep: Sweep | None
    taker: Seat | None
    """Who won the last pile."""


def stage(view: ErsView, names: Names, since_take: float = inf, lit: bool = False) -> Scene:
    """A view's scene. `lit` marks a live pattern, which only practice games and replays may do."""
    seats = {}
    for seat, count in view.counts.items():
        status, tone = story.seat_status(view, seat, names)
        face_up = view.hands[seat] if view.hands else None
        mood = names.mood(seat, view.moods)
        feeling = _reaction(view, seat) or (mood.face if mood else "calm")
        seats[seat] = SeatScene(count, status, tone, face_up, feeling, mood)
    is_news = not view.pile or _slap_on_top(view)
    outcome, tone = story.outcome(view, names) if is_news else ((), "")
    dots = " " + "●" * view.owed if view.turn and 0 < view.owed <= MOST_DOTS else ""
    sweep = None
    if view.take and not view.pile and since_take < SWEEP_MS:
        sweep = Sweep(view.take.seat, since_take / SWEEP_MS)
    return Scene(
        seats=seats,
        cards_in_play=sum(view.counts.values()) + len(view.pile) + len(view.burned),
        middle=live_pile(view, lit) if view.pile else _empty_pile(view, names),
        situation=story.situation(view, names.clipped(_NAME_UNDER_PILE)) + dots,
        outcome=outcome,
        outcome_tone=tone,
        sweep=sweep,
        taker=view.take.seat if view.take else None,
    )


def still_in(view: ErsView) -> list[Seat]:
    return [seat for seat in view.counts if seat not in view.discipline.out]


def _reaction(view: ErsView, seat: Seat) -> Feeling | None:
    """What a seat makes of the last pile alone, so that no face changes while a card is live."""
    if not view.take:
        return None
    if view.take.seat == seat:
        return "glad"
    if view.take.count >= BIG_PILE:
        return "shocked" if view.take.by == "slap" else "sore"
    return None


def live_pile(view: ErsView, lit: bool = False) -> LivePile:
    assert view.flip
    slap = _slap_on_top(view)
    return LivePile(
        cards=view.pile,
        number=view.flip.number,
        patterns=view.rules.patterns,
        burned=len(view.burned),
        dead_on_top=slap.cards[-3:] if slap and slap.penalty == "burn_top" else (),
        lit=view.rules.pattern(view.flip.pattern) if lit and view.flip.pattern else None,
    )


def race_bars(view: ErsView, names: Names, slaps: Sequence[Slap], current: Slap) -> RaceBars:
    race = view.race
    pile = race.pile if race and race.slaps[0].aimed_at == current.aimed_at else ()
    pattern = view.rules.pattern(current.pattern) if current.pattern else None
    return RaceBars(
        title=pattern.title.capitalize() if pattern else "No match",
        cards=pattern.cards(pile) if pattern and pile else pile[-3:],
        slaps=[(names.short[slap.seat], slap) for slap in slaps],
        current=current,
    )


def _slap_on_top(view: ErsView) -> Slap | None:
    """The latest slap, if no card has landed since."""
    if view.race and view.flip and view.race.slaps[-1].t >= view.flip.t:
        return view.race.slaps[-1]
    return None


def _empty_pile(view: ErsView, names: Names) -> EmptyPile:
    if not (take := view.take):
        return EmptyPile()
    caption, to_a_person = f"{names.who(take.seat)} +{take.count}", take.seat in names.people
    if take.by != "slap":
        return EmptyPile(caption, to_a_person)
    if not view.race or not (pattern := view.race.slaps[0].pattern):
        return EmptyPile(f"SLAP! {caption}", to_a_person)
    slapped, (first, *others) = view.rules.pattern(pattern).cards(view.race.pile), view.race.slaps
    is_timed = others and not (first.untimed or others[0].untimed)
    if is_timed and others[0].reaction_ms - first.reaction_ms <= PHOTO_FINISH_MS:
        return EmptyPile(f"PHOTO FINISH! {caption}", to_a_person, slapped, "CLOSE!")
    return EmptyPile(f"SLAP! {caption}", to_a_person, slapped, "SLAP!")


def cards_on_show(patterns: Sequence[Pattern]) -> int:
    """Three, or as many as the deepest pattern needs."""
    return max([3, *(pattern.depth for pattern in patterns)])

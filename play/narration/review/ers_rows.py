"""The piles and moves of a pile game, each in the few words that a list has room for."""

from collections.abc import Sequence

from ....common.text.words import article_for, count_of, listed
from ....engine.ers.events import Deal, Flip, Slap, Take
from ....engine.ers.patterns import PatternName, pattern_title
from ....engine.events import End, Event, Out, Resign, Seat
from ..names import Names
from .rows import MOST_NAMED, first_of


def a_pattern(name: PatternName) -> str:
    title = pattern_title(name)
    return f"{article_for(title)} {title}"


def winning_slap(events: Sequence[Event]) -> Slap | None:
    return next((e for e in events if isinstance(e, Slap) and e.outcome == "won"), None)


def pile_in_words(events: Sequence[Event], names: Names) -> str:
    """Who took a pile, and how."""
    if not (take := first_of(Take, events)):
        return "Nobody takes the last pile" if first_of(End, events) else "Unfinished"
    cards, slap = count_of(take.count, "card"), winning_slap(events)
    if slap and slap.pattern:
        return f"{names.does(take.seat, 'slap')} {a_pattern(slap.pattern)}, {cards}"
    if take.by == "challenge":
        return f"{names.does(take.seat, 'win')} a challenge, {cards}"
    return f"{names.does(take.seat, 'flip')} last, {cards}"


def departures(events: Sequence[Event], names: Names) -> str:
    """How the game ended with this pile or, failing that, who went out."""
    if end := first_of(End, events):
        return f"{_some(end.winners, names)} won the game" if end.winners else "a draw"
    outs = [each.seat for each in events if isinstance(each, Out)]
    return f"{_some(outs, names)} went out" if outs else ""


def lost_race(won: Slap, race: Sequence[Slap], names: Names) -> str:
    """How far behind the winner the quickest person was, if one slapped and lost."""
    for slap in race:
        if slap.outcome == "late" and slap.seat in names.people:
            behind, who = slap.reaction_ms - won.reaction_ms, names.whom(slap.seat)
            if slap.untimed or won.untimed:
                return f"{who} {names.was(slap.seat)} late"
            if behind <= 0:
                return f"{who} lost the toss"
            return f"{who} {names.was(slap.seat)} {behind} ms late"
    return ""


def slip(move: Event, seats: Sequence[Seat], names: Names) -> str:
    """What these seats did wrong at a move."""
    if isinstance(move, Flip) and move.pattern:
        return f"{_some(seats, names)} missed {a_pattern(move.pattern)}"
    return f"{_some(seats, names)} slapped falsely"


def move_in_words(events: Sequence[Event], names: Names) -> str:
    for event in events:
        match event:
            case Deal():
                return "The deal"
            case Flip():
                made = f", {a_pattern(event.pattern)}" if event.pattern else ""
                return f"{names.does(event.seat, 'flip')} {event.card}{made}"
            case Slap():
                how = {"won": "", "late": " late", "false": " falsely"}[event.outcome]
                time = "" if event.untimed else f", {event.reaction_ms} ms"
                return f"{names.does(event.seat, 'slap')}{how}{time}"
            case Take():
                return f"{names.does(event.seat, 'take')} {count_of(event.count, 'card')}"
            case Resign():
                return f"{names.does(event.seat, 'leave')} the game"
            case End():
                return "The game ends"
    return "No cards are dealt yet"


def _some(seats: Sequence[Seat], names: Names) -> str:
    if len(seats) > MOST_NAMED:
        return count_of(len(seats), "player")
    return listed([names.whom(seat) for seat in seats])

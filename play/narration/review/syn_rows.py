"""The rounds and moves of Screw Your Neighbor, each in the few words that a list has room for."""

from collections.abc import Sequence

from ....common.text.words import listed
from ....engine.cards import a_rank
from ....engine.events import End, Event, Out, Seat
from ....engine.syn.events import Reveal
from ....engine.syn.view import KEPT, SynView
from ..names import Names
from .rows import MOST_NAMED, first_of


def round_in_words(events: Sequence[Event], names: Names) -> tuple[str, str]:
    """Who lost a round, and what came of that. All of it was shown to the whole table."""
    reveal = first_of(Reveal, events)
    end = first_of(End, events)
    outs = [each.seat for each in events if isinstance(each, Out)]
    after = ""
    if end:
        after = _they(end.winners, "win", "wins", names) if end.winners else "A draw"
    elif outs:
        after = _they(outs, "are out", "is out", names)
    elif reveal and reveal.bus:
        after = _they(reveal.bus, "ride the bus", "rides the bus", names)
    if not reveal:
        return after or "Unfinished", ""
    if reveal.wipeout:
        return "A wipeout", after
    if not reveal.losers:
        return "Nobody loses", after
    card = a_rank(reveal.cards[reveal.losers[0]].rank)
    if not end and outs == list(reveal.losers):
        return f"{_they(outs, 'go', 'goes', names)} out on {card}", ""
    return f"{_they(reveal.losers, 'lose', 'loses', names)} on {card}", after


def round_tone(events: Sequence[Event], people: Sequence[Seat]) -> str:
    """`good` if one of these people won the game in this round, or `bad` if one lost a life."""
    if any(isinstance(each, End) and set(each.winners) & set(people) for each in events):
        return "good"
    lost = any(isinstance(each, Reveal) and set(each.losers) & set(people) for each in events)
    return "bad" if lost else ""


def move_in_words(view: SynView, names: Names) -> str:
    """The latest move, with only the cards that are in this view."""
    if view.just_resigned:
        return f"{names.does(view.just_resigned, 'leave')} the game"
    if view.reveal:
        return "The cards are shown"
    if not view.latest:
        return names.does(view.dealer, "deal") if view.dealer else "No cards are dealt yet"
    mover, play, other, _ = view.latest
    own = view.cards.get(mover)
    if play == KEPT:
        return f"{names.does(mover, 'keep')} {own or ''}".rstrip()
    if play == "refused":
        return f"{names.does(mover, 'cut')} {view.deck}, which goes back"
    if not other:
        return f"{names.does(mover, 'cut')} {own or 'the deck'}"
    if play == "blocked":
        return f"{names.does(mover, 'swap')}, but {names.whom(other)} had {view.cards[other]}"
    if own and (given := view.cards.get(other)):
        return f"{names.does(mover, 'swap')} {given} for {own}"
    return f"{names.does(mover, 'swap')} with {names.whom(other)}"


def _they(seats: Sequence[Seat], plural: str, singular: str, names: Names) -> str:
    """Some seats, and the form of a verb that goes with them."""
    first, *others = sorted(seats, key=lambda seat: seat not in names.people)
    rest = [f"{len(others)} others"] if len(seats) > MOST_NAMED else map(names.whom, others)
    verb = plural if others or names.is_you(first) else singular
    return f"{listed([names.who(first), *rest])} {verb}"

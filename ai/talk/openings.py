"""Turns each move into the openings that it gives for a remark, with their facts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.cards import KING
from ...engine.ers import events as ers
from ...engine.ers.view import ErsView
from ...engine.events import End, Event, Out, Seat
from ...engine.syn import events as syn
from ...engine.syn.view import SynView
from .vocabulary import Facts, Occasion

View = SynView | ErsView


class Opening(NamedTuple):
    seat: Seat
    """Who may speak."""
    occasion: Occasion
    other: Seat | None = None
    facts: Facts = {}  # noqa: RUF012


def scores(view: View) -> dict[Seat, int]:
    """The lives or the cards of each seat that is still in."""
    if isinstance(view, SynView):
        return {seat: lives for seat, lives in view.lives.items() if lives}
    return {seat: cards for seat, cards in view.counts.items() if seat not in view.discipline.out}


def is_nearly_out(view: View, seat: Seat) -> bool:
    own, others = scores(view).get(seat, 0), [n for s, n in scores(view).items() if s != seat]
    if not others:
        return False
    if isinstance(view, SynView):
        return own == 1 and all(lives > 1 for lives in others)
    return all(3 * own < cards for cards in others)


def table_facts(view: View, seat: Seat, other: Seat | None) -> Facts:
    own = scores(view).get(seat, 0)
    rest = [score for each, score in scores(view).items() if each != seat]
    facts: Facts = {
        "game": view.rules.FAMILY,
        "players": len(scores(view)),
        "leading": all(own > score for score in rest),
        "trailing": bool(rest) and all(own < score for score in rest),
    }
    unit = "lives" if isinstance(view, SynView) else "cards"
    facts[unit] = own
    if other:
        facts[f"their_{unit}"] = scores(view).get(other, 0)
    if isinstance(view, SynView):
        facts["round"] = view.round
    return facts


def openings(events: Sequence[Event], view: View, seats: Sequence[Seat]) -> Iterator[Opening]:
    """`events` are one move and what followed from it, and `view` is the table just after."""
    if isinstance(end := events[-1], End):
        just_out = [event.seat for event in events if isinstance(event, Out)]
        for winner in end.winners:
            yield from (Opening(winner, "won", seat) for seat in seats if seat not in end.winners)
            losers = (seat for seat in (*scores(view), *just_out) if seat not in end.winners)
            yield from (Opening(seat, "lost", winner) for seat in losers)
        return
    for event in events:
        if isinstance(event, Out):
            yield Opening(event.seat, "out")
            yield from _for_the_others(view, "saw_out", event.seat)
        elif isinstance(view, SynView):
            yield from _in_a_round(event, view)
        else:
            yield from _at_the_pile(event, view)


def _in_a_round(event: Event, view: SynView) -> Iterator[Opening]:
    match event:
        case syn.Deal():
            yield from _between_any_two(view, "greeting" if event.round == 1 else "banter")
        case syn.Swap(blocked=True):
            blocker: Facts = {"king": view.rules.blocker == KING}
            yield Opening(event.seat, "blocked", event.target, blocker)
            yield Opening(event.target, "blocker", event.seat, blocker)
        case syn.Swap():
            yield Opening(event.seat, "swapped", event.target)
            yield Opening(event.target, "robbed", event.seat)
        case syn.Keep():
            yield Opening(event.seat, "kept")
        case syn.Cut():
            yield Opening(event.seat, "cut")
        case syn.Reveal():
            for seat in filter(view.lives.get, event.losers):
                is_fined = seat == view.dealer and view.history[-1] == "fined"
                value = view.rules.value(event.cards[seat].rank)
                facts: Facts = {} if is_fined else {"card": value}
                yield Opening(seat, "lost_life", _passed_by(view, seat), facts)
                for opening in _for_the_others(view, "saw_loss", seat, facts):
                    if opening.seat not in event.losers:
                        yield opening


def _passed_by(view: SynView, seat: Seat) -> Seat | None:
    """Who chose to give this seat the card that it holds."""
    giver = view.trail(seat)[-2:][0]
    return giver if giver in view.order[: view.order.index(seat)] else None


def _at_the_pile(event: Event, view: ErsView) -> Iterator[Opening]:
    match event:
        case ers.Deal():
            yield from _between_any_two(view, "greeting")
        case ers.Slap(outcome="false"):
            yield Opening(event.seat, "false_slap")
            yield from _for_the_others(view, "saw_false_slap", event.seat)
        case ers.Slap() if view.race and view.take and not view.pile:
            yield from _in_a_race(event, view.race.slaps[0], view.take, view)
        case ers.Take(by="challenge") if view.flip and view.flip.seat != event.seat:
            facts: Facts = {"pile": event.count}
            yield Opening(event.seat, "challenge_won", view.flip.seat, facts)
            yield Opening(view.flip.seat, "challenge_lost", event.seat, facts)
            yield from _between_any_two(view, "banter")


def _in_a_race(slap: ers.Slap, first: ers.Slap, take: ers.Take, view: ErsView) -> Iterator[Opening]:
    if first.outcome != "won" or not first.pattern or first.aimed_at != slap.aimed_at:
        return
    facts: Facts = {"pile": take.count, "pattern": first.pattern}
    if not first.blind and first.reaction_ms > 0:
        facts["ms"] = first.reaction_ms
    if slap.outcome == "won":
        yield Opening(slap.seat, "slap_won", None, facts)
        yield from _for_the_others(view, "saw_slap", slap.seat, facts)
        return
    if (margin := slap.reaction_ms - first.reaction_ms) > 0:
        facts["margin"] = margin
    yield Opening(slap.seat, "slap_late", first.seat, facts)
    if view.race and slap == view.race.slaps[1]:
        yield Opening(first.seat, "close_race", slap.seat, facts)


def _for_the_others(
    view: View, occasion: Occasion, doer: Seat, facts: Facts | None = None
) -> Iterator[Opening]:
    return (Opening(seat, occasion, doer, facts or {}) for seat in scores(view) if seat != doer)


def _between_any_two(view: View, occasion: Occasion) -> Iterator[Opening]:
    for other in scores(view):
        yield from _for_the_others(view, occasion, other)

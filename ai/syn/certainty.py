"""What the cards alone make certain, whatever the other seats hold and however they play."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from ...engine.cards import ACE, KING, OF_RANK, QUEEN, RANKS
from ...engine.events import Seat
from ...engine.syn.view import SynView


def loses_a_life(view: SynView, swap: bool) -> bool | None:
    """None if it could go either way."""
    return _if_always(view.seat in losers for losers in _losers(view, swap))


def loses_the_game(view: SynView, swap: bool) -> bool | None:
    """None unless this round is sure to decide it."""

    def result(losers: tuple[Seat, ...]) -> bool | None:
        left = [seat for seat in view.order if view.lives[seat] > (seat in losers)]
        return None if len(left) > 1 else bool(left) and view.seat not in left

    return _if_always(map(result, _losers(view, swap)))


def _if_always(answers: Iterator[bool | None]) -> bool | None:
    first = next(answers)
    return first if first is not None and all(each == first for each in answers) else None


def _losers(view: SynView, swap: bool) -> Iterator[tuple[Seat, ...]]:
    """Who loses a life, in showdowns that cover every way in which this round could go."""
    on_last_lives = all(view.lives[seat] == 1 for seat in view.order)
    for ranks in _final_ranks(view, swap):
        losers = view.rules.losers({seat: OF_RANK[ranks[seat]] for seat in view.order})
        wipeout = on_last_lives and len(losers) == len(view.order)
        yield () if wipeout and view.rules.wipeout == "replay" else losers


def _final_ranks(view: SynView, swap: bool) -> Iterator[dict[Seat, int]]:
    """A later seat is allowed any card, so some of these cannot happen. That only adds doubt."""
    place = len(view.history)
    earlier, seat = view.order[:place], view.order[place]
    settled = {each: view.cards[each].rank for each in earlier if each in view.cards}
    unknown = [each for each in view.order if each not in settled and each != seat]
    no_kings = set(earlier) - set(settled) if view.rules.kings_shown == "at_deal" else set()
    for own in _own_ranks(view, swap):
        known = {**settled, seat: own}
        # Only being lower, equal or higher matters, so a few ranks stand for them all.
        telling = sorted({ACE, ACE + 1, QUEEN, KING, *known.values()})
        for others in combinations_with_replacement(telling, len(unknown)):
            if max(Counter([*known.values(), *others]).values()) > 4:
                continue
            for order in (others, others[::-1]):  # A tie may go by who is first.
                ranks = dict(zip(unknown, order, strict=True))
                if all(ranks[each] != KING for each in no_kings):
                    yield known | ranks


def _own_ranks(view: SynView, swap: bool) -> list[int]:
    held = view.holding.rank
    if not swap or view.target in view.cards:  # A card of the next seat's that is known is a King.
        return [held]
    can_get_a_king = not view.target and view.rules.deck_king == "keep"
    return [held, *(rank for rank in RANKS if rank != KING or can_get_a_king)]

"""What the cards alone make certain, whatever the other seats hold and however they play."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from ...engine.cards import OF_RANK, RANKS
from ...engine.events import Seat
from ...engine.syn.view import SynView


def loses_a_life(view: SynView, swap: bool) -> bool | None:
    """Whether this choice loses a life, or None if it could go either way."""
    return _if_always(view.seat in losers for losers in _losers(view, swap))


def loses_the_game(view: SynView, swap: bool) -> bool | None:
    """Whether this choice loses the game, or None unless this round is sure to decide it."""

    def result(losers: tuple[Seat, ...]) -> bool | None:
        left = [seat for seat in view.order if view.lives[seat] > (seat in losers)]
        return None if len(left) > 1 else bool(left) and view.seat not in left

    return None if view.rules_to_come.bus else _if_always(map(result, _losers(view, swap)))


def _if_always(answers: Iterator[bool | None]) -> bool | None:
    first = next(answers)
    return first if first is not None and all(each == first for each in answers) else None


def _losers(view: SynView, swap: bool) -> Iterator[tuple[Seat, ...]]:
    """Who loses a life, in showdowns that cover every way in which this round could go."""
    on_last_lives = all(view.lives[seat] == 1 for seat in view.order)
    rules, dealer = view.rules_to_come, view.order[-1]
    may_be_fined = rules.cut_blocker == "lose" and (swap or view.seat != dealer)
    for ranks in _final_ranks(view, swap):
        cards = {seat: OF_RANK[ranks[seat]] for seat in view.order}
        for fined in {False, may_be_fined and ranks[dealer] == rules.blocker}:
            losers = rules.losers(cards, fined)
            wipeout = on_last_lives and len(losers) == len(view.order) and not rules.bus
            yield () if wipeout and rules.wipeout == "replay" else losers


def _final_ranks(view: SynView, swap: bool) -> Iterator[dict[Seat, int]]:
    """The ranks that the seats could end with. Some cannot happen, which only adds doubt."""
    place = len(view.history)
    earlier, seat = view.order[:place], view.order[place]
    settled = {each: view.cards[each].rank for each in earlier if each in view.cards}
    unknown = [each for each in view.order if each not in settled and each != seat]
    no_kings = set(earlier) - set(settled) if view.rules.deals_face_up else set()
    ends = (*view.rules.ranks[:2], *view.rules.ranks[-2:])
    for own in _own_ranks(view, swap):
        known = {**settled, seat: own}
        # Only being lower, equal or higher matters, so a few ranks stand for them all.
        telling = sorted({*ends, *known.values()}, key=view.rules.value)
        for others in combinations_with_replacement(telling, len(unknown)):
            if max(Counter([*known.values(), *others]).values()) > 4:
                continue
            for order in (others, others[::-1]):  # A tie may go by who is first.
                ranks = dict(zip(unknown, order, strict=True))
                if all(ranks[each] != view.rules.blocker for each in no_kings):
                    yield known | ranks


def _own_ranks(view: SynView, swap: bool) -> list[int]:
    held = view.holding.rank
    if not swap or view.shows_blocker(view.target):
        return [held]
    is_refused = view.target or view.rules.deck_king == "refuse"
    return [held, *(rank for rank in RANKS if rank != view.rules.blocker or not is_refused)]

"""Why the better choice is better, in one line. Each is a fact that the seat can know."""

from collections.abc import Container, Mapping
from itertools import pairwise
from typing import Final

from ...engine.cards import DECK, a_rank
from ...engine.events import Seat
from ...engine.syn.view import KEPT, SynView
from .certainty import loses_a_life, loses_the_game
from .odds import Odds

Names = Mapping[Seat, str]

_YOU: Final = ("you", "your seat")


def reason(view: SynView, odds: Odds, names: Names) -> str:
    subjects = {seat: "Your seat" if name.lower() in _YOU else name for seat, name in names.items()}
    highest = view.rules.ranks[-1]
    if view.target and view.shows_blocker(view.target):
        return f"{subjects[view.target]} shows {a_rank(highest)}, so a swap would only be blocked."
    if view.rules_to_come.bus and [view.lives[seat] for seat in view.order] == [1, 1]:
        return "Whoever loses this round rides the bus, so next to nothing is at stake."
    if safe := _why_keeping_is_safe(view, subjects):
        return safe
    if view.holding.rank == highest and not odds.swap_is_best:
        return f"Nothing beats {a_rank(highest)}, and nobody can take it."
    if odds.is_close:
        return f"With the {view.holding}, the two choices are within a point. Either is fine."
    return _why_swap(view, subjects) if odds.swap_is_best else _why_keep(view, subjects)


def _ended_with(view: SynView, ranks: Container[int]) -> Seat | None:
    """An earlier seat that is known to have ended with one of these ranks."""
    known = (seat for seat in view.order[: len(view.history)] if seat in view.cards)
    return next((seat for seat in known if view.cards[seat].rank in ranks), None)


def _below(view: SynView) -> Container[int]:
    """The ranks that are lower than the seat's own."""
    return view.rules.ranks[: view.rules.height(view.holding.rank) - 1]


def _why_keeping_is_safe(view: SynView, names: Names) -> str:
    card = view.holding
    lower, twin = _ended_with(view, _below(view)), _ended_with(view, [card.rank])
    if loses_the_game(view, swap=False) is False:
        if lower:
            return (
                f"{names[lower]} is stuck with the {view.cards[lower]}, so keeping wins the game."
            )
        if twin:
            both_out = view.lives[view.order[-1]] == 1 and view.rules.ties == "all"
            result = "shares the win" if both_out else "wins the game"
            return f"{names[twin]} has the {view.cards[twin]} and one life, so the tie {result}."
    if loses_a_life(view, swap=False) is not False:
        return ""
    if twin and view.rules.ties == "safe":
        return f"{names[twin]} has the {view.cards[twin]}, and a matched card is safe this round."
    if twin and view.rules.ties == "first":
        return f"{names[twin]} has the {view.cards[twin]}, and in a tie only the first one loses."
    if lower:
        return f"{names[lower]} is stuck with the {view.cards[lower]}, so this round is safe."
    return ""


def _unseen(view: SynView, higher: bool) -> str:
    rank, unseen = view.holding.rank, [card for card in DECK if card not in view.cards.values()]
    count = sum(card.rank != rank and (card.rank in _below(view)) != higher for card in unseen)
    return f"{count} of {len(unseen)} unseen cards {'is' if count == 1 else 'are'}"


def _why_swap(view: SynView, names: Names) -> str:
    card, higher = view.holding, f"{_unseen(view, higher=True)} higher"
    if view.latest and view.latest.play == "swap":
        taker = view.latest.seat
        taken = view.cards[taker]
        if taken.rank not in _below(view):
            verb = "ties" if taken.rank == card.rank else "beats"
            return f"{names[taker]} has the {taken}, which {verb} the {card}. Try for better."
    if view.history and set(view.history) == {KEPT} and not view.dealt_kings:
        return f"Those who kept probably hold good cards, so the {card} is in danger."
    return f"The {card} is too likely to lose, and {higher}."


def _why_keep(view: SynView, names: Names) -> str:
    card = view.holding
    if lower := _ended_with(view, _below(view)):
        return (
            f"{names[lower]} is stuck with the {view.cards[lower]}, which is lower than the {card}."
        )
    if len(view.order) == 2 and (twin := _ended_with(view, [card.rank])):
        return f"{names[twin]} has the {view.cards[twin]}, and a tie is better than risking a cut."
    if "blocked" in view.history and not view.dealt_kings:
        stuck = names[view.order[view.history.index("blocked")]]
        return f"{stuck} was blocked, and so is probably stuck with a low card."
    if ("swap", KEPT) in (pairs := list(pairwise(view.history))) and not view.dealt_kings:
        swapper = names[view.order[pairs.index(("swap", KEPT))]]
        return f"{swapper} probably got a low card, as the card passed on was kept."
    if not view.target and view.rules.cut_blocker == "lose":
        fine = f"{a_rank(view.rules.ranks[-1])} costs a life"
        return f"A cut is a risk: {_unseen(view, False)} lower, and {fine}."
    risk = "A swap" if view.target else "A cut"
    return f"The {card} may be enough. {risk} is a risk: {_unseen(view, False)} lower."

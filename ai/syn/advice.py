"""The coach's findings in plain words."""

from collections.abc import Mapping

from ...engine.cards import DECK, KING
from ...engine.events import Seat
from ...engine.syn.view import SynView
from ...words import count_of
from .coach import Account, Graded, Hindsight, Odds

Names = Mapping[Seat, str]


def choice_name(view: SynView, swap: bool) -> str:
    return "keep" if not swap else "swap" if view.target else "cut"


def reason(view: SynView, odds: Odds, names: Names) -> str:
    """Why the better choice is better, from only what the seat knows."""
    card, target, place = view.holding, view.target, len(view.history)
    settled = {seat: view.cards[seat] for seat in view.order[:place] if seat in view.cards}
    lower = next((seat for seat, theirs in settled.items() if theirs.rank < card.rank), None)
    twin = next((seat for seat, theirs in settled.items() if theirs.rank == card.rank), None)
    if target in view.cards and view.cards[target].rank == KING:
        return f"{names[target]} shows a King, so a swap would only be blocked."
    if lower and odds.stand == 0:
        return f"{names[lower]} is stuck with the {settled[lower]}, so the {card} cannot lose."
    if twin and odds.stand == 0:
        return f"{names[twin]} has the {settled[twin]}, and these rules spare that tie."
    if card.rank == KING and not odds.swap_is_best:
        return "Nothing beats a King, and nobody can take it."
    if odds.is_close:
        return f"The {card} is on the edge here: either choice is fine."
    unseen = [other for other in DECK if other not in view.cards.values()]
    higher = f"{sum(other.rank > card.rank for other in unseen)} of {len(unseen)} unseen cards"
    if odds.swap_is_best:
        if place and view.history[-1] == "swap":
            return f"The {view.dealt} that was taken is no lower, and {higher} beat the {card}."
        if place and all(play == "stand" for play in view.history):
            return f"Those who kept likely hold good cards, and {higher} beat it."
        return f"The {card} is too likely to be lowest: {higher} beat it."
    if "blocked" in view.history:
        stuck = names[view.order[view.history.index("blocked")]]
        return f"{stuck} is stuck with an unwanted card, likely below the {card}."
    if "swap" in view.history[:-1]:
        return f"The swaps show that low cards are about, likely below the {card}."
    if target:
        return f"Someone likely holds less than the {card}, and a swap could fetch that card."
    return f"The {card} may well be enough, and only {higher} would be better."


def what_was_known(view: SynView, names: Names) -> str:
    facts = [
        f"{names[seat]} has the {card}" for seat, card in view.cards.items() if seat != view.seat
    ]
    for seat, play in zip(view.order, view.history, strict=False):
        if seat not in view.cards:
            did = {"stand": "kept", "swap": "swapped"}.get(play, "was blocked")
            facts.append(f"{names[seat]} {did}")
    return ", ".join(facts) or "only that card"


def move_summary(decision: Graded) -> str:
    view = decision.view
    did = "kept" if not decision.swapped else "swapped" if view.target else "cut"
    return f"{did} the {view.holding}"


def in_hindsight(decision: Graded, outcome: Hindsight) -> str:
    other = {"keep": "keeping", "swap": "a swap", "cut": "a cut"}[
        choice_name(decision.view, not decision.swapped)
    ]
    effect = {
        (True, True): "loses too",
        (True, False): "saves the life",
        (False, True): "loses a life",
        (False, False): "is safe too",
    }[outcome.did_lose, outcome.would_lose]
    return f"{other} ends on the {outcome.card} and {effect}."


def lives_split(account: Account) -> str:
    return (
        f"{count_of(account.lives_lost, 'life', 'lives')} lost ="
        f" {account.expected:.2f} expected + {account.mistakes:.2f} mistakes"
        f" {'-' if account.luck < 0 else '+'} {abs(account.luck):.2f} luck"
    )


def luck_in_words(account: Account) -> str:
    if abs(account.luck) < 0.25:
        return "luck was even"
    return f"luck {'cost' if account.luck > 0 else 'saved'} {abs(account.luck):.1f} lives"


def verdict(account: Account) -> str:
    if not account.errors:
        decisions = count_of(account.decisions, "decision")
        return f"No mistakes in {decisions}, and {luck_in_words(account)}."
    errors = count_of(account.errors, "mistake")
    cost = f"cost {account.mistakes:.2f} lives"
    return f"{account.accuracy:.0%} accurate: {errors} {cost}, and {luck_in_words(account)}."

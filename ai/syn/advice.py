"""The coach's findings in plain words."""

from collections.abc import Sequence
from typing import Final

from ...common.text.words import chance_in_words, count_of
from ...engine.syn.rules import SynRules
from ...engine.syn.view import KEPT, SynView
from .certainty import loses_a_life, loses_the_game
from .coach import Account, Decided, Graded, Hindsight
from .odds import Odds
from .reasons import Names
from .solver.store import SEATS, most_seats

NOTICEABLE_LUCK: Final = 0.25
"""The least luck, in lives, that the coach mentions."""


def choice_name(view: SynView, swap: bool) -> str:
    return "keep" if not swap else "swap" if view.target else "cut"


def why_ungraded(rules: SynRules) -> str:
    most = most_seats(rules)
    why = "" if most == SEATS[-1] else " with these rules"
    return f"The coach does not grade a round of more than {most} players{why}."


def stake_name(odds: Odds) -> str:
    return "the game" if odds.stake == "game" else "a life"


def risk_in_words(view: SynView, odds: Odds, swap: bool, digits: int = 0) -> str:
    """A choice's risk as a percentage, which is 0% or 100% only if the cards make it certain."""
    certain = (loses_the_game if odds.stake == "game" else loses_a_life)(view, swap)
    if certain is None:
        return chance_in_words(odds.by(swap), digits=digits)
    return chance_in_words(float(certain), certain=True, digits=digits)


def what_was_known(view: SynView, names: Names) -> str:
    facts = [
        f"{names[seat]} has the {card}" for seat, card in view.cards.items() if seat != view.seat
    ]
    for seat, play in zip(view.order, view.history, strict=False):
        if seat not in view.cards:
            did = {KEPT: "kept", "swap": "swapped"}.get(play, "was blocked")
            facts.append(f"{names[seat]} {did}")
    return ", ".join(facts) or "nothing else yet"


def move_summary(decision: Decided) -> str:
    view = decision.view
    did = "kept" if not decision.swapped else "swapped" if view.target else "cut"
    return f"{did} the {view.holding}"


def own_reason(why: str) -> str:
    """The sentence that gives a bot's reason, or nothing if it gave none."""
    return why and f"Its reason: {why}."


def grade_in_words(decision: Graded) -> str:
    if decision.cost:
        return f"{decision.grade}, +{decision.cost:.0%}"
    return {"read": "a read, not graded", "away": "was away"}.get(decision.grade, "✓ good move")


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


def luck_in_words(account: Account) -> str:
    if abs(account.luck) < NOTICEABLE_LUCK:
        return "luck was even"
    return f"luck {'cost' if account.luck > 0 else 'saved'} {abs(account.luck):.2f} lives"


def worst_slip(decisions: Sequence[Graded]) -> Graded | None:
    slips = (decision for decision in decisions if decision.cost)
    return max(slips, key=lambda decision: decision.cost_in_lives, default=None)


def plain_verdict(account: Account, slip: Graded | None, won: bool, went_out: bool) -> str:
    """One sentence on a seat's game. `went_out` is whether it did so in the round of its slip."""
    if not account.decisions:
        return ""
    if not slip:
        was_unlucky = account.luck > NOTICEABLE_LUCK and not won
        return f"Every choice was right{', but the cards were unkind' if was_unlucky else ''}."
    did = f"you {move_summary(slip)} in round {slip.view.round}"
    did += " and went out." if went_out else "."
    if good := account.decisions - account.errors:
        return f"You got {good} of {account.decisions} choices right, but {did}"
    return f"The {'worst ' if account.errors > 1 else ''}slip: {did}"


def verdict(account: Account) -> str:
    if not account.decisions:
        return "There was no decision to grade."
    if not account.errors:
        decisions = count_of(account.decisions, "decision")
        return f"No mistakes in {decisions}, and {luck_in_words(account)}."
    errors = count_of(account.errors, "mistake")
    cost = f"cost {account.mistakes:.2f} lives"
    return f"{account.accuracy:.0%} accurate: {errors} {cost}, and {luck_in_words(account)}."

"""Screw Your Neighbor told in words, from one seat's view and so without its secrets."""

from typing import Final

from ...engine.events import Seat
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...words import count_of
from ..names import Names

REMINDER: Final = "Lowest card loses. Ace low, King high."


def latest_move(view: SynView, names: Names) -> list[str]:
    if view.reveal:
        return _showdown(view, names)
    if not view.history:
        return [f"Round {view.round}. {names.who(view.dealer)} dealt."] if view.dealer else []
    place = len(view.history) - 1
    mover, play = view.order[place], view.history[-1]
    who, own = names.who(mover), view.cards.get(mover)
    if play == "stand":
        return [f"{who} kept the {own}." if own else f"{who} kept."]
    if play == "cut":
        return [f"{who} cut the deck" + (f" and drew the {own}." if own else ".")]
    if play == "refused":
        return [f"{who} cut the {view.deck}, and a King must go back."]
    other = view.order[place + 1]
    theirs = view.cards.get(other)
    if play == "blocked":
        return [f"{who} tried to swap. {names.who(other)} showed the {theirs} and blocked it."]
    swapped = f"{who} swapped with {names.whom(other)}"
    if own and theirs:
        if other == view.seat:
            return [f"{swapped}: took your {own} and left you the {theirs}."]
        return [f"{swapped}: gave the {theirs} and got the {own}."]
    return [f"{swapped}, passing on the {theirs}." if theirs else f"{swapped}."]


def _showdown(view: SynView, names: Names) -> list[str]:
    assert view.reveal
    if view.reveal.wipeout:
        return ["Wipeout! " + ("They share the win." if view.result else "Nobody loses a life.")]
    if not view.reveal.losers:
        return ["Every card is matched, so nobody loses a life."]
    lines = []
    for seat in view.reveal.losers:
        fate = "lost a life" if view.lives[seat] else "went out"
        lines.append(
            f"{names.who(seat)} {fate} on the {view.cards[seat]}, {_journey(view, seat, names)}."
        )
    return lines


def _journey(view: SynView, seat: Seat, names: Names) -> str:
    trail = view.trail(seat)
    if trail[0] is None:
        return "fresh from the deck"
    if len(trail) > 1:
        return "which went " + " → ".join(names.whom(holder) for holder in trail if holder)
    stuck = view.history[view.order.index(seat)] != "stand"
    return "stuck with it by a King" if stuck else "kept since the deal"


def lives_left(lives: int, rules: SynRules) -> str:
    return "●" * lives + "○" * (rules.lives - lives)


def score(view: SynView, seat: Seat) -> str:
    return count_of(view.lives[seat], "life", "lives") if view.lives[seat] else "out"


def choices(view: SynView, names: Names) -> tuple[str, str]:
    """What the seat on turn may do: the swap, and the keep."""
    swap = f"Swap with {names.short[view.target]}" if view.target else "Cut the deck"
    return swap, f"Keep the {view.holding}"

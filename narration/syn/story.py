"""Screw Your Neighbor told in words, from one seat's view and so without its secrets."""

from typing import Final

from ...engine.events import Seat
from ...engine.syn.events import Tell
from ...engine.syn.game import SynGame
from ...engine.syn.rules import SynRules
from ...engine.syn.view import KEPT, SynView
from ...text.words import count_of, listed
from ..names import Names

REMINDER: Final = "Lowest card loses. Ace low, King high."
ABOUT_TELLS: Final = "Each bot has its own tells for high cards and low ones, and some bluff."


def latest_move(view: SynView, names: Names) -> list[str]:
    if view.just_resigned:
        return [f"The host removed {names.whom(view.just_resigned)} from the game."]
    if view.reveal:
        return _showdown(view, names)
    if not view.history:
        return [f"Round {view.round}. {names.who(view.dealer)} dealt."] if view.dealer else []
    place = len(view.history) - 1
    mover, play = view.order[place], view.history[-1]
    who, own = names.who(mover), view.cards.get(mover)
    if play == KEPT:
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


def gestures(view: SynView, names: Names) -> list[str]:
    """What the bots did as they looked at the cards that the latest move gave them."""
    if view.reveal or view.just_resigned:
        return []
    lookers = view.order
    if view.history:
        has_moved_cards = view.history[-1] in ("swap", "cut")
        movers = 2 if view.history[-1] == "swap" else 1
        lookers = view.order[len(view.history) - 1 :][:movers] if has_moved_cards else ()
    told = [gesture(view.tells[seat], names) for seat in lookers if seat in view.tells]
    return [" ".join(told)] if told else []


def gesture(tell: Tell, names: Names) -> str:
    return f"{names.short[tell.seat]} {tell.how}."


def tell_lesson(view: SynView, names: Names) -> str:
    """For someone who has never seen a tell. Empty if there is none at the table."""
    tells = [tell for tell in view.tells.values() if tell.shows]
    if not tells or view.reveal:
        return ""
    return f"{gesture(tells[0], names)} That is a tell: it hints at a {tells[0].shows} card."


def _showdown(view: SynView, names: Names) -> list[str]:
    assert view.reveal
    if view.reveal.wipeout:
        then = "so they share the win" if view.result else "so nobody loses a life"
        return [f"Wipeout! Everyone left tied on their last life, {then}."]
    if not view.reveal.losers:
        return ["Every card is matched, so nobody loses a life."]
    lines = _ties(view, names)
    for seat in view.reveal.losers:
        fate = "lost a life" if view.lives[seat] else "went out"
        lines.append(
            f"{names.who(seat)} {fate} on the {view.cards[seat]}, {_journey(view, seat, names)}."
        )
    return lines


def _ties(view: SynView, names: Names) -> list[str]:
    """How a tie for the lowest card was settled, if there was one."""
    lowest = min(card.rank for card in view.cards.values())
    tied = [seat for seat in view.order if view.cards[seat].rank == lowest]
    if len(tied) < 2:
        return []
    who = listed([names.who(tied[0]), *map(names.whom, tied[1:])])
    rule = {
        "all": "and everyone in a tie loses",
        "first": "and only the first to play loses",
        "safe": "but matched cards are safe",
    }
    return [f"{who} tied for lowest, {rule[view.rules.ties]}."]


def _journey(view: SynView, seat: Seat, names: Names) -> str:
    trail = view.trail(seat)
    if trail[0] is None:
        return "fresh from the deck"
    if len(trail) > 1:
        return "which went " + " → ".join(names.whom(holder) for holder in trail if holder)
    stuck = view.history[view.order.index(seat)] != KEPT
    return "stuck with it by a King" if stuck else "kept since the deal"


def lives_left(lives: int, rules: SynRules) -> str:
    return "●" * lives + "○" * (rules.lives - lives)


def final_score(game: SynGame, seat: Seat) -> str:
    if lives := game.lives[seat]:
        return count_of(lives, "life", "lives")
    return f"out in round {game.merits(seat)[0] + 1}"


def choices(view: SynView, names: Names) -> tuple[str, str]:
    """What the seat on turn may do: the swap, and the keep."""
    swap = f"Swap with {names.short[view.target]}" if view.target else "Cut the deck"
    return swap, f"Keep the {view.holding}"


def shout(view: SynView) -> str:
    """The latest move in a word or two, if it was a big moment."""
    if view.just_resigned:
        return "OUT!"
    if not view.reveal:
        return "BLOCKED!" if view.history[-1:] == ("blocked",) else ""
    left = [view.lives[seat] for seat in view.reveal.losers]
    if view.reveal.wipeout:
        return "WIPEOUT!"
    return "OUT!" if 0 in left else "LAST LIFE" if 1 in left else ""

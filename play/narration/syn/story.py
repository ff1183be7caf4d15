"""Screw Your Neighbor told in words, from one seat's view and so without its secrets."""

from collections.abc import Sequence
from typing import Final

from ....common.text.words import count_of, listed
from ....engine.cards import a_rank, rank_word
from ....engine.events import Out, Seat
from ....engine.syn.events import Tell
from ....engine.syn.game import SynGame
from ....engine.syn.rules import SynRules
from ....engine.syn.view import KEPT, SynView
from ....replays.replay import Replay
from ..names import Names

_MOST_HANDS_NAMED: Final = 2
_SHOUTS: Final = {"blocked": "BLOCKED!", "fined": "BAD CUT!"}
ABOUT_TELLS: Final = "Each bot has its own tells for high cards and low ones, and some bluff."


def reminder(rules: SynRules) -> str:
    low, high = rank_word(rules.ranks[0]), rank_word(rules.ranks[-1])
    return f"Lowest card loses. {low} low, {high} high."


def latest_move(view: SynView, names: Names) -> list[str]:
    if view.just_resigned:
        return [f"The host removed {names.whom(view.just_resigned)} from the game."]
    if view.reveal:
        return _showdown(view, names)
    if not view.latest:
        return [f"Round {view.round}. {names.who(view.dealer)} dealt."] if view.dealer else []
    mover, play, other, past = view.latest
    highest = a_rank(view.rules.ranks[-1])
    who, own = names.who(mover), view.cards.get(mover)
    if play == KEPT:
        return [f"{who} kept the {own}." if own else f"{who} kept."]
    if play == "cut":
        return [f"{who} cut the deck" + (f" and drew the {own}." if own else ".")]
    if play == "refused":
        return [f"{who} cut the {view.deck}, and {highest} must go back."]
    if not other:
        return [f"{who} cut the {own}, and {highest} costs a life."]
    theirs = view.cards.get(other)
    if play == "blocked":
        blockers = (*past, other)
        shown = listed([str(view.cards[seat]) for seat in blockers])
        return [
            f"{who} tried to swap. {_all_of(blockers, names)} showed the {shown} and blocked it."
        ]
    swapped = f"{who} swapped with {names.whom(other)}"
    if past:
        swapped = f"{_all_of(past, names)} blocked, so {names.whom(mover)} swapped"
        swapped += f" with {names.whom(other)}"
    if own and theirs:
        if other == view.seat:
            return [f"{swapped}: took your {own} and left you the {theirs}."]
        return [f"{swapped}: gave the {theirs} and got the {own}."]
    return [f"{swapped}, passing on the {theirs}." if theirs else f"{swapped}."]


def _all_of(seats: Sequence[Seat], names: Names) -> str:
    return listed([names.who(seats[0]), *map(names.whom, seats[1:])])


def gestures(view: SynView, names: Names) -> list[str]:
    """What the bots did as they looked at the cards that the latest move gave them."""
    if view.reveal or view.just_resigned:
        return []
    lookers = view.order
    if latest := view.latest:
        movers = (latest.seat, latest.other) if latest.other else (latest.seat,)
        lookers = movers if latest.play in ("swap", "cut") else ()
    told = [gesture(view.tells[seat], names) for seat in lookers if seat in view.tells]
    return [" ".join(told)] if told else []


def gesture(tell: Tell, names: Names) -> str:
    return f"{names.short[tell.seat]} {tell.how}."


def tell_to_teach(view: SynView) -> Tell | None:
    """The first gesture at the table that hints at a card, until the cards are shown."""
    return None if view.reveal else next((tell for tell in view.tells.values() if tell.shows), None)


def tell_lesson(view: SynView, names: Names) -> str:
    """Explain a tell at the table to someone who has never seen one. Empty if there is none."""
    if not (tell := tell_to_teach(view)):
        return ""
    return f"{gesture(tell, names)} That is a tell: it hints at a {tell.shows} card."


def _showdown(view: SynView, names: Names) -> list[str]:
    assert view.reveal
    if view.reveal.wipeout:
        then = "so they share the win" if view.result else "so nobody loses a life"
        how = "lost" if view.history[-1] == "fined" else "tied"
        return [f"Wipeout! Everyone left {how} on their last life, {then}."]
    if not view.reveal.losers:
        return ["Every card is matched, so nobody loses a life."]
    lines = _ties(view, names)
    for seat in view.reveal.losers:
        fate = "lost a life" if view.lives[seat] else "went out"
        lines.append(
            f"{names.who(seat)} {fate} on the {view.cards[seat]}, {_journey(view, seat, names)}."
        )
    if riders := view.reveal.bus:
        lines.append(f"{_all_of(riders, names)} went out first, and got on the bus: one more life.")
    return lines


def _ties(view: SynView, names: Names) -> list[str]:
    """How a tie for the lowest card was settled, if there was one."""
    lowest = min((card.rank for card in view.cards.values()), key=view.rules.value)
    tied = [seat for seat in view.order if view.cards[seat].rank == lowest]
    if len(tied) < 2:
        return []
    rule = {
        "all": "and everyone in a tie loses",
        "first": "and only the first to play loses",
        "safe": "but matched cards are safe",
    }
    return [f"{_all_of(tied, names)} tied for lowest, {rule[view.rules.ties]}."]


def how_it_ended(replay: Replay[SynRules], names: Names) -> str:
    """How the one person here went out or, failing that, how the last player did."""
    outs = {e.seat: index for index, e in enumerate(replay.events) if isinstance(e, Out)}
    own = [seat for seat in names.people if seat in outs and len(names.people) == 1]
    for seat in own or list(outs)[-1:]:
        view = replay.game_after(outs[seat] + 1).view()
        if view.reveal and seat in view.reveal.losers:
            card = f"the {view.cards[seat]}, {_journey(view, seat, names)}"
            return f"{names.who(seat)} went out in round {view.round} on {card}."
    return ""


def _journey(view: SynView, seat: Seat, names: Names) -> str:
    trail = view.trail(seat)
    if trail[0] is None:
        return "the price of cutting it" if view.history[-1] == "fined" else "fresh from the deck"
    if len(trail) > 1:
        source = f"which came from {names.whom(trail[0])}"
        between = [names.whom(holder) for holder in trail[1:-1] if holder]
        if len(between) > _MOST_HANDS_NAMED:
            return f"{source} through {len(between)} other hands"
        return f"{source} by way of {listed(between)}" if between else source
    stuck = view.history[view.order.index(seat)] in ("blocked", "refused")
    return f"stuck with it by {a_rank(view.rules.ranks[-1])}" if stuck else "kept since the deal"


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
        return _SHOUTS.get(view.latest.play, "") if view.latest else ""
    left = [view.lives[seat] for seat in view.reveal.losers]
    if view.reveal.wipeout:
        return "WIPEOUT!"
    if view.reveal.bus:
        return "THE BUS!"
    return "OUT!" if 0 in left else "LAST LIFE" if 1 in left else ""

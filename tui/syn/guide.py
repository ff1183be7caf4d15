"""The guided round of Screw Your Neighbor: a word of advice at each step."""

from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ..shell.play_area import Tip


def tip(view: SynView, names: Names) -> Tip:
    if view.reveal:
        return Tip(
            "All cards are shown, and the lowest loses a life.\n"
            "Here everyone has one life. A real game gives you three.",
            "showdown",
        )
    if view.history[-1:] == ("blocked",):
        stuck = names.who(view.order[len(view.history) - 1])
        return Tip(
            f"Kings block: a King is the only card that can refuse a swap.\n"
            f"{stuck} could not get rid of that card.",
            "block",
        )
    if view.turn and view.turn == view.seat:
        return Tip(_on_your_turn(view))
    if view.round > 1:
        return Tip("The deal passes to the left. The last player with a life wins.", "next round")
    if not view.history:
        return Tip("Everyone gets one secret card.")
    if view.history == ("swap",):
        return Tip(
            f"You swap without seeing their card. You got the {view.holding}, and now keep it.",
            "swap",
        )
    if view.turn:
        return Tip(f"Play goes to the left. Now {names.who(view.turn)} may swap or keep.", "keep")
    return Tip(
        "The dealer goes last, and has nobody to swap with.\n"
        "A dealer with a low card may cut: take the top card of the deck instead.",
        "cut",
    )


def _on_your_turn(view: SynView) -> str:
    if view.round == 1:
        return (
            "Everyone has one secret card, and the lowest loses. Ace is low, King is high.\n"
            f"Your {view.holding} is the lowest there is, so swap it with the next player."
        )
    if not view.target:
        return (
            "You are the dealer, so you may cut: trade your card for the top of the deck.\n"
            "Cut if you think that yours is the lowest, and otherwise keep it."
        )
    return "Swap a low card, and keep a high one. About 7 is the middle."

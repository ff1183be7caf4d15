"""The guided round of Screw Your Neighbor: its stacked deal, and a word of advice at each step."""

from typing import Final

from ...engine.syn.view import SynView
from ...play.guide import Script

SCRIPT: Final = Script("syn", ("lives=1",), ("textbook", "dash", None), "2C 9D 8S AH")


def tip(view: SynView) -> str:
    if view.round > 1:
        return "Now it's up to you. A real game gives everyone three lives."
    if view.reveal:
        return "The lowest card loses a life, and the deal moves on."
    if view.turn == view.seat:
        return "Dash left you a 2, which will surely lose. Pass it on!"
    if len(view.history) >= 2:
        return "The dealer goes last, and may trade with the deck."
    return "Everyone has one secret card. Don't end up with the lowest."

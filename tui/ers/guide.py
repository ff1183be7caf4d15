"""The guided round of Ratscrew: its stacked deal, and a word of advice at each flip."""

from typing import Final

from ...engine.ers.view import ErsView
from ...play.guide import Script

SCRIPT: Final = Script("ers", ("last_chance=0",), (None, "statue@easy"), "7H 5D 5S QH/7S 9C 2D 3H")

_TIPS: Final = {
    0: "Press {flip} to lay your top card on the pile.",
    1: "Watch for two cards of the same rank.",
    2: "Two 7s are a double. Press {slap} to slap it!",
    3: "A sandwich is the same rank around one other card.",
    4: "A 9 is no match, and slapping it would cost a card. Press {flip}.",
    5: "5 9 5 is a sandwich. Slap it!",
    6: "A Queen gives Statue two flips to find a J, Q, K or A.",
    7: "One flip left for Statue.",
    8: "No answer, so the pile is yours.",
}


def tip(view: ErsView, flip_key: str, slap_key: str) -> str:
    if view.take and not view.pile:
        if not view.turn:
            return "That's every card!"
        return f"The pile is yours, so you lead. Press {flip_key}."
    if view.burned:
        return "A false slap burns a card. Wait for a pattern to light up."
    text = _TIPS.get(view.flip.number if view.flip else 0, "Slap doubles and sandwiches.")
    return text.format(flip=flip_key, slap=slap_key)

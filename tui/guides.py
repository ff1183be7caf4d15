"""The guided rounds: short stacked games, with a word of advice at each step."""

from typing import Final

from ..engine.ers.view import ErsView
from ..engine.games import parse_deal
from ..engine.syn.view import SynView
from ..play.lineup import Lineup, PersonOrBot
from ..play.session import Session
from ..settings.config import default_settings
from ..settings.settings import Settings

_ERS_TIPS: Final = {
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


def start_guide(family: str, settings: Settings) -> Session:
    """House rules are left out, so that the script holds."""
    packaged, you = default_settings(), settings.preferences.player
    seated: list[PersonOrBot]
    if family == "syn":
        preset, cards = packaged.game("syn", ["lives=1"]), "2C 9D 8S AH"
        seated = [packaged.entrant("textbook"), packaged.entrant("dash"), you]
    else:
        preset, cards = packaged.game("ers", ["last_chance=0"]), "7H 5D 5S QH/7S 9C 2D 3H"
        seated = [you, packaged.entrant("statue", "easy")]
    lineup = Lineup.of(preset, seated, packaged)
    deal = parse_deal(cards, preset.rules, len(seated))
    return Session.open(lineup, lineup.header(1, "practice"), settings.replay_dir, deal=deal)


def syn_tip(view: SynView) -> str:
    if view.round > 1:
        return "Now it's up to you. A real game gives everyone three lives."
    if view.reveal:
        return "The lowest card loses a life, and the deal moves on."
    if view.turn == view.seat:
        return "Dash left you a 2, which will surely lose. Pass it on!"
    if len(view.history) >= 2:
        return "The dealer goes last, and may trade with the deck."
    return "Everyone has one secret card. Don't end up with the lowest."


def ers_tip(view: ErsView, flip_key: str, slap_key: str) -> str:
    if view.take and not view.pile:
        return (
            "That's every card!"
            if not view.turn
            else f"The pile is yours, so you lead. Press {flip_key}."
        )
    tip = _ERS_TIPS.get(view.flip.number if view.flip else 0, "Slap doubles and sandwiches.")
    return (
        tip.format(flip=flip_key, slap=slap_key)
        if not view.burned
        else "A false slap burns a card. Wait for a pattern to light up."
    )

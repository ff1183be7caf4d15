"""The guided round of Ratscrew: a word of advice at each flip."""

from ...common.text.words import count_of
from ...engine.cards import ranks
from ...engine.ers.view import ErsView
from ...play.narration.names import Names
from ..shell.play_area import Tip


def tip(view: ErsView, names: Names, can_be_slapped: bool, flip_key: str, slap_key: str) -> Tip:
    flip, race = view.flip, view.race
    your_flip = f" Press {flip_key}." if view.turn in names.people else ""
    if not flip:
        return Tip(f"Win all the cards. Press {flip_key} to lay your top card on the pile.")
    if not view.pile:
        assert view.take
        lead = "Whoever takes the pile flips first." if view.turn else "That is every card!"
        return Tip(f"{names.who(view.take.seat)} took the pile. {lead}{your_flip}")
    if flip.pattern and can_be_slapped:
        pattern = view.rules.pattern(flip.pattern)
        cards = pattern.ranks_on(view.pile)
        return Tip(f"{cards} is a {pattern.title}. Press {slap_key} to slap it!")
    if race and race.slaps[-1].outcome == "false" and race.slaps[-1].aimed_at == flip.number:
        return Tip(f"That was no match. In a real game, a false slap costs a card.{your_flip}")
    if view.challenger:
        return _challenge(view, names)
    if len(view.pile) > 1:
        return Tip(f"{ranks(view.pile[-3:])} is no match, so do not slap.{your_flip}")
    if not view.tricks:
        return Tip("A double is the same rank twice in a row. Slap one to win the pile.", "double")
    return Tip("A sandwich is the same rank around one other card. Slap that too.", "sandwich")


def _challenge(view: ErsView, names: Names) -> Tip:
    assert view.challenger
    assert view.flip
    if not view.turn:
        taker = names.whom(view.challenger)
        return Tip(f"No J, Q, K or A came in time, so the pile goes to {taker}.", "challenge won")
    who, flips = names.who(view.turn), count_of(view.owed, "flip")
    if view.flip.seat != view.challenger:
        return Tip(f"That is not a J, Q, K or A. {who} still has {flips}.")
    card = view.flip.card.rank_name
    return Tip(f"The {card} is a challenge: {who} must lay a J, Q, K or A within {flips}.", "owed")

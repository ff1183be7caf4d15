"""The rules in force, in a player's words."""

from ..engine.ers.rules import ErsRules
from ..engine.games import Rules
from ..engine.syn.rules import SynRules

Clause = tuple[str, str]
"""A heading and its text."""


def explain(rules: Rules) -> list[Clause]:
    return _syn(rules) if isinstance(rules, SynRules) else _ers(rules)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _syn(rules: SynRules) -> list[Clause]:
    lives = "one life" if rules.lives == 1 else f"{rules.lives} lives"
    kings = "Kings are dealt face up." if rules.kings_shown == "at_deal" else "The King is shown."
    cut = {"keep": "", "refuse": " If that is a King, the dealer keeps the old card."}
    ties = {
        "all": "Everyone who ties for lowest loses a life.",
        "first": "Of those who tie for lowest, only the one nearest the dealer's left loses.",
        "safe": "Matched ranks are safe: the lowest unmatched card loses, or nobody does.",
    }
    wipeout = {"replay": "nobody loses a life", "share": "they share the win"}
    return [
        (
            "Goal",
            f"Don't hold the lowest card. Ace is low and King is high. Everyone has {lives},"
            " and the last one alive wins.",
        ),
        ("Your turn", "Keep your one secret card, or swap it unseen with the next player."),
        ("Kings", f"Only a King can refuse a swap. {kings}"),
        (
            "The dealer",
            f"Goes last, and may cut: take the top card of the deck instead.{cut[rules.deck_king]}",
        ),
        ("Showdown", f"The lowest card loses a life, and the deal passes left. {ties[rules.ties]}"),
        ("Wipeout", f"If everyone left would go out at once, {wipeout[rules.wipeout]}."),
    ]


def _ers(rules: ErsRules) -> list[Clause]:
    goal = f"Win every card of {_count(rules.decks, 'deck')}"
    goal += f" and {_count(rules.jokers, 'joker')}." if rules.jokers else "."
    if rules.time_limit:
        clock = f"{rules.time_limit // 60}:{rules.time_limit % 60:02}"
        goal += f" After {clock} the next pile is the last, and most cards wins."
    flip = "Lay your top card on the pile in turn."
    clauses = [
        ("Goal", goal),
        (
            "Flip",
            flip
            + " Wait 3 s and it flips itself, or less if you keep stalling while ahead."
            * bool(rules.time_limit),
        ),
    ]
    chances = [
        f"{card} {n}"
        for card, n in rules.chances.items()
        if n and (card != "joker" or rules.jokers)
    ]
    if chances:
        short = {"passes": "the next player owes the rest", "forfeits": "the challenger wins it"}
        text = (
            "Some cards give the next player a few flips to answer with another"
            f" ({', '.join(chances)})."
            " With no answer, the challenger takes the pile. If cards run out,"
            f" {short[rules.run_out]}."
        )
        clauses.append(("Challenge", text))
    if rules.slaps:
        clauses += _slapping(rules)
    order = (
        "under the winner's hand, in order" if rules.won_pile == "under" else "into a shuffled hand"
    )
    endless = " A position that comes round again is a draw." * rules.plays_itself
    return [*clauses, ("Won piles", f"They go {order}, and the winner leads.{endless}")]


def _slapping(rules: ErsRules) -> list[Clause]:
    cards = _count(rules.penalty_cards, "card")
    penalty = {
        "burn": f"You burn {cards} under the pile.",
        "burn_top": f"You burn {cards} on top of the pile, where no pattern counts them.",
        "pay": f"You pay {cards} to whoever flipped last.",
        "none": "It costs no cards.",
    }[rules.penalty]
    empty = {
        "strike": f"With no cards it is a strike, and {rules.strikes} put you out.",
        "hand": "With no cards, you may not slap that pile again.",
    }[rules.empty_penalty]
    back = "You may slap back in." if rules.slap_in else "You are out when the pile is next taken."
    if rules.slap_in and rules.last_chance:
        back += f" Whoever wins every card must still flip {rules.last_chance} as your last chance"
        back += ", or until a pattern is missed." if rules.last_chance_ends == "at_miss" else "."
    return [
        ("Slap", "The first to slap a pattern takes the pile. A late slap costs nothing."),
        ("False slap", f"{penalty} {empty} Holding or mashing the key is one slap."),
        ("No cards", back),
    ]

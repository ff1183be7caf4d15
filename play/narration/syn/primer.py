"""Screw Your Neighbor in a few lines, by the rules in force."""

from typing import Final

from ....common.text.words import count_of
from ....engine.cards import a_rank, rank_word
from ....engine.syn.rules import SynRules
from ..primer import Primer

_LOSER: Final = {
    "all": "the lowest card loses a life.",
    "first": "the lowest card loses a life. In a tie, only the first to play loses.",
    "safe": "the lowest unmatched card loses a life.",
}


def primer(rules: SynRules) -> Primer:
    low, high = rank_word(rules.ranks[0]), rank_word(rules.ranks[-1])
    lives = count_of(rules.lives, "life", "lives")
    bus = " Whoever goes out first gets one more." if rules.bus else ""
    lines = (
        f"You get one secret card, and want a high one. {low} is low and {high} is high.",
        f"On your turn, keep it, or swap with the next player. {_blocking(rules)}",
        f"The dealer goes last, and may cut: swap with the deck. {_cutting(rules)}",
        f"Then everyone shows, and {_LOSER[rules.ties]}",
        f"You have {lives}.{bus} The last one alive wins.",
    )
    return Primer(tuple(line.strip() for line in lines))


def _blocking(rules: SynRules) -> str:
    if not rules.blocker:
        return "Nobody can refuse."
    if rules.block == "passes":
        return f"A swap skips anyone who holds {a_rank(rules.blocker)}."
    return f"Only {a_rank(rules.blocker)} blocks a swap."


def _cutting(rules: SynRules) -> str:
    card = a_rank(rules.ranks[-1])
    return {
        "keep": "",
        "refuse": f"If that is {card}, it goes back.",
        "lose": f"Cutting {card} costs a life.",
    }[rules.cut_blocker]

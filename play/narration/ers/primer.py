"""A pile game in a few lines, by the rules in force."""

from ....common.text.words import count_of, listed, minutes
from ....engine.ers.rules import ErsRules
from ..primer import Example, Primer


def primer(rules: ErsRules) -> Primer:
    lines = [f"Take turns to flip a card onto the pile. {_goal(rules)}"]
    if rules.challenges:
        lines.append(_challenge(rules))
    if rules.slaps:
        lines.append(f"Anyone may slap at any time. A wrong slap {_penalty(rules)}.")
        lines.append(
            f"The first to slap {'one of these' if rules.slaps[1:] else 'this'} wins the pile:"
        )
    examples = (
        Example(
            each.title.capitalize(), tuple(card.code for card in each.example), each.description
        )
        for each in rules.patterns
    )
    return Primer(tuple(lines), tuple(examples))


def _goal(rules: ErsRules) -> str:
    if rules.time_limit:
        return f"Hold the most cards after {minutes(rules.time_limit * 1000)} to win."
    return "Collect every card to win."


def _challenge(rules: ErsRules) -> str:
    cards = listed(list(rules.challenges), "or")
    counts = list(rules.challenges.values())
    flips = count_of(counts[0], "flip")
    if len(set(counts)) > 1:
        flips = f"{listed([str(count) for count in counts], 'or')} flips"
    return (
        f"Flip {cards}, and the next player owes you {flips}."
        " Unless they turn up such a card too, the pile is yours."
    )


def _penalty(rules: ErsRules) -> str:
    if rules.penalty == "none":
        return "is free"
    verb = "costs" if rules.penalty == "pay" else "burns"
    return f"{verb} {rules.penalty_cards} of your cards"

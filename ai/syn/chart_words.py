"""The strategy chart's rows, columns and limits, in words."""

from typing import Final, NamedTuple

from ...common.text.words import ordinal
from ...engine.cards import RANK_NAMES, a_rank
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from .odds import first_and_dealers_lives
from .solver import Situation, ending_for, solution_for
from .solver.chart import ALWAYS, NEVER, Chart, Sight, sight

SIGHTS: Final[dict[Sight, str]] = {
    "quiet": "Nobody has tried to swap",
    "king": "  but {} is face up",
    "one_swap": "One swap tried, none with you",
    "more_swaps": "More tried, none with you",
    "lower": "Handed a lower card than yours",
    "same": "Handed the same rank",
    "higher": "Handed a higher card",
}
_WHEN: Final[dict[Sight, str]] = {
    "quiet": "nobody has tried to swap",
    "king": "{} is face up",
    "one_swap": "one swap has been tried",
    "more_swaps": "several swaps have been tried",
    "lower": "a swap leaves you a lower card",
    "same": "a swap leaves you the same rank",
    "higher": "a swap leaves you a higher card",
}


class Cell(NamedTuple):
    sight: Sight
    place: int

    @classmethod
    def of(cls, view: SynView) -> "Cell":
        at = Situation.of(view)
        return cls(sight(at.history, at.kings, at.dealt, at.holding), len(at.history))


def chart_for(rules: SynRules, seats: int, lives: tuple[int, int]) -> Chart:
    """The chart for a round. The first seat's and the dealer's `lives` matter only at two seats."""
    return (ending_for(rules, lives) if seats == 2 else solution_for(seats, rules)).chart


def chart_at(view: SynView) -> Chart:
    return chart_for(view.rules_to_come, len(view.order), first_and_dealers_lives(view))


def place_name(place: int, seats: int) -> str:
    return "Dealer" if place == seats - 1 else ordinal(place + 1)


def in_place(place: int, seats: int) -> str:
    return "As the dealer" if place == seats - 1 else f"Playing {ordinal(place + 1)}"


def sight_name(seen: Sight, rules: SynRules) -> str:
    return SIGHTS[seen].format(a_rank(rules.ranks[-1]))


def limit_name(height: int | None, rules: SynRules) -> str:
    if height is None:
        return "-"
    return {NEVER: "never", ALWAYS: "always"}.get(height) or RANK_NAMES[rules.ranks[height - 1]]


def rule_for(cell: Cell, limit: int, seats: int, rules: SynRules) -> str:
    card, when = a_rank(rules.ranks[limit - 1]), _WHEN[cell.sight].format(a_rank(rules.ranks[-1]))
    verb = "cut" if cell.place == seats - 1 else "swap"
    plain = {NEVER: "keep your card", ALWAYS: f"always {verb}", 1: f"{verb} only {card}"}
    move = plain.get(limit) or f"{verb} {card} or lower"
    return f"{in_place(cell.place, seats)}, when {when}, {move}."

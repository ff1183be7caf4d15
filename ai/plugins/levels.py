"""What a level does to a plug-in's moves."""

from typing import Final

from ...engine.chance import Chance
from ...engine.ers.match import Reaction
from ...engine.syn.match import Choice
from ...engine.syn.view import SynView
from ..ers.style import FASTEST_MS
from ..level import Level

CLOSE_CALLS: Final = range(5, 9)
"""Nobody knows a plug-in's own limit, so these are the ranks around textbook's."""


def choice_at(level: Level, choice: Choice, view: SynView, chance: Chance) -> Choice:
    if not level.mistake_rate or view.holding.rank not in CLOSE_CALLS:
        return choice
    if chance.fraction(f"seat {view.seat} round {view.round} mistake") >= level.mistake_rate:
        return choice
    return Choice(not choice.swap, f"misjudged it: {choice.why}" if choice.why else "misjudged it")


def reaction_at(level: Level, reaction: Reaction) -> Reaction:
    return Reaction(max(FASTEST_MS, round(reaction.ms * level.reaction)), reaction.why)

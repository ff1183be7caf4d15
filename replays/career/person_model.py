"""A bot that slaps as a person has lately."""

from collections.abc import Sequence
from math import exp
from typing import Final, NamedTuple

from msgspec.structs import replace

from ...ai.ers.style import FASTEST_MS, ErsStyle
from ...engine.player import Person
from ..header import OFF_THE_RECORD
from ..skim import SkimmedHeader
from .library import Library
from .ratings import PlayedGame, played_in, rating_from
from .slap_evidence import textbook

RECENT_GAMES: Final = 15
TREND_GAMES: Final = 25
"""How many games show whether a person is improving."""
FADING: Final = 0.88
"""How much a game counts, beside the one after it."""
OTHER_GAME: Final = 0.2
"""How much Slapjack counts toward Ratscrew, say."""
UNKNOWN: Final = 0.25
"""How far from a typical person's skill a stranger's may be."""


class PersonModel(NamedTuple):
    style: ErsStyle
    uncertainty: float
    """How far off the style may be, in units of skill."""
    patterns_seen: int


def recent_games(person: Person, game: str, library: Library) -> list[PlayedGame]:
    """The few games that `model_of` needs, however many replays there are."""

    def latest(is_that_game: bool, most: int) -> list[PlayedGame]:
        def wanted(each: SkimmedHeader) -> bool:
            counts = each.family == "ers" and each.mode not in OFF_THE_RECORD
            return counts and (each.game == game) == is_that_game

        return played_in(library.latest_parts(person, wanted, most))

    return latest(False, RECENT_GAMES // 3) + latest(True, TREND_GAMES)


def model_of(played: Sequence[PlayedGame], game: str, scale: float) -> PersonModel:
    """Fit a model to a person's games. With no games, it is a typical person."""
    from .slap_fit import fit_style  # It needs numpy, which the menu should not wait for.

    usable = [each for each in played if each.mine.chances.patterns]
    same = [each for each in usable if each.game.game == game][-RECENT_GAMES:]
    others = [each for each in usable if each.game.game != game][-RECENT_GAMES // 3 :]
    weights = [FADING**age for age in reversed(range(len(same)))]
    other_weight = OTHER_GAME if same else 1
    weighted = [*zip(weights, same, strict=True), *((other_weight, each) for each in others)]
    style = fit_style([(weight, each.mine.chances) for weight, each in weighted], textbook().ers)
    seen = sum(len(each.mine.chances.patterns) for _, each in weighted)
    precision = sum(weight / each.mine.variance for weight, each in weighted)
    uncertainty = (precision + UNKNOWN**-2) ** -0.5

    rating = rating_from(played, game, scale)
    if rating.games and all(each.game.rated for each in same) and same:
        # The fit is of how they have been. Move it on by their trend, and by what results add.
        belief = rating.belief
        belief.next_game()
        parts = [
            (w / each.mine.variance, each.mine.skill) for w, each in zip(weights, same, strict=True)
        ]
        has_been = sum(part * skill for part, skill in parts) / sum(part for part, _ in parts)
        style = quickened(style, belief.skill - has_been)
    return PersonModel(style, uncertainty, seen)


def quickened(style: ErsStyle, skill: float) -> ErsStyle:
    factor = exp(-skill)
    return replace(
        style,
        reaction_ms=max(FASTEST_MS, round(style.reaction_ms * factor)),
        spread_ms=round(style.spread_ms * factor),
        tail_ms=round(style.tail_ms * factor),
    )

"""The rating scale of the pile games, and the levels that ratings stand for."""

from typing import Final

from msgspec.structs import replace

from ...common.errors import InvalidInput
from ..ers.skill import level_at
from ..level import RATINGS
from ..personality import Entrant
from .calibration import Calibration

TEXTBOOK_RATING: Final = 1500


def rating_of(skill: float, points_per_skill: float) -> int:
    """The rating that a skill earns. The ends of the scale stand for anything beyond them."""
    return min(max(round(TEXTBOOK_RATING + skill * points_per_skill), RATINGS[0]), RATINGS[-1])


def skill_of_bot(bot: Entrant, calibration: Calibration) -> float:
    if bot.skill is not None:
        return bot.skill
    return calibration.estimate(bot.personality, bot.level) + calibration.correction(
        bot.personality
    )


def at_rating(bot: Entrant, calibration: Calibration) -> Entrant:
    """The bot with its own habits, made as quick as its rating takes."""
    assert bot.rating is not None
    if bot.plugin:
        raise InvalidInput(f"{bot.key} is a plug-in, which sets its own speed; drop the rating")
    skill = (bot.rating - TEXTBOOK_RATING) / calibration.points_per_skill()
    style = calibration.style_to_estimate(bot.personality)
    wanted = skill - calibration.correction(bot.personality)
    reaction = calibration.yardstick.reaction_for(style, wanted)
    if not reaction:
        raise InvalidInput(
            f"{bot.key} cannot play at {bot.rating} in this game, however quick or slow it is made;"
            " choose another bot, or a level such as normal"
        )
    return replace(bot, level=level_at(reaction, skill), skill=skill)

"""How far the rating scale holds for people: `python scripts/check_scale.py GAME GAMES`."""

import sys
from itertools import count
from statistics import fmean

from screwball.ai.ers.skill import steady_level
from screwball.ai.personality import Entrant
from screwball.ai.strength.balancing import trial
from screwball.ai.strength.calibration import stand_in
from screwball.ai.strength.rating_scale import at_rating
from screwball.engine.ers.rules import ErsRules, with_slaps
from screwball.replays.career.slap_evidence import calibration_for
from screwball.settings.config import default_settings

SETTINGS = default_settings()
DEALS = count(10**6)
"""No deal is used twice, or was used in calibrating."""


def win_rate(rules: ErsRules, seated: list[Entrant], games: int) -> float:
    gap_ms = min(bot.level.gap_ms for bot in seated)
    results = [trial(rules, seated, gap_ms, next(DEALS)).result for _ in range(games)]
    return fmean(result is not None and 1 in result.winners for result in results)


def people_at_1500(rules: ErsRules) -> list[Entrant]:
    """The three person-like players, from the steadiest to the sloppiest."""
    yardstick = calibration_for(rules).yardstick
    levels = (steady_level(-yardstick.skill_of(each, steady_level(0))) for each in yardstick.mix)
    pairs = zip(yardstick.mix, levels, strict=True)
    return [stand_in(SETTINGS.bots["textbook"], style, level) for style, level in pairs]


if __name__ == "__main__":
    game, games = sys.argv[1:]
    rules = with_slaps(SETTINGS.game(game).rules)
    assert rules, "only a game with slaps has ratings"
    people = people_at_1500(rules)
    for name in SETTINGS.personalities:
        bot = at_rating(SETTINGS.entrant(f"{name}@1500"), calibration_for(rules))
        rates = [win_rate(rules, [bot, person], int(games)) for person in people]
        print(f"{name}@1500 wins", *(f"{rate:.0%}" for rate in rates), flush=True)

"""How far the rating scale holds for people: `python scripts/check_scale.py GAME GAMES`."""

import sys
from itertools import count
from statistics import fmean

from screwball.ai.personality import Entrant
from screwball.ai.strength.balancing import trial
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


if __name__ == "__main__":
    game, games = sys.argv[1:]
    rules = with_slaps(SETTINGS.game(game).rules)
    assert rules, "only a game with slaps has ratings"
    people = calibration_for(rules).people()
    for name in SETTINGS.personalities:
        bot = at_rating(SETTINGS.entrant(f"{name}@1500"), calibration_for(rules))
        rates = [win_rate(rules, [bot, person], int(games)) for person in people]
        print(f"{name}@1500 wins", *(f"{rate:.0%}" for rate in rates), flush=True)

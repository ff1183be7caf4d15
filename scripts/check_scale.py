"""How far the rating scale holds between styles: `python scripts/check_scale.py GAME GAMES`."""

import sys
from itertools import combinations, count
from math import sqrt
from statistics import fmean

from screwball.ai.strength.balancing import trial
from screwball.ai.strength.rating_scale import at_rating
from screwball.engine.ers.rules import ErsRules, with_slaps
from screwball.replays.career.slap_evidence import calibration_for
from screwball.settings.config import default_settings

SETTINGS = default_settings()
BOTS = ("textbook", *SETTINGS.personalities)
DEALS = count(10**6)
"""No deal is used twice, or was used in calibrating."""


def win_rate(rules: ErsRules, specs: tuple[str, str], games: int) -> float:
    seated = [at_rating(SETTINGS.entrant(spec), calibration_for(rules)) for spec in specs]
    gap_ms = min(bot.level.gap_ms for bot in seated)
    results = [trial(rules, seated, gap_ms, next(DEALS)).result for _ in range(games)]
    return fmean(result is not None and 1 in result.winners for result in results)


def equal_ratings(rules: ErsRules, games: int) -> None:
    rates = {
        (one, other): win_rate(rules, (f"{one}@1500", f"{other}@1500"), games)
        for one, other in combinations(BOTS, 2)
    }
    for (one, other), rate in sorted(rates.items(), key=lambda each: -abs(each[1] - 0.5))[:5]:
        print(f"{one}@1500 against {other}@1500: {rate:.0%}")
    luck = 0.25 / games
    error = sqrt(max(0, fmean((rate - 0.5) ** 2 for rate in rates.values()) - luck))
    print(f"All pairs, root mean square from 50%, less luck: {100 * error:.1f} points")


def leads(rules: ErsRules, games: int) -> None:
    for bot in BOTS:
        rate = win_rate(rules, (f"{bot}@1600", f"{bot}@1400"), games)
        print(f"{bot}@1600 against {bot}@1400: {rate:.0%}")


if __name__ == "__main__":
    game, games = sys.argv[1:]
    rules = with_slaps(SETTINGS.game(game).rules)
    assert rules, "only a game with slaps has ratings"
    equal_ratings(rules, int(games))
    leads(rules, 2 * int(games))

"""Makes a table even for a person, and works out their chance at any table, by playing it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from math import exp, log
from statistics import NormalDist, fmean
from threading import Lock
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from ... import __version__
from ...common.files import folders
from ...common.files.atomic import cache_key, read_state, write_state
from ...engine.ers.rules import ErsRules
from ..ers.skill import SLOWNESS, level_at, steady_level
from ..ers.style import ErsStyle
from ..personality import Entrant
from .balancing import Budget, shortened, step_size, trial
from .calibration import VERSION, Calibration, habits_of

WORK: Final = 220_000
FURTHEST: Final = 0.35
"""How far from its estimate a bot may be moved, if the rest of the table is lopsided."""
SPREAD: Final = 0.75
"""The share of the differences in skill between its bots that a matched table keeps."""
UNSTEADY_MS: Final = 170
UNSTEADY_DOUBT: Final = 0.02
"""With this much doubt about a person, a matched bot's spread and tail are `UNSTEADY_MS`."""
FULL_DOUBT: Final = 0.04
"""About how much doubt is left after one game."""
_LOG_ODDS_PER_SKILL: Final = 12
MOST_KEPT: Final = 50
_ONE_AT_A_TIME: Final = Lock()
"""Makes sure that a stopped search is saved before the next one looks for it."""


class Search(Struct):
    games: int = 0
    spent: int = 0
    shift: float = 0.0
    """The logarithm of how much slower the matched bots are made."""


@contextmanager
def kept_search(table: object) -> Iterator[Search]:
    """How far the matching of `table` has got. It is saved even if it is stopped.

    `table` is all that the answer depends on, so deleting the file loses only time.
    """
    key = cache_key(__version__, VERSION, table)
    path = folders.cache_dir() / "matched.json"
    with _ONE_AT_A_TIME:
        searches = read_state(path, dict[str, Search]) or {}
        search = searches.pop(key, Search())
        try:
            yield search
        finally:
            latest = [*searches.items(), (key, search)][-MOST_KEPT:]
            write_state(path, dict(latest))


def edges(bots: Sequence[Entrant], calibration: Calibration) -> list[float]:
    """How far above a person each should be, so that the bots keep their order of strength."""
    skills = [calibration.rough_skill(bot.personality, steady_level(0)) for bot in bots]
    # The strongest take most of the wins, so the middle is nearer to them than the mean is.
    odds = [exp(_LOG_ODDS_PER_SKILL * SPREAD * skill) for skill in skills]
    middle = log(fmean(odds)) / _LOG_ODDS_PER_SKILL
    return [SPREAD * skill - middle for skill in skills]


def even_with(
    bot: Entrant, skill: float, edge: float, calibration: Calibration, doubt: float = 0
) -> Entrant:
    """The bot at `edge` above this skill, head to head. One that cannot get there is unchanged.

    `doubt` is how far the person's real skill may be from it.
    """
    if bot.plugin:
        return bot
    personality = replace(bot.personality, ers=_unsteady(bot.personality.ers, doubt))
    style = calibration.style_to_estimate(personality)
    wanted = skill + edge - calibration.rough_correction(bot.personality)
    if not (reaction := calibration.yardstick.reaction_for(style, wanted)):
        return bot
    return replace(
        bot, personality=personality, level=level_at(reaction, skill), skill=skill + edge
    )


def _unsteady(style: ErsStyle, doubt: float) -> ErsStyle:
    """Scatter a bot's times. Against a steady bot, slightly misjudging a person decides a game."""
    share = min(1, doubt / UNSTEADY_DOUBT)

    def widened(ms: int) -> int:
        return round(ms + share * max(0, min(UNSTEADY_MS, style.reaction_ms // 3) - ms))

    return replace(style, spread_ms=widened(style.spread_ms), tail_ms=widened(style.tail_ms))


def balanced(
    rules: ErsRules, seated: Sequence[Entrant], people: Collection[int], gap_ms: int
) -> list[Entrant]:
    """Change all matched bots' speeds alike, until the places in `people` win a fair share.

    Being even head to head is not enough: with more seats, a bot that sometimes knows the next
    card wins those races however many others are in them.
    """
    if not any(map(_can_move, seated)):
        return list(seated)
    rules, fair = shortened(rules), 1 / len(seated)
    players = [(*habits_of(bot.personality, rules), bot.level, _can_move(bot)) for bot in seated]
    with kept_search([WORK, rules, players, sorted(people), gap_ms]) as search:
        budget = Budget(WORK, search.spent)
        for _ in budget:
            table = _shifted(seated, search.shift) if search.games else seated
            result = budget.spend(trial(rules, table, gap_ms, search.games)).result
            winners = result.winners if result else ()
            people_ahead = fmean(place + 1 in winners for place in people) - fair * len(winners)
            shift = search.shift - step_size(search.games, len(seated)) * people_ahead
            search.shift = min(max(shift, -FURTHEST), FURTHEST)
            search.games += 1
            search.spent = budget.spent
    return _shifted(seated, search.shift)


def _can_move(bot: Entrant) -> bool:
    return bot.is_matched and bot.skill is not None


def _shifted(seated: Sequence[Entrant], shift: float) -> list[Entrant]:
    def slowed(bot: Entrant) -> Entrant:
        reaction = min(max(bot.level.reaction * exp(shift), SLOWNESS[0]), SLOWNESS[1])
        return replace(bot, level=replace(level_at(reaction, 0), gap_ms=bot.level.gap_ms))

    return [slowed(bot) if _can_move(bot) else bot for bot in seated]


def win_chance(
    rules: ErsRules, seated: Sequence[Entrant], place: int, uncertainty: float, gap_ms: int
) -> float:
    """The chance that the player in `place` wins, if their speed varies by `uncertainty`."""
    seated, person, rules = list(seated), seated[place], shortened(rules)
    forms = [exp(NormalDist(0, uncertainty).inv_cdf((n + 0.5) / 11)) for n in range(11)]
    wins: list[bool] = []
    budget = Budget(WORK)
    for number in budget:
        reaction = person.level.reaction * forms[number * 4 % len(forms)]
        seated[place] = replace(person, level=replace(person.level, reaction=reaction))
        result = budget.spend(trial(rules, seated, gap_ms, number)).result
        wins.append(result is not None and place + 1 in result.winners)
    return fmean(wins)

"""How a table looks before the deal: each bot's rating, and the person's chance of winning."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from ...ai.arena import runner
from ...ai.strength import matching
from ...ai.strength.rating_scale import rating_of, skill_of_bot
from ...common.progress import report_progress
from ...engine.ers.rules import ErsRules, with_slaps
from ...engine.events import Seat
from ...engine.games import GAMES
from ...replays.career.library import library_of
from ...replays.career.rank import graded_games, rank_from
from ...replays.career.ratings import points_per_skill
from ...replays.career.slap_evidence import calibration_for
from ...settings.config import default_settings
from ...settings.settings import Settings
from .levels import as_bot, model_for
from .lineup import Lineup

SYN_GAMES: Final = 1200
SYN_WORK: Final = SYN_GAMES * 6**2
"""A limit on games times seats squared, since a game's turns grow as that square."""
TYPICAL_COST: Final = 0.015
"""The lives that mistakes are taken to cost each decision, for someone with no rank yet."""
COST_OF_EVERY_MISTAKE: Final = 0.047
"""The lives that mistakes cost `shark` each decision, at a mistake rate of 1."""


class Forecast(NamedTuple):
    ratings: dict[Seat, int]
    win_chance: float
    """The chance that the first person at the table wins."""
    known: bool
    """Whether that person has games to go by. If not, the chance is a typical player's."""
    unmatched: tuple[str, ...] = ()
    """The matched bots that no speed can make even."""

    def in_words(self, seats: int, who: str = "You") -> str:
        chance = odds_in_words(self.win_chance, seats, who if self.known else "A typical player")
        if self.unmatched:
            return f"{chance} {' and '.join(self.unmatched)} cannot be matched."
        return chance


def forecast(lineup: Lineup, settings: Settings) -> Forecast:
    if rules := with_slaps(lineup.preset.rules):
        return _slapping(lineup, rules, settings)
    if GAMES[lineup.preset.rules.FAMILY].real_time:
        return Forecast({}, 1 / len(lineup.players), known=True)  # The deal decides.
    return _swapping(lineup, settings)


def odds_in_words(chance: float, seats: int, who: str = "You") -> str:
    if chance < 0.03 or chance > 0.97:
        return f"{who} would {'hardly ever' if chance < 0.5 else 'nearly always'} win."
    odds = (
        f"1 game in {round(1 / chance)}"
        if chance < 0.56
        else f"{round(10 * min(chance, 0.9))} games in 10"
    )
    share = chance * seats
    verdict = "a hard table" if share < 0.7 else "an easy table" if share > 1.3 else "an even table"
    return f"{who} would win about {odds}: {verdict}."


def _slapping(lineup: Lineup, rules: ErsRules, settings: Settings) -> Forecast:
    calibration, ratings = calibration_for(rules), {}
    scale = points_per_skill(lineup.preset.key, settings)
    for seat, bot in lineup.entrants.items():
        if not bot.plugin:
            ratings[seat] = bot.rating or rating_of(skill_of_bot(bot, calibration), scale)
    models = {
        seat: model_for(settings.person(player.name), lineup.preset, settings)
        for seat, player in enumerate(lineup.players, 1)
        if not player.bot
    }
    first = min(models)
    # A plug-in's code is not run for this, so it is taken to be as good as the person.
    seated = [
        lineup.entrants[seat] if seat in ratings else as_bot(models.get(seat, models[first]))
        for seat in range(1, len(lineup.players) + 1)
    ]
    mine = models[first]
    chance = matching.win_chance(rules, seated, first - 1, mine.uncertainty, lineup.gap_ms)
    bots = lineup.entrants.values()
    stuck = {bot.personality.name for bot in bots if bot.is_matched and bot.skill is None}
    return Forecast(ratings, chance, mine.patterns_seen > 0, tuple(sorted(stuck)))


def _swapping(lineup: Lineup, settings: Settings) -> Forecast:
    """Simulate the table, with each person as a `shark` whose mistakes cost as much as theirs."""
    shark, seated, known = default_settings().entrant("shark"), [], []
    for seat, player in enumerate(lineup.players, 1):
        if (bot := lineup.entrants.get(seat)) and not bot.plugin:
            seated.append(bot)
            continue
        person = settings.person(player.name)
        rank = rank_from(graded_games(person, library_of(settings)))
        rate = min(1, (rank.cost if rank else TYPICAL_COST) / COST_OF_EVERY_MISTAKE)
        seated.append(replace(shark, level=replace(shark.level, mistake_rate=rate)))
        known.append(rank is not None)
    rules = lineup.preset.rules
    games = min(SYN_GAMES, SYN_WORK // len(seated) ** 2)
    for (tally,) in runner.play([runner.Contest(rules, tuple(seated), lineup.gap_ms)], games, 1):
        report_progress(tally.games / games)
    return Forecast({}, tally.win_rate(), known[0])

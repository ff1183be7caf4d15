"""What a bot really does, measured by playing it: its limits, its time to slap and its moods."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from ....ai.arena import runner
from ....ai.arena.runner import Contest
from ....ai.games import mood_shares
from ....ai.personality import STYLES
from ....common.progress import report_progress
from ....common.text.sections import Section
from ....common.text.words import count_of
from ....engine.ers.rules import with_slaps
from ....engine.rules import Family
from ....settings.settings import Settings
from . import contests
from .limits import Limits, SeenChoices, limits_of, place_names
from .slap_time import SlapTime

GAMES: Final = {"syn": 400, "ers": 60}
"""Enough games to time a slap to within about 2%."""
MOOD_SHARE_OF: Final = {"syn": "turns", "ers": "flips"}
SEED: Final = 1
"""The seed of every trial. On the same deals, a difference comes from the change, not from luck."""


@dataclass(frozen=True)
class Conduct:
    """How the first bot of a contest played."""

    contest: Contest
    games: int
    moods: dict[str, float]
    """The share of its turns, or of the flips, that it spent in each mood."""
    limits: list[Limits] = field(default_factory=list)
    slap: SlapTime | None = None
    """None in a game with no slaps."""

    @property
    def places(self) -> list[str]:
        """The titles of the columns of `limits`."""
        return place_names(len(self.contest.entrants))

    def notes(self) -> Iterator[str]:
        """Sentences that say what the limits cannot, and how long it takes to slap."""
        if any(row.strategy == "solver" for row in self.limits):
            yield "The solver goes by the odds. A limit with ~ is what fits its choices best."
        if (slap := self.slap) and slap.ms is None:
            yield f"It did not once slap {slap.what} in time."
        elif slap:
            yield f"It slaps {slap.what} in {slap.ms:.0f} ms. Its reaction_ms is {slap.setting_ms}."
            yield from (f"  {reason}" for reason in slap.reasons())

    def section(self, game_title: str) -> Section:
        rivals = count_of(len(self.contest.entrants) - 1, "textbook bot")
        unit = MOOD_SHARE_OF[self.contest.rules.FAMILY]
        shares = (f"It is {name} for {share:.0%} of {unit}." for name, share in self.moods.items())
        return Section(
            f"{game_title}, measured in {self.games} games against {rivals}",
            ["Swaps up to", *self.places],
            [[row.label, *row.cells] for row in self.limits],
            [*self.notes(), *shares],
        )

    def as_json(self) -> dict[str, object]:
        facts: dict[str, object] = {"games": self.games, "moods": self.moods}
        if self.limits:
            facts["limits"] = [row._asdict() for row in self.limits]
        if slap := self.slap:
            facts["slap"] = {
                "pattern": slap.pattern.name,
                "setting_ms": slap.setting_ms,
                "mean_ms": slap.ms,
                "foreseen": slap.foreseen_share,
                "causes": slap.causes,
            }
        return facts


def conduct_in(contest: Contest, games: int | None = None) -> Conduct:
    """Play a contest, always on the same deals, and watch its first bot. It is no plug-in."""
    rules, bot, seats = contest.rules, contest.entrants[0], len(contest.entrants)
    games = contest.whole_deals(games or GAMES[rules.FAMILY])
    choices = SeenChoices()
    slap = SlapTime(bot, slap_rules) if (slap_rules := with_slaps(rules)) else None

    def watch(_: Contest, number: int, __: int, game: Any) -> None:
        seat = next(seat for seat, index in contest.seating(number).items() if index == 0)
        if slap:
            slap.add(game, seat)
        elif rules.FAMILY == "syn" and bot.plays_by_solver:
            choices.add(game, seat)
        report_progress(number / games)

    *_, (tally,) = runner.play([contest], games, SEED, save_game=watch)
    limits = [*limits_of(bot.personality, seats, choices)] if rules.FAMILY == "syn" else []
    return Conduct(contest, games, mood_shares(tally, bot.personality), limits, slap)


def conduct_of(settings: Settings, spec: str) -> dict[Family, Conduct]:
    """A bot's conduct in each game, under the house rules and against textbook."""
    found = {}
    for family in STYLES:
        preset = settings.presets[family]
        specs = [spec, *contests.sparring_partners(preset.rules)]
        found[family] = conduct_in(contests.contest(settings, preset, specs))
    return found

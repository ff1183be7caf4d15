"""The ladder of rivals. Its matches are in ladder.yaml, and progress is in the replays."""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from msgspec import Struct

from ...ai.personality import Entrant
from ...common.files import schema, strict_yaml
from ...common.text.words import listed
from ...replays.career.acquaintance import greeting_of
from ...replays.career.library import library_of
from ...replays.career.rank import graded_games
from ...replays.career.ratings import ratings_of
from ...replays.replay import Replay
from ...settings.config import default_settings
from ...settings.settings import Settings
from ..table.plan import Plan

ACCURATE: Final = 0.9
FEWEST_DECISIONS: Final = 3
"""How many decisions at `ACCURATE` or better pass a match that luck has lost."""


class Rung(Struct, frozen=True, kw_only=True):
    key: str
    title: str
    game: str
    rules: tuple[str, ...] = ()
    bots: tuple[str, ...]
    habit: str
    tip: str

    @property
    def plan(self) -> Plan:
        return Plan(self.game, self.rules, bots=self.bots, packaged=True, rung=self.key)

    @property
    def rival(self) -> Entrant:
        return _packaged_bot(self.bots[0])

    @property
    def level(self) -> str:
        return self.rival.level_name or ""

    @property
    def level_in_words(self) -> str:
        return f"rated {self.level}" if self.rival.rating else self.level


class RungProgress(NamedTuple):
    rung: Rung
    tries: int
    passed: bool
    open: bool


@cache
def _packaged_bot(spec: str) -> Entrant:
    return default_settings().entrant(spec)


@cache
def rungs() -> tuple[Rung, ...]:
    document = strict_yaml.load(Path(__file__).with_name("ladder.yaml"))
    return schema.convert(document, tuple[Rung, ...], "the ladder")


def standings(settings: Settings) -> list[RungProgress]:
    """The player's progress. Passing a match opens the next; a rival's rating opens up to it."""
    player = settings.player
    library = library_of(settings)
    library.analyze(player)
    tried = [game for game in library.distinct().values() if game.rung and game.seat_of(player)]
    fair = [game for game in tried if game.in_records and "hint" not in game.tags]
    passed = {game.rung for game in fair if game.seat_of(player) in (game.winners or ())}
    for _, game, account in graded_games(player, library):
        if account.decisions >= FEWEST_DECISIONS and (account.accuracy or 0) >= ACCURATE:
            passed.add(game.rung)
    ratings = ratings_of(player, settings)
    reach = 0
    for index, rung in enumerate(rungs()):
        rating = ratings[rung.game].latest if rung.game in ratings else None
        if rung.key in passed:
            reach = index + 1
        elif rating and rung.rival.rating and rating.rating >= rung.rival.rating:
            reach = index
    return [
        RungProgress(
            rung, sum(g.rung == rung.key for g in tried), rung.key in passed, index <= reach
        )
        for index, rung in enumerate(rungs())
    ]


def next_up(ladder: list[RungProgress]) -> RungProgress | None:
    """The first match above the highest one passed, or else the first that was skipped."""
    highest = max((index for index, each in enumerate(ladder) if each.passed), default=-1)
    return next((each for each in [*ladder[highest + 1 :], *ladder] if not each.passed), None)


def greetings(settings: Settings) -> dict[str, str]:
    """What each match's rival says to the player."""
    player = settings.player
    history = library_of(settings).history().of(player)
    return {
        rung.key: greeting_of(rung.rival.key, rung.rival.personality, player, history)
        for rung in rungs()
    }


def next_in_words(settings: Settings) -> str:
    if not (following := next_up(standings(settings))):
        return "all passed"
    return f"next is {following.rung.rival.personality.name}, {following.rung.level}"


def news_of(replay: Replay, settings: Settings) -> str:
    """How the ladder stands, just after a match on it."""
    ladder = standings(settings)
    if not any(each.passed for each in ladder if each.rung.key == replay.header.rung):
        spoiled = {"hint": "took a hint", "peek": "looked at the hidden cards"}
        why = listed([spoiled[mark] for mark in sorted(replay.marks)])
        return f"You {why}, so this game cannot pass the match." if why else ""
    following = next_up(ladder)
    if not following:
        return "You have climbed the whole ladder!"
    return f"This match is passed. Next on the ladder: {following.rung.title}."

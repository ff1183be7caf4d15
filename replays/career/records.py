"""Each player's record, worked out from the replays and the finished tournaments."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from statistics import fmean
from typing import Final, NamedTuple

from msgspec.structs import replace

from ...ai.syn.coach import Account
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...engine.player import Occupant, Person, folded
from ...settings.labels import bot_labels, game_labels
from ...settings.settings import Settings
from ..replay import Replay
from ..review.slap_stats import SlapStats, slap_stats
from ..summary import Summary
from .library import Library, SeatInGame, library_of
from .players import find_players

LEADERBOARD_SLAPS: Final = 10
"""The leaderboard takes those with more slaps than this."""


class Who(NamedTuple):
    name: str
    """A person's name, or a bot's key."""
    bot: bool


class Finish(NamedTuple):
    name: str
    bot: str | None
    """A bot's identity."""
    level: str | None
    place: int
    points: int
    person: Occupant | None = None


class TournamentResult(NamedTuple):
    started: datetime
    game: str
    title: str
    kind: str
    finishes: Sequence[Finish]
    """Each entrant's finish, best first."""

    @property
    def champions(self) -> list[str]:
        return [finish.name for finish in self.finishes if finish.place == 1]

    def is_shared(self, place: int) -> bool:
        return sum(finish.place == place for finish in self.finishes) > 1


@dataclass
class Rivalry:
    """A person's results against one bot at one game, whatever its level."""

    games: int = 0
    ahead: int = 0
    """The games in which they finished ahead of it, whoever won."""
    behind: int = 0
    levels: set[str] = field(default_factory=set)


@dataclass
class GameRecord:
    title: str
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def count(self, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass
class PlayerRecord:
    name: str
    bot: bool
    label: str
    """What the player is called at the table."""
    levels: set[str] = field(default_factory=set)
    parts: list[SeatInGame] = field(default_factory=list)
    """Every game, finished or not, oldest first."""
    rivals: dict[tuple[str, str], Rivalry] = field(default_factory=dict)
    """The results against each bot, by its key and the game."""
    tournaments: list[tuple[TournamentResult, Finish]] = field(default_factory=list)
    """Each finished tournament and the player's place in it, oldest first."""
    by_game: dict[str, GameRecord] = field(default_factory=dict)
    met: Counter[str] = field(default_factory=Counter)
    """Games against each bot at each level."""
    beat: Counter[str] = field(default_factory=Counter)
    """Of those, the games won."""
    marked: Counter[str] = field(default_factory=Counter)
    """Games with a chosen seed or deal, or with hints."""
    slaps: SlapStats = field(default_factory=SlapStats)
    trend: list[float] = field(default_factory=list)
    """The median reaction of each game, oldest first."""
    account: Account = field(default_factory=Account)

    @property
    def games(self) -> int:
        return sum(record.games for record in self.by_game.values())

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.by_game.values())

    @property
    def titles(self) -> int:
        return sum(finish.place == 1 for _, finish in self.tournaments)

    @property
    def mean_ms(self) -> float | None:
        return fmean(times) if (times := self.slaps.times) else None

    @property
    def best_ms(self) -> int | None:
        return min(self.slaps.times, default=None)


@dataclass
class Records:
    players: list[PlayerRecord]
    """Every record, people first and then by games. A bot has one a level, as `otto@hard`."""
    gathered: list[PlayerRecord]
    """The same, but each bot has one record for all of its levels."""
    per_game: dict[Who, dict[str, PlayerRecord]]
    """Each gathered record, split by game."""
    titles: dict[str, str]
    """The title of each game."""
    tournaments: Sequence[TournamentResult]
    damaged: int

    def bot_label(self, key: str) -> str:
        return next((bot.label for bot in self.gathered if bot.bot and bot.name == key), key)


def fastest(players: Sequence[PlayerRecord]) -> list[PlayerRecord]:
    timed = [player for player in players if len(player.slaps.times) > LEADERBOARD_SLAPS]
    return sorted(timed, key=lambda player: player.mean_ms or 0)


def load_records(settings: Settings, tournaments: Sequence[TournamentResult] = ()) -> Records:
    library = library_of(settings)
    parts = _with_games_told_apart(library.parts(lambda game: game.in_records), settings)
    books = _Books(find_players(settings))
    for part in map(books.with_bots_told_apart, parts):
        for player in books.records_for(part.summary, part.seat):
            _count_play(player, part)
            _count_result(player, part.summary, part.seat)
    for result in tournaments:
        books.count_tournament(result)
    return Records(
        players=_ranked(books.by_level.values()),
        gathered=_ranked(books.gathered.values()),
        per_game=books.per_game,
        titles={part.summary.game: part.summary.title for part in parts},
        tournaments=tournaments,
        damaged=sum(isinstance(summary, str) for summary in library.summaries().values()),
    )


def _with_games_told_apart(parts: list[SeatInGame], settings: Settings) -> list[SeatInGame]:
    """The same, with a game that has another's title under the label that lists give it."""
    labels = game_labels(settings)
    titles = {key: label for key, label in labels.items() if label != settings.presets[key].title}
    return [
        part._replace(summary=replace(part.summary, title=titles[part.summary.game]))
        if part.summary.game in titles
        else part
        for part in parts
    ]


class _Books:
    """The three ways in which `Records` sorts the same games."""

    def __init__(self, settings: Settings) -> None:
        self.by_level: dict[Who, PlayerRecord] = {}
        self.gathered: dict[Who, PlayerRecord] = {}
        self.per_game: dict[Who, dict[str, PlayerRecord]] = {}
        self._bot_names = settings.bot_keys
        """What the records call each bot, by its identity. No two are called the same."""
        self._bot_labels = bot_labels(settings)
        self._household = settings.household
        self._spellings = {folded(each.name): each.name for each in settings.household.players}

    def _who(self, person: Person) -> Who:
        return Who(self._spellings.setdefault(folded(person.name), person.name), bot=False)

    def with_bots_told_apart(self, part: SeatInGame) -> SeatInGame:
        """The same, with each bot under the name that its record has."""
        game = part.summary
        bots = tuple(
            identity and key and self._bot_name(identity, key, name)
            for identity, key, name in zip(game.bot_ids, game.bots, game.names, strict=True)
        )
        return part if bots == game.bots else part._replace(summary=replace(game, bots=bots))

    def _bot_name(self, identity: str, key: str, label: str) -> str:
        """Its key, with `(other)` after it if today's bot or an earlier one has that already."""
        if identity not in self._bot_names:
            endings = chain(("", " (other)"), (f" (other {number})" for number in count(2)))
            ending = next(each for each in endings if key + each not in self._bot_labels)
            self._bot_names[identity] = key + ending
            self._bot_labels[key + ending] = label + ending
        return self._bot_names[identity]

    def records_for(self, game: Summary, seat: Seat) -> list[PlayerRecord]:
        """Every record that this seat's game counts in."""
        if bot := game.bots[seat - 1]:
            whole = Who(bot, bot=True)
            label = self._bot_labels[bot]
        else:
            if self._household.is_removed(owner := self._household.owners(game.people)[seat]):
                return []
            whole = self._who(owner)
            label = whole.name
        at_level = Who(_with_level(whole.name, game.levels[seat - 1]), whole.bot)
        if at_level not in self.by_level:
            self.by_level[at_level] = PlayerRecord(*at_level, label)
        if game.game not in self.per_game.setdefault(whole, {}):
            self.per_game[whole][game.game] = PlayerRecord(*whole, label)
            self.gathered.setdefault(whole, PlayerRecord(*whole, label))
        return [self.by_level[at_level], self.gathered[whole], self.per_game[whole][game.game]]

    def count_tournament(self, result: TournamentResult) -> None:
        """Add a tournament to its entrants' records. A bot that never met a person has none."""
        for finish in result.finishes:
            person = self._household.owners([finish.person]).get(1, Person(finish.name))
            if self._household.is_removed(person):
                continue
            whole = (
                Who(self._bot_names.get(finish.bot, ""), bot=True)
                if finish.bot
                else self._who(person)
            )
            at_level = Who(_with_level(whole.name, finish.level), whole.bot)
            for player in (self.by_level.get(at_level), self.gathered.get(whole)):
                # A bot may have entered twice. Its best finish comes first, and is the one kept.
                if player and not any(each is result for each, _ in player.tournaments):
                    player.tournaments.append((result, finish))


def _with_level(name: str, level: str | None) -> str:
    return f"{name}@{level}" if level else name


def _ranked(players: Iterable[PlayerRecord]) -> list[PlayerRecord]:
    return sorted(players, key=lambda player: (player.bot, -player.games, player.name))


def _count_play(player: PlayerRecord, part: SeatInGame) -> None:
    """Add a game's slaps and decisions to a record, even if the game is unfinished."""
    _, game, analysis, seat = part
    player.parts.append(part)
    if player.bot:
        player.levels.add(game.levels[seat - 1] or "")
    if analysis.accounts:
        player.account.add(analysis.accounts[seat - 1])
    if analysis.slaps:
        slaps = analysis.slaps[seat - 1]
        player.slaps.add(slaps)
        if not player.bot and (median := slaps.median_ms):
            player.trend.append(median)


def _count_result(player: PlayerRecord, game: Summary, seat: Seat) -> None:
    if game.winners is None:
        return
    won = seat in game.winners
    player.by_game.setdefault(game.game, GameRecord(game.title)).count(won)
    player.marked.update(tag for tag in game.tags if tag in ("seed", "deal", "hint"))
    if not player.bot:
        _count_rivals(player, game, seat, won)


def _count_rivals(person: PlayerRecord, game: Summary, seat: Seat, won: bool) -> None:
    rivals = {(bot, level) for bot, level in zip(game.bots, game.levels, strict=True) if bot}
    for bot, level in rivals:
        person.met[_with_level(bot, level)] += 1
        person.beat[_with_level(bot, level)] += won
    for key in sorted({bot for bot, _ in rivals}):
        rivalry = person.rivals.setdefault((key, game.game), Rivalry())
        rivalry.games += 1
        standing = game.standing(seat, game.bots.index(key) + 1)
        rivalry.ahead += standing > 0
        rivalry.behind += standing < 0
        rivalry.levels.update(level or "" for bot, level in rivals if bot == key)


def slaps_of(person: Person, library: Library, but_not: Path | None = None) -> SlapStats:
    total = SlapStats()
    for file, _, analysis, seat in library.parts_of(person, "ers"):
        if analysis.slaps and not (but_not and file == but_not.name):
            total.add(analysis.slaps[seat - 1])
    return total


def personal_bests(
    replay: Replay[ErsRules], seats: Sequence[Seat], settings: Settings
) -> list[str]:
    """An announcement for each person in `seats` who slapped faster than ever before."""
    news = []
    library = library_of(settings)
    for seat, stats in slap_stats(replay).items():
        if seat in seats and stats.times and replay.in_records:
            person = settings.owner(replay.header.occupants, seat)
            before = min(slaps_of(person, library, replay.path).times, default=None)
            if before is None or min(stats.times) < before:
                was = f", down from {before} ms" if before else ""
                whose = f" for {person.name}" if len(seats) > 1 else ""
                news.append(f"New personal best{whose}: {min(stats.times)} ms{was}!")
    return news

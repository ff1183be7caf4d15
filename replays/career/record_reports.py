"""The records as report sections."""

from collections import Counter
from collections.abc import Collection
from typing import Final, get_args

from ...ai.level import MATCHED, LevelName
from ...ai.syn.coach import Account
from ...common.text.sections import Section, millis, percent
from ...common.text.words import count_of, listed, ordinal
from ..review.reports import pattern_section
from .records import LEADERBOARD_SLAPS, PlayerRecord, Records, Who, fastest

NO_GAMES: Final = (
    "No games yet. Play one from the menu or with `screwball play ers`, and it shows here."
)
NO_FINISHED_GAMES: Final = "No finished games yet. Finish one, and it shows here."
NO_TOURNAMENTS: Final = "No finished tournaments yet. Start one under Challenges."
NO_SLAPS: Final = "No timed slaps yet. Play Ratscrew or Slapjack."
BIN_MS: Final = 50
SLOWEST_BIN_MS: Final = 1200


def display_name(player: PlayerRecord) -> str:
    return f"{player.label} (bot)" if player.bot else player.name


def levels_in_words(levels: Collection[str]) -> str:
    """Sum up some levels, as in "easy to hard, 1400 to 1650, matched"."""
    named = [level for level in get_args(LevelName) if level in levels]
    ratings = sorted((level for level in levels if level.isdecimal()), key=int)
    spans = [
        each[0] if len(each) == 1 else f"{each[0]} to {each[-1]}"
        for each in (named, ratings)
        if each
    ]
    others = {MATCHED: "matched", "": "as it comes"}
    return ", ".join([*spans, *(words for level, words in others.items() if level in levels)])


def histogram(times: list[int]) -> dict[int, int]:
    """Counts by the start of each bin. The last bin takes everything slower."""
    counts = Counter(min(ms, SLOWEST_BIN_MS) // BIN_MS * BIN_MS for ms in times)
    return {ms: counts[ms] for ms in range(min(counts), max(counts) + 1, BIN_MS)} if counts else {}


def overview(records: Records) -> list[Section]:
    """A table for each game, in which a bot has one row whatever its levels."""
    sections = []
    for game, title in records.titles.items():
        by_game = (records.per_game[Who(each.name, each.bot)] for each in records.gathered)
        players = [each[game] for each in by_game if game in each]
        players.sort(key=lambda player: (player.bot, -player.games))
        columns = ["Name", "Games", "Wins"]
        rows: list[list[object]] = [[display_name(p), p.games, p.wins] for p in players]
        if any(player.slaps.times for player in players):
            columns += ["Slaps", "Median", "Best"]
            for row, p in zip(rows, players, strict=True):
                row += [len(p.slaps.times), millis(p.slaps.median_ms), millis(p.best_ms)]
        elif any(player.account.decisions for player in players):
            columns += ["Accuracy"]
            for row, p in zip(rows, players, strict=True):
                row += [percent(p.account.accuracy, 0)]
        sections.append(Section(title, columns, rows))
    return sections


def leaderboard(records: Records) -> Section:
    rows = [
        [place, display_name(player), millis(player.mean_ms), len(player.slaps.times)]
        for place, player in enumerate(fastest(records.gathered), 1)
    ]
    notes = [f"For everyone with more than {LEADERBOARD_SLAPS} timed slaps."]
    if not rows:
        notes.append("Nobody has that many yet: play Ratscrew or Slapjack.")
    return Section("Fastest hands", ["#", "Name", "Average", "Slaps"], rows, notes, words=2)


def results(player: PlayerRecord, records: Records) -> list[Section]:
    games = [
        [r.title, r.games, r.wins, percent(r.wins / r.games, 0), r.streak, r.best_streak]
        for r in player.by_game.values()
    ]
    kinds = {"seed": "with a chosen seed", "deal": "with a fixed deal", "hint": "with hints"}
    marked = ", ".join(f"{count} {kinds[tag]}" for tag, count in player.marked.items())
    columns = ["Game", "Played", "Won", "Rate", "Streak", "Best streak"]
    notes = [f"Of these, {marked}."] if marked else []
    if player.bot:
        notes.append(f"Its levels in these games: {levels_in_words(player.levels)}.")
    sections = [Section("Games", columns, games, notes if games else [NO_FINISHED_GAMES])]
    if (account := player.account).decisions:
        lines = [
            f"Right in {account.accuracy:.0%} of {count_of(account.decisions, 'decision')}.",
            _lives_in_words(account),
        ]
        sections.append(Section("Accuracy and luck in Screw Your Neighbor", lines=lines))
    if player.rivals:
        rows = [
            [
                records.bot_label(bot),
                records.titles[game],
                levels_in_words(r.levels),
                r.games,
                r.ahead,
                r.behind,
            ]
            for (bot, game), r in sorted(player.rivals.items())
        ]
        columns = ["Bot", "Game", "Levels", "Played", "Ahead", "Behind"]
        sections.append(Section("Against each bot", columns, rows, words=3))
    return sections


def _lives_in_words(account: Account) -> str:
    luck = round(account.luck)
    cards = f"bad luck about {luck}" if luck > 0 else f"good luck saved about {-luck}"
    lost = f"{count_of(account.lives_lost, 'life', 'lives')} lost."
    mistakes = f"about {account.mistakes:.0f}" if account.mistakes >= 1 else "less than one"
    mistakes = mistakes if account.errors else "none"
    return f"{lost} Mistakes cost {mistakes}, and {cards if luck else 'luck was even'}."


def tournaments(player: PlayerRecord) -> Section:
    if not player.tournaments:
        return Section("Tournaments", lines=[NO_TOURNAMENTS])
    rows = []
    for result, finish in reversed(player.tournaments):
        place = f"{ordinal(finish.place)}{'=' * result.is_shared(finish.place)}"
        day, of_field = f"{result.started:%Y-%m-%d}", f"{place} of {len(result.finishes)}"
        rows.append([day, result.title, result.kind, of_field, finish.points])
    title = f"Tournaments: {player.titles} won of {len(rows)}"
    return Section(title, ["Day", "Game", "Format", "Place", "Points"], rows, words=4)


def champions(records: Records) -> Section:
    rows = [
        [f"{result.started:%Y-%m-%d}", result.title, result.kind, listed(result.champions)]
        for result in reversed(records.tournaments)
    ]
    return Section("Champions", ["Day", "Game", "Format", "Won by"], rows, words=4)


def reactions(player: PlayerRecord) -> Section:
    slaps = player.slaps
    if not slaps.times:
        return Section("Reactions", lines=[NO_SLAPS])
    lines = [
        f"Median {millis(slaps.median_ms)}, mean {millis(player.mean_ms)},"
        f" best {millis(player.best_ms)}."
        f" {slaps.won} won, {slaps.late} late, {sum(slaps.missed.values())} missed,"
        f" {slaps.false} false."
    ]
    return pattern_section("Reactions", slaps, lines)


def damage_note(records: Records) -> str:
    count = records.damaged
    return f"Skipped {count_of(count, 'damaged replay')}." if count else ""

"""What each tab of the records holds: its tables and its plots."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from ...common.text.sections import Section
from ...replays.career import record_progress as progress
from ...replays.career import record_reports as reports
from ...replays.career.career import Career
from ...replays.career.rating_reports import game_title, rank_section, ratings_section
from ...replays.career.records import PlayerRecord, Records, fastest
from ...settings.settings import Settings
from .plots import Bar, PlotData

RATED_GAMES: Final = 3
"""How many games have a line in the plot of ratings."""


class Subject(NamedTuple):
    player: PlayerRecord
    career: Career | None
    """Their ratings and rank, or None for a bot or someone who has not played."""
    records: Records
    settings: Settings

    @property
    def bests(self) -> list[progress.Best]:
        return progress.bests_of(self.player.parts, self.career.ratings if self.career else {})


Tab = tuple[list[Section], list[PlotData]]


def _results(subject: Subject) -> Tab:
    player, career, records, _ = subject
    sections = reports.results(player, records)
    if not records.players:
        sections = [Section("Games", lines=[reports.NO_GAMES])]
    won = {"now": progress.form_curve(player.parts)}
    form = PlotData("Games won, in %", won)
    rating = _rating_curves(subject, 1)
    plots = [rating if rating.has_data else form, _wins(player, records)]
    plots += [form] if rating.has_data else []
    return [*sections, *([career.daily_deals] if career else [])], plots


def _wins(player: PlayerRecord, records: Records) -> PlotData:
    if not player.rivals:
        bars = [_share(each.title, each.wins, each.games) for each in player.by_game.values()]
        return PlotData("Wins at each game", bars=bars)
    games, ahead = Counter[str](), Counter[str]()
    for (bot, _), rivalry in player.rivals.items():
        games[bot] += rivalry.games
        ahead[bot] += rivalry.ahead
    bars = [_share(records.bot_label(bot), ahead[bot], met) for bot, met in games.most_common()]
    return PlotData("Finished ahead of each bot", bars=bars)


def _reactions(subject: Subject) -> Tab:
    player = subject.player
    spread = reports.histogram(player.slaps.times)
    plot = PlotData("Slaps at each speed, in ms", columns=spread)
    return [reports.reactions(player)], [plot, _reaction_curve(player)]


def _reaction_curve(player: PlayerRecord) -> PlotData:
    curve = progress.reaction_curve(player.parts)
    return PlotData("Reaction in ms: lower is quicker", {"now": curve})


def _leaderboard(subject: Subject) -> Tab:
    means = [(reports.display_name(p), p.mean_ms or 0) for p in fastest(subject.records.gathered)]
    slowest = max((mean for _, mean in means), default=0) or 1
    bars = [Bar(name, mean / slowest, f"{mean:.0f} ms") for name, mean in means]
    plot = PlotData("Average reaction: shorter is quicker", bars=bars)
    return [reports.leaderboard(subject.records)], [plot]


def _everyone(subject: Subject) -> Tab:
    records = subject.records
    players = [player for player in records.gathered if player.games]
    bars = [_share(reports.display_name(each), each.wins, each.games) for each in players]
    sections = reports.overview(records) or [Section("Players", lines=[reports.NO_GAMES])]
    return sections, [PlotData("Games won", bars=bars)]


def _progress(subject: Subject) -> Tab:
    player, career, _, settings = subject
    if player.bot:
        note = "A bot's rating depends on its level. Choose a pile game in the menu to see it."
        return [Section("Ratings", lines=[note])], [_reaction_curve(player)]
    ratings = career.ratings if career else {}
    sections = [ratings_section(ratings, settings), rank_section(career.rank if career else None)]
    right = {"now": progress.accuracy_curve(player.parts)}
    accuracy = PlotData("Right moves in Neighbor, in %", right)
    return sections, [_rating_curves(subject, RATED_GAMES), _reaction_curve(player), accuracy]


def _rating_curves(subject: Subject, games: int) -> PlotData:
    """A curve for each of the games played most lately, the latest first."""
    ratings = subject.career.ratings if subject.career else {}
    rated = [(game, rating) for game, rating in reversed(ratings.items()) if rating.latest]
    curves = {
        game_title(game, subject.settings): [(each.started, each.rating) for each in rating.history]
        for game, rating in rated[:games]
    }
    return PlotData("Rating", curves)


def _bests(subject: Subject) -> Tab:
    """The plot of the fastest slap. The page lists the bests, because they can be picked."""
    record = {"best": progress.record_curve(subject.player.parts)}
    sections = [] if subject.bests else [Section("Personal bests", lines=[reports.NO_SLAPS])]
    return sections, [PlotData("Fastest slap so far, in ms", record)]


def _tournaments(subject: Subject) -> Tab:
    player, records = subject.player, subject.records
    bars = []
    for result, finish in reversed(player.tournaments):
        rivals = len(result.finishes) - 1
        behind = sum(other.place > finish.place for other in result.finishes)
        label = f"{result.started:%Y-%m-%d} {result.kind}"
        bars.append(Bar(label, behind / rivals, f"{behind} of {rivals}"))
    champions = [reports.champions(records)] if records.tournaments else []
    plot = PlotData("Rivals beaten", bars=bars)
    return [reports.tournaments(player), *champions], [plot]


def _share(label: str, wins: int, games: int) -> Bar:
    return Bar(label, wins / games, f"{wins} of {games}")


def _joined(*parts: Callable[[Subject], Tab]) -> Callable[[Subject], Tab]:
    """One tab with the tables of all these parts, and those of their plots that have data."""

    def tab(subject: Subject) -> Tab:
        found = [part(subject) for part in parts]
        plots = {plot.title: plot for _, plots in found for plot in plots if plot.has_data}
        return [section for sections, _ in found for section in sections], [*plots.values()]

    return tab


TABS: Final[dict[str, Callable[[Subject], Tab]]] = {
    "results": _joined(_results, _tournaments),
    "progress": _joined(_progress, _reactions),
    "bests": _joined(_bests),
    "all": _joined(_everyone, _leaderboard),
}

"""The daily deals that a person has played, and their streak."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta

from ...common.text.sections import Section, percent
from ...common.text.words import count_of
from ...engine.player import Person
from ..summary import Summary
from .library import Library
from .rank import graded_games


def daily_games(person: Person, library: Library) -> dict[date, tuple[str, Summary]]:
    """Each day's file and game, for the days that were played to the end."""
    days = {}
    for file, game in library.distinct().items():
        if game.mode == "daily" and game.winners is not None and game.seat_of(person):
            with suppress(ValueError):  # The seed of a daily deal is its date.
                days[datetime.strptime(game.seed, "%Y%m%d").date()] = file, game
    return days


def streak(days: Collection[date], today: date) -> int:
    """Count the days running. A streak that reached yesterday is alive until today is over."""
    last = today if today in days else today - timedelta(1)
    return next(back for back in range(len(days) + 1) if last - timedelta(back) not in days)


def streak_in_words(days: Collection[date], today: date) -> str:
    running = streak(days, today)
    if today in days:
        return f"done, {running} days running" if running > 1 else "done today"
    return f"keep a {running}-day streak" if running else ""


def daily_news(days: Collection[date], today: date) -> str:
    """The line about the streak after a daily deal, which may have been yesterday's."""
    running = streak(days, today)
    news = f"That is {running} days running." if running > 1 else ""
    if today not in days:
        return f"{news} That was an earlier day's table, and today's is waiting.".strip()
    return news or "Come back tomorrow."


def daily_section(person: Person, library: Library, today: date) -> Section:
    days = daily_games(person, library)
    if not days:
        return Section("Daily deals", lines=["None yet. Today's is under Challenges."])
    accuracy = {each.file: each.account.accuracy for each in graded_games(person, library)}
    rows = [
        [f"{day:%Y-%m-%d}", game.outcome, game.length, percent(accuracy.get(file), 0)]
        for day, (file, game) in sorted(days.items(), reverse=True)
    ]
    running, best = streak(days, today), max(streak(days, day) for day in days)
    title = f"Daily deals: {count_of(running, 'day')} running, and {best} at best"
    return Section(title, ["Day", "Result", "Rounds", "Accuracy"], rows, words=2)

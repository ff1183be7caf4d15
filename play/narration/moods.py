"""The bots' moods at a table, in words: each change of mood, and what each mood does."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Final

from ...common.text.words import listed
from ...engine.events import Event, Seat
from .names import Names

ABOUT_MOODS: Final = "A bot in a mood plays differently, and the word on its seat says which."


def mood_news(events: Iterable[Event], names: Names, still_in: Container[Seat]) -> list[str]:
    """A sentence for each mood that a move brought on. A bot that is out just loses its own."""
    moods = {each.seat: each.mood for event in events for each in event.mood_changes}
    bots_in = defaultdict(list)
    for seat, name in moods.items():
        is_shown = names.mood(seat, moods) or not name
        if is_shown and seat in still_in:
            bots_in[name or "back to normal"].append(names.short[seat])
    return [
        f"{listed(bots)} {'are' if bots[1:] else 'is'} {mood}." for mood, bots in bots_in.items()
    ]


def mood_help(names: Names) -> dict[str, str]:
    """What each mood at this table does, under its name and those of the bots that have it."""
    bots_with = defaultdict(list)
    for seat, moods in names.moods.items():
        for mood in moods:
            bots_with[mood.name, mood.about].append(names.short[seat])
    return {f"{name} ({listed(bots)})": about for (name, about), bots in bots_with.items()}

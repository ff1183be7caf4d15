"""What a bot says to the player in the menu and on the ladder."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from ..ai.personality import Personality
from ..ai.talk.lines import as_line
from ..ai.talk.table_talk import LONGEST_NAME
from ..ai.talk.vocabulary import PERSON, Facts
from ..engine.progress import Progress
from ..replays.person import NO_NAME, Person
from ..replays.summary import Summary
from ..settings.settings import Settings
from ..text.cells import clip
from .acquaintance import Saved, oldest_first, past_of, when_saved
from .library import library_of


class Greeting(NamedTuple):
    bot: Personality
    words: str


def welcome_back(settings: Settings, progress: Progress | None = None) -> Greeting:
    """From a bot at the player's last table, or from the first of the cast."""
    person, library = settings.player, library_of(settings)
    games = [game for game in oldest_first(library, progress) if game.seat_of(person)]
    cast = settings.personalities
    met = [key for key in (games[-1].bots if games else ()) if key and key in cast] or cast[:1]
    key = met[len(games) % len(met)]
    bot = settings.bots[key]
    return Greeting(bot, greeting_of(key, bot, person, games, when_saved(library)))


def greeting_of(
    key: str, bot: Personality, person: Person, games: Sequence[Summary], saved: Saved
) -> str:
    """`games` are the person's, oldest first."""
    past = past_of(key, person, games, saved)
    facts: Facts = {"other": PERSON, **(past.facts(datetime.now(UTC)) if past is not None else {})}
    lines = [line for line in map(as_line, bot.lines().get("greeting", ())) if line.fits(facts)]
    lines = [line for line in lines if line.conditions] or lines
    name = bot.calls_you if person.name == NO_NAME else clip(person.name, LONGEST_NAME)
    return lines[len(games) % len(lines)].spoken(facts | {"other": name}) if lines else ""

"""What a bot says to the player in the menu and on the ladder."""

from datetime import UTC, datetime
from typing import NamedTuple

from ...ai.personality import Personality
from ...ai.talk.lines import as_line
from ...ai.talk.table_talk import LONGEST_NAME
from ...ai.talk.vocabulary import PERSON, Facts
from ...common.text.cells import clip
from ...engine.person import NO_NAME, Person
from ...settings.settings import Settings
from .acquaintance import past_of
from .library import History, library_of


class Greeting(NamedTuple):
    bot: Personality
    words: str


def welcome_back(settings: Settings) -> Greeting:
    """From a bot at the player's last table, or from the first of the cast."""
    history = library_of(settings).history().of(settings.player)
    games = history.games
    cast = settings.personalities
    met = [key for key in (games[-1].bots if games else ()) if key and key in cast] or cast[:1]
    key = met[len(games) % len(met)]
    bot = settings.bots[key]
    return Greeting(bot, greeting_of(key, bot, settings.player, history))


def greeting_of(key: str, bot: Personality, person: Person, history: History) -> str:
    """The `history` is that of the person's own games."""
    past = past_of(key, person, history)
    facts: Facts = {"other": PERSON, **(past.facts(datetime.now(UTC)) if past is not None else {})}
    lines = [line for line in map(as_line, bot.lines().get("greeting", ())) if line.fits(facts)]
    lines = [line for line in lines if line.conditions] or lines
    name = bot.calls_you if person.name == NO_NAME else clip(person.name, LONGEST_NAME)
    return lines[len(history.games) % len(lines)].spoken(facts | {"other": name}) if lines else ""

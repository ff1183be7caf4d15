"""What the bots remember from the saved replays, and how they greet the player for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Final, NamedTuple

from ...ai.facts import PERSON, Facts
from ...ai.personality import Personality
from ...ai.talk.lines import as_line
from ...ai.talk.memory import Memory, Past
from ...ai.talk.table_talk import LONGEST_NAME
from ...common.text.cells import clip
from ...engine.events import Seat
from ...engine.player import NO_NAME, Person
from ...engine.syn.events import Shows
from ...settings.household import Household
from ...settings.settings import Settings
from ..header import Header
from ..replay import Replay
from ..summary import Summary
from .library import History, library_of

RECENT_GAMES: Final = 10
"""A bot remembers what it said in this many of its games."""
MOST_TO_READ: Final = 12
"""A deal does not wait for the bots' memory if more replays than this are new to the index."""

Someone = Person | str
"""A person, or a bot's identity."""


def memory_at(header: Header, settings: Settings) -> Memory:
    library = library_of(settings)
    if library.count_unread() > MOST_TO_READ:
        return Memory(header.started, {}, {})
    return memory_from(library.history(), header, settings.household)


def memory_from(history: History, header: Header, household: Household) -> Memory:
    """What the bots at a table remember. The game that `header` begins is left out."""
    this_game = (header.started.timestamp(), str(header.seed))
    games = [game for game in history.games if (game.started, game.seed) != this_game]
    people = household.owners(header.occupants)
    everyone: dict[Seat, Someone] = {
        s: p.bot_id or people[s] for s, p in enumerate(header.seats, 1)
    }
    # Of two of the same bot at one table, the record is the first one's.
    firsts = {s: who for s, who in everyone.items() if [*everyone.values()].index(who) + 1 == s}
    memory = Memory(datetime.now(UTC), {}, {}, Replay(header, ()).in_records)
    for seat, bot in everyone.items():
        if isinstance(bot, str):
            its_own = history._replace(games=[game for game in games if bot in game.bot_ids])
            memory.remarks[seat] = _remarks(bot, its_own.games[-RECENT_GAMES:])
            for other, someone in firsts.items() if seat in firsts else ():
                if someone != bot and (past := past_of(bot, someone, its_own)) is not None:
                    memory.pasts[seat, other] = past
    return memory


class Acquaintance(NamedTuple):
    """What a person knows of one bot."""

    past: Past
    """Their results against each other, as the person saw them."""
    gestures: dict[str, Counter[Shows | None]]
    """Each tell that the person has seen, with what the cards turned out to be."""
    remarks: list[str]


def acquaintances(settings: Settings) -> dict[str, Acquaintance]:
    """What the player knows of each of today's bots that they have met, by its key."""
    person, library = settings.player, library_of(settings)
    library.analyze(person, "syn")
    history = library.history().of(person)
    known = {
        bot: Acquaintance(
            past_of(person, bot, history) or Past(),
            defaultdict(Counter),
            _remarks(bot, history.games),
        )
        for bot in {bot for game in history.games for bot in game.bot_ids if bot}
    }
    for part in library.parts_of(person, "syn"):
        for seen in part.analysis.tells:
            if bot := known.get(part.summary.bot_ids[seen.tell.seat - 1] or ""):
                bot.gestures[seen.tell.how][seen.truth] += 1
    return {key: known[bot] for bot, key in settings.bot_keys.items() if bot in known}


def gestures_at(header: Header, settings: Settings) -> dict[Seat, dict[str, Counter[Shows | None]]]:
    """What the player has seen the gestures of each bot at this table mean."""
    if library_of(settings).count_unread() > MOST_TO_READ:
        return {}
    known = acquaintances(settings)
    keys = {s: settings.bot_keys.get(p.bot_id or "") for s, p in enumerate(header.seats, 1)}
    return {seat: dict(known[key].gestures) for seat, key in keys.items() if key in known}


def past_of(one: Someone, other: Someone, history: History) -> Past | None:
    """The results of `one` against `other`. None if they have met, but have none on record."""
    outcomes, victories, last = [], [], None
    for game in history.games:
        if (mine := _seat_of(one, game)) and (theirs := _seat_of(other, game)):
            last = game
            if game.places and game.in_records:
                outcomes.append(game.standing(mine, theirs))
                winners = game.winners or ()
                victories.append((mine in winners) - (theirs in winners))
    if not last:
        return Past()
    stopped = history.ended.get(last.started, last.started)
    ended = datetime.fromtimestamp(min(stopped, datetime.now(UTC).timestamp()), UTC)
    last_counted = bool(last.places) and last.in_records
    return Past(tuple(outcomes), ended, last_counted, tuple(victories)) if outcomes else None


def _seat_of(someone: Someone, game: Summary) -> Seat | None:
    if isinstance(someone, Person):
        return game.seat_of(someone)
    return game.bot_ids.index(someone) + 1 if someone in game.bot_ids else None


def _remarks(bot: str, games: Sequence[Summary]) -> list[str]:
    return [
        remark
        for game in games
        for speaker, said in zip(game.bot_ids, game.said, strict=True)
        if speaker == bot
        for remark in said.splitlines()
    ]


class Greeting(NamedTuple):
    bot: Personality
    words: str


def welcome_back(settings: Settings) -> Greeting:
    """A greeting from a bot at the player's last table, or from the first of the cast."""
    history = library_of(settings).history().of(settings.player)
    games = history.games
    cast = settings.personalities
    keys = settings.bot_keys
    last_table = [keys[bot] for bot in (games[-1].bot_ids if games else ()) if bot in keys]
    met = [key for key in last_table if key in cast] or cast[:1]
    key = met[len(games) % len(met)]
    bot = settings.bots[key]
    return Greeting(
        bot, greeting_of(settings.own_bot_ids.get(key, key), bot, settings.player, history)
    )


def greeting_of(bot_id: str, bot: Personality, person: Person, history: History) -> str:
    """What a bot says on meeting a person, given the `history` of that person's games."""
    past = past_of(bot_id, person, history)
    facts: Facts = {"other": PERSON, "name": clip(bot.name, LONGEST_NAME)}
    facts |= past.facts(datetime.now(UTC)) if past is not None else {}
    lines = [line for line in map(as_line, bot.lines().get("greeting", ())) if line.fits(facts)]
    lines = [line for line in lines if line.when] or lines
    name = bot.calls_you if person.name == NO_NAME else clip(person.name, LONGEST_NAME)
    return lines[len(history.games) % len(lines)].spoken(facts | {"other": name}) if lines else ""

"""Lets a table's bots hear its game, and writes what they say beside its events."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from ...ai.personality import Entrant
from ...ai.talk.memory import Memory
from ...ai.talk.table_talk import Speaker, TableTalk
from ...engine.chance import Chance
from ...engine.events import Event, Seat
from ...engine.games import new_game
from ...engine.player import HOST, NO_NAME
from ...replays.header import Header
from ...replays.sidenotes import Sidenote, remarks_in
from ...settings.settings import Settings
from .feed import Follower
from .session import Session


class Talking:
    def __init__(
        self,
        header: Header,
        entrants: Mapping[Seat, Entrant],
        sidenotes: dict[int, Sidenote],
        recall: Callable[[], Memory],
        rate: float,
        chance: Chance,
    ) -> None:
        self._header = header
        self._entrants = entrants
        self._sidenotes = sidenotes
        self._recall = recall
        self._rate = rate
        self._random = chance.resumed(len(sidenotes)).stream("talk")
        self._onlooker = Follower(new_game(header.rules, len(header.seats)), None)

    @cached_property
    def _talk(self) -> TableTalk:
        """The talk, made late so that no first frame waits for the bots' lines and memory."""
        names = self._header.names
        speakers = {seat: _speaker(name, self._entrants.get(seat)) for seat, name in names.items()}
        talk = TableTalk(speakers, self._recall(), self._rate, self._random)
        talk.recall(remark for _, remark in remarks_in(self._sidenotes))
        return talk

    def follow(self, log: Sequence[Event], pace: float | None, skipped: bool = False) -> None:
        """Let the bots hear the new events. With no `pace`, they listen and say nothing.

        Of events that were `skipped`, only the last is shown, so they speak only of that one.
        """
        for step in self._onlooker.new_steps(log, {}):
            is_shown = not skipped or self._onlooker.events_seen == len(log)
            if said := self._talk.hear(step.events, step.view, pace if is_shown else None):
                self._sidenotes[self._onlooker.events_seen - 1] = Sidenote(tuple(said))


def talking_at(session: Session, settings: Settings) -> Talking | None:
    """The talk for a session, or None at a table where nobody would speak."""

    def recall() -> Memory:
        from ...replays.career.acquaintance import memory_at

        return memory_at(header, settings)

    header, rate = session.header, settings.preferences.talk_rate
    if header.guided or not rate or not session.lineup.entrants:
        return None
    # Everyone hears the talk, so it may depend on the seed only if a player chose that seed.
    chance = Chance(header.seed if "seed" in header.fixed else header.started.isoformat())
    return Talking(
        header, session.lineup.entrants, session.recorder.sidenotes, recall, rate, chance
    )


def _speaker(name: str, bot: Entrant | None) -> Speaker:
    if bot:
        return Speaker(name, bot.key, bot.personality.lines(), bot.personality.calls_you)
    return Speaker(None if name in (NO_NAME, HOST) else name)

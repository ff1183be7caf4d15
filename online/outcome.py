"""How a room's last game came out, for each person who asks."""

from msgspec.structs import replace

from ..narration import ending
from ..narration.names import Names
from ..replays.replay import Replay
from ..replays.writer import replay_text
from ..table.updates import TableInfo
from .messages import Finished


class Outcome:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._finished = Finished(
            replay=replay_text(replay.header, replay.events, replay.margins),
            headline="",
            facts=(
                *ending.last_words(replay, Names(TableInfo.of(replay.header))),
                *ending.facts(replay),
            ),
            placings=tuple((each.place, each.name, each.score) for each in ending.placings(replay)),
        )

    def told_to(self, name: str) -> Finished:
        header, result = self._replay.header, self._replay.result
        assert result
        own = [seat for seat in header.people if header.names[seat] == name]
        headline = ending.headline(result, Names(TableInfo.of(header), own))
        return replace(self._finished, headline=headline)

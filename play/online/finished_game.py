"""How a room's last game came out, for each person who asks."""

from hashlib import sha256

from msgspec.structs import replace

from ...replays.annotations import without_annotations
from ...replays.replay import Replay
from ...replays.sharing import played_elsewhere
from ...replays.writer import replay_text
from ...settings.bot_ids import as_friends_know_it
from ..export.web_page import web_page
from ..narration import ending
from ..narration.names import Names
from ..table.job import Job
from ..table.updates import TableInfo
from .messages import Finished


class FinishedGame:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay = played_elsewhere(without_annotations(replay))
        shared = replace(replay.header, seats=tuple(map(as_friends_know_it, replay.header.seats)))
        text = replay_text(shared, replay.events, replay.sidenotes)
        self._yaml = text.encode()
        self.page_name = f"replay-{sha256(self._yaml).hexdigest()[:32]}.html"
        """The page's name, which only someone who has been sent the replay can know."""
        self._making: Job[bytes] | None = None
        last_words = map(Names(TableInfo.of(replay.header)).quote, ending.last_words(replay))
        facts = (*last_words, *ending.facts(replay))
        placings = tuple((each.place, each.name, each.score) for each in ending.placings(replay))
        self._finished = Finished(text, "", facts, placings, self.page_name)

    def page(self) -> bytes | None:
        """The game's web page, or None until a thread has made it, so that the room never waits."""
        if not self._making:
            self._making = Job(lambda: web_page(self._replay, self._yaml, {}))
        return self._making.future.result() if self._making.future.done() else None

    def told_to(self, name: str) -> Finished:
        header, result = self._replay.header, self._replay.result
        assert result
        own = [seat for seat in header.people if header.names[seat] == name]
        headline = ending.headline(result, Names(TableInfo.of(header), own))
        return replace(self._finished, headline=headline)

"""Steps through a replay. A step is one move, with everything that followed from it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Final

from ..engine.ers.events import Pause, Shuffle
from ..engine.events import Event, Mark
from ..engine.game import AnyGame
from .replay import Replay
from .sidenotes import Sidenote

SNAPSHOT_EVERY: Final = 64


class Cursor:
    """A place in a replay, with the game as it stood there. Step 0 is the first deal."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.step = 0
        self.chapters = [0]
        """The step that starts each round or trick."""
        self._starts: list[int] = []
        self._snapshots: list[AnyGame] = []
        game = replay.new_game()
        for move in replay.moves(game):
            if not self._starts or not isinstance(move, Mark | Pause | Shuffle):
                if game.opens_chapter(move):
                    self.chapters.append(len(self._starts))
                if len(self._starts) % SNAPSHOT_EVERY == 0:
                    self._snapshots.append(game.snapshot())
                self._starts.append(len(game.log))
        if not self._starts:
            self._starts, self._snapshots = [0], [game]
        self.last = len(self._starts) - 1
        self._starts.append(len(replay.events))
        self.game = self.game_at(0)

    @property
    def steps(self) -> range:
        return range(self.last + 1)

    @property
    def first_event(self) -> int:
        """The index of this step's move."""
        return self._starts[self.step]

    def seek(self, step: int) -> None:
        self.step = max(0, min(step, self.last))
        self.game = self.game_at(self.step)

    def game_at(self, step: int) -> AnyGame:
        snapshot = step // SNAPSHOT_EVERY
        game = self._snapshots[snapshot].snapshot()
        start = self._starts[snapshot * SNAPSHOT_EVERY]
        while start + len(game.log) < self.events_through(step):
            game.redo(self.replay.events[start + len(game.log)])
        return game

    def events_at(self, step: int) -> Sequence[Event]:
        return self.replay.events[self._starts[step] : self._starts[step + 1]]

    def events_in(self, steps: range) -> Sequence[Event]:
        return self.replay.events[self._starts[steps.start] : self._starts[steps.stop]]

    def positions(self, steps: range) -> Iterator[tuple[int, AnyGame]]:
        """One game, after each of these steps in turn. Seeking would play most moves many times."""
        game = self.game_at(steps.start)
        unlogged = self.events_through(steps.start) - len(game.log)
        for step in steps:
            while unlogged + len(game.log) < self.events_through(step):
                game.redo(self.replay.events[unlogged + len(game.log)])
            yield step, game

    def chapter_of(self, step: int) -> int:
        """The number of the round or trick that a step is in, from 1."""
        return bisect_right(self.chapters, step)

    def steps_of(self, chapter: int) -> range:
        is_last = chapter == len(self.chapters)
        return self.steps[self.chapters[chapter - 1] : None if is_last else self.chapters[chapter]]

    def sidenotes_at(self, step: int) -> list[Sidenote]:
        indexes = range(self._starts[step], self._starts[step + 1])
        return [self.replay.sidenotes[index] for index in indexes if index in self.replay.sidenotes]

    def events_through(self, step: int) -> int:
        return self._starts[step + 1]

    def time_at(self, step: int) -> int:
        events = self.events_at(step)
        return events[0].t if events else 0

    def step_of(self, event_index: int) -> int:
        return bisect_right(self._starts, event_index) - 1

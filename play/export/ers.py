"""A pile game's slap races as bars, and the slaps that the coach counts as mistakes."""

from typing import Any

from msgspec.structs import replace

from ...ai.syn.advice import own_reason
from ...common.text.words import listed
from ...engine.ers.events import Flip, Slap, Take
from ...engine.ers.view import ErsView
from ...engine.events import End
from ...replays.cursor import Cursor
from ...replays.replay import Replay
from ...replays.review.lost_piles import misses_in, mistakes_by_step, races_in
from ...replays.review.reports import slap_report
from ...replays.review.slap_review import review_slaps
from ..narration.ers import story
from ..narration.ers.anticipation import what_to_watch_for
from ..narration.ers.scene import still_in
from ..narration.moods import mood_news
from ..table.updates import TableInfo
from .commentary import Bar, Comment, Commentary, Plot, PointOfView


class ErsCommentary(Commentary):
    chapter = "trick"

    def __init__(self, cursor: Cursor, table: TableInfo) -> None:
        super().__init__(cursor, table)
        replay: Replay[Any] = cursor.replay
        self.points_of_view = [PointOfView("As played", self.names)]
        self.report = slap_report(replay, review_slaps(replay), self.coached)
        steps = self.steps_with(Take, End)
        counts = [list(cursor.game_at(step).view().counts.values()) for step in steps]
        self.plot = Plot("Cards held", list(zip(steps, counts, strict=True)))
        self._races = races_in(replay)
        self._misses = misses_in(replay)
        self._mistakes = mistakes_by_step(cursor, self.coached)

    def comment(self, step: int, view: ErsView, whose: PointOfView) -> Comment:
        hands = [" ".join(map(str, hand)) for hand in (view.hands or {}).values()]
        comment = self._on_the_move(step, view)
        moods = mood_news(self.cursor.events_at(step), self.names, still_in(view))
        return replace(comment, lines=[*comment.lines, *moods], hands=hands)

    def _on_the_move(self, step: int, view: ErsView) -> Comment:
        wrong = listed([self.names.who(seat) for seat in self._mistakes.get(step, ())])
        match self.cursor.events_at(step):
            case [Flip() as flip, *_]:
                missed = story.missed_line((), self._misses.get(flip.number, ()), self.names)
                ahead = "" if flip.pattern else what_to_watch_for(view)
                return Comment(
                    title=f"{self.names.who(flip.seat)} flipped the {flip.card}",
                    verdict=wrong and f"{wrong} missed it",
                    tone=wrong and "bad",
                    lines=[line for line in (missed and f"{missed}.", ahead) if line],
                )
            case [Slap() as slap, *_]:
                return Comment(
                    title=story.slap_line(slap, self.names),
                    verdict=wrong and "a mistake",
                    tone=wrong and "bad",
                    bars=self._race(slap),
                    lines=[own_reason(slap.why)] if slap.why else [],
                )
        return Comment()

    def _race(self, slap: Slap) -> list[Bar]:
        slaps = self._races[slap.aimed_at]
        slowest = max(1, *(each.reaction_ms for each in slaps))
        return [
            Bar(
                self.names.who(each.seat),
                round(100 * each.reaction_ms / slowest),
                f"{each.reaction_ms} ms",
                {"won": "good", "false": "bad"}.get(each.outcome, ""),
            )
            for each in slaps
        ]

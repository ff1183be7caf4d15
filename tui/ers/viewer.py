"""A replay of a pile game, with each slap race as bars."""

from collections.abc import Iterator

from msgspec.structs import replace
from textual.content import Content

from ...common.text.words import minutes
from ...engine.ers.events import Flip, Slap
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import ErsView
from ...engine.events import Out, Seat
from ...play.narration.ers.scene import race_bars, stage
from ...play.narration.ers.seat_stats import RunningStats
from ...play.narration.review.ers import ErsCommentary
from ...replays.replay import Replay
from ...replays.review.reports import slap_report
from ...replays.review.slap_review import review_slaps
from ...replays.review.takeovers import copied_events
from ..replays.comments import lines_of
from ..replays.timeline import weightiest
from ..replays.viewer import Viewer
from ..shell import places
from ..widgets.card_art import stacked
from .board import ErsBoard


class ErsViewer(Viewer[ErsCommentary]):
    list_width = 68
    marks_key = (
        "! a slap that you won, • any other, ? a miss or a false slap, X you out, x anyone else out"
    )
    grades_key = "? is a miss or a false slap"
    board: ErsBoard

    def __init__(self, replay: Replay[ErsRules], event: int = 0) -> None:
        super().__init__(replay, event, ErsCommentary)
        self.board = ErsBoard(self.names)
        self._stats = RunningStats(replay.events)
        self.marks = weightiest(self._moments())

    def on_mount(self) -> None:
        self.in_background(
            self.commentary.grade, lambda _: self.show_mistakes(self.commentary.mistakes)
        )

    def _moments(self) -> Iterator[tuple[int, str]]:
        people, copied = self.names.people, copied_events(self.replay)
        for index, each in enumerate(self.replay.events):
            if isinstance(each, Out):
                yield self.cursor.step_of(index), "X" if each.seat in people else "x"
            elif isinstance(each, Slap) and each.outcome == "won":
                is_mine = each.seat in people and index >= copied
                yield self.cursor.step_of(index), "!" if is_mine else "•"

    def retries(self) -> dict[Seat, int]:
        return dict.fromkeys(self.commentary.mistakes[self.cursor.step], self._before_the_card())

    def _before_the_card(self) -> int:
        # The card must land again, because one that is on the table cannot be slapped afresh.
        move = self.cursor.events_at(self.cursor.step)[0]
        if not isinstance(move, Slap):
            return self.cursor.step - 1
        events = enumerate(self.replay.events)
        flip = next(i for i, e in events if isinstance(e, Flip) and e.number == move.aimed_at)
        return self.cursor.step_of(flip) - 1

    def draw(self) -> None:
        super().draw()
        game = self.cursor.game
        view = game.open_view() if self.all_cards else game.view()
        events = self.cursor.events_at(self.cursor.step)
        scene = stage(view, self.names, lit=True)
        if events and isinstance(slap := events[0], Slap):
            race = race_bars(view, self.names, self.commentary.races[slap.aimed_at], slap)
            scene = replace(scene, middle=race)
        self.board.stats = self._stats.after(self.cursor.events_through(self.cursor.step))
        self.board.show(scene)
        self.why.put(self._explain(view))

    def _explain(self, view: ErsView) -> Content:
        comment = self.commentary.comment(self.cursor.step, view, self.whose)
        verdict = Content.styled(comment.verdict and f": {comment.verdict}", "$bad")
        move = Content.assemble(comment.title, verdict, ".")
        told = Content(" ").join([move, *lines_of(comment, "reason", "mood")])
        time = Content.styled(f"{minutes(self.cursor.time_at(self.cursor.step))}  ", "$quiet")
        return stacked([time + told, *lines_of(comment, "ahead")])

    def action_review(self) -> None:
        review, header = review_slaps(self.replay), self.replay.header
        sections = slap_report(self.replay, review, header.coached)
        self.app.go(places.Review(header, "Cards held, by flip", review.cards, sections))

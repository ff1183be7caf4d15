"""A replay of a pile game, with each slap race as bars."""

from msgspec.structs import replace
from textual.content import Content

from ...common.text.words import article_for, minutes
from ...engine.ers.events import Flip, Slap, Take
from ...engine.ers.patterns import pattern_title
from ...engine.ers.rules import ErsRules
from ...engine.events import End, Event, Out, Seat
from ...play.narration.ers import story
from ...play.narration.ers.anticipation import what_to_watch_for
from ...play.narration.ers.scene import race_bars, stage, still_in
from ...play.narration.ers.seat_stats import stats_after
from ...play.narration.moods import mood_news
from ...replays.replay import Replay
from ...replays.review.lost_piles import misses_in, mistakes_by_step, races_in
from ...replays.review.reports import slap_report
from ...replays.review.slap_review import review_slaps
from ...replays.review.takeovers import copied_events
from ..replays.viewer import Viewer
from ..shell import places
from .board import ErsBoard


class ErsViewer(Viewer):
    chapter = "trick"
    marks_key = "! a slap that you won, • any other, ? a miss or a false slap, x a player out"
    board: ErsBoard

    def __init__(self, replay: Replay[ErsRules], event: int = 0) -> None:
        super().__init__(replay, event)
        self.board = ErsBoard(self.names)
        self._races = races_in(replay)
        self._misses = misses_in(replay)
        for index, each in enumerate(replay.events):
            if isinstance(each, Out):
                self.marks[self.cursor.step_of(index)] = "x"
            elif isinstance(each, Slap) and each.outcome == "won":
                mine = each.seat in self.names.people and index >= copied_events(replay)
                self.marks[self.cursor.step_of(index)] = "!" if mine else "•"
        self._mistakes = mistakes_by_step(self.cursor, replay.header.coached)
        self.mistakes = sorted(self._mistakes)
        self.marks.update(dict.fromkeys(self.mistakes, "?"))

    def before_mistake(self, seat: Seat) -> int | None:
        if seat not in self._mistakes[self.cursor.step]:
            return None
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
            race = race_bars(view, self.names, self._races[slap.aimed_at], slap)
            scene = replace(scene, middle=race)
        self.board.stats = stats_after(
            self.replay.events[: self.cursor.events_through(self.cursor.step)]
        )
        self.board.show(scene)
        told = ". ".join(filter(None, map(self._tell, events))) or "The deal"
        if events and isinstance(flip := events[0], Flip):
            seats, misses = (
                self._mistakes.get(self.cursor.step, ()),
                self._misses.get(flip.number, ()),
            )
            if seats or misses:
                told += f". {story.missed_line(seats, misses, self.names)}"
        time = minutes(self.cursor.time_at(self.cursor.step))
        ahead = "" if view.flip and view.flip.pattern else what_to_watch_for(view)
        told = " ".join([f"{told}.", *mood_news(events, self.names, still_in(view))])
        self.why.put(Content.assemble((time, "$quiet"), f"  {told}\n", (ahead, "$gold")))

    def _tell(self, event: Event) -> str:
        match event:
            case Flip():
                title = pattern_title(event.pattern or "")
                made = f", making {article_for(title)} {title}" if title else ""
                return f"{self.names.who(event.seat)} flipped the {event.card}{made}"
            case Slap():
                line = story.slap_line(event, self.names)
                return f"{line} ({event.why})" if event.why else line
            case End() if event.winners:
                return f"{self.names.who(event.winners[0])} won the game"
            case End():
                return "A draw"
            case Take(by="slap"):
                return ""  # Its slap has been told.
        return story.event_line(event, self.names)

    def action_review(self) -> None:
        review, header = review_slaps(self.replay), self.replay.header
        sections = slap_report(self.replay, review, header.coached)
        points = [
            (flips, {seat: float(n) for seat, n in counts.items()})
            for flips, counts in review.cards
        ]
        self.app.go(places.Review(header, "Cards held, by flip", points, sections))

"""A replay of a pile game, with each slap race as bars."""

from collections import defaultdict
from collections.abc import Sequence

from textual.content import Content

from ...analysis.reports import slap_report
from ...analysis.slap_review import review_slaps
from ...engine.ers.events import Flip, Slap, Take
from ...engine.ers.game import ErsGame
from ...engine.ers.patterns import PATTERNS
from ...engine.ers.view import ErsView
from ...engine.events import End, Event, Out
from ...replays.replay import Replay
from ...words import minutes
from ..screens.viewer import Viewer
from ..widgets.bars import bar
from ..widgets.card_art import chips
from ..widgets.names import fit
from . import story as ers_story
from .board import ErsBoard


class ErsViewer(Viewer):
    chapter = "trick"
    marks_key = (
        "! a slap that you won, • one that a bot won, ? your late or false slap, x a player out"
    )
    board: ErsBoard

    def __init__(self, replay: Replay, event: int = 0) -> None:
        super().__init__(replay, event)
        self.board = ErsBoard(self.cast, self.redraw)
        self._races: dict[int, list[Slap]] = defaultdict(list)
        for index, each in enumerate(replay.events):
            if isinstance(each, Out):
                self.marks[self.cursor.step_of(index)] = "x"
            elif isinstance(each, Slap):
                self._races[each.aimed_at].append(each)
                step, mine = self.cursor.step_of(index), each.seat in self.cast.people
                if each.outcome == "won":
                    self.marks[step] = "!" if mine else "•"
                elif mine:
                    self.marks[step] = "?"
                    self.mistakes.append(step)

    def draw(self) -> None:
        super().draw()
        game = self.cursor.game
        assert isinstance(game, ErsGame)
        view = game.open_view() if self.all_cards else game.view()
        events = self.cursor.events_at(self.cursor.step)
        if self.board.ring:
            self.board.show(view, lit=True)
            if events and isinstance(events[0], Slap):
                self.board.pile.show_centered(self._race(events[0], view))
        told = ". ".join(filter(None, map(self._tell, events))) or "The deal"
        self.why.put(
            Content.assemble(
                (minutes(self.cursor.time_at(self.cursor.step)), "$quiet"), f"  {told}."
            )
        )

    def _tell(self, event: Event) -> str:
        match event:
            case Flip():
                made = f", making a {PATTERNS[event.pattern].title}" if event.pattern else ""
                return f"{self.cast.who(event.seat)} flipped the {event.card}{made}"
            case Slap():
                return ers_story.slap_line(event, self.cast) + f" ({event.why})" * bool(event.why)
            case Take() if event.by != "slap":
                return ers_story.take_story(event, self.cast)
            case Out():
                return f"{self.cast.who(event.seat)} went out"
            case End():
                return (
                    f"{self.cast.who(event.winners[0])} won the game" if event.winners else "A draw"
                )
        return ""

    def _race(self, current: Slap, view: ErsView) -> Sequence[Content]:
        slaps = self._races[current.aimed_at]
        slowest = max(1, *(slap.reaction_ms for slap in slaps))
        pile = (
            view.race.pile if view.race and view.race.slaps[0].aimed_at == current.aimed_at else ()
        )
        pattern = PATTERNS[current.pattern] if current.pattern else None
        cards = pattern.cards(pile) if pattern and pile else pile[-3:]
        lines = [
            Content.styled(f"{pattern.title.capitalize() if pattern else 'No match'} ", "bold")
            + chips(cards, self.app.look)
        ]
        lines += [Content()] * (len(slaps) < 8)
        for slap in slaps:
            label = ("▶" if slap is current else " ") + fit(self.cast.names[slap.seat], 8)
            style = {"won": "$good", "late": "$gold", "false": "$bad"}[slap.outcome]
            figure = f"{slap.reaction_ms:>4} ms {slap.outcome:<5}"
            lines.append(
                bar(label, slap.reaction_ms / slowest, self.board.pile.width - 27, figure, style)
            )
        return lines

    def open_review(self) -> None:
        from ..screens.review import ReviewPage

        review, header = review_slaps(self.replay), self.replay.header
        sections = slap_report(self.replay, review, header.people or list(header.names))
        points = [
            (flips, {seat: float(n) for seat, n in counts.items()})
            for flips, counts in review.cards
        ]
        self.app.push_screen(ReviewPage(self.cast, "Cards held, by flip", points, sections))

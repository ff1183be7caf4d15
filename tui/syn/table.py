"""Screw Your Neighbor, live."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from ...ai.syn.odds import has_odds
from ...engine.events import Mark, Seat
from ...engine.syn.events import Deal
from ...engine.syn.view import SynView
from ...play.narration.moods import mood_news
from ...play.narration.syn.story import (
    ABOUT_TELLS,
    choices,
    gestures,
    latest_move,
    reminder,
    tell_lesson,
    tell_to_teach,
)
from ...play.table import intents
from ...play.table.connection import Keyboard
from ...play.table.home_game import HomeGame
from ...play.table.updates import Update
from ..dialogs.ask import Confirm
from ..shell import places
from ..shell.bindings import bind, button, chips, configured, textual_name
from ..shell.cast import Cast
from ..shell.play_area import FRAME_SECONDS, PlayArea
from ..widgets.card_art import stacked
from ..widgets.help import Clause
from ..widgets.key_bar import Chip
from ..widgets.panel import Panel
from . import guide
from .board import Curtain, SynBoard
from .coaching import Gestures, hint, record_in_words
from .late_presses import LatePresses
from .phases import Phase, Phases

LAST_LOOK_MS: Final = 3700
"""How long the final showdown stays before the result."""
LADDER_WARNING: Final = (
    "With a hint, this match will not pass on the ladder, even if you win. Take the hint?"
)
_GAME_KEYS: Final = ("swap", "keep", "hint", "show", "skip", "finish")


class SynTable(PlayArea[SynView]):
    BINDINGS: ClassVar = [
        button(configured("swap", "decide(True)", "Swap")),
        button(configured("keep", "decide(False)", "Keep")),
        button(configured("hint", "hint", "Hint")),
        button(bind("c", "chart", "Chart")),
        button(configured("skip", "go_on", "Go on")),
        configured("skip", "skip"),
        configured("show", "show"),
        button(configured("finish", "skip_to_result", "Skip to the result")),
    ]

    def __init__(self, keyboard: Keyboard[SynView]) -> None:
        super().__init__(keyboard)
        self._board = SynBoard(self.names)
        self._curtain = Curtain()
        self._news = Panel(id="news")
        self._phases = Phases(self)
        self._untold: list[tuple[str, str]] = []
        """Lines for the log, held back until their move has finished moving."""
        self._seen: Mapping[Seat, Gestures] = {}
        self._told = ""
        """What has just happened."""
        self._farewell: list[str] = []
        """The news that someone has left, which is told again with the deal that follows."""
        self._cast = Cast(self._board, self.app.clock, self._is_still, self.draw)
        self._lesson = ""
        self._is_teaching = False
        self._hinted = False
        self._late = LatePresses(self.app.clock, self._explain)
        self.timed_input = self._late
        self._explanation: tuple[Phase, str] | None = None
        """Why a key did nothing, and the phase that this is true of."""
        self._next_round_is_offered = False

    def compose(self) -> ComposeResult:
        yield from (self.heading, self._board, self._curtain, self._news, self.prompt, self.buttons)

    def on_unmount(self) -> None:
        self._cast.stop()

    def _is_still(self) -> bool:
        return self._phases.now not in (Phase.MOVING, Phase.PRIVATE_LOOK, Phase.PASSING)

    def _recall_gestures(self) -> None:
        """Look up what the player has seen these bots' gestures mean, in the rounds played out."""
        settings = self.app.settings
        session = self.app.game.session if self.app.game else None

        def work() -> Mapping[Seat, Gestures]:
            from ...replays.career.acquaintance import gestures_at  # The first frame must not wait.

            return gestures_at(session.header, settings) if session else {}

        def show(seen: Mapping[Seat, Gestures]) -> None:
            self._seen = seen
            self._board.gesture_records = {
                (seat, how): record_in_words(cards)
                for seat in seen
                for how, cards in seen[seat].items()
            }
            self.draw()

        if len(self.keyboard.seats) == 1 and self.names.faces and not self.table.guided:
            self.page.in_background(work, show)

    def hear(self, update: Update[SynView]) -> None:
        if any(isinstance(step.events[0], Deal) for step in update.steps):
            self._recall_gestures()
        for step in update.steps:
            if isinstance(step.events[0], Mark):
                continue
            self._tell_story()
            style = "" if step.view.history else "bold"
            self._untold = [(line, style) for line in latest_move(step.view, self.names)]
            self._told = " ".join([*self._farewell, *(line for line, _ in self._untold)])
            self._farewell = [self._told] if step.view.just_resigned else []
            moods = mood_news(step.events, self.names, step.view.order)
            if Content(told := " ".join([self._told, *moods])).cell_length <= self.app.size.width:
                self._told = told
            self._untold += [(line, "italic") for line in moods]
            self._untold += [(line, "italic") for line in gestures(step.view, self.names)]
            self._untold += [(self.names.quote(remark), "italic $gold") for remark in step.said]
            self._cast.hear(step.said if self.status.running or step.view.result else ())
            self._teach_tells(step.view)
            self._hinted = False
            self._explanation = None
            self._phases.hear(step)
            if self._next_round_is_offered:
                self._guard_the_new_card()
        if update.status.muted:
            self._cast.hush()

    def _teach_tells(self, view: SynView) -> None:
        """Explain the first tell that anyone sees here, until the cards are shown."""
        if self.app.choices.knows_tells:
            return
        self._lesson = tell_lesson(view, self.names)  # A gesture goes when its card does.
        if view.reveal and self._is_teaching:
            self.app.choices.knows_tells = True
        elif self._lesson and not self._is_teaching:
            self._is_teaching = True
            self._untold.append((ABOUT_TELLS, "$gold"))

    def _guard_the_new_card(self) -> None:
        """Refuse clicks for a moment, because new buttons have just replaced the showdown's."""
        self._next_round_is_offered = False
        buttons = [self.app.keys.first(setting) for setting in ("swap", "keep", "hint")]
        self._late.expect("A new round has just begun. Look at your card first.", clicks=buttons)

    def _tell_story(self) -> None:
        self.story += [Content.styled(*line) for line in self._untold]
        self._untold = []

    @property
    def keeps_table_waiting(self) -> bool:
        return self._phases.held_in is not None

    @property
    def _shows_hint(self) -> bool:
        practice = self.table.mode == "practice" and not self.table.guided and not self.table.online
        return bool(self._phases.update.moves) and (self._hinted or practice)

    def draw(self) -> None:
        if self._phases.start_holding():
            self.page.redraw()
            return
        phase = self._phases.now
        view = self._phases.view
        if phase not in (Phase.MOVING, Phase.PRIVATE_LOOK):
            self._tell_story()
        self._board.away = self.status.away
        self._board.show(view, self._phases.into_the_move)
        self._board.display = phase is not Phase.PASSING
        self._curtain.display = phase is Phase.PASSING
        if phase is Phase.PASSING:
            self._curtain.call_for(self._next_name, self.app.keys.first("show"), self._is_awake)
        self._next_round_is_offered = phase is Phase.SHOWDOWN
        title = (f"{self.table.title.upper()}  ", "bold $gold")
        aside = ("  ".join(self.table.tags) or reminder(view.rules), "$quiet")
        self.heading.put(Content.assemble(title, f"Round {max(1, view.round)}   ", aside))
        self._draw_words(phase, view)
        self._cast.update()
        self._plan_next_frame(phase)

    def _draw_words(self, phase: Phase, view: SynView) -> None:
        """Fill the line of news and the line for what to do. Longer words lie on the felt."""
        news, width = Content("" if self._untold else self._told), self.size.width or 80
        note, prompt = self._coaching(phase, view), self._prompt(phase, view)
        if self._explanation and self._explanation[0] is not phase:
            self._explanation = None
        if self._explanation:
            news = Content.styled(self._explanation[1], "bold $bad")
        buttons = self._buttons(phase, view)
        if prompt and buttons:
            news, prompt = news if self._explanation else prompt, Content()
        if too_long := [line for line in (news, prompt) if line.cell_length > width]:
            note = stacked(filter(None, (*too_long, note)))
        self._news.put("" if news in too_long else news)
        self.prompt.put("" if prompt in too_long else prompt)
        self.prompt.display, self.buttons.display = not buttons, bool(buttons)
        self.buttons.offer(buttons)
        tell = tell_to_teach(view) if note.plain == self._lesson else None
        about = tell.seat if tell else None
        if not note and phase in (Phase.OWN_TURN, Phase.OTHERS_TURN) and self._is_awake:
            note, about = self.mood_lesson.note(view.moods)
        self._board.note(note, about)

    def _plan_next_frame(self, phase: Phase) -> None:
        phases = self._phases
        if not self.status.running:
            self.frames.cancel()
        elif phase is Phase.MOVING:
            self.frames.after(FRAME_SECONDS, self.draw)
        elif phase is Phase.PUBLIC_LOOK:
            self.frames.after((phases.curtain_falls - self.time + 1) / 1000, self.draw)
        elif phases.view.result:
            rest = phases.move_ends + LAST_LOOK_MS * self.status.pace_factor - self.time
            self.frames.after(max(0, rest) / 1000, self.show_result)

    @property
    def _next_name(self) -> str:
        if not (seat := self._phases.next_person):
            return ""
        return f"Seat {seat}" if self.names.is_you(seat) else self.names.short[seat]

    def _coaching(self, phase: Phase, view: SynView) -> Content:
        """The hint, or a lesson."""
        if phase in (Phase.MOVING, Phase.PRIVATE_LOOK) or not self._is_awake:
            return Content()
        if self._shows_hint:
            return hint(view, self.names, self._seen)
        if phase is Phase.LESSON or (self.table.guided and not self.keyboard.watching):
            return Content.styled(guide.tip(view, self.names).text, "bold $gold")
        return Content.styled("" if self.words_for_onlooker else self._lesson, "$gold")

    def _prompt(self, phase: Phase, view: SynView) -> Content:
        if phase is Phase.PRIVATE_LOOK:
            return Content.styled(f"You now hold the {view.holding}.", "bold")
        if not self.status.running and not self.keeps_table_waiting:
            heading, *advice = self.why_stopped
            words = f"{heading}. {' '.join(advice)}"
            return Content.styled(words if self.status.lost else f"{words}.", "bold $gold")
        if view.turn in self.status.away and phase is not Phase.OWN_TURN:
            who = self.names.short[view.turn]
            words = f"{who} is away. Their card is kept for them within half a minute."
            return Content.styled(words, "$quiet")
        return Content() if phase is Phase.MOVING else self.words_for_onlooker

    def _buttons(self, phase: Phase, view: SynView) -> list[Chip]:
        if phase is Phase.MOVING and (view.reveal or self._phases.update.moves):
            return []  # The keys work meanwhile, but their labels would give the ending away.
        labels = {"go_on": phase.value.go_on}
        if phase is Phase.OWN_TURN:
            labels["decide(True)"], labels["decide(False)"] = choices(view, self.names)
        return chips(self, self.app.keys, buttons=True, labels=labels)

    def key_help(self) -> Sequence[Clause]:
        cap = self.app.cap
        hint = f"{cap('hint')} asks the coach, and marks the game as hinted."
        keys = f"{cap('swap')} swaps or cuts, {cap('keep')} keeps."
        if len(self.keyboard.seats) > 1:
            keys += f" {cap('show')} shows your card."
        return [("Keys", keys if self.table.online else f"{keys} {hint}")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        phase = self._phases.now
        my_turn = bool(self._phases.update.moves)
        alone = not self.table.online
        c_is_free = "c" not in self.app.keys.all
        allowed = {
            "decide": my_turn,
            "hint": my_turn and alone and not self._shows_hint,
            "chart": self._shows_hint and has_odds(self._phases.view) and c_is_free,
            "go_on": alone or phase is not Phase.SHOWDOWN,
            "show": True,
            "skip": alone,
            "skip_to_result": self.can_skip_to_result,
        }
        return self._is_awake and action in phase.value.actions and allowed[action]

    @property
    def _is_awake(self) -> bool:
        return self.status.running or self.keeps_table_waiting

    def on_key(self, event: events.Key) -> None:
        """Say why a game key did nothing. Only a key that no binding took gets this far."""
        for setting in _GAME_KEYS:
            if event.key in map(textual_name, self.app.keys.of(setting)):
                self._explain(self._why_not(setting))

    def _explain(self, why: str) -> None:
        self._explanation = self._phases.now, why
        self.draw()

    def _why_not(self, setting: str) -> str:
        phase, cap = self._phases.now, self.app.cap
        if not self._is_awake:
            return "That key works only while the game is running."
        if phase is Phase.PASSING:
            return f"When only {self._next_name} is looking, press {cap('show')} to show the card."
        if phase is Phase.PRIVATE_LOOK:
            return f"Press {cap('skip')} to hide your card."
        if self.keeps_table_waiting:
            return f"Press {cap('skip')} to go on."
        if setting == "finish":
            return "You can skip to the result once no person is left in the game."
        if setting in ("hint", "skip") and self.table.online:
            return "That key does not work at a table with friends."
        if self._phases.update.moves:
            return f"Press {cap('swap')} or {cap('keep')} to make your move."
        if self._phases.next_person:
            return f"Wait until the keyboard is passed to {self._next_name}."
        return "It is not your turn."

    def _send_as_player(self, intent: intents.Intent) -> None:
        seat = self._phases.view.seat
        assert seat
        self.keyboard.seats[seat].send(intent)

    def action_decide(self, swap: bool) -> None:
        self._send_as_player(intents.Swap() if swap else intents.Keep())

    def action_show(self) -> None:
        self._phases.hand_over()

    def action_go_on(self) -> None:
        phase = self._phases.now
        self._phases.go_on()
        match phase:
            case Phase.PRIVATE_LOOK:
                self._late.expect("Your card is hidden already.", keys=self.app.keys.of("skip"))
            case Phase.SHOWDOWN | Phase.HELD_SHOWDOWN:
                self.page.redraw()  # A held game must be running again before it can skip.
                self._next_round_is_offered = False
                self.keyboard.shared.send(intents.SkipWait())
            case Phase.OVER:
                self.show_result()

    def action_skip(self) -> None:
        """Skip the rest of an animation, or else of the wait that follows it."""
        until = None
        if self._phases.next_person:
            until = int(self._phases.curtain_falls) + 1
        elif self._phases.now is Phase.MOVING or self._phases.has_a_lesson:
            until = int(self._phases.move_ends) + 1
        self.keyboard.shared.send(intents.SkipWait(until))

    def action_chart(self) -> None:
        view = self._phases.view
        assert view.seat
        self.app.go(places.Strategy(view.rules, len(view.order), self.names.full[view.seat], view))

    def action_hint(self) -> None:
        def give() -> None:
            self._hinted = True
            self._send_as_player(intents.TakeHint())

        if not has_odds(self._phases.view):
            self._hinted = True  # It says only why there is none, so the game is not marked.
        elif self._hint_would_cost_a_rung:
            Confirm(LADDER_WARNING, "take the hint").ask(lambda _: give())
        else:
            give()

    @property
    def _hint_would_cost_a_rung(self) -> bool:
        if not isinstance(game := self.app.game, HomeGame):
            return False
        return bool(game.session.header.rung) and "hint" not in game.session.replay.marks

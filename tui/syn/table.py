"""Screw Your Neighbor, live."""

from collections.abc import Sequence
from math import inf
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.content import Content

from ...engine.events import Mark, Seat
from ...engine.syn.view import SynView
from ...narration.syn.scene import animation_ms
from ...narration.syn.story import REMINDER, choices, latest_move, shout
from ...table import intents
from ...table.connection import Keyboard
from ...table.updates import Update
from ..dialogs.solving import once_solved
from ..shell import places
from ..shell.bindings import bind, button, chips, configured
from ..shell.lessons import Lessons
from ..shell.play_area import FRAME_SECONDS, PlayArea
from ..widgets.big_text import banner
from ..widgets.help import Clause
from ..widgets.key_bar import Chip
from ..widgets.panel import Panel
from . import guide
from .board import SynBoard
from .coaching import hint

_NEW_CARD: Final = (("swap",), ("cut",))
KEY_REST_SECONDS: Final = 0.6
LAST_LOOK_MS: Final = 2200
"""How long the final showdown stays before the result."""

SHOUT_MS: Final = 1300
PUBLIC_LOOK_MS: Final = 1200
"""How long everyone sees a person's swap before the keyboard is passed on."""


class SynTable(PlayArea[SynView]):
    BINDINGS: ClassVar = [
        button(configured("swap", "decide(True)", "Swap")),
        button(configured("keep", "decide(False)", "Keep")),
        button(configured("hint", "hint", "Hint")),
        button(bind("c", "chart", "Chart")),
        button(configured("skip", "go_on", "Next round")),
        configured("skip", "skip"),
        button(configured("finish", "skip_to_result", "Skip to the result")),
    ]

    def __init__(self, keyboard: Keyboard[SynView]) -> None:
        super().__init__(keyboard)
        self._board = SynBoard(self.names)
        self._curtain = Panel(id="curtain")
        self._shout = Panel(id="shout")
        self._seen_showdown = 0
        """The round whose showdown was last waited on."""
        self._untold: list[tuple[str, str]] = []
        """Lines for the log, held back until their move has finished moving."""
        self._moved_at = -inf
        self._speed = 1.0
        """That of the pace when the move was made, so that a change of pace cannot rewind it."""
        self._looking: Seat | None = None
        self._hid_at = -inf
        self._hinted = False
        self._lessons = Lessons()

    def compose(self) -> ComposeResult:
        yield from (self.heading, self._board, self._curtain, self.story, self._shout)
        yield from (self.prompt, self.buttons)

    def hear(self, update: Update[SynView]) -> None:
        for step in update.steps:
            if isinstance(step.events[0], Mark):
                continue
            self._tell_story()
            style = "" if step.view.history else "bold"
            self._untold = [(line, style) for line in latest_move(step.view, self.names)]
            self._hinted = False
            # Someone who shares the keyboard gets a private look at a card that has just arrived.
            self.keeps_table_waiting = (
                self._looking is not None and step.view.history[-1:] in _NEW_CARD
            )
            if not self.keeps_table_waiting:
                self._looking = None
            if update.status.running:
                self._moved_at = step.events[0].t
                # Never slower than normal, so that a showdown stays under three seconds.
                self._speed = min(update.status.pace_factor, 1)
        if update.remark:
            self._untold.append((self.quote(update.remark), "italic $gold"))

    def _tell_story(self) -> None:
        for line in self._untold:
            self.story.add(*line)
        self._untold = []

    @property
    def _update(self) -> Update[SynView]:
        """That of the seat whose secrets may be on the screen, or else the one that all may see."""
        seats, shared = self.keyboard
        playing = [seat for seat in seats if seat in shared.latest.view.order]
        viewer = playing[0] if len(playing) == 1 else self._looking
        return (seats[viewer] if viewer else shared).latest

    @property
    def _view(self) -> SynView:
        return self._update.view

    @property
    def _animation_ends(self) -> float:
        if self.app.look.reduced_motion:
            return self._moved_at
        return self._moved_at + animation_ms(self._view) * self._speed

    @property
    def _moving(self) -> bool:
        return not self.keeps_table_waiting and self.time < self._animation_ends

    @property
    def _passing_to(self) -> Seat | None:
        """The person whose turn it is, if someone else still has the keyboard."""
        return (
            self._next_person
            if not self.keeps_table_waiting and self.time >= self._curtain_falls
            else None
        )

    @property
    def _next_person(self) -> Seat | None:
        turn = self._view.turn
        return turn if turn in self.keyboard.seats and turn != self._view.seat else None

    @property
    def _curtain_falls(self) -> float:
        view = self._view
        swapped = view.history[-1:] == ("swap",)
        by_a_person = swapped and view.order[len(view.history) - 1] in self.keyboard.seats
        return self._animation_ends + (PUBLIC_LOOK_MS * self._speed if by_a_person else 0)

    @property
    def _has_a_new_idea(self) -> bool:
        dealt = self.table.guided and self._view.round > 0
        return dealt and self._lessons.waits_for(guide.tip(self._view, self.names))

    @property
    def _waits_at_showdown(self) -> bool:
        view, table = self._view, self.table
        wanted = self.app.look.showdown_waits and not table.online and not table.guided
        is_new = view.reveal is not None and view.round != self._seen_showdown and not view.result
        return wanted and is_new and self.time >= self._shout_ends and not self.keyboard.watching

    @property
    def _is_private(self) -> bool:
        """The table is waiting while one of several people looks at a new card."""
        return self.keeps_table_waiting and self._looking is not None

    @property
    def _shout_ends(self) -> float:
        is_loud = shout(self._view) and self.status.running and not self.table.guided
        return self._animation_ends + (SHOUT_MS * self._speed if is_loud else 0)

    def _draw_shout(self, view: SynView) -> None:
        """For a moment, it takes the place of the log."""
        is_time = self._animation_ends <= self.time < self._shout_ends
        shouting = is_time and not self._passing_to
        if shouting:
            rows = banner(shout(view), 1, self.size.width, self.app.look.ascii)
            style = "bold $bad" if view.reveal else "bold $gold"
            big = Content.styled("\n".join(rows), style)
            self._shout.put(big + "\n" + latest_move(view, self.names)[0])
        self._shout.display, self.story.display = shouting, not shouting

    @property
    def _shows_hint(self) -> bool:
        practice = self.table.mode == "practice" and not self.table.guided and not self.table.online
        return bool(self._update.moves) and (self._hinted or practice)

    def draw(self) -> None:
        view, moving = self._view, self._moving
        if (
            (self._has_a_new_idea or self._waits_at_showdown)
            and not moving
            and not self.keeps_table_waiting
        ):
            self.keeps_table_waiting = True
            self.redraw_page()
            return
        if not moving and not self._is_private:
            self._tell_story()
        self._board.away = self.status.away
        self._board.show(view, (self.time - self._moved_at) / self._speed if moving else inf)
        if seat := self._passing_to:
            lead = Content.styled(f"Pass the keyboard to {self.names.short[seat]}.", "bold $gold")
            self._curtain.put(lead + "\n\nEveryone else: look away.")
        self._board.display, self._curtain.display = seat is None, seat is not None
        title = (f"{self.table.title.upper()}  ", "bold $gold")
        aside = "  ".join(self.table.tags) or REMINDER
        self.heading.put(
            Content.assemble(title, f"Round {max(1, view.round)}   ", (aside, "$quiet"))
        )
        self.prompt.put(self._prompt(view, moving))
        self.buttons.offer(self._buttons(view, moving))
        self._draw_shout(view)
        if not self.status.running:
            self.frames.cancel()
        elif moving:
            self.frames.after(FRAME_SECONDS, self.draw)
        elif self._shout.display and not self._next_person:
            self.frames.after((self._shout_ends - self.time + 1) / 1000, self.draw)
        elif self._next_person and not self._passing_to:
            self.frames.after((self._curtain_falls - self.time + 1) / 1000, self.draw)
        elif view.result:
            rest = self._animation_ends + LAST_LOOK_MS * self.status.pace_factor - self.time
            self.frames.after(max(0, rest) / 1000, self.show_result)

    def _prompt(self, view: SynView, moving: bool) -> Content:
        my_turn = bool(self._update.moves) and not moving
        if self._is_private:
            return Content.styled(f"You now hold the {view.holding}.", "bold")
        if not self.status.running and not self.keeps_table_waiting:
            heading, *advice = self.why_stopped
            words = f"{heading}. {' '.join(advice)}"
            return Content.styled(words if self.status.lost else f"{words}.", "bold $gold")
        if my_turn and self._shows_hint:
            return hint(view, self.names)
        if (self.table.guided and not self.keyboard.watching) or self._has_a_new_idea:
            return Content.styled("" if moving else guide.tip(view, self.names).text, "bold $gold")
        if my_turn:
            return Content.styled(f"You hold the {view.holding}. Your move.", "bold")
        if view.turn in self.status.away:
            who = self.names.short[view.turn]
            return Content.styled(
                f"{who} is away. Their card is kept for them in half a minute.", "$quiet"
            )
        return Content() if moving else self.words_for_onlooker

    def _buttons(self, view: SynView, moving: bool) -> list[Chip]:
        if moving and (view.reveal or self._update.moves):
            return []  # The keys work meanwhile, but their labels would give the ending away.
        labels = {"go_on": "Result"} if view.result else {}
        if self.keeps_table_waiting:
            labels["go_on"] = "Hide my card" if self._is_private else "Go on"
        elif seat := self._passing_to:
            labels["go_on"] = f"I am {self.names.short[seat]}: show my card"
        elif self._update.moves:
            swap, keep = choices(view, self.names)
            labels |= {"decide(True)": swap, "decide(False)": keep}
        return chips(self, self.app.keys, buttons=True, labels=labels)

    def key_help(self) -> Sequence[Clause]:
        cap = self.app.cap
        hint = f"{cap('hint')} asks the coach, and marks the game as hinted."
        keys = f"{cap('swap')} swaps or cuts, {cap('keep')} keeps."
        return [("Keys", keys if self.table.online else f"{keys} {hint}")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.keeps_table_waiting:
            return action == "go_on"
        my_turn = bool(self._update.moves)
        alone = not self.table.online
        may_go_on = self._view.result or self._passing_to or (self._view.reveal and alone)
        works = {
            "decide": my_turn,
            "hint": my_turn and alone and not self._shows_hint,
            "chart": self._shows_hint and "c" not in self.app.keys.all,
            "go_on": not self._moving and bool(may_go_on),
            "skip": alone and (self._moving or not my_turn),
            "skip_to_result": self.can_skip_to_result,
        }
        return self.status.running and works.get(action, True)

    def _send_as_player(self, intent: intents.Intent) -> None:
        assert self._view.seat
        self.keyboard.seats[self._view.seat].send(intent)

    def action_decide(self, swap: bool) -> None:
        self._send_as_player(intents.Swap() if swap else intents.Keep())

    def _still_hiding(self) -> bool:
        """Whether the key that hid a card has not yet rested. It must not show the next one."""
        now = self.app.clock.now()
        if now - self._hid_at < KEY_REST_SECONDS:
            self._hid_at = now
        return self._hid_at == now

    def action_go_on(self) -> None:
        if self._still_hiding():
            return
        if self.keeps_table_waiting and self.table.guided:
            self._lessons.learn(guide.tip(self._view, self.names))
            self.keeps_table_waiting = False
        elif self.keeps_table_waiting and not self._is_private:
            self._seen_showdown, self.keeps_table_waiting = self._view.round, False
            self.redraw_page()
            self.keyboard.shared.send(intents.SkipWait())
        elif self.keeps_table_waiting:
            self._hid_at = self.app.clock.now()
            self._looking, self.keeps_table_waiting = None, False
        elif self._passing_to:
            self._looking = self._passing_to
        elif self.status.over:
            self.show_result()
        else:
            self.keyboard.shared.send(intents.SkipWait())

    def action_skip(self) -> None:
        """Skip the rest of an animation, or else of the wait that follows it."""
        if self._still_hiding():
            return
        until = None
        if self._has_a_new_idea:
            until = int(self._animation_ends) + 1
        elif self._next_person:
            until = int(self._curtain_falls) + 1
        elif self._moving:
            until = int(self._animation_ends) + 1
        self.keyboard.shared.send(intents.SkipWait(until))

    def action_chart(self) -> None:
        view = self._view
        assert view.seat
        self.app.go(places.Strategy(view.rules, len(view.order), self.names.full[view.seat], view))

    def action_hint(self) -> None:
        def give() -> None:
            self._hinted = True
            self._send_as_player(intents.TakeHint())

        once_solved(self.app, self.table.rules, len(self._view.order), give)

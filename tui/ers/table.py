"""A pile game, live."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import inf
from typing import ClassVar, Final

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...common.text.cells import clip
from ...common.text.words import listed, minutes, ordinal
from ...engine.ers.events import BLIND_MS, LIFT_MS, Flip, Pause, Slap, Take
from ...engine.ers.view import ErsView
from ...engine.events import Event, Out, Seat
from ...play.narration.ers import story
from ...play.narration.ers.anticipation import what_to_watch_for
from ...play.narration.ers.scene import Countdown, Paused, Scene, stage, still_in
from ...play.narration.ers.seat_stats import SeatStats, stats_after
from ...play.narration.ers.verdict import HeldVerdict, in_one_line, verdict_in
from ...play.narration.moods import mood_news
from ...play.table import intents
from ...play.table.clock import Alarm
from ...play.table.connection import Keyboard
from ...play.table.updates import Update
from ...settings.keys import key_name
from ..shell.bindings import button, chips, configured
from ..shell.cast import Cast
from ..shell.play_area import FRAME_SECONDS, PlayArea, SeenTips, Tip
from ..widgets.help import Clause
from ..widgets.key_bar import Chip, key_cap
from ..widgets.layout import has_room_for_races
from ..widgets.panel import Panel
from . import guide
from .board import ErsBoard
from .race_record import RaceRecord
from .slap_input import PlayerKeys, SlapInput

_LOG_STYLES: Final = {Slap: "$quiet", Take: "bold", Out: "$bad"}
_TONE_STYLES: Final = {"good": "bold $good", "bad": "bold $bad", "": "bold"}
STILL_SECONDS: Final = 1
"""How long the clock stays still after a card lands, since a redraw could delay a slap's key."""
_LEAD: Final = "Slap on: "
_LEAST_WIDTH: Final = 78
_LEAST_STATUS: Final = 20
_MOST_WITH_COMMAS: Final = 7


class ErsTable(PlayArea[ErsView]):
    BINDINGS: ClassVar = [
        button(configured("skip", "go_on", "Go on")),
        configured("skip", "skip"),
        button(configured("finish", "skip_to_result", "Skip to the result")),
    ]

    def __init__(self, keyboard: Keyboard[ErsView]) -> None:
        super().__init__(keyboard)
        self._board = ErsBoard(self.names)
        self._outcome = Panel(id="outcome")
        self._record = RaceRecord(self.names, keyboard.shared.latest.view.rules)
        self._player_keys = self._assign_keys()
        self._input = SlapInput(keyboard, self._player_keys, self._board.pile, self.app.clock)
        self.timed_input = self._input
        self._unjudged: dict[Seat, intents.Slap] = {}
        """Slaps that are on their way to a host elsewhere."""
        self._hand_up_at = dict.fromkeys(keyboard.seats, 0.0)
        self._verdict = HeldVerdict()
        self._ticks = Alarm(self.app.clock)
        self._time_shown = 0
        self._still_until = 0.0
        if self.table.online:
            self._input.on_slap = self._acknowledge
        self._no_sweep_after_trick = self._view.tricks
        self._can_be_slapped = False
        self._cast = Cast(self._board, self.app.clock, lambda: not self._card_is_live, self.draw)
        self._just_out: list[str] = []
        self._seen_tips = SeenTips()
        self._taught_at_trick: int | None = None
        self._stats: dict[Seat, SeatStats] = {}
        self._pile_began = 0
        """The number of the latest pile's first card."""

    def _assign_keys(self) -> dict[Seat, PlayerKeys]:
        keys, board = self.app.keys, self._board
        if len(self.keyboard.seats) == 1:
            (seat,) = self.keyboard.seats
            board.seats[seat].key, board.pile.key = keys.first("flip"), keys.first("slap")
            return {seat: PlayerKeys(keys.of("flip"), keys.of("slap"))}
        player_keys = {}
        for seat, corner in zip(self.keyboard.seats, keys.shared, strict=False):
            flip, slap = key_name(corner.flip), key_name(corner.slap)
            player_keys[seat] = PlayerKeys([flip], [slap])
            board.seats[seat].key = flip
            board.key_hints[seat] = key_cap(flip), key_cap(slap)
        return player_keys

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self._board, self._record, classes="columns")
        yield from (self._outcome, self.prompt, self.buttons)

    def on_resize(self) -> None:
        self._record.display = has_room_for_races(self.app.size)
        self._record.draw()

    def on_unmount(self) -> None:
        self._ticks.cancel()
        self._cast.stop()

    @property
    def _card_is_live(self) -> bool:
        return bool(self._view.pile and self.status.running and not self._view.result)

    @property
    def _view(self) -> ErsView:
        return self.keyboard.shared.latest.view

    def hear(self, update: Update[ErsView]) -> None:
        self._input.hear(update)
        for step in update.steps:
            self._stats = stats_after(step.events, self._stats)
            if isinstance(move := step.events[0], Flip) and len(step.view.pile) == 1:
                self._pile_began = move.number
            for event in step.events:
                self._note(event)
            for line in mood_news(step.events, self.names, still_in(step.view)):
                self.story.append(Content.styled(f"{minutes(move.t)}  {line}", "italic"))
        if verdict := verdict_in(update, self.names):
            self._verdict.offer(verdict, self.heard_at)
        self.story += [
            Content.styled(self.names.quote(each), "italic $gold") for each in update.said
        ]
        self._cast.hear(update.said)
        if update.status.muted:
            self._cast.hush()
        if self.table.guided:
            is_new_card = update.status.running and update.status.undrawn is not None
            self._input.holding = is_new_card and self._seen_tips.waits_for(self._tip)

    @property
    def _tip(self) -> Tip:
        keys = self.app.cap("flip"), self.app.cap("slap")
        return guide.tip(self._view, self.names, self._can_be_slapped, *keys)

    def _note(self, event: Event) -> None:
        match event:
            case Flip():
                self._can_be_slapped = True
                self._still_until = self.heard_at + STILL_SECONDS
                self._just_out.clear()
                self._unjudged.clear()
            case Take():
                self._unjudged.clear()
            case Out():
                self._just_out.append(self.names.who(event.seat))
            case Pause():
                self._can_be_slapped = False
                self._unjudged.clear()
            case Slap():
                self._unjudged.pop(event.seat, None)
        if line := story.event_line(event, self.names):
            self.story.append(
                Content.styled(f"{minutes(event.t)}  {line}", _LOG_STYLES[type(event)])
            )

    def _acknowledge(self, seat: Seat, slap: intents.Slap) -> None:
        """Show at once that a slap was taken, because the verdict takes a round trip."""
        now = self.app.clock.now()
        hand_was_up = now >= self._hand_up_at[seat]
        self._hand_up_at[seat] = now + LIFT_MS / 1000
        if hand_was_up and self._will_be_judged(seat, slap):
            self._unjudged.setdefault(seat, slap)
            self.draw()

    def _will_be_judged(self, seat: Seat, slap: intents.Slap) -> bool:
        """Whether the host will answer this slap. It says nothing of one that it ignores."""
        view = self._view
        if not (view.pile and view.flip and view.flip.number == slap.on and self._can_be_slapped):
            return False
        if view.flip.seat == seat and slap.ms < BLIND_MS:
            return False
        earlier = view.race.slaps if view.race else ()
        if any(each.seat == seat and each.aimed_at == slap.on for each in earlier):
            return False
        may_slap = "slap" in self.keyboard.seats[seat].latest.moves
        return may_slap and self.status.running and seat not in self.status.away

    def draw(self) -> None:
        view, scene = self._view, self._scene()
        self._board.away = self.status.away
        if self._just_out:
            scene = replace(scene, situation=f"✗ OUT: {listed(self._just_out)} ✗")
        if not self._card_is_live:
            self._board.stats = self._stats
        self._teach_moods(view)
        self._board.show(scene)
        self._cast.update()
        if view.race and not view.pile:
            self._record.add(view.race)
        self._draw_heading()
        self._outcome.put(self._news(scene).truncate(self.app.size.width, ellipsis=True))
        self.prompt.put(self._prompt(view))
        self.prompt.display = self._is_coached or bool(self.words_for_onlooker)
        self.buttons.offer(self._buttons())
        if view.result:
            self.frames.set(max(self.app.clock.now(), self._verdict.until), self.show_result)
        elif scene.sweep:
            self.frames.after(FRAME_SECONDS, self.draw)

    def _teach_moods(self, view: ErsView) -> None:
        """Lay or lift the lesson only as a rest between piles begins, and so never with a card."""
        if self.status.running and not view.pile and self._taught_at_trick != view.tricks:
            self._taught_at_trick = view.tricks
            self._board.note(*self.mood_lesson.note({} if view.result else view.moods))

    def _draw_heading(self) -> None:
        view = self._view
        facts = list(self.table.tags)
        # A host that waits for a slow link falls behind, but a clock must not run backward.
        self._time_shown = max(self._time_shown, self.time)
        if left := story.time_left(view.rules, self._time_shown):
            facts.insert(0, left)
        self.heading.put(_heading(self.table.title, view, facts, self.app.size.width - 2))
        if left and self.status.running and not view.result:
            next_second = self.app.clock.now() + (1000 - self.time % 1000) / 1000
            self._ticks.set(max(next_second, self._still_until), self._draw_heading)
        else:
            self._ticks.cancel()

    def _scene(self) -> Scene:
        view, status = self._view, self.status
        if not status.running:
            title, *advice = self.why_stopped
            paused = Paused(title, tuple(advice))
            cover = Countdown(status.countdown) if status.countdown else paused
            return replace(stage(view, self.names), middle=cover)
        still = self.app.look.reduced_motion or self._no_sweep_after_trick == view.tricks
        since_take = self.time - view.take.t if view.take and not still else inf
        lit = self.table.mode == "practice" and self._can_be_slapped
        return stage(view, self.names, since_take, lit)

    def _news(self, scene: Scene) -> Content:
        """What just happened. A verdict that outlasts its pile says so."""
        if self.may_have_gone and self._only_waits_to_slap:
            return Content.styled("Still watching? Any key keeps the game going.", "$gold")
        if self._unjudged:
            times = (f"{self.names.who(seat)} {s.ms} ms" for seat, s in self._unjudged.items())
            return Content.styled(f"SLAP! {', '.join(times)}…", "bold")
        if verdict := self._verdict.at(self.app.clock.now()):
            words, tone, flip = verdict.words, verdict.tone, verdict.flip
        else:
            race = story.latest_race(self._view)
            words, tone = scene.outcome, scene.outcome_tone
            flip = race.slaps[0].aimed_at if race else self._pile_began
        style = _TONE_STYLES[tone]
        if words and flip < self._pile_began:
            words, style = ("Previous pile:", *words), "$quiet"
        return Content.styled(in_one_line(" ".join(words), self.names, self.app.size.width), style)

    @property
    def _only_waits_to_slap(self) -> bool:
        return not any(self._view.counts[seat] for seat in self.keyboard.seats)

    @property
    def _is_coached(self) -> bool:
        """Whether a line is kept for advice. It stays when empty, so that the felt never moves."""
        return self.table.guided or self.table.mode == "practice"

    def _prompt(self, view: ErsView) -> Content:
        if self.table.guided:
            return Content.styled("" if self._paused else self._tip.text, "bold $gold")
        if self.table.mode == "practice" and (ahead := what_to_watch_for(view)):
            is_on = self._can_be_slapped and view.flip and view.flip.pattern
            return Content.styled("" if is_on else ahead, "$gold")
        return self.words_for_onlooker

    def _buttons(self) -> list[Chip]:
        if len(self._player_keys) != 1 or self.keyboard.watching or self._input.holding:
            return chips(self, self.app.keys, buttons=True)
        if self._paused:
            return []
        # One person's two buttons never move or vanish, because the eye would catch that.
        (own,) = self._player_keys.values()
        buttons = [Chip((own.flip[0],), "Flip", "flip" in self.keyboard.shared.latest.moves)]
        if self._view.rules.slaps:
            buttons.append(Chip((own.slap[0],), "Slap", self.status.running))
        return buttons

    def key_help(self) -> Iterator[Clause]:
        for seat, own in self._player_keys.items():
            slap_keys = " or ".join(map(key_cap, own.slap))
            slaps = f", {slap_keys} slaps" if self._view.rules.slaps else ""
            yield "Keys", f"{self.names.who(seat)}: {key_cap(own.flip[0])} flips{slaps}."
        if len(self._player_keys) == 1:
            yield "Mouse", "Click your seat to flip, and the pile to slap."

    @property
    def _paused(self) -> bool:
        return not self.status.running and not self.status.countdown

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "go_on":
            return self._input.holding
        return not self._paused and (action != "skip_to_result" or self.can_skip_to_result)

    def action_go_on(self) -> None:
        self._seen_tips.learn(self._tip)
        self._input.holding = False

    def action_skip(self) -> None:
        self._no_sweep_after_trick = self._view.tricks
        self.keyboard.shared.send(intents.SkipCountdown())


def _heading(title: str, view: ErsView, facts: Sequence[str], width: int) -> Content:
    """The two lines above the felt: the title, which pile this is, and the patterns that are on."""
    number = view.tricks + 1 if view.pile else max(1, view.tricks)
    status = "  ".join([f"{ordinal(number)} pile", *facts])
    labels = story.pattern_labels(view.rules)
    room = max(width, _LEAST_WIDTH)
    *above, patterns = _pattern_lines(labels, room)
    shown = len(labels)
    while above and above[0].cell_length > room - _LEAST_STATUS:
        shown -= 1
        *above, patterns = _pattern_lines(
            [*labels[:shown], f"+{len(labels) - shown} in the help"], room
        )
    if above:  # The patterns take the title's room.
        status = clip(status, width - above[0].cell_length - 2)
        return Content.assemble(status, "  ", above[0], "\n", patterns)
    name = clip(title.upper(), max(12, width - len(status) - 2))
    return Content.assemble((f"{name}  ", "bold $gold"), status, "\n", patterns)


def _pattern_lines(labels: Sequence[str], width: int) -> list[Content]:
    """One line or, if that is too long, two, with as many patterns as fit on the second."""
    if not labels:
        return [Content.styled("No slapping in this game.", "$quiet")]
    join = (", " if len(labels) <= _MOST_WITH_COMMAS else " ").join
    lead = Content.styled(_LEAD, "$quiet")
    if len(_LEAD + join(labels)) <= width:
        return [lead + Content.styled(join(labels), "bold")]
    cut = next(n for n in count(1) if len(join(labels[n:])) <= width)
    first = lead + Content.styled(join(labels[:cut]), "bold")
    return [first, Content.styled(join(labels[cut:]), "bold")]

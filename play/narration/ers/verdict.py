"""What became of a slap or a pile, and how long that stays on show."""

import re
from typing import Final

from msgspec import Struct
from rich.cells import cell_len

from ....common.text.cells import clip
from ....engine.ers.events import Slap, Take
from ....engine.ers.view import ErsView
from ...table.updates import Step, Update
from ..names import Names
from . import story

READING_MS: Final = 3000
"""The least time that a verdict stays, however promptly the next card comes."""
_NAME_WIDTHS: Final = (18, 12, 8, 6)


class Verdict(Struct, frozen=True):
    words: story.Clauses
    tone: str
    is_yours: bool
    """Whether it judges a slap at this screen, in which case news of others does not replace it."""
    flip: int = 0
    """The number of the card that it is about."""

    def gives_way_to(self, newer: "Verdict") -> bool:
        return newer.is_yours or not self.is_yours


def verdict_in(update: Update[ErsView], names: Names) -> Verdict | None:
    """The verdict to show, from all of an update's steps, since a card may follow a slap."""
    chosen = None
    for step in update.steps:
        is_recent = update.status.t - step.events[0].t < READING_MS
        verdict = _verdict_of(step, names) if is_recent else None
        if verdict and (not chosen or chosen.gives_way_to(verdict)):
            chosen = verdict
    return chosen


def _verdict_of(step: Step[ErsView], names: Names) -> Verdict | None:
    move = step.events[0]
    race = step.view.race
    if isinstance(move, Take):
        assert step.view.flip
        last_card = step.view.flip.number
        return Verdict(*story.outcome_of_take(move, names), is_yours=False, flip=last_card)
    if not isinstance(move, Slap):
        return None
    if race and race.slaps[0].aimed_at == move.aimed_at:
        is_yours = any(slap.seat in names.people for slap in race.slaps)
        return Verdict(*story.outcome_of_race(race, step.view, names), is_yours, move.aimed_at)
    if move.seat in names.people:  # A later card has been slapped already.
        return Verdict((story.slap_line(move, names),), "bad", is_yours=True, flip=move.aimed_at)
    return None


def in_one_line(verdict: str, names: Names, width: int) -> str:
    """The fullest wording that fits: with shorter names, then one sentence, then no asides."""
    first_sentence = re.sub(r"( ms| blind)\. .*|\. Also .*", r"\1", verdict)
    for wording in (verdict, first_sentence, re.sub(r" \(.*?\)", "", first_sentence)):
        for cells in _NAME_WIDTHS:
            line = wording
            for name in sorted(names.short.values(), key=len, reverse=True):
                line = line.replace(name, clip(name, cells))
            if cell_len(line) <= width:
                return line
    return clip(line, width)


class HeldVerdict:
    """The verdict that a screen is showing. Times are in seconds, by that screen's clock."""

    def __init__(self) -> None:
        self.until = 0.0
        self._verdict: Verdict | None = None

    def offer(self, verdict: Verdict, now: float) -> None:
        held = self.at(now)
        if not held or held.gives_way_to(verdict):
            self._verdict = verdict
            self.until = now + READING_MS / 1000

    def at(self, now: float) -> Verdict | None:
        return self._verdict if now < self.until else None

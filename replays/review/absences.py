"""When each person was away from a pile game. That time is no evidence about them."""

from collections.abc import Container, Iterator
from typing import Final, NamedTuple

from ...engine.ers.events import Flip, Pause, Slap
from ...engine.ers.game import ErsGame
from ...engine.ers.match import ErsMatch, gap_under
from ...engine.ers.rules import ErsRules
from ...engine.ers.silence import STANDSTILL_MS, Silence
from ...engine.ers.stalling import TimeBank
from ...engine.events import Event, Out, Seat
from ..replay import Replay, once_per_replay

_SIGNS_OF_LIFE: Final = (Flip, Slap, Out)


class Absence(NamedTuple):
    """From a person's last sign of life to their next, or to the end of their game."""

    start: int
    end: int

    def covers(self, flip: Flip, slap: Slap | None) -> bool:
        """Whether a card came while they were away. One that they slapped promptly did not."""
        is_prompt = slap is not None and slap.reaction_ms < STANDSTILL_MS
        return self.start <= flip.t <= self.end and not is_prompt


@once_per_replay
def absences_in(replay: Replay[ErsRules]) -> dict[Seat, list[Absence]]:
    """Each person's absences. They follow from the moves, so a replay of any age shows them."""
    if replay.header.mode == "typed":
        return {}  # Its times are made up.
    unattended = _flipped_themselves(replay)
    return {seat: list(_absences(replay, seat, unattended)) for seat in replay.header.people}


def _flipped_themselves(replay: Replay[ErsRules]) -> Container[Event]:
    header = replay.header
    if not (header.rules.time_limit and header.people):
        return ()
    game = replay.game_at_end()
    assert isinstance(game, ErsGame)
    bank, bots = TimeBank(game.seats), set(game.seats) - set(header.people)
    gap = gap_under(header.rules, header.gap_ms or 0)
    bank.catch_up(game, bots, gap, ErsMatch.gaps_at_each_pace(gap), ErsMatch.COLLECT_EXTRA_MS)
    return bank.timed_out


def _absences(
    replay: Replay[ErsRules], seat: Seat, unattended: Container[Event]
) -> Iterator[Absence]:
    is_alone = len(replay.header.people) == 1
    silence, has_gone = Silence(0), False
    for event in replay.events:
        is_own_pause = is_alone and type(event) is Pause
        has_gone = has_gone or event.t >= (silence.pause_at if is_own_pause else silence.gone_at)
        is_own = isinstance(event, _SIGNS_OF_LIFE) and event.seat == seat
        flipped_itself = is_own and event in unattended
        # Only someone who is there can go on after a pause, but among friends it may be another.
        if (is_own and not flipped_itself) or is_own_pause:
            if has_gone:
                yield Absence(silence.since, event.t)
            if isinstance(event, Out):
                return
            silence, has_gone = Silence(event.t), False
        silence.see(event, flipped_itself)
    if has_gone:
        yield Absence(silence.since, replay.duration_ms)

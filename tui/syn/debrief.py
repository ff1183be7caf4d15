"""What the result screen says about a game of Screw Your Neighbor."""

from typing import Final

from ...ai.syn import advice
from ...ai.syn.coach import review_game
from ...ai.syn.solving import solve_up_to
from ...engine.events import Seat
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...play.daily import share_line
from ...replays.index import Progress
from ...replays.replay import Replay
from ...settings.settings import Settings
from ..screens.result import Debrief, Findings
from .story import lives_left


def _score(view: SynView, seat: Seat) -> str:
    return lives_left(view.lives[seat], view.rules)


def _study(replay: Replay[SynRules], settings: Settings, progress: Progress) -> Findings:
    header = replay.header
    solve_up_to(header.rules, len(header.seats), progress)
    review = review_game(header.rules, len(header.seats), replay.events)
    return Findings(
        verdicts={seat: advice.verdict(review.accounts[seat]) for seat in header.people},
        mistakes=[d.event for d in review.decisions if d.cost and d.seat in header.people],
        share=share_line(replay) if header.mode == "daily" else "",
    )


DEBRIEF: Final = Debrief(_score, _study)

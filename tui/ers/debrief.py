"""What the result screen says about a pile game."""

from typing import Final

from ...analysis.records import personal_bests
from ...analysis.slap_review import review_slaps, slap_verdict
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import ErsView
from ...engine.events import Seat
from ...replays.index import Progress
from ...replays.replay import Replay
from ...settings.settings import Settings
from ...words import count_of
from ..screens.result import Debrief, Findings


def _score(view: ErsView, seat: Seat) -> str:
    # Cards left on the table are the winner's, laid there as the others' last chance.
    won = view.result is not None and seat in view.result.winners
    cards = view.counts[seat] + (len(view.pile) if won else 0)
    return count_of(cards, "card") if cards else "no cards"


def _study(replay: Replay[ErsRules], settings: Settings, progress: Progress) -> Findings:
    if not replay.header.rules.slaps:
        return Findings()
    review, people = review_slaps(replay), replay.header.people
    return Findings(
        verdicts={seat: slap_verdict(review.stats[seat]) for seat in people},
        mistakes=[event for seat in people for event in review.errors[seat]],
        news=personal_bests(replay, settings.replay_dir, progress),
    )


DEBRIEF: Final = Debrief(_score, _study)

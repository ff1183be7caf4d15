"""What the result screen says about a pile game."""

from collections.abc import Iterator
from typing import Final

from ...analysis.rating_reports import rating_news
from ...analysis.ratings import ratings_of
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
        news=[
            *_rating_changes(replay, settings, progress),
            *personal_bests(replay, settings.replay_dir, progress),
        ],
    )


def _rating_changes(
    replay: Replay[ErsRules], settings: Settings, progress: Progress
) -> Iterator[str]:
    header = replay.header
    for name in (header.names[seat] for seat in header.people):
        rating = ratings_of(name, settings, progress).get(header.game)
        if rating and replay.path and (news := rating_news(rating, replay.path.name)):
            yield f"{name}: {news}" if len(header.people) > 1 else news


DEBRIEF: Final = Debrief(_score, _study)

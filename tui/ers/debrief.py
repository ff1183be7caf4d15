"""What the result screen says about a pile game."""

from collections.abc import Iterator, Sequence

from ...career.rating_reports import rating_news
from ...career.ratings import ratings_of
from ...career.records import personal_bests
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...engine.progress import Progress
from ...replays.replay import Replay
from ...review.slap_advice import slap_verdict
from ...review.slap_review import review_slaps
from ...settings.settings import Settings
from ..shell.games import Findings
from ..widgets.plots import SeatCurves


def debrief(
    replay: Replay[ErsRules], people: Sequence[Seat], settings: Settings, progress: Progress
) -> Findings:
    review = review_slaps(replay)
    plot = SeatCurves("Cards held, by flip", review.cards)
    if not replay.header.rules.slaps or not people:
        return Findings(plot=plot)
    return Findings(
        plot=plot,
        verdicts={seat: slap_verdict(review, seat) for seat in people},
        mistakes=[loss.event for seat in people for loss in review.losses[seat] if loss.is_mistake],
        news=[
            *_rating_changes(replay, people, settings, progress),
            *personal_bests(replay, people, settings, progress),
        ],
    )


def _rating_changes(
    replay: Replay[ErsRules], people: Sequence[Seat], settings: Settings, progress: Progress
) -> Iterator[str]:
    header = replay.header
    for name in (header.names[seat] for seat in people):
        rating = ratings_of(settings.person(name), settings, progress).get(header.game)
        if rating and replay.path and (news := rating_news(rating, replay.path.name)):
            yield f"{name}: {news}" if len(people) > 1 else news

"""What the result screen says about a pile game."""

from collections.abc import Iterator, Sequence

from ...common.text.words import count_of, minutes
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...play.narration.names import Names
from ...replays.career.rating_reports import rating_news
from ...replays.career.ratings import ratings_of
from ...replays.career.records import personal_bests
from ...replays.replay import Replay
from ...replays.review.slap_advice import slap_verdict
from ...replays.review.slap_review import SlapReview, review_slaps
from ...settings.settings import Settings
from ..shell.games import Findings
from ..widgets.plots import SeatCurves


def debrief(replay: Replay[ErsRules], names: Names, settings: Settings) -> Findings:
    review = review_slaps(replay)
    people = names.people
    decider = _decider(review, names)
    plot = SeatCurves("Cards held, by flip", review.cards)
    if not replay.header.rules.slaps or not people:
        return Findings(decider, plot=plot)
    return Findings(
        decider,
        plot=plot,
        verdicts={seat: slap_verdict(review, seat) for seat in people},
        figures={seat: _figures(review, seat) for seat in people},
        mistakes=[loss.event for seat in people for loss in review.losses[seat] if loss.is_mistake],
        news=[
            *_rating_changes(replay, people, settings),
            *personal_bests(replay, people, settings),
        ],
    )


def _figures(review: SlapReview, seat: Seat) -> str:
    stats = review.stats[seat]
    lost = sum(loss.is_lost_race for loss in review.losses[seat])
    best = f" Best slap: {min(stats.times)} ms." if stats.times else ""
    return (
        f"Races lost: {lost}. Missed: {sum(stats.missed.values())}. False slaps: {stats.false}."
        f" Cards won: {stats.cards_won}. Burned: {stats.cards_lost}.{best}"
    )


def _decider(review: SlapReview, names: Names) -> str:
    """The winner's best run, and the pile that made it."""
    runs = [point for point in review.turning_points if point.after > point.before]
    if not runs:
        return ""
    run = max(runs, key=lambda point: point.after - point.before)
    won = "slapped" if run.biggest.by == "slap" else "took"
    pile = f"{names.who(run.seat)} {won} a pile of {run.biggest.count} at {minutes(run.biggest.t)}"
    return f"{pile}, in a run from {count_of(run.before, 'card')} to {run.after}."


def _rating_changes(
    replay: Replay[ErsRules], people: Sequence[Seat], settings: Settings
) -> Iterator[str]:
    header = replay.header
    for person in (settings.owner(header.occupants, seat) for seat in people):
        name = person.name
        rating = ratings_of(person, settings).get(header.game)
        if rating and replay.path and (news := rating_news(rating, replay.path.name)):
            yield f"{name}: {news}" if len(people) > 1 else news

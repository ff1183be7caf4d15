"""What the result screen says about a game of Screw Your Neighbor."""

from collections.abc import Iterator, Sequence
from datetime import date

from ...ai.syn import advice
from ...ai.syn.solving import solve_up_to
from ...career.daily_record import daily_games, daily_news
from ...career.library import library_of
from ...career.rank import graded_games, rank_from
from ...career.rating_reports import rank_line
from ...engine.events import Seat
from ...engine.progress import Progress
from ...engine.syn.rules import SynRules
from ...modes.daily import share_line
from ...replays.header import Header
from ...replays.replay import Replay
from ...review.takeovers import review_swaps
from ...settings.settings import Settings
from ..shell.games import Findings
from ..widgets.plots import SeatCurves
from .coaching import chances_to_plot


def debrief(
    replay: Replay[SynRules], people: Sequence[Seat], settings: Settings, progress: Progress
) -> Findings:
    header = replay.header
    solve_up_to(header.rules, len(header.seats), progress)
    review = review_swaps(replay)
    # Whoever went out before the coach could grade anything is covered by the caveat.
    coached = [seat for seat in people if review.accounts[seat].decisions or not review.ungraded]
    return Findings(
        plot=SeatCurves("Chance of winning, by round", chances_to_plot(replay)),
        verdicts={seat: advice.verdict(review.accounts[seat]) for seat in coached},
        mistakes=[d.event for d in review.decisions if d.cost and d.seat in people],
        news=list(_standing(header, people, settings, progress)),
        share=share_line(replay) if header.mode == "daily" else "",
        caveat=advice.why_ungraded(header.rules) if review.ungraded else "",
    )


def _standing(
    header: Header, people: Sequence[Seat], settings: Settings, progress: Progress
) -> Iterator[str]:
    """With several people, their verdicts already fill the box."""
    if len(people) != 1 or header.mode in ("practice", "takeover"):
        return
    person = settings.person(header.names[people[0]])
    library = library_of(settings)
    if rank := rank_from(graded_games(person, library, progress)):
        yield rank_line(rank)
    if header.mode == "daily":
        yield daily_news(daily_games(person, library, progress), date.today())

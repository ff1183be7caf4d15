"""What the result screen says about a game of Screw Your Neighbor."""

from datetime import date

from ...ai.syn import advice
from ...ai.syn.coach import Review
from ...ai.syn.solving import solve_up_to
from ...engine.events import Seat
from ...engine.syn.rules import SynRules
from ...play.modes.daily import share_line
from ...play.narration.names import Names
from ...play.narration.syn.story import how_it_ended
from ...replays.career.daily_record import daily_games, daily_news
from ...replays.career.library import library_of
from ...replays.career.rank import graded_games, rank_from
from ...replays.career.rating_reports import rank_line
from ...replays.header import OFF_THE_RECORD
from ...replays.replay import Replay
from ...replays.review.takeovers import review_swaps
from ...settings.settings import Settings
from ..shell.games import Findings
from ..widgets.plots import SeatCurves
from .coaching import chances_to_plot


def debrief(replay: Replay[SynRules], names: Names, settings: Settings) -> Findings:
    header = replay.header
    people = names.people
    solve_up_to(header.rules, len(header.seats))
    review = review_swaps(replay)
    # Whoever went out before the coach could grade anything is covered by the caveat.
    coached = [seat for seat in people if review.accounts[seat].decisions or not review.ungraded]
    figures = {seat: advice.verdict(review.accounts[seat]) for seat in coached}
    # With several people, their verdicts already fill the box.
    is_ranked = len(people) == 1 and header.mode not in OFF_THE_RECORD
    person = settings.owner(header.occupants, people[0]) if is_ranked else None
    library = library_of(settings)
    news = []
    if person and (rank := rank_from(graded_games(person, library))):
        figures = {seat: f"{words}\n{rank_line(rank)}" for seat, words in figures.items()}
        news.append(rank.in_words())
    if person and header.mode == "daily":
        news.append(daily_news(daily_games(person, library), date.today()))
    return Findings(
        decider=how_it_ended(replay, names),
        plot=SeatCurves("Chance of winning, by round", chances_to_plot(replay)),
        verdicts={seat: _plain_verdict(replay, review, seat) for seat in coached},
        figures=figures,
        mistakes=[d.event for d in review.decisions if d.cost and d.seat in people],
        news=news,
        share=share_line(replay) if header.mode == "daily" else "",
        caveat=advice.why_ungraded(header.rules) if review.ungraded else "",
    )


def _plain_verdict(replay: Replay[SynRules], review: Review, seat: Seat) -> str:
    own = [decision for decision in review.decisions if decision.seat == seat]
    won = bool(replay.result and seat in replay.result.winners)
    return advice.plain_verdict(review.accounts[seat], own, won)

"""What the result screen says about a game of Screw Your Neighbor."""

from datetime import date

from ...ai.syn import advice
from ...ai.syn.coach import Graded
from ...engine.events import Out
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
    review = review_swaps(replay)
    # Whoever went out before the coach could grade anything is covered by the caveat.
    coached = [seat for seat in people if review.accounts[seat].decisions or not review.ungraded]
    figures = {seat: advice.verdict(review.accounts[seat]) for seat in coached}
    # With several people, their verdicts already fill the box.
    is_ranked = len(people) == 1 and header.mode not in OFF_THE_RECORD
    person = settings.owner(header.occupants, people[0]) if is_ranked else None
    library = library_of(settings)
    news, standing = [], ""
    if person and (rank := rank_from(graded_games(person, library))):
        figures = {seat: f"{words}\n{rank_line(rank)}" for seat, words in figures.items()}
        standing = f"{rank.in_words()}."
    if person and header.mode == "daily":
        news.append(daily_news(daily_games(person, library), date.today()))
    winners = replay.result.winners if replay.result else ()
    verdicts, decider = {}, how_it_ended(replay, names)
    for seat in coached:
        slip = advice.worst_slip([each for each in review.decisions if each.seat == seat])
        went_out = bool(slip and _went_out_after(slip, replay))
        verdicts[seat] = advice.plain_verdict(
            review.accounts[seat], slip, seat in winners, went_out
        )
        if went_out and len(people) == 1:
            decider = ""  # The verdict has said it.
    return Findings(
        decider=decider,
        plot=SeatCurves("Chance of winning, by round", chances_to_plot(replay)),
        verdicts=verdicts,
        figures=figures,
        standing=standing,
        mistakes=[d.event for d in review.decisions if d.cost and d.seat in people],
        news=news,
        share=share_line(replay) if header.mode == "daily" else "",
        caveat=advice.why_ungraded(header.rules) if review.ungraded else "",
    )


def _went_out_after(decision: Graded, replay: Replay[SynRules]) -> bool:
    """Whether the seat went out in the round of this decision."""
    return any(
        replay.game_after(index + 1).view().round == decision.view.round
        for index, event in enumerate(replay.events)
        if isinstance(event, Out) and event.seat == decision.seat
    )

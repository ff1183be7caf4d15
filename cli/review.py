"""`screwball review`"""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from ..ai.syn import advice
from ..ai.syn.coach import Decided, Review, winning_chances
from ..common.errors import InvalidInput
from ..common.text.sections import Section
from ..common.text.words import chance_in_words
from ..engine.events import Seat
from ..engine.syn.rules import SynRules
from ..replays.reader import read_replay
from ..replays.replay import Replay
from ..replays.review import reports
from ..replays.review.slap_advice import main_advice
from ..replays.review.slap_findings import findings_for
from ..replays.review.slap_review import SlapReview, review_slaps
from ..replays.review.takeovers import review_swaps
from ..replays.summary import Summary
from . import options
from .output import Printer, every_error_reported, print_json


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--seat", type=int, metavar="N", help="Whose play to go through. [default: the people's]"
)
@options.reporting
def review(file: Path, seat: int | None) -> None:
    """Print the coach's report on a replay.

    A round that is still being played is left out, so that no hidden card is given away.
    """
    with every_error_reported():
        replay = read_replay(file).finished_rounds()
    header, summary = replay.header, Summary.of(replay)
    if seat is not None and seat not in header.names:
        raise InvalidInput(f"this game has seats 1 to {len(header.seats)}, not {seat}", "--seat")
    seats = [seat] if seat else header.coached
    if header.family == "syn":
        graded = review_swaps(replay)
        chances = winning_chances(header.rules, len(header.seats), replay.events)
        document = {
            **_syn_json(replay, graded),
            "win_chances": [c and list(c.values()) for c in chances],
        }
        sections = reports.syn_report(replay, graded, seats)
        sections.append(_chances_section(header.names, chances))
    else:
        slaps = review_slaps(replay)
        document, sections = _slap_json(replay, slaps), reports.slap_report(replay, slaps, seats)
    if options.wants_json():
        print_json({"file": str(file), "game": header.game, **document})
    else:
        out = Printer()
        out.line(f"{header.title}: {summary.extent}, {summary.outcome}", "bold")
        out.sections(sections)


def _chances_section(names: dict[Seat, str], chances: list[dict[Seat, float] | None]) -> Section:
    """Each seat's chance of winning by round, without those out before any could be solved."""
    known = {number: each for number, each in enumerate(chances) if each}
    seats = [seat for seat in names if any(each[seat] for each in known.values())]
    rows = [
        [number or "start", *(chance_in_words(c[s], certain=c[s] in (0, 1)) for s in seats)]
        for number, c in known.items()
    ]
    return Section("Chance of winning", ["After round", *map(names.__getitem__, seats)], rows)


def _move_json(decision: Decided) -> dict[str, Any]:
    return {
        "round": decision.view.round,
        "seat": decision.seat,
        "holding": decision.view.holding.code,
        "move": advice.choice_name(decision.view, decision.swapped),
    }


def _syn_json(replay: Replay[SynRules], graded: Review) -> dict[str, Any]:
    afterwards = reports.hindsight_lines(replay, graded)
    no_grade = dict.fromkeys(("loss", "stake", "risk", "cost", "hindsight")) | {"grade": "ungraded"}
    return {
        "seats": [
            {
                "seat": seat,
                "name": replay.header.names[seat],
                **asdict(a),
                "luck": a.luck,
                "accuracy": a.accuracy,
            }
            for seat, a in graded.accounts.items()
        ],
        "decisions": [_move_json(d) | no_grade for d in graded.ungraded]
        + [
            {
                **_move_json(d),
                "loss": {"keep": d.odds.life_lost_by(False), "swap": d.odds.life_lost_by(True)},
                "stake": d.odds.stake,
                "risk": {"keep": d.odds.keep, "swap": d.odds.swap},
                "cost": d.cost,
                "grade": d.grade,
                "hindsight": afterwards[d.event],
            }
            for d in graded.decisions
        ],
    }


def _slap_json(replay: Replay, slaps: SlapReview) -> dict[str, Any]:
    return {
        "seats": [
            {
                "seat": seat,
                "name": replay.header.names[seat],
                **asdict(s),
                "practice": main_advice(slaps, seat),
                "findings": [finding._asdict() for finding in findings_for(slaps, seat)],
                "races_lost": sum(loss.is_lost_race for loss in slaps.losses[seat]),
                "not_slapped": sum(loss.was_left for loss in slaps.losses[seat]),
            }
            for seat, s in slaps.stats.items()
        ],
        "turning_points": [
            {
                "trick": point.biggest_trick,
                "seat": point.biggest.seat,
                "cards": point.biggest.count,
                "by": point.biggest.by,
                "first_trick": point.tricks[0],
                "last_trick": point.tricks[-1],
                "winner": {"seat": point.seat, "before": point.before, "after": point.after},
            }
            for point in slaps.turning_points
        ],
    }

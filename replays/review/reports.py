"""The coach's report on one game."""

from collections.abc import Sequence
from statistics import median

from ...ai.syn import advice
from ...ai.syn.coach import Graded, Review, hindsight
from ...ai.syn.reasons import reason
from ...common.text.sections import Section, millis, percent
from ...engine.ers.patterns import pattern_title
from ...engine.ers.rules import ErsRules
from ...engine.events import Seat
from ...engine.syn.game import SynGame
from ...engine.syn.rules import SynRules
from ..replay import Replay
from .slap_advice import advice_for
from .slap_review import SlapReview
from .slap_stats import SlapStats
from .takeovers import what_counts


def hindsight_line(replay: Replay, decision: Graded, before: SynGame) -> str | None:
    rest = replay.events[decision.event : decision.event + 100]
    outcome = hindsight(before, rest, knows_deck=replay.header.mode != "typed")
    return advice.in_hindsight(decision, outcome) if outcome else None


def as_hindsight(line: str | None) -> str:
    return f"Hindsight, not graded: {line}" if line else ""


def hindsight_lines(replay: Replay[SynRules], review: Review) -> dict[int, str | None]:
    """How the other choice would have turned out, by the index of each decision in the log."""
    decisions, lines = {decision.event: decision for decision in review.decisions}, {}
    game = SynGame(replay.header.rules, len(replay.header.seats))
    for _ in replay.moves(game):
        if decision := decisions.get(len(game.log)):
            lines[decision.event] = hindsight_line(replay, decision, game)
    return lines


def syn_report(replay: Replay[SynRules], review: Review, seats: Sequence[Seat]) -> list[Section]:
    names, afterwards = replay.header.names, hindsight_lines(replay, review)
    accounts = [
        [
            names[seat],
            percent(a.accuracy, 0),
            a.errors,
            a.lives_lost,
            f"{a.expected:.2f}",
            f"{a.mistakes:.2f}",
            f"{a.luck:+.2f}",
        ]
        for seat, a in review.accounts.items()
        if a.decisions or a.lives_lost or not a.ungraded
    ]
    columns = [
        "Player",
        "Accuracy",
        "Errors",
        "Lives lost",
        "= Expected",
        "+ Mistakes",
        "+ Bad luck",
    ]
    note = "Bad luck is lives lost against the odds. Below zero, it is good luck."
    notes = [*what_counts(replay), note]
    title = "Where the lives went"
    if review.ungraded:
        title += ", in the graded rounds"
        notes.append(f"{advice.why_ungraded(replay.header.rules)} Those rounds are left out here.")
    sections = [Section(title, columns, accounts, notes)]
    for seat in seats:
        mine = [decision for decision in review.decisions if decision.seat == seat]
        rows: list[list[object]] = [
            [d.view.round, advice.move_summary(d), "ungraded", "", None, None, ""]
            for d in review.ungraded
            if d.seat == seat
        ]
        rows += [
            [
                d.view.round,
                advice.move_summary(d),
                d.grade,
                advice.stake_name(d.odds),
                *(advice.risk_in_words(d.view, d.odds, swap, 1) for swap in (False, True)),
                f"+{d.cost * 100:.1f}" if d.cost else "",
            ]
            for d in mine
        ]
        lines = ["The odds assume good opponents.", advice.verdict(review.accounts[seat])]
        if any(decision.is_read for decision in mine):
            lines.append("A read follows a tell, which the odds leave out, so it is not graded.")
        for d in filter(lambda decision: decision.cost, mine):
            better = advice.choice_name(d.view, not d.swapped)
            lines.append(
                f"Round {d.view.round}: better to {better}. {reason(d.view, d.odds, names)}"
            )
            if afterwards[d.event]:
                lines.append(f"  {as_hindsight(afterwards[d.event])}")
        columns = ["Round", "Move", "Grade", "Loses", "By keeping", "By swapping", "Cost"]
        sections.append(Section(f"{names[seat]}: every decision", columns, rows, lines, words=4))
    return sections


def pattern_section(title: str, stats: SlapStats, lines: Sequence[str] = ()) -> Section:
    rows = []
    for pattern in sorted({*stats.seen, *stats.reactions}):
        times = stats.reactions.get(pattern, [])
        speeds = [millis(median(times)), millis(min(times))] if times else [None, None]
        counts = [stats.seen.get(pattern, 0), len(times), stats.missed.get(pattern, 0)]
        rows.append([pattern_title(pattern), *counts, *speeds])
    return Section(title, ["Pattern", "Seen", "Timed", "Missed", "Median", "Best"], rows, lines)


def slap_report(
    replay: Replay[ErsRules], review: SlapReview, seats: Sequence[Seat]
) -> list[Section]:
    names = replay.header.names
    swings = [point.describe(names) for point in review.turning_points]
    points = Section("Turning points", lines=swings or ["The cards never swung far either way."])
    if not replay.header.rules.slaps:
        return [points]
    rows = [
        [
            names[seat],
            sum(s.seen.values()),
            s.won,
            sum(loss.is_lost_race for loss in review.losses[seat]),
            sum(loss.was_left and not loss.is_mistake for loss in review.losses[seat]),
            sum(s.missed.values()),
            s.false,
            millis(s.median_ms),
            s.cards_won,
            s.cards_lost,
        ]
        for seat, s in review.stats.items()
    ]
    columns = ["Seen", "Won", "Late", "Gone", "Missed", "False", "Median", "Cards won", "Burned"]
    key = "Late is a race lost. Gone and Missed were not slapped, and Missed had fair time."
    sections = [
        Section("Patterns and slaps", ["Player", *columns], rows, [*what_counts(replay), key]),
        points,
    ]
    for seat in seats:
        title = f"{names[seat]}: by pattern"
        sections.append(pattern_section(title, review.stats[seat], advice_for(review, seat)))
    return sections

"""The coach's odds, as lines and plots for the screen."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from textual.content import Content

from ...ai.syn import advice
from ...ai.syn.coach import winning_chances
from ...ai.syn.odds import Odds, has_odds
from ...ai.syn.reasons import reason
from ...ai.syn.tells import follows
from ...engine.events import Seat
from ...engine.syn.events import Shows
from ...engine.syn.rules import SynRules
from ...engine.syn.view import SynView
from ...play.narration.names import Names
from ...play.narration.review.commentary import Comment
from ...replays.replay import Replay
from ..widgets.report import bar

Gestures = Mapping[str, Counter[Shows | None]]
"""Each gesture of one bot that a player has seen, with the cards that were behind it."""
_FEWEST_SIGHTINGS: Final = 2
_TELLING_SHARE: Final = 0.7
WinningChances = list[tuple[int, dict[Seat, float]]]


def hint(view: SynView, names: Names, seen: Mapping[Seat, Gestures]) -> Content:
    """The risk of each move, and then the reason for the better one."""
    if not has_odds(view):
        return Content(f"{advice.why_ungraded(view.rules)}\nIt has no hint for one either.")
    odds = Odds.of(view)
    choices = []
    for swap in (True, False):
        words = f"{advice.choice_name(view, swap)} {advice.risk_in_words(view, odds, swap)}"
        if swap == odds.swap_is_best and not odds.is_close:
            choices.append(Content.styled(f"{words} (best)", "bold $good"))
        else:
            choices.append(Content.styled(words, "bold"))
    terms = "leaving tells aside" if view.tells else "against good players"
    lead = f"Chance of losing {advice.stake_name(odds)}, {terms}: "
    why = _what_the_record_says(view, odds, names, seen) or reason(view, odds, names.short)
    return Content.assemble(lead, Content(", ").join(choices), "\n", why)


def record_in_words(cards: Counter[Shows | None]) -> str:
    """What a gesture has turned out to mean, such as "1 high, 6 low"."""
    kinds: tuple[Shows | None, ...] = ("high", "low", None)
    return ", ".join(f"{cards[kind]} {kind or 'neither'}" for kind in kinds if cards[kind])


def _what_the_record_says(
    view: SynView, odds: Odds, names: Names, seen: Mapping[Seat, Gestures]
) -> str:
    """The advice, if what the neighbor's gesture has meant so far changes the best move."""
    if not view.target or not (tell := view.tells.get(view.target)):
        return ""
    if view.target in view.cards or not odds.by(False):
        return ""  # A gesture counts for nothing beside a known card, or a keep that is safe.
    cards = seen.get(view.target, {}).get(tell.how, Counter())
    for kind, times in cards.most_common(1):
        swap = follows(kind, view.holding.rank, view.rules)
        is_telling = times >= _FEWEST_SIGHTINGS and times >= _TELLING_SHARE * cards.total()
        if is_telling and swap is not None and (odds.is_close or swap != odds.swap_is_best):
            meant = f"that has meant a {kind} card {times} times in {cards.total()}"
            move = "swap" if swap else "keep"
            return f"But {names.short[view.target]} {tell.how}, and {meant}. So {move}."
    return ""


def graded_odds(comment: Comment, with_bars: bool) -> Content:
    """The risk of each choice and the verdict, on one line."""
    line = Content.styled(f"{comment.caption}: ", "$quiet")
    for risk in comment.bars:
        name, style = risk.short_label, f"${risk.tone}"
        plain = Content.styled(f"{name} {risk.figure}", style)
        line += (
            bar(name, risk.percent / 100, 10, risk.figure, style) if with_bars else plain
        ) + "  "
    return line + Content.styled(comment.verdict, f"bold ${comment.tone or 'gold'}")


def chances_to_plot(replay: Replay[SynRules]) -> WinningChances:
    """Each seat's chance of winning in %, before the first round and after each, where known."""
    chances = winning_chances(replay.header.rules, len(replay.header.seats), replay.events)
    return [
        (number, {seat: 100 * chance for seat, chance in by_seat.items()})
        for number, by_seat in enumerate(chances)
        if by_seat
    ]

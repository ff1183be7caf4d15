"""A pile game told in words. None of them hints at a pattern that nobody has slapped."""

from collections.abc import Sequence
from typing import Final

from ...engine.cards import Card, ranks
from ...engine.ers.events import Slap, Take
from ...engine.ers.patterns import PATTERNS
from ...engine.ers.rules import ErsRules
from ...engine.ers.view import ErsView, Race
from ...engine.events import Seat
from ..widgets.names import Cast

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five")


def cards_in_words(count: int) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} card{'s' * (count != 1)}"


def pattern_labels(rules: ErsRules) -> list[str]:
    if len(rules.slaps) > 4:
        return [pattern.title for pattern in rules.patterns]
    return [f"{pattern.title} {pattern.shorthand}".rstrip() for pattern in rules.patterns]


def situation(view: ErsView, cast: Cast) -> str:
    """Who owes what to whom."""
    if view.last_chance is not None and view.phase not in ("closing", "over"):
        return f"LAST CHANCE to slap in: {view.last_chance} more"
    if not view.challenger:
        return ""
    if not view.turn:
        return f"Going to {cast.whom(view.challenger)}" + ", unless slapped" * bool(
            view.rules.slaps
        )
    dots = "●" * view.owed if view.owed <= 5 else ""
    return f"{cast.does(view.turn, 'owe')} {cast.whom(view.challenger)} {view.owed} {dots}".rstrip()


def outcome(view: ErsView, cast: Cast) -> tuple[str, str]:
    """The latest slap race or taken pile, and whether it is `good`, `bad` or neither for people."""
    race, take = view.race, view.take
    if race and (not take or race.slaps[-1].t >= take.t):
        mine = {slap.outcome for slap in race.slaps if slap.seat in cast.people}
        return race_story(race, view, cast), "good" if "won" in mine else "bad" if mine else ""
    if take:
        return take_story(take, cast), "good" if take.seat in cast.people else ""
    return "", ""


def take_story(take: Take, cast: Cast) -> str:
    how = {"slap": "by a slap", "challenge": "in the challenge", "last_flip": "as the last to flip"}
    return f"{cast.who(take.seat)} won {cards_in_words(take.count)} {how[take.by]}"


def slap_line(slap: Slap, cast: Cast) -> str:
    what = (
        f"the {PATTERNS[slap.pattern].title}" if slap.pattern else f"falsely {_named(slap.cards)}"
    )
    late = ", late" * (slap.outcome == "late")
    return f"{cast.who(slap.seat)} slapped {what.rstrip()} in {slap.reaction_ms} ms{late}"


def race_story(race: Race, view: ErsView, cast: Cast) -> str:
    first = race.slaps[0]
    if not first.pattern:
        return _false_slaps(race, view, cast)
    pattern = PATTERNS[first.pattern]
    people = [slap for slap in race.slaps[1:] if slap.seat in cast.people]
    runner_up = (people or race.slaps[1:])[:1]
    parts = [
        f"{cast.whom(s.seat)} {s.reaction_ms} ms" + " blind" * s.blind for s in (first, *runner_up)
    ]
    if first.outcome == "late":
        parts.append("too late: it was gone")
    elif runner_up:
        behind = runner_up[0].reaction_ms - first.reaction_ms
        parts.append(f"{behind} ms late" if behind else "a tie, settled by coin")
    return f"{pattern.title.capitalize()} {ranks(pattern.cards(race.pile))}: {', '.join(parts)}"


def _false_slaps(race: Race, view: ErsView, cast: Cast) -> str:
    span = min(3, max(len(pattern.example) for pattern in view.rules.patterns))
    first, *others = sorted(race.slaps, key=lambda slap: slap.seat not in cast.people)
    text = (
        f"{cast.who(first.seat)} slapped, but {ranks(race.pile[-span:])} is no match:"
        f" {_cost(first, view, cast)}"
    )
    also = (f"{cast.whom(slap.seat)} {_named(slap.cards)}".rstrip() for slap in others)
    return f"{text}. Also {', '.join(also)}" if others else text


def _cost(slap: Slap, view: ErsView, cast: Cast) -> str:
    if slap.penalty == "strike":
        return f"strike {view.discipline.strikes[slap.seat]} of {view.rules.strikes}"
    if slap.penalty == "hand":
        return "no more slaps on this pile"
    if not slap.cards:
        return "no penalty"
    verb = f"paid {cast.whom(slap.to)}" if slap.to else "burned"
    return f"{verb} {cards_in_words(len(slap.cards))} {_named(slap.cards)}"


def _named(cards: Sequence[Card]) -> str:
    return f"({' '.join(map(str, cards))})" if cards else ""


def seat_status(view: ErsView, seat: Seat, cast: Cast) -> tuple[str, str]:
    """A few words for the seat's edge, and its mood."""
    strikes = "✗" * min(view.discipline.strikes[seat], 3)
    if view.result and seat in view.result.winners:
        return "★ WINNER", "good"
    if seat in view.discipline.out:
        return "OUT", "out"
    if seat == view.turn:
        return "YOUR FLIP" if cast.is_you(seat) else "TO FLIP", "active"
    if seat == view.challenger:
        return "challenger", ""
    if seat in view.discipline.barred:
        return "sits out", "bad"
    if not view.counts[seat]:
        return (
            f"{'slap in' if view.rules.allows_slapping_in else 'no cards'} {strikes}".rstrip(),
            "",
        )
    return "", ""

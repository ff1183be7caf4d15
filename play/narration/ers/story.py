"""A pile game told in words. None of them hints at a pattern that nobody has slapped."""

from collections.abc import Sequence
from typing import Final

from ....common.text.words import count_of, listed, minutes, noun_for
from ....engine.cards import Card, ranks
from ....engine.ers.events import Miss, Slap, Take
from ....engine.ers.game import ErsGame
from ....engine.ers.patterns import pattern_title
from ....engine.ers.rules import ErsRules
from ....engine.ers.view import ErsView, Race
from ....engine.events import Event, Out, Seat
from ..names import Names

_NUMBERS: Final = ("no", "one", "two", "three", "four", "five")
Clauses = tuple[str, ...]
"""A sentence, cut where it may be broken over lines."""


def cards_in_words(count: int) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun_for(count, 'card')}"


def pattern_labels(rules: ErsRules) -> list[str]:
    if len(rules.slaps) > 3:
        return [pattern.title for pattern in rules.patterns]
    return [
        f"{each.title} (like {each.shorthand})" if each.shorthand else each.title
        for each in rules.patterns
    ]


def situation(view: ErsView, names: Names) -> str:
    """Who owes what to whom."""
    if view.last_chance is not None and view.phase not in ("closing", "over"):
        return f"LAST CHANCE to slap in: {view.last_chance} more"
    if not view.challenger:
        return ""
    if not view.turn:
        unless = ", unless slapped" if view.rules.slaps else ""
        return f"Going to {names.whom(view.challenger)}{unless}"
    return f"{names.does(view.turn, 'owe')} {names.whom(view.challenger)} {view.owed}"


def outcome(view: ErsView, names: Names) -> tuple[Clauses, str]:
    """The latest slap race or taken pile, and whether it is `good`, `bad` or neither for people."""
    if race := latest_race(view):
        return outcome_of_race(race, view, names)
    return outcome_of_take(view.take, names) if view.take else ((), "")


def outcome_of_race(race: Race, view: ErsView, names: Names) -> tuple[Clauses, str]:
    mine = {slap.outcome for slap in race.slaps if slap.seat in names.people}
    return race_story(race, view, names), "good" if "won" in mine else "bad" if mine else ""


def outcome_of_take(take: Take, names: Names) -> tuple[Clauses, str]:
    return (take_story(take, names),), "good" if take.seat in names.people else ""


def latest_race(view: ErsView) -> Race | None:
    """The latest slap race, unless a pile has been taken since."""
    is_latest = view.race and (not view.take or view.race.slaps[-1].t >= view.take.t)
    return view.race if is_latest else None


def take_story(take: Take, names: Names) -> str:
    how = {"slap": "by a slap", "challenge": "in the challenge", "last_flip": "as the last to flip"}
    return f"{names.who(take.seat)} won {cards_in_words(take.count)} {how[take.by]}"


def slap_line(slap: Slap, names: Names) -> str:
    what = f"the {pattern_title(slap.pattern)}" if slap.pattern else "falsely"
    line = f"{names.who(slap.seat)} slapped {what}"
    if not slap.untimed:
        line += f" in {slap.reaction_ms} ms"
    if slap.cards:
        return f"{line}, and {_gave_up(slap, names)} the {listed([str(c) for c in slap.cards])}"
    return f"{line}, late" if slap.outcome == "late" else line


def missed_line(seats: Sequence[Seat], misses: Sequence[Miss], names: Names) -> str:
    """Who missed a pattern: these seats, and the bots that said why. It is only for a replay."""
    reasons = dict.fromkeys(seats, "") | {miss.seat: f" ({miss.why})" for miss in misses}
    who = [names.who(seat) + reason for seat, reason in reasons.items()]
    return f"{listed(who)} missed it" if who else ""


def race_story(race: Race, view: ErsView, names: Names) -> Clauses:
    first = race.slaps[0]
    if not first.pattern:
        return _false_slaps(race, view, names)
    pattern = view.rules.pattern(first.pattern)
    people = [slap for slap in race.slaps[1:] if slap.seat in names.people]
    runner_up = (people or race.slaps[1:])[:1]
    what = f"{pattern.told_on(race.pile)}:"
    if first.outcome == "late":
        return what, f"{time_of((people or [first])[0], names)}, but it was already gone"
    if not runner_up:
        return what, time_of(first, names)
    behind, who = runner_up[0].reaction_ms - first.reaction_ms, runner_up[0].seat
    late = f"{names.was(who)} {behind} ms late"
    if first.untimed or runner_up[0].untimed:
        return what, f"{time_of(first, names)}, ahead of {names.whom(who)}"
    second = f"{names.who(who)} {late if behind else 'tied, and lost the toss'}"
    return what, f"{time_of(first, names)}. {second}"


def time_of(slap: Slap, names: Names) -> str:
    if slap.untimed:
        return f"{names.whom(slap.seat)} slapped"
    time = f"{names.whom(slap.seat)} {slap.reaction_ms} ms"
    return f"{time} blind" if slap.blind else time


def _false_slaps(race: Race, view: ErsView, names: Names) -> Clauses:
    span = min(3, max(len(pattern.example) for pattern in view.rules.patterns))
    first, *others = sorted(race.slaps, key=lambda slap: slap.seat not in names.people)
    what = f"{names.who(first.seat)} slapped, but {ranks(race.pile[-span:])} is no match:"
    cost = _cost(first, view, names)
    also = (_name_and_loss(slap, names) for slap in others)
    return what, f"{cost}. Also {', '.join(also)}" if others else cost


def _cost(slap: Slap, view: ErsView, names: Names) -> str:
    if slap.penalty == "strike":
        return f"strike {view.discipline.strikes[slap.seat]} of {view.rules.strikes}"
    if slap.penalty == "hand":
        return "no more slaps on this pile"
    if not slap.cards:
        return "no penalty"
    return f"{_gave_up(slap, names)} {cards_in_words(len(slap.cards))} ({_named(slap.cards)})"


def _name_and_loss(slap: Slap, names: Names) -> str:
    loss = f" ({_gave_up(slap, names)} {_named(slap.cards)})" if slap.cards else ""
    return names.whom(slap.seat) + loss


def _gave_up(slap: Slap, names: Names) -> str:
    return f"paid {names.whom(slap.to)}" if slap.to else "burned"


def _named(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def seat_status(view: ErsView, seat: Seat, names: Names) -> tuple[str, str]:
    """A few words for the seat's edge, and its tone."""
    strikes = "✗" * min(view.discipline.strikes[seat], 3)
    if view.result and seat in view.result.winners:
        return "★ WINNER", "good"
    if seat in view.discipline.out:
        return "OUT", "out"
    if seat == view.turn:
        return "YOUR FLIP" if names.is_you(seat) else "TO FLIP", "active"
    if seat == view.challenger:
        return "challenger", ""
    if seat in view.discipline.barred:
        return "sits out", "bad"
    if not view.counts[seat]:
        status = "slap in" if view.rules.allows_slapping_in else "no cards"
        return f"{status} {strikes}" if strikes else status, ""
    return "", ""


def event_line(event: Event, names: Names) -> str:
    """An event's line in the log. Most events have none."""
    match event:
        case Slap():
            return slap_line(event, names)
        case Take():
            return take_story(event, names)
        case Out():
            return f"{names.who(event.seat)} went out"
    return ""


def time_left(rules: ErsRules, t: int) -> str:
    if not rules.time_limit:
        return ""
    left = rules.time_limit * 1000 - t
    return f"{minutes(left + 999)} left" if left > 0 else "LAST PILE"


def final_score(game: ErsGame, seat: Seat) -> str:
    """How a seat finished, with what split the seats that ended with no cards."""
    if seat in game.resigned:
        return "left the game"
    _, ran_out_at, _ = game.merits(seat)
    if ran_out_at and not _cards_of(game.view(), seat):
        return f"ran out at flip {ran_out_at}"
    return score(game.view(), seat)


def score(view: ErsView, seat: Seat) -> str:
    cards = _cards_of(view, seat)
    return count_of(cards, "card") if cards else "no cards"


def _cards_of(view: ErsView, seat: Seat) -> int:
    # Cards left on the table are the winner's, laid there as the others' last chance.
    won = view.result is not None and seat in view.result.winners
    return view.counts[seat] + (len(view.pile) if won else 0)

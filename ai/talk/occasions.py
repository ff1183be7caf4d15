"""The occasions that a bot can speak on, and which of them each move triggers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, Literal, NamedTuple

from ...engine.cards import KING
from ...engine.ers import events as ers
from ...engine.ers.view import ErsView
from ...engine.events import End, Event, Out, Seat
from ...engine.rules import Family
from ...engine.syn import events as syn
from ...engine.syn.view import SynView
from ..facts import REMEMBERED, TABLE_FACTS, Facts, View, scores

Occasion = Literal[
    "greeting", "banter", "reply", "swapped", "robbed", "blocked", "blocker", "kept", "cut",
    "lost_life", "saw_loss", "slap_won", "close_race", "slap_late", "saw_slap", "false_slap",
    "saw_false_slap", "challenge_won", "challenge_lost", "out", "saw_out", "won", "lost", "drew",
]  # fmt: skip

_COMMON: Final = [*TABLE_FACTS, "name", "mood", "times"]
_OF_THE_OTHER: Final = ["other", "their_lives", "their_cards", *REMEMBERED]


class _Details(NamedTuple):
    about: str
    eagerness: float
    """How much likelier than usual a remark is. Infinity is whenever talk is on."""
    own_facts: str = "other"

    @property
    def facts(self) -> list[str]:
        own = self.own_facts.split()
        return list(dict.fromkeys([*_COMMON, *own, *(_OF_THE_OTHER if "other" in own else ())]))


ALWAYS: Final = float("inf")

OCCASIONS: Final[dict[Occasion, _Details]] = {
    "greeting": _Details("The game begins.", ALWAYS),
    "banter": _Details("A lull, with another bot.", 0.4),
    "reply": _Details("Another bot's line has given a cue.", ALWAYS, "other cue"),
    "swapped": _Details("It swapped with the other.", 0.7),
    "robbed": _Details("The other swapped with it.", 0.7),
    "blocked": _Details("The other blocked its swap.", 2, "other king"),
    "blocker": _Details("It blocked the other's swap.", 2, "other king"),
    "kept": _Details("It kept its card.", 0.2, ""),
    "cut": _Details("It cut the deck.", 0.4, ""),
    "lost_life": _Details("It lost a life, perhaps on the other's card.", 1.5, "other card"),
    "saw_loss": _Details("The other lost a life.", 0.3, "other card"),
    "slap_won": _Details("It won a pile by a slap.", 1, "pile pattern ms"),
    "close_race": _Details("The other slapped just after it.", 1, "other pile pattern ms margin"),
    "slap_late": _Details("It slapped after the other.", 1, "other pile pattern ms margin"),
    "saw_slap": _Details("The other won a pile by a slap.", 0.2, "other pile pattern ms"),
    "false_slap": _Details("It slapped falsely.", 2, ""),
    "saw_false_slap": _Details("The other slapped falsely.", 0.5),
    "challenge_won": _Details("The other could not answer its challenge.", 0.3, "other pile"),
    "challenge_lost": _Details("It could not answer the other's challenge.", 0.3, "other pile"),
    "out": _Details("It went out.", 5, ""),
    "saw_out": _Details("The other went out.", 0.7),
    "won": _Details("It won the game. The other is a person, if one played.", ALWAYS),
    "lost": _Details("The other won the game.", ALWAYS),
    "drew": _Details("The game ended with no winner.", ALWAYS, ""),
}


class Trigger(NamedTuple):
    """An occasion that has come up, on which `seat` may speak."""

    seat: Seat
    occasion: Occasion
    other: Seat | None = None
    facts: Facts = {}  # noqa: RUF012


def triggers_of(events: Sequence[Event], view: View, seats: Sequence[Seat]) -> Iterator[Trigger]:
    """What one move triggers. `events` are it and what followed, and `view` is the table after."""
    if isinstance(end := events[-1], End):
        just_out = [event.seat for event in events if isinstance(event, Out)]
        still_here = [*scores(view), *just_out]
        if not end.winners:
            yield from (Trigger(seat, "drew") for seat in still_here)
        for winner in end.winners:
            yield from (Trigger(winner, "won", seat) for seat in seats if seat not in end.winners)
            losers = (seat for seat in still_here if seat not in end.winners)
            yield from (Trigger(seat, "lost", winner) for seat in losers)
        return
    for event in events:
        if isinstance(event, Out):
            yield Trigger(event.seat, "out")
            yield from _for_the_others(view, "saw_out", event.seat)
        else:
            yield from GAME_TALK[view.rules.FAMILY].triggers(event, view)


def _in_a_round(event: Event, view: SynView) -> Iterator[Trigger]:
    match event:
        case syn.Deal():
            yield from _between_any_two(view, "greeting" if event.round == 1 else "banter")
        case syn.Swap(blocked=True):
            blocker: Facts = {"king": view.rules.blocker == KING}
            yield Trigger(event.seat, "blocked", event.target, blocker)
            yield Trigger(event.target, "blocker", event.seat, blocker)
        case syn.Swap():
            yield Trigger(event.seat, "swapped", event.target)
            yield Trigger(event.target, "robbed", event.seat)
        case syn.Keep():
            yield Trigger(event.seat, "kept")
        case syn.Cut():
            yield Trigger(event.seat, "cut")
        case syn.Reveal():
            for seat in filter(view.lives.get, event.losers):
                is_fined = seat == view.dealer and view.history[-1] == "fined"
                value = view.rules.value(event.cards[seat].rank)
                facts: Facts = {} if is_fined else {"card": value}
                yield Trigger(seat, "lost_life", _passed_by(view, seat), facts)
                for trigger in _for_the_others(view, "saw_loss", seat, facts):
                    if trigger.seat not in event.losers:
                        yield trigger


def _passed_by(view: SynView, seat: Seat) -> Seat | None:
    """Who chose to give this seat the card that it holds."""
    giver = view.trail(seat)[-2:][0]
    return giver if giver in view.order[: view.order.index(seat)] else None


def _at_the_pile(event: Event, view: ErsView) -> Iterator[Trigger]:
    match event:
        case ers.Deal():
            yield from _between_any_two(view, "greeting")
        case ers.Slap(outcome="false"):
            yield Trigger(event.seat, "false_slap")
            yield from _for_the_others(view, "saw_false_slap", event.seat)
        case ers.Slap() if view.race and view.take and not view.pile:
            yield from _in_a_race(event, view.race.slaps[0], view.take, view)
        case ers.Take(by="challenge") if view.flip and view.flip.seat != event.seat:
            facts: Facts = {"pile": event.count}
            yield Trigger(event.seat, "challenge_won", view.flip.seat, facts)
            yield Trigger(view.flip.seat, "challenge_lost", event.seat, facts)
            yield from _between_any_two(view, "banter")


def _in_a_race(slap: ers.Slap, first: ers.Slap, take: ers.Take, view: ErsView) -> Iterator[Trigger]:
    if first.outcome != "won" or not first.pattern or first.aimed_at != slap.aimed_at:
        return
    facts: Facts = {"pile": take.count, "pattern": first.pattern}
    if not first.blind and first.reaction_ms > 0:
        facts["ms"] = first.reaction_ms
    if slap.outcome == "won":
        yield Trigger(slap.seat, "slap_won", None, facts)
        yield from _for_the_others(view, "saw_slap", slap.seat, facts)
        return
    if (margin := slap.reaction_ms - first.reaction_ms) > 0:
        facts["margin"] = margin
    yield Trigger(slap.seat, "slap_late", first.seat, facts)
    if view.race and slap == view.race.slaps[1]:
        yield Trigger(first.seat, "close_race", slap.seat, facts)


def _for_the_others(
    view: View, occasion: Occasion, doer: Seat, facts: Facts | None = None
) -> Iterator[Trigger]:
    return (Trigger(seat, occasion, doer, facts or {}) for seat in scores(view) if seat != doer)


def _between_any_two(view: View, occasion: Occasion) -> Iterator[Trigger]:
    for other in scores(view):
        yield from _for_the_others(view, occasion, other)


class GameTalk(NamedTuple):
    triggers: Callable[[Event, Any], Iterator[Trigger]]
    is_busy: Callable[[Any], bool]
    """Whether a remark now would distract the players."""
    replies_wait: bool
    """Whether a reply waits for the next lull, as there is no time to read two remarks."""


GAME_TALK: Final[dict[Family, GameTalk]] = {
    "syn": GameTalk(_in_a_round, is_busy=lambda _: False, replies_wait=False),
    "ers": GameTalk(_at_the_pile, is_busy=lambda view: bool(view.pile), replies_wait=True),
}

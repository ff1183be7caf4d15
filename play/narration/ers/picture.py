"""A pile game's table and primer, in ready-made words."""

from collections.abc import Sequence
from typing import Final

from ....common.text.words import count_of, listed, minutes
from ....engine.ers.events import Flip
from ....engine.ers.patterns import Pattern
from ....engine.ers.rules import ErsRules
from ....engine.ers.view import ErsView
from ....engine.events import Event, Out
from ...table.updates import TableInfo, Update
from ..moods import mood_news
from ..names import Names
from ..picture import (
    Button,
    Example,
    Hold,
    Picture,
    Primer,
    SeatPicture,
    shout_about,
    speeches,
    tag_of,
)
from . import story
from .scene import EmptyPile, LivePile, Middle, cards_on_show, stage, still_in
from .verdict import READING_MS, Verdict, verdict_in

_ONE_LINE: Final = 28
"""The room that a small phone has for the patterns."""
_IF_AWAY: Final = "You count as away, so your cards flip by themselves and you cannot slap."


def picture(table: TableInfo, update: Update[ErsView], names: Names) -> Picture:
    view, status = update.view, update.status
    scene = stage(view, names, lit=table.mode == "practice" or view.hands is not None)
    seats = tuple(
        SeatPicture(
            name=name,
            you=names.is_you(seat),
            away=seat in status.away,
            score=story.score(view, seat),
            status=scene.seats[seat].status,
            tone=scene.seats[seat].tone,
            mood=tag_of(scene.seats[seat].mood),
            face=names.face(seat, scene.seats[seat].feeling),
            feeling=scene.seats[seat].feeling,
            stack=scene.seats[seat].cards,
        )
        for seat, name in names.full.items()
    )
    buttons = [Button("Flip", "Flip", "flip" in update.moves)]
    if view.rules.slaps:
        buttons.append(Button("Slap", "Slap", "slap" in update.moves))
    titles = _patterns(view.rules.patterns)
    events = [event for step in update.steps for event in step.events]
    log: list[str] = []
    spoken: list[str] = []
    for step in update.steps:
        moods = mood_news(step.events, names, still_in(step.view))
        log += [*filter(None, (story.event_line(event, names) for event in step.events)), *moods]
        spoken += [f"{line}." for event in step.events if (line := _spoken(event, names))] + moods
    if any(isinstance(event, Flip) for event in events) and (owed := story.situation(view, names)):
        spoken.append(f"{owed}.")
    news = verdict_in(update, names)
    verdict = news or Verdict(scene.outcome, scene.outcome_tone, is_yours=False)
    slapped = scene.middle.slapped if isinstance(scene.middle, EmptyPile) else ()
    out = [event.seat for event in events if isinstance(event, Out)]
    return Picture(
        heading=table.title,
        ends_at=view.rules.time_limit * 1000 if view.rules.time_limit else None,
        reminder=f"Slap on: {titles}" if titles else "No slapping in this game.",
        seats=seats,
        pile=tuple(card.code for card in view.pile[-cards_on_show(view.rules.patterns) :]),
        buried=max(0, len(view.pile) - cards_on_show(view.rules.patterns)),
        pile_note=_pile_note(scene.middle),
        slapped=tuple(card.code for card in slapped),
        situation=scene.situation,
        outcome=(" ".join(verdict.words),) if verdict.words else (),
        outcome_tone=verdict.tone,
        hold=Hold(READING_MS, news.is_yours) if news else None,
        shout=shout_about(out, "OUT!", names) if out and not view.pile else "",
        said=speeches(update.said, names),
        prompt="Your flip." if "flip" in update.moves else "",
        if_away=_IF_AWAY if update.in_play else "",
        last_look_ms=READING_MS,
        buttons=tuple(buttons) if update.in_play else (),
        news=tuple(log),
        spoken=tuple(spoken),
    )


def _patterns(patterns: Sequence[Pattern]) -> str:
    spelled = ", ".join(f"{each.title} {each.shorthand}".strip() for each in patterns)
    return spelled if len(spelled) <= _ONE_LINE else ", ".join(each.title for each in patterns)


def _spoken(event: Event, names: Names) -> str:
    """An event for a screen reader. A flip is only its card, as there is no time to hear more."""
    return str(event.card) if isinstance(event, Flip) else story.event_line(event, names)


def _pile_note(pile: Middle) -> str:
    if not isinstance(pile, LivePile):
        return pile.caption if isinstance(pile, EmptyPile) else ""
    notes = [f"{len(pile.cards)} in the pile"]
    if any(pattern.uses_first_card for pattern in pile.patterns):
        notes.append(f"first card {pile.cards[0].rank_name}")
    if pile.burned:
        notes.append(f"{pile.burned} burned")
    if pile.dead_on_top:
        notes.append(f"dead on top: {' '.join(map(str, pile.dead_on_top))}")
    if pile.lit:
        notes.append(f"{pile.lit.title}!")
    return ", ".join(notes)


def primer(rules: ErsRules) -> Primer:
    lines = [f"Take turns to flip a card onto the pile. {_goal(rules)}"]
    if rules.challenges:
        lines.append(_challenge(rules))
    if rules.slaps:
        lines.append(f"Anyone may slap at any time. A wrong slap {_penalty(rules)}.")
        lines.append(
            f"The first to slap {'one of these' if rules.slaps[1:] else 'this'} wins the pile:"
        )
    examples = (
        Example(each.title.capitalize(), tuple(c.code for c in each.example), each.description)
        for each in rules.patterns
    )
    return Primer(tuple(lines), tuple(examples))


def _goal(rules: ErsRules) -> str:
    if rules.time_limit:
        return f"Hold the most cards after {minutes(rules.time_limit * 1000)} to win."
    return "Collect every card to win."


def _challenge(rules: ErsRules) -> str:
    cards = listed(list(rules.challenges), "or")
    counts = list(rules.challenges.values())
    flips = count_of(counts[0], "flip")
    if len(set(counts)) > 1:
        flips = f"{listed([str(count) for count in counts], 'or')} flips"
    return (
        f"Flip {cards}, and the next player owes you {flips}."
        " Unless they turn up such a card too, the pile is yours."
    )


def _penalty(rules: ErsRules) -> str:
    if rules.penalty == "none":
        return "is free"
    verb = "costs" if rules.penalty == "pay" else "burns"
    return f"{verb} {rules.penalty_cards} of your cards"

"""A pile game's table, in ready-made words."""

from ...engine.ers.patterns import PATTERNS
from ...engine.ers.view import ErsView
from ...play.updates import TableInfo, Update
from ..names import Names
from ..picture import Button, Picture, SeatPicture
from . import story
from .scene import EmptyPile, LivePile, cards_on_show, stage


def picture(table: TableInfo, update: Update[ErsView], names: Names) -> Picture:
    view, status = update.view, update.status
    scene = stage(view, names, lit=table.mode == "practice")
    seats = tuple(
        SeatPicture(
            name=name,
            you=names.is_you(seat),
            away=seat in status.away,
            score=story.score(view, seat),
            status=scene.seats[seat].status,
            mood=scene.seats[seat].mood,
        )
        for seat, name in names.full.items()
    )
    buttons = [Button("Flip", "Flip", "flip" in update.moves)]
    if view.rules.slaps:
        buttons.append(Button("Slap", "Slap", "slap" in update.moves))
    titles = ", ".join(pattern.title for pattern in view.rules.patterns)
    lines = (story.event_line(event, names) for step in update.steps for event in step.events)
    return Picture(
        heading=f"{table.title}  {story.time_left(view.rules, status.t)}".rstrip(),
        reminder=f"Slap on: {titles}" if titles else "No slapping in this game.",
        seats=seats,
        pile=tuple(card.code for card in view.pile[-cards_on_show(view.rules.patterns) :]),
        pile_note=_pile_note(scene.middle),
        situation=scene.situation,
        outcome=_outcome(view, names, scene.outcome),
        outcome_mood=scene.outcome_mood,
        prompt="Your flip." if "flip" in update.moves else "",
        buttons=tuple(buttons) if update.in_play else (),
        news=tuple(filter(None, lines)),
    )


def _pile_note(pile: object) -> str:
    if not isinstance(pile, LivePile):
        return pile.caption if isinstance(pile, EmptyPile) else ""
    notes = [f"Pile {len(pile.cards)}"]
    if any(pattern.uses_first_card for pattern in pile.patterns):
        notes.append(f"first: {pile.cards[0].rank_name}")
    if pile.burned:
        notes.append(f"{pile.burned} burned")
    if pile.lit:
        notes.append(f"{pile.lit.title}!")
    return ", ".join(notes)


def _outcome(view: ErsView, names: Names, in_short: str) -> tuple[str, ...]:
    """A race of three or more gives everyone's time, which the short telling has no room for."""
    race = view.race
    is_latest = race and (not view.take or race.slaps[-1].t >= view.take.t)
    if not race or not is_latest or len(race.slaps) < 3 or not race.slaps[0].pattern:
        return (in_short,) if in_short else ()
    times = ", ".join(story.time_of(slap, names) for slap in race.slaps)
    return (f"{PATTERNS[race.slaps[0].pattern].title.capitalize()}: {times}",)

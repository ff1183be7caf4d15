"""The table and primer of Screw Your Neighbor, in ready-made words."""

from typing import Final

from ....common.text.words import count_of
from ....engine.cards import a_rank, rank_word
from ....engine.events import Mark
from ....engine.syn.match import AWAY_MS, BEATS_MS
from ....engine.syn.rules import SynRules
from ....engine.syn.view import SynView
from ...table.updates import TableInfo, Update
from ..moods import mood_news
from ..names import Names
from ..picture import Button, Hearts, Picture, Primer, SeatPicture, shout_about, speeches, tag_of
from . import story
from .scene import stage

_IF_AWAY: Final = f"On your turn, your card is kept for you after {AWAY_MS // 1000} seconds."
_LEAST_LOOK_MS: Final = 2000
_LAST_LOOK_EXTRA_MS: Final = 1500
"""How much longer the last showdown stays than the others."""
_LOSER: Final = {
    "all": "the lowest card loses a life.",
    "first": "the lowest card loses a life. In a tie, only the first to play loses.",
    "safe": "the lowest unmatched card loses a life.",
}


def picture(table: TableInfo, update: Update[SynView], names: Names) -> Picture:
    view = update.view
    # A view that is no seat's has only cards that may be shown.
    scene = stage(view, names, all_cards=view.seat is None)
    seats = []
    for seat, name in names.full.items():
        part = scene.seats[seat]
        dealer = ("the dealer",) if seat == view.dealer else ()
        is_boarding = view.reveal and seat in view.reveal.bus
        bus = ("on the bus",) if part.rides_bus and not is_boarding else ()
        hearts = Hearts(part.lives, max(0, view.rules.lives - part.lives), part.lost_a_life)
        seats.append(
            SeatPicture(
                name=name,
                you=names.is_you(seat),
                away=seat in update.status.away,
                score=count_of(part.lives, "life", "lives"),
                status=part.status,
                tone=part.tone,
                mood=tag_of(part.mood),
                card=part.card.code if part.card else None,
                notes=(*dealer, *part.notes, *bus),
                face=names.face(seat, part.feeling),
                feeling=part.feeling,
                tell=part.tell,
                hearts=hearts,
            )
        )
    my_turn = bool(update.moves)
    swap, keep = story.choices(view, names) if my_turn else ("Swap", "Keep")
    buttons = Button("Swap", swap, my_turn), Button("Keep", keep, my_turn)
    moves = (step for step in update.steps if not isinstance(step.events[0], Mark))
    news = tuple(
        line
        for step in moves
        for line in (
            *story.latest_move(step.view, names),
            *mood_news(step.events, names, step.view.order),
            *story.gestures(step.view, names),
        )
    )
    lesson = story.tell_lesson(view, names)
    is_awaited = my_turn and view.seat in update.status.away
    showdown_ms = round(BEATS_MS["reveal"] * update.status.pace_factor)
    return Picture(
        heading=f"{table.title}  Round {max(1, view.round)}",
        reminder=story.reminder(view.rules),
        seats=tuple(seats),
        outcome=tuple(story.latest_move(view, names)),
        shout=_shout(view, names),
        said=speeches(update.said, names),
        lesson=lesson and f"{lesson} {story.ABOUT_TELLS}",
        prompt=f"You hold the {view.holding}. Your move." if my_turn else "",
        if_away=_IF_AWAY if update.in_play else "",
        waits_ms=AWAY_MS if is_awaited else None,
        last_look_ms=max(showdown_ms, _LEAST_LOOK_MS) + _LAST_LOOK_EXTRA_MS,
        buttons=buttons if update.in_play else (),
        news=news,
        spoken=news,
    )


def _shout(view: SynView, names: Names) -> str:
    shout = story.shout(view)
    if view.just_resigned:
        return shout_about([view.just_resigned], shout, names)
    if not (shout and view.reveal):
        return shout
    fewest_lives = min((view.lives[seat] for seat in view.reveal.losers), default=0)
    worst_hit = [seat for seat in view.reveal.losers if view.lives[seat] == fewest_lives]
    return shout_about(view.reveal.bus or worst_hit, shout, names)


def primer(rules: SynRules) -> Primer:
    low, high = rank_word(rules.ranks[0]), rank_word(rules.ranks[-1])
    lives = count_of(rules.lives, "life", "lives")
    bus = " Whoever goes out first gets one more, by riding the bus." if rules.bus else ""
    lines = (
        f"You get one secret card, and want a high one. {low} is low and {high} is high.",
        f"On your turn, keep it, or swap with the next player. {_blocking(rules)}",
        f"The dealer goes last, and may cut: swap with the deck. {_cutting(rules)}",
        f"Then everyone shows, and {_LOSER[rules.ties]}",
        f"You have {lives}.{bus} The last one alive wins.",
    )
    return Primer(tuple(line.strip() for line in lines))


def _blocking(rules: SynRules) -> str:
    if not rules.blocker:
        return "Nobody can refuse."
    if rules.block == "passes":
        return f"A swap skips anyone who holds {a_rank(rules.blocker)}."
    return f"Only {a_rank(rules.blocker)} blocks a swap."


def _cutting(rules: SynRules) -> str:
    card = a_rank(rules.ranks[-1])
    return {
        "keep": "",
        "refuse": f"If that is {card}, it goes back.",
        "lose": f"Cutting {card} costs a life.",
    }[rules.cut_blocker]

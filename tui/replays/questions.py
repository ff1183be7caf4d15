"""What the viewer asks: which move to go to, and in which seat to take over."""

from collections.abc import Mapping

from ...common.errors import InvalidInput
from ...engine.events import Seat
from ...play.narration.names import Names
from ...replays.cursor import Cursor
from ...replays.replay import Replay
from ..dialogs.ask import Ask, Pick
from ..shell import places


def which_move(cursor: Cursor, chapter: str) -> Ask[int]:
    """Ask for a move by its number, or for the start of a round or a pile."""
    letter = chapter[0]

    def step_named(text: str) -> int:
        text = text.strip().lower()
        steps = [0, *cursor.chapters] if text.startswith(letter) else cursor.steps
        number = text.removeprefix(chapter).removeprefix(letter).strip()[:9]
        if not number.isdecimal() or int(number) >= len(steps):
            raise InvalidInput(
                f"give a move from 0 to {cursor.last},"
                f" or {letter}1 to {letter}{len(cursor.chapters)}"
            )
        return steps[int(number)]

    return Ask(f"Go to which move? For a {chapter}, type {letter}3.", step_named)


def which_seat(
    replay: Replay, cursor: Cursor, names: Names, retries: Mapping[Seat, int]
) -> Pick[places.TakeOver]:
    """Offer each seat that is still in. One in `retries` comes first, and starts at that step."""
    seats = sorted(
        cursor.game.open_seats(), key=lambda s: (s not in retries, s not in names.people)
    )
    options = []
    for seat in seats:
        label = f"Seat {seat}: {names.full[seat]}"
        if seat in retries:
            label += ", from just before this mistake"
        events = cursor.events_through(retries.get(seat, cursor.step))
        options.append((label, places.TakeOver(replay, events, seat)))
    return Pick("Play on from here in which seat? It will not count in the records.", options)

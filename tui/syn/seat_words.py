"""What is written beside a seat's card."""

from textwrap import wrap
from typing import Final

from textual.content import Content

from ...common.text.cells import clip
from ...play.narration.syn.scene import SeatScene

_STATUS_STYLES: Final = {"active": "bold $gold", "bad": "bold $bad", "good": "bold $good"}


def seat_words(part: SeatScene, room: int, rows: int = 2, warns: bool = True) -> list[Content]:
    """Its status, even if it has none, then its notes and its tell in about so many `rows`."""
    notes = list(part.notes)
    tell = wrap(part.tell, room, max_lines=max(1, rows - len(notes)), placeholder="…")
    if warns and part.lives == 1 and len(notes) + len(tell) < 2 and not part.mood:
        notes.append("on the bus" if part.rides_bus else "last life!")
    words = [
        (part.status, _STATUS_STYLES.get(part.mood, "bold")),
        *((note, _STATUS_STYLES["bad"] if part.mood == "bad" else "") for note in notes),
        *((line, "italic $gold") for line in tell),
    ]
    return [Content.styled(clip(line, room), style) for line, style in words]

"""Each game's commentary."""

from typing import Final

from ....engine.rules import Family
from ....replays.cursor import Cursor
from ...table.updates import TableInfo
from .commentary import Commentary
from .ers import ErsCommentary
from .syn import SynCommentary

_COMMENTARIES: Final[dict[Family, type[Commentary]]] = {"syn": SynCommentary, "ers": ErsCommentary}


def commentary_on(cursor: Cursor, table: TableInfo) -> Commentary:
    """The commentary on a replay, with the coach's grades."""
    commentary = _COMMENTARIES[cursor.replay.header.family](cursor, table)
    commentary.grade()
    return commentary

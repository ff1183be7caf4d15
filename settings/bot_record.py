"""A bot's `settings` in a replay or a saved tournament."""

from msgspec import Struct

from ..ai.ers.style import ErsStyle
from ..ai.face import Face
from ..ai.level import Level
from ..ai.syn.style import SynStyle
from ..common.files import schema
from ..engine.player import Player


class BotRecord(Struct, omit_defaults=True):
    style: str
    syn: SynStyle
    ers: ErsStyle
    level: Level
    skill: float | None = None
    face: Face = Face()


def record_of(player: Player) -> BotRecord:
    return schema.convert(player.settings, BotRecord, f"{player.name}'s settings")

"""A bot's settings as a replay or a tournament keeps them."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs
from msgspec.structs import replace

from ..ai.ers.style import ErsStyle
from ..ai.face import Face, Mannerisms
from ..ai.level import Level
from ..ai.moods import Moods
from ..ai.personality import STYLES
from ..ai.syn.style import SynStyle
from ..ai.talk.lines import Lines
from ..ai.talk.voice import VoiceName
from ..common.files import schema
from ..common.limits import Prose
from ..engine.ers.rules import ErsRules
from ..engine.player import Player
from ..engine.rules import Rules
from .moods import moods_of_bot


class Speech(Struct, omit_defaults=True):
    """How a bot talks and fidgets, as `Personality` has it."""

    talk: Lines = {}
    voice: VoiceName | None = None
    calls_you: Annotated[str, Meta(min_length=1, max_length=14)] = "friend"
    mannerisms: Mannerisms = Mannerisms()


class BotRecord(Struct, kw_only=True, omit_defaults=True):
    style: Prose
    syn: SynStyle | None = None
    ers: ErsStyle | None = None
    """A replay has only the style of its own game."""
    level: Level
    skill: float | None = None
    face: Face = Face()
    speech: Speech | None = None
    """Only for a bot from a file. Any other's is looked up in config.yaml."""
    moods: Moods = ()


def record_of(player: Player) -> BotRecord:
    where, written = f"{player.name}'s settings", dict(player.settings or {})
    for game, style in STYLES.items():
        if isinstance(written.get(game), dict):
            written[game] = dict.fromkeys(_zero_unless_given(style), 0) | written[game]
    record = schema.convert(written, BotRecord, where)
    return replace(record, moods=moods_of_bot(schema.plain(record.moods), {}, where, None))


def for_one_game(record: BotRecord, rules: Rules) -> dict[str, Any]:
    """Only what it takes to show, rate and go on with a game under these rules."""
    game = rules.FAMILY
    style = getattr(record, game)
    if isinstance(rules, ErsRules) and not any(each.is_own for each in rules.patterns):
        # The time for a pattern of one's own goes by that of a packaged one, in force or not.
        times = {name: time for name, time in style.pattern_time.items() if name in rules.slaps}
        style = replace(style, pattern_time=times)
    own, zeros = style.__struct_fields__, _zero_unless_given(type(style))
    moods = tuple(
        replace(
            mood,
            set={key: each for key, each in mood.set.items() if key in own},
            add={key: each for key, each in mood.add.items() if key in own},
        )
        for mood in record.moods
        if mood.condition.within(game).cases
    )
    written = schema.plain(replace(record, moods=moods, **dict.fromkeys(STYLES) | {game: style}))
    written[game] = {key: each for key, each in written[game].items() if each or key not in zeros}
    if "face" in written:
        written["face"] = {key: each for key, each in written["face"].items() if each}
    return {key: _with_whole_numbers(each) for key, each in written.items()}


def _zero_unless_given(style: type[Struct]) -> list[str]:
    """The numbers that a record leaves out when they are 0."""
    numbers = (
        each for each in structs.fields(style) if each.name not in ("strategy", "pattern_time")
    )
    return [each.name for each in numbers if each.required or each.default == 0]


def _with_whole_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return tuple(map(_with_whole_numbers, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value

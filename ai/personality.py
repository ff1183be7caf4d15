"""A bot's character: its name, its settings for each game and its table talk."""

from functools import cached_property
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..common.declarations import About
from ..common.limits import Prose
from ..engine.rules import Family
from .ers.style import ErsStyle
from .face import Face, Mannerisms
from .level import MATCHED, Level
from .moods import MoodInPlay, Moods, moods_in_play
from .plugins.files import PluginFile
from .syn.style import SynStyle
from .talk.lines import Lines
from .talk.voice import VoiceName, voice_called

STYLES: Final[dict[Family, type[Struct]]] = {"syn": SynStyle, "ers": ErsStyle}


class Personality(Struct, frozen=True, dict=True):
    name: Annotated[
        str, Meta(min_length=1, max_length=100), About("Name", "Its name at the table.")
    ]
    style: Annotated[Prose, About("Style", "A word or two, shown at its seat.")]
    about: Annotated[Prose, About("About", "A line about how it plays.")]
    syn: Annotated[SynStyle, About("Swapping", "How it plays Screw Your Neighbor.")]
    ers: Annotated[ErsStyle, About("Slapping", "How it plays the pile games.")]
    talk: Annotated[
        Lines, About("Table talk", "Its own lines. Those for an occasion replace its voice's.")
    ] = {}
    face: Annotated[Face, About("Face", "How it looks at the table.")] = Face()
    voice: Annotated[
        VoiceName | None, About("Voice", "The packaged lines and mannerisms that it has.")
    ] = None
    calls_you: Annotated[
        str,
        Meta(min_length=1, max_length=14),
        About("Calls you", "Its word for a person who has given no name."),
    ] = "friend"
    mannerisms: Annotated[
        Mannerisms, About("Mannerisms", "What its tells look like. Each list replaces its voice's.")
    ] = Mannerisms()
    hidden: Annotated[
        bool, About("Hidden", "It is left out of the lists of bots, and still plays by name.")
    ] = False
    moods: Annotated[
        Moods, About("Moods", "It is in the first that holds. The list replaces its parent's.")
    ] = ()

    @cached_property
    def moods_in(self) -> dict[Family, tuple[MoodInPlay, ...]]:
        """Its moods in each game, worked out once for all the games of a run."""
        return {game: moods_in_play(self.moods, game, self.style_for(game)) for game in STYLES}

    def lines(self) -> Lines:
        return voice_called(self.voice).talk | self.talk

    def gestures(self) -> Mannerisms:
        own, usual = self.mannerisms, voice_called(self.voice).mannerisms
        return Mannerisms(own.high or usual.high, own.low or usual.low, own.idle or usual.idle)

    def with_its_voice(self) -> "Personality":
        """The same bot, needing no packaged voice."""
        return replace(self, voice=None, talk=self.lines(), mannerisms=self.gestures())

    def child_called(self, name: str) -> "Personality":
        """What a bot that extends this one starts from."""
        return replace(self, name=name, about=f"Based on {self.name}.", hidden=False)

    def style_for(self, family: Family) -> Struct:
        style: Struct = getattr(self, family)
        return style


class Entrant(Struct, frozen=True):
    """A bot as it sits down: a character at a level."""

    key: str
    """Its name in config.yaml and on the command line."""
    level_name: str | None
    personality: Personality
    level: Level
    plugin: bool = False
    skill: float | None = None
    """What a rated or matched level was set to be worth. ai/ers/skill.py explains skill."""
    file: PluginFile | None = None
    """Where a plug-in's code is, if it is not an installed one."""
    id: str | None = None
    """Its identity in the records. A packaged bot needs none, and goes by its key."""

    @property
    def plays_by_solver(self) -> bool:
        styles = (self.personality.syn, *(mood.style for mood in self.personality.moods_in["syn"]))
        return any(style.strategy == "solver" for style in styles)

    @property
    def rating(self) -> int | None:
        """Its level, if that is a rating."""
        return int(self.level_name) if self.level_name and self.level_name.isdecimal() else None

    @property
    def is_matched(self) -> bool:
        return self.level_name == MATCHED

    @property
    def label(self) -> str:
        return f"{self.key}@{self.level_name}" if self.level_name else self.key

"""Everywhere that the app can go. A screen names a place, and tui/routes.py opens it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

if TYPE_CHECKING:  # The first frame should not wait for all of these to load.
    from pathlib import Path

    from ...common.text.sections import Section
    from ...engine.events import Seat
    from ...engine.rules import Family
    from ...engine.syn.rules import SynRules
    from ...engine.syn.view import SynView
    from ...play.modes.tournaments.tournament import Tournament
    from ...play.modes.training.drill_log import DrillResult, Lesson
    from ...play.modes.training.quiz import Quiz
    from ...play.online.invite import Invite
    from ...play.online.listening import Address
    from ...play.table.lineup import Lineup
    from ...play.table.plan import Plan
    from ...play.table.session import Session
    from ...replays.header import Header
    from ...replays.replay import Replay


class Place(Struct, frozen=True):
    """A screen or a step to go to, with what is needed to open it."""


class Menu(Place, frozen=True):
    """The main menu."""


class Setup(Place, frozen=True):
    game: str


class HouseRules(Place, frozen=True):
    game: str
    choose: Callable[[str], object] | None = None
    """Given the key of a game that the rules are saved as. They then move to that game."""


class Welcome(Place, frozen=True):
    """The page that greets a new player."""


class Challenges(Place, frozen=True):
    """The menu of challenges."""


class Settings(Place, frozen=True):
    """The page of preferences."""


class Rename(Place, frozen=True):
    """Asks for the player's new name."""


class ChangePlayer(Place, frozen=True):
    """Asks who is playing now."""


class NewGame(Place, frozen=True):
    plan: Plan
    lineup: Lineup | None = None
    """The plan's lineup, if that has been worked out already."""


class Table(Place, frozen=True):
    session: Session


class Friends(Place, frozen=True):
    """The choice between hosting and joining."""


class HostTable(Place, frozen=True):
    plan: Plan
    address: Address | None = None
    guests: int | None = None
    """How many to wait for before dealing."""
    game: str | None = None
    """The menu's name for it, if it was chosen there."""


class ReopenTable(Place, frozen=True):
    """The waiting room of an unfinished game with friends."""

    session: Session
    address: Address | None = None
    """Where to wait for its guests, if that is not where it was before."""


class StoppedRoom(Place, frozen=True):
    """The waiting room that last stopped between games, with its evening."""


class JoinTable(Place, frozen=True):
    invite: Invite
    name: str
    may_ask: bool
    """If the host refuses the name, ask for another."""


class SharedTable(Place, frozen=True):
    """The friends' latest game, straight over their waiting room."""


class BeReady(Place, frozen=True):
    """Back to the waiting room, ready for the next deal."""


class RemoveFromTable(Place, frozen=True):
    """The host's choice of a guest or a bot to send away."""


class LeaveFriends(Place, frozen=True):
    """Leaves a table with friends."""


class Resume(Place, frozen=True):
    replay: Replay


class TakeOver(Place, frozen=True):
    replay: Replay
    events: int
    seat: Seat


class Guide(Place, frozen=True):
    family: Family


class Daily(Place, frozen=True):
    """Today's daily deal."""


class Ladder(Place, frozen=True):
    """The ladder of opponents to beat."""


class Result(Place, frozen=True):
    replay: Replay[Any] | None = None
    """The game to sum up. None is the current game, whose table the result replaces."""


class Rematch(Place, frozen=True):
    """Deals the current game again, in place of its result."""


class Leaving(Place, frozen=True):
    """Asks first, if leaving the current game would cost something."""

    then: Callable[[], object]


class SaveAs(Place, frozen=True):
    """Asks where to save the current game, whose file could not be written."""

    then: Callable[[], object] = lambda: None


class Browser(Place, frozen=True):
    """The list of saved replays."""


class Viewer(Place, frozen=True):
    replay: Replay[Any]
    event: int = 0
    """The index of the event whose step is shown first."""


class Review(Place, frozen=True):
    header: Header
    plot_title: str
    points: Sequence[tuple[int, Mapping[Seat, float]]]
    sections: Sequence[Section]
    chart: Strategy | None = None


class Records(Place, frozen=True):
    """The player's records and ratings."""


class Trainer(Place, frozen=True):
    patterns: Sequence[str] = ()
    seed: int | None = None


class SlapDrill(Place, frozen=True):
    patterns: Sequence[str] = ()
    seed: int | None = None


class SwapDrill(Place, frozen=True):
    seed: int | None = None


class GameMistakes(Place, frozen=True):
    replay: Replay[Any]
    seats: Sequence[Seat]


class OldMistakes(Place, frozen=True):
    """A quiz on the mistakes that are due, from all of the player's games."""


class AskQuestion(Place, frozen=True):
    quiz: Quiz
    again: Place


class Strategy(Place, frozen=True):
    rules: SynRules
    seats: int
    person: str
    view: SynView | None = None
    """The decision to mark."""


class DrillSummary(Place, frozen=True):
    """The results of a drill, shown in its place."""

    results: Sequence[DrillResult]
    """One for each person who took part."""
    again: Place
    lessons: Sequence[Lesson]
    quiz: Quiz | None = None


class Tournaments(Place, frozen=True):
    """The page that starts a tournament. Whatever is not given is as it was last chosen."""

    league_rounds: int | None = None
    format: Literal["knockout", "league"] | None = None
    entrants: int | None = None
    people: Sequence[str] | None = None
    bots: Sequence[str] | None = None


class SavedTournament(Place, frozen=True):
    path: Path


class Bracket(Place, frozen=True):
    tournament: Tournament
    plugins: frozenset[str] = frozenset()
    """The plug-in bots that the player has agreed to load."""


class PlayYourself(Place, frozen=True):
    """A bot fitted to the player's own games."""


class Bots(Place, frozen=True):
    """The list of bots."""


class EditBot(Place, frozen=True):
    key: str


class BotMoods(Place, frozen=True):
    key: str


class BotLines(Place, frozen=True):
    key: str


class Lab(Place, frozen=True):
    bot: str | None = None
    game: str = "syn"

"""A bot that plays as a person has, fitted to their replays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import pstdev
from typing import Any, Final, NamedTuple

from msgspec import structs

from ...ai.ers.style import ErsStyle
from ...ai.syn.style import SynStyle
from ...common.declarations import settings_of
from ...common.errors import InvalidInput
from ...common.text.sections import Section
from ...common.text.words import chance_in_words, count_of
from ...engine.ers.rules import with_slaps
from ...engine.events import Seat
from ...engine.player import NO_NAME, Person, Player, folded
from ...engine.rules import Family
from ...engine.syn.events import Decision, Keep
from ...engine.syn.grudges import Grudges
from ...engine.syn.match import AWAY_REASON
from ...settings.settings import Settings
from ..replay import Replay
from ..review.slap_chances import chances_in
from .library import library_of
from .slap_evidence import textbook
from .slap_fit import fit_style, fit_with_ranges
from .swap_fit import SeenTurn, fit_swaps

USUAL_KEY: Final = "double"
"""What a mimic is saved as, unless it is given a name."""
FEWEST_GAMES: Final = 3
MOST_GAMES: Final = 30
TITLES: Final[dict[Family, str]] = {"syn": "Screw Your Neighbor", "ers": "Ratscrew or Slapjack"}
_KEYS: Final[dict[Family, str]] = {
    "syn": "It swaps a card up to its limit. The next five rows move that limit, in ranks.",
    "ers": "Misses and false slaps are shares, so 0.1 is one time in ten.",
}
_FOLDS: Final = 6
_LABELS: Final = {s.key: s.about.label for kind in (SynStyle, ErsStyle) for s in settings_of(kind)}

Games = Sequence[tuple[Replay[Any], Seat]]


class Figure(NamedTuple):
    value: Any
    sureness: str
    """How sure the fit is, in words. It is empty for a setting that is not shown."""


@dataclass(frozen=True)
class Mimic:
    name: str
    games: dict[Family, int]
    figures: dict[Family, dict[str, Figure]]
    """The fitted settings for each game. One that has been played too little has none."""

    @property
    def settings(self) -> dict[str, dict[str, Any]]:
        return {
            family: {key: figure.value for key, figure in figures.items()}
            for family, figures in self.figures.items()
        }

    @property
    def changes(self) -> dict[str, Any]:
        """What turns textbook into this bot."""
        name = "Your double" if self.name == NO_NAME else f"{self.name[:90]}'s double"
        return {"name": name, "style": "familiar", **{k: v for k, v in self.settings.items() if v}}

    def still_needs(self, family: Family) -> str:
        more = count_of(max(1, FEWEST_GAMES - self.games[family]), "more game")
        return f"{more} of {TITLES[family]}"

    def sections(self) -> Iterator[Section]:
        for family, figures in self.figures.items():
            title = f"{TITLES[family]}, from {count_of(self.games[family], 'game')}"
            rows = [
                [_LABELS[k], f"{f.value:g}", f.sureness] for k, f in figures.items() if f.sureness
            ]
            lines = [_KEYS[family] if rows else f"It needs {self.still_needs(family)}."]
            yield Section(title, ["Setting", "Value", "How sure"], rows, lines)


def mimic(person: Person, settings: Settings, families: Iterable[Family] = TITLES) -> Mimic:
    games = _games_of(person, settings, families)
    figures: dict[Family, dict[str, Figure]] = {}
    for family, played in games.items():
        fit = _swapping if family == "syn" else _slapping
        figures[family] = fit(played, settings) if len(played) >= FEWEST_GAMES else {}
    return Mimic(person.name, {family: len(played) for family, played in games.items()}, figures)


def mimic_for(family: Family, person: Person, settings: Settings) -> Mimic:
    """A mimic in one game, which must have been played enough."""
    check_enough(found := mimic(person, settings, [family]))
    return found


def check_enough(found: Mimic) -> None:
    if not any(found.figures.values()):
        needs = ", or ".join(map(found.still_needs, found.figures))
        raise InvalidInput(f"there are too few finished games to make a mimic; it needs {needs}")


def _games_of(
    person: Person, settings: Settings, families: Iterable[Family]
) -> dict[Family, Games]:
    """A person's games, newest first. A bot's name works too, which is how the fit is checked."""
    library = library_of(settings)
    played = library.distinct()
    games = [
        (game, file)
        for file, game in played.items()
        if game.in_records and game.winners is not None
    ]
    people = [(game, file, seat) for game, file in games if (seat := game.seat_of(person))]
    seats = [
        (game, file, seat)
        for game, file in games
        for seat, name in enumerate(game.names, 1)
        if game.bots[seat - 1] and folded(name) == folded(person.name)
    ]
    newest = sorted(people or seats, key=lambda each: -each[0].started)
    chosen: dict[Family, Games] = {}
    for family in families:
        latest = [each for each in newest if each[0].family == family][: 2 * MOST_GAMES]
        read = ((library.read(file), seat) for _, file, seat in latest)
        telling = (game for game in read if family == "syn" or with_slaps(game[0].header.rules))
        chosen[family] = list(islice(telling, MOST_GAMES))
    return chosen


def _swapping(games: Games, settings: Settings) -> dict[str, Figure]:
    mistake_rate = settings.preferences.levels["normal"].mistake_rate
    if not (moves := [move for game in games for move in _decisions(*game)]):
        return {}
    return {
        key: Figure(guess.value, f"{chance_in_words(guess.chance)} sure")
        for key, guess in fit_swaps(moves, mistake_rate).items()
    }


def _decisions(replay: Replay[Any], seat: Seat) -> Iterator[SeenTurn]:
    game, grudges = replay.new_game(), Grudges()
    for move in replay.moves(game):
        was_away = isinstance(move, Keep) and move.why == AWAY_REASON
        if isinstance(move, Decision) and move.seat == seat and not was_away:
            view = game.view(seat)
            if not view.shows_blocker(view.target):  # Nobody's limit shows then.
                faces_enemy = view.target is not None and view.target == grudges.enemies.get(seat)
                yield SeenTurn(view, not isinstance(move, Keep), faces_enemy)
        grudges.observe(move)


def _slapping(games: Games, settings: Settings) -> dict[str, Figure]:
    chances = [(1.0, chances_in(_as_a_person(replay, seat))[seat]) for replay, seat in games]
    seen = {chance.pattern for _, game in chances for chance in game.patterns}
    if not seen:
        return {}
    style, ranges = fit_with_ranges(chances, textbook().ers)
    folds = min(_FOLDS, len(chances))
    # Games may differ by more than the fit expects, which shows when some are left out in turn.
    others = [
        fit_style([each for n, each in enumerate(chances) if n % folds != fold], textbook().ers)
        for fold in range(folds)
    ]
    figures = {}
    for key, fitted in ranges.items():
        value = getattr(style, key)
        doubt = 2 * (folds - 1) ** 0.5 * pstdev(getattr(other, key) for other in others)
        low = max(0, min(fitted.low, value - doubt))
        high = max(fitted.high, value + doubt)
        is_time = key.endswith("_ms")
        ends = f"{low:.0f} to {high:.0f}" if is_time else f"{low:.3f} to {min(high, 1):.3f}"
        figures[key] = Figure(value, f"likely {ends}")
    kept = seen & settings.patterns.keys()  # config.yaml takes no time for a pattern that it lacks.
    times = {name: time for name, time in style.pattern_time.items() if name in kept}
    return {**figures, "pattern_time": Figure(times, "")}


def _as_a_person(replay: Replay[Any], seat: Seat) -> Replay[Any]:
    seats = list(replay.header.seats)
    seats[seat - 1] = Player(seats[seat - 1].name)
    return replace(replay, header=structs.replace(replay.header, seats=tuple(seats)))

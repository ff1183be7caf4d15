"""The two families of game, for code that handles either."""

from .errors import InvalidInput
from .ers.game import ErsGame
from .ers.rules import ErsRules
from .syn.game import SynGame
from .syn.rules import SynRules

Rules = SynRules | ErsRules
AnyGame = SynGame | ErsGame


def check_seats(rules: Rules, seats: int) -> None:
    if seats not in rules.SEATS:
        raise InvalidInput(
            f"this game has {rules.SEATS[0]} to {rules.SEATS[-1]} seats, not {seats}"
        )


def new_game(rules: Rules, seats: int) -> AnyGame:
    check_seats(rules, seats)
    return SynGame(rules, seats) if isinstance(rules, SynRules) else ErsGame(rules, seats)

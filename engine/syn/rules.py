"""The house rules of Screw Your Neighbor. Their defaults are in config.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from ..cards import KING, Card
from ..declarations import Option, Rule
from ..events import Seat
from ..rules import Family, Rules


def _lives(rules: "SynRules") -> str:
    lives = "one life" if rules.lives == 1 else f"{rules.lives} lives"
    return f"Everyone has {lives}, and the last one alive wins."


class SynRules(Rules, frozen=True):
    FAMILY: ClassVar[Family] = "syn"
    SEATS: ClassVar[range] = range(2, 7)

    lives: Annotated[
        int,
        Meta(ge=1, le=9),
        Rule(
            "Lives",
            "How many lost rounds put a player out.",
            topic="Goal",
            sentence=_lives,
            between_rounds=True,
        ),
    ]
    deck_king: Annotated[
        Literal["keep", "refuse"],
        Rule(
            "Cutting a King",
            "What happens when the dealer cuts a King from the deck.",
            topic="The dealer",
            options={
                "keep": Option("the dealer gets it"),
                "refuse": Option(
                    "it goes back", "If that is a King, the dealer keeps the old card."
                ),
            },
        ),
    ]
    ties: Annotated[
        Literal["all", "first", "safe"],
        Rule(
            "Ties for lowest",
            "Who loses when the lowest cards are the same rank.",
            topic="Showdown",
            options={
                "all": Option("all lose", "Everyone who ties for lowest loses a life."),
                "first": Option(
                    "the first loses",
                    "Of those who tie for lowest, only the one nearest the dealer's left loses.",
                ),
                "safe": Option(
                    "all are safe",
                    "Matched ranks are safe: the lowest unmatched card loses, or nobody does.",
                ),
            },
        ),
    ]
    wipeout: Annotated[
        Literal["replay", "share"],
        Rule(
            "Everyone out at once",
            "What happens when a round would put out everyone who is left.",
            topic="Wipeout",
            options={
                "replay": Option("play again", "nobody loses a life."),
                "share": Option("share the win", "they share the win."),
            },
            between_rounds=True,
        ),
    ]
    kings_shown: Annotated[
        Literal["on_block", "at_deal"],
        Rule(
            "Kings are shown",
            "When a King is turned face up.",
            topic="Kings",
            options={
                "on_block": Option("when they block", "The King is shown."),
                "at_deal": Option("at the deal", "Kings are dealt face up."),
            },
        ),
    ]
    tells: Annotated[
        bool,
        Rule(
            "Tells",
            "Whether bots may give themselves away as they look at a new card.",
            topic="Tells",
            options={
                True: Option(
                    "on",
                    "A bot may give itself away as it looks at a new card. It has some habits for"
                    " a ten or better, and others for a four or worse. Some bots bluff.",
                ),
                False: Option("off", "The bots give nothing away."),
            },
            between_rounds=True,
        ),
    ] = True

    @property
    def usual_seats(self) -> int:
        return 4

    def topics(self) -> dict[str, str]:
        return {
            "Goal": "Don't hold the lowest card. Ace is low and King is high. {}",
            "Your turn": "Keep your one secret card, or swap it unseen with the next player. {}",
            "Kings": "Only a King can refuse a swap. {}",
            "The dealer": "Goes last, and may cut: take the top card of the deck instead. {}",
            "Showdown": "The lowest card loses a life, and the deal passes left. {}",
            "Wipeout": "If everyone left would go out at once, {}",
            "Tells": "{}",
        }

    def losers(self, cards: Mapping[Seat, Card]) -> tuple[Seat, ...]:
        """Who holds a losing card. `cards` is in acting order."""
        if self.ties == "safe":
            ranks = [card.rank for card in cards.values()]
            cards = {seat: card for seat, card in cards.items() if ranks.count(card.rank) == 1}
        losers: tuple[Seat, ...] = ()
        lowest = KING + 1
        for seat, card in cards.items():
            if card.rank < lowest:
                losers, lowest = (seat,), card.rank
            elif card.rank == lowest and self.ties == "all":
                losers += (seat,)
        return losers

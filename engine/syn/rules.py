"""The house rules of Screw Your Neighbor. Their defaults are in config.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta

from ...common.declarations import Option, Rule
from ..cards import ACE, KING, RANKS, Card, a_rank, rank_word
from ..events import Seat
from ..rules import Family, Rules

HIGH_ACE: Final = KING + 1
"""What an Ace counts as while it is high."""
_RANKS_WITH_ACE: Final = {"low": tuple(RANKS), "high": (*RANKS[1:], ACE)}
_VALUES_WITH_ACE: Final[dict[str, tuple[int, ...]]] = {
    "low": (0, *RANKS),
    "high": (0, HIGH_ACE, *RANKS[1:]),
}


def _lives(rules: "SynRules") -> str:
    lives = "one life" if rules.lives == 1 else f"{rules.lives} lives"
    return f"Everyone has {lives}, and the last one alive wins."


def _cutting(rules: "SynRules") -> str:
    if not rules.blocker or rules.deck_king == "keep":
        return ""
    then = "keeps the old card" if rules.deck_king == "refuse" else "loses a life as well"
    return f"If that is {a_rank(rules.blocker)}, the dealer {then}."


def _showing(rules: "SynRules") -> str:
    if not rules.blocker:
        return ""
    card = rank_word(rules.blocker)
    return f"{card}s are dealt face up." if rules.deals_face_up else f"The {card} is shown."


class SynRules(Rules, frozen=True):
    FAMILY: ClassVar[Family] = "syn"
    SEATS: ClassVar[range] = range(2, 13)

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
        Literal["keep", "refuse", "lose"],
        Rule(
            "Cutting a blocker",
            "What happens when the dealer cuts the card that blocks, if any card does.",
            topic="The dealer",
            options={
                "keep": Option("the dealer gets it"),
                "refuse": Option("it goes back"),
                "lose": Option("it costs a life"),
            },
            sentence=_cutting,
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
            "Blockers are shown",
            "When the card that blocks is turned face up, if any card does.",
            topic="Blocking",
            options={"on_block": Option("when they block"), "at_deal": Option("at the deal")},
            sentence=_showing,
        ),
    ]
    ace: Annotated[
        Literal["low", "high"],
        Rule(
            "Ace",
            "A high Ace beats the King, and blocks in its place.",
            topic="Goal",
            options={"low": Option("low"), "high": Option("high")},
        ),
    ] = "low"
    block: Annotated[
        Literal["stops", "passes", "none"],
        Rule(
            "The highest card",
            "What happens to a swap that meets the highest card.",
            topic="Blocking",
            options={
                "stops": Option("blocks a swap"),
                "passes": Option(
                    "sends a swap on",
                    "That is its holder's turn, and the swap goes on to the next player."
                    " It cannot go past the dealer.",
                ),
                "none": Option("does not block"),
            },
        ),
    ] = "stops"
    bus: Annotated[
        bool,
        Rule(
            "The bus",
            "Whether the first to go out rides the bus: one more life.",
            topic="Showdown",
            options={
                False: Option("off"),
                True: Option(
                    "on",
                    "Whoever goes out first rides the bus, which is one more life."
                    " So do any who go out with them.",
                ),
            },
            between_rounds=True,
        ),
    ] = False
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

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks, from the lowest to the highest."""
        return _RANKS_WITH_ACE[self.ace]

    @property
    def blocker(self) -> int | None:
        """The rank that blocks."""
        return None if self.block == "none" else self.ranks[-1]

    @property
    def deals_face_up(self) -> bool:
        return self.kings_shown == "at_deal" and self.block != "none"

    @property
    def cut_blocker(self) -> Literal["keep", "refuse", "lose"]:
        """What comes of cutting the highest card."""
        return self.deck_king if self.blocker else "keep"

    @property
    def values(self) -> tuple[int, ...]:
        """What each rank counts as when cards are compared."""
        return _VALUES_WITH_ACE[self.ace]

    def value(self, rank: int) -> int:
        return _VALUES_WITH_ACE[self.ace][rank]

    def height(self, rank: int) -> int:
        """A rank's place in the order: 1 for the lowest, and 13 for the highest."""
        return self.ranks.index(rank) + 1

    def topics(self) -> dict[str, str]:
        low, high = rank_word(self.ranks[0]), rank_word(self.ranks[-1])
        blocks = f"Only {a_rank(self.blocker)}" if self.blocker else "No card"
        return {
            "Goal": f"Don't hold the lowest card. {low} is low and {high} is high. {{}}",
            "Your turn": "Keep your one secret card, or swap it unseen with the next player. {}",
            "Blocking": f"{blocks} can refuse a swap. {{}}",
            "The dealer": "Goes last, and may cut: take the top card of the deck instead. {}",
            "Showdown": "The lowest card loses a life, and the deal passes left. {}",
            "Wipeout": "If everyone left would go out at once, {}",
            "Tells": "{}",
        }

    def losers(self, cards: Mapping[Seat, Card], fined: bool = False) -> tuple[Seat, ...]:
        """Who loses the round. `cards` is in acting order. The dealer may have been `fined`."""
        if fined:
            return tuple(dict.fromkeys([*self.losers(cards), [*cards][-1]]))
        if self.ties == "safe":
            ranks = [card.rank for card in cards.values()]
            cards = {seat: card for seat, card in cards.items() if ranks.count(card.rank) == 1}
        losers: tuple[Seat, ...] = ()
        lowest = HIGH_ACE + 1
        values = _VALUES_WITH_ACE[self.ace]
        for seat, card in cards.items():
            value = values[card.rank]
            if value < lowest:
                losers, lowest = (seat,), value
            elif value == lowest and self.ties == "all":
                losers += (seat,)
        return losers

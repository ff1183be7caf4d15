"""The house rules of the pile games. Their defaults are in config.yaml."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, ClassVar, Final, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from ...common.declarations import Option, Rule
from ...common.errors import InvalidInput, suggest
from ...common.limits import Entries, Items
from ...common.text.words import count_of, minutes
from ..cards import DECK, JOKER, RANK_NAMES, SUIT_SYMBOLS, Card
from ..rules import Family, Rules
from .notation import ANY, Shape
from .patterns import (
    PATTERNS,
    REMOVED,
    OwnName,
    Pattern,
    PatternName,
    Ways,
    own_pattern,
    read_own_name,
)

MAX_DECKS: Final = 3
MAX_JOKERS: Final = 6
MAX_OWN_PATTERNS: Final = 50

Letter = Literal["J", "Q", "K", "A", "joker"]
PATTERNS_TOPIC: Final = "Slap"


def _decks(rules: "ErsRules") -> str:
    jokers = f" and {count_of(rules.jokers, 'joker')}" if rules.jokers else ""
    return f"Win every card of {count_of(rules.decks, 'deck')}{jokers}."


def _chances(rules: "ErsRules") -> str:
    cards = ", ".join(f"{card} {flips}" for card, flips in rules.challenges.items())
    return (
        f"Some cards give the next player a few flips to answer with another ({cards})."
        " With no answer, the challenger takes the pile."
    )


def _penalty(rules: "ErsRules") -> str:
    cards = count_of(rules.penalty_cards, "card")
    return {
        "burn": f"You burn {cards} under the pile.",
        "burn_top": f"You burn {cards} on top of the pile, where no pattern counts them.",
        "pay": f"You pay {cards} to whoever flipped last.",
        "none": "It costs no cards.",
    }[rules.penalty]


def _empty_penalty(rules: "ErsRules") -> str:
    if rules.empty_penalty == "strike":
        return f"With no cards it is a strike, and {rules.strikes} put you out."
    return "With no cards, you may not slap that pile again."


def _last_chance(rules: "ErsRules") -> str:
    if not (rules.slap_in and rules.last_chance):
        return ""
    early = ", or until a pattern is missed" if rules.last_chance_ends == "at_miss" else ""
    return (
        f"Whoever wins every card must still flip {rules.last_chance} as your last chance{early}."
    )


def _time_limit(rules: "ErsRules") -> str:
    if not rules.time_limit:
        return ""
    clock = minutes(rules.time_limit * 1000)
    return f"After {clock} the next pile is the last, and most cards wins."


class ErsRules(Rules, frozen=True, omit_defaults=True):
    FAMILY: ClassVar[Family] = "ers"
    SEATS: ClassVar[range] = range(2, 9)

    decks: Annotated[
        int,
        Meta(ge=1, le=MAX_DECKS),
        Rule("Decks", "How many decks are shuffled together.", topic="Goal", sentence=_decks),
    ]
    jokers: Annotated[
        int,
        Meta(ge=0, le=MAX_JOKERS),
        Rule("Jokers", "How many jokers are added.", topic="Goal", told_with="decks"),
    ]
    chances: Annotated[
        dict[Letter, Annotated[int, Meta(ge=0, le=20)]],
        Rule(
            "Flips to answer",
            "How many flips each card gives the next player. 0 makes it a plain card.",
            topic="Challenge",
            sentence=_chances,
            stops=range(6),
        ),
    ]
    slaps: Annotated[
        Items[PatternName],
        Rule(
            "Slap on",
            "The patterns that may be slapped.",
            topic=PATTERNS_TOPIC,
            sentence=lambda _: "The first to slap a pattern takes the pile.",
        ),
    ]
    penalty: Annotated[
        Literal["burn", "burn_top", "pay", "none"],
        Rule(
            "A false slap",
            "Where the cards go that a false slap costs.",
            topic="False slap",
            sentence=_penalty,
            options={
                "burn": Option("burns underneath"),
                "burn_top": Option("burns on top"),
                "pay": Option("pays the flipper"),
                "none": Option("is free"),
            },
        ),
    ]
    penalty_cards: Annotated[
        int,
        Meta(ge=1, le=5),
        Rule(
            "Cards that it costs",
            "How many cards a false slap costs.",
            topic="False slap",
            told_with="penalty",
        ),
    ]
    slap_in: Annotated[
        bool,
        Rule(
            "Slapping back in",
            "Whether a player with no cards may slap back in.",
            topic="No cards",
            options={
                False: Option("off", "You are out when the pile is next taken."),
                True: Option("on", "You may slap back in."),
            },
        ),
    ]
    empty_penalty: Annotated[
        Literal["strike", "hand"],
        Rule(
            "With no cards, it",
            "What a false slap costs a player who has no cards.",
            topic="False slap",
            sentence=_empty_penalty,
            options={"strike": Option("is a strike"), "hand": Option("bars you a while")},
        ),
    ]
    strikes: Annotated[
        int,
        Meta(ge=1, le=99),
        Rule(
            "Strikes to go out",
            "How many strikes put a player out.",
            topic="False slap",
            told_with="empty_penalty",
            stops=(1, 2, 3, 4, 5, 10),
        ),
    ]
    run_out: Annotated[
        Literal["passes", "forfeits"],
        Rule(
            "Running out",
            "What happens when a player runs out of cards while answering a challenge.",
            topic="Challenge",
            options={
                "passes": Option(
                    "passes the debt", "If cards run out, the next player owes the rest."
                ),
                "forfeits": Option("loses the pile", "If cards run out, the challenger wins it."),
            },
        ),
    ]
    last_chance: Annotated[
        int,
        Meta(ge=0, le=162),
        Rule(
            "Last-chance flips",
            "How many cards the winner must still flip, so that others can slap in. 0 is none.",
            topic="No cards",
            sentence=_last_chance,
            stops=(0, 1, 2, 3, 5, 10, 52),
        ),
    ]
    last_chance_ends: Annotated[
        Literal["after_cards", "at_miss"],
        Rule(
            "Last chance ends",
            "Whether the first pattern that nobody slaps ends the last chance early.",
            topic="No cards",
            told_with="last_chance",
            options={
                "after_cards": Option("after its flips"),
                "at_miss": Option("at a missed slap"),
            },
        ),
    ]
    won_pile: Annotated[
        Literal["under", "shuffled"],
        Rule(
            "Won piles",
            "Where a pile goes when it is won.",
            topic="Won piles",
            options={
                "under": Option(
                    "go under", "They go under the winner's hand, in order, and the winner leads."
                ),
                "shuffled": Option(
                    "are shuffled", "They go into a shuffled hand, and the winner leads."
                ),
            },
        ),
    ]
    time_limit: Annotated[
        Annotated[int, Meta(ge=1, le=86_400)] | None,
        Rule(
            "Seconds to play",
            "How long play lasts before the most cards wins, or none for no limit.",
            topic="Goal",
            sentence=_time_limit,
            stops=(None, 60, 120, 180, 300, 600, 900),
        ),
    ]
    max_flips: Annotated[
        int,
        Meta(ge=1, le=1_000_000),
        Rule(
            "Most flips",
            "A game that gets this long ends as if its time had run out.",
            topic="Goal",
            sentence=lambda _: "",  # Hardly any game reaches it.
            stops=(100, 500, 1000, 5000, 20_000, 100_000),
        ),
    ]
    own_patterns: Annotated[
        Entries[OwnName, Ways],
        Rule(
            "Your own patterns",
            "Patterns of your own, by name, for `slaps` to switch on. The oldest card is first."
            " A rank is itself, a small letter is any one rank, x+1 is the next rank up and ? is"
            " any card. A list means any of these: {triple: x x x, six_nine: [6 9, 9 6]}.",
            topic=PATTERNS_TOPIC,
            told_with="slaps",
        ),
    ] = field(default_factory=dict, name="patterns")

    def __post_init__(self) -> None:
        if len(self.own_patterns) > MAX_OWN_PATTERNS:
            raise ValueError(f"a game can have at most {MAX_OWN_PATTERNS} patterns of your own")
        try:
            for name in self.own_patterns:
                read_own_name(name)
            objection = next(filter(None, map(self.objection_to, self.slaps)), "")
        except InvalidInput as error:
            objection = error.message
        if objection:
            raise ValueError(objection)

    def objection_to(self, name: str) -> str:
        """Why a pattern could not be slapped on under these rules. Empty if it could."""
        if name == "joker" and not self.jokers:
            return "slaps has the joker pattern but there are no jokers; set jokers: 2"
        if name in PATTERNS:
            return ""
        if self.own_patterns.get(name, REMOVED) == REMOVED:
            return f"slaps: {name!r} is unknown; {suggest(name, self.known_patterns)}"
        pattern = self.pattern(name)
        for way, shape in zip(pattern.ways, pattern.shapes, strict=True):
            if reason := self._shortage(shape) or self._interruption(shape):
                return f"the pattern {name} has {way}, which can never occur: {reason}"
        return ""

    def _shortage(self, shape: Shape) -> str:
        for slot, count in Counter(shape).items():
            if slot.rank == JOKER.rank and count > self.jokers:
                return f"it needs {count_of(count, 'joker')}, and the deck has {self.jokers}"
            if slot != ANY and slot.rank != JOKER.rank and count > len(SUIT_SYMBOLS) * self.decks:
                return f"it needs {count} cards of one rank, and so a second deck"
        return ""

    def _interruption(self, shape: Shape) -> str:
        if self.slap_in and len(shape) <= self.last_chance:
            return ""  # A last chance has no challenges.
        chances: dict[str, int] = dict(self.chances.items())
        cards = [None if s.rank is None else RANK_NAMES.get(s.rank, "joker") for s in shape]
        for place, card in enumerate(cards):
            flips = chances.get(card or "", 0)
            answers = cards[place + 1 : place + 1 + flips]
            unanswered = all(each and not chances.get(each) for each in answers)
            if flips and unanswered and cards[place + 1 + flips :]:
                return f"the {card} wins the pile after {count_of(flips, 'flip')} with no answer"
        return ""

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK * self.decks + (JOKER,) * self.jokers

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        """The patterns in force. A pile that makes several is named for the first.

        One's own lead, the strictest first, so that three 7s are a triple and not just a double.
        """
        packaged = [pattern for name, pattern in PATTERNS.items() if name in self.slaps]
        own = [self.pattern(name) for name in self.own_patterns if name in self.slaps]
        return (*sorted(own, key=lambda each: (-each.strictness, each.name)), *packaged)

    @property
    def known_patterns(self) -> dict[str, Pattern]:
        """The patterns that `slaps` may name."""
        own = (name for name, ways in self.own_patterns.items() if ways != REMOVED)
        return {name: self.pattern(name) for name in own} | PATTERNS

    def pattern(self, name: str) -> Pattern:
        return PATTERNS.get(name) or own_pattern(name, self.own_patterns[name])

    @property
    def allows_slapping_in(self) -> bool:
        return self.slap_in and bool(self.slaps)

    @property
    def plays_itself(self) -> bool:
        """Whether the deal decides everything, so a position that recurs will do so forever."""
        return not self.slaps and self.won_pile == "under"

    @property
    def challenges(self) -> dict[Letter, int]:
        """The cards in this deck that start a challenge, and the flips that each gives."""
        return {
            card: flips
            for card, flips in self.chances.items()
            if flips and (card != "joker" or self.jokers)
        }

    @property
    def usual_seats(self) -> int:
        return 3 if self.slaps else 2

    def within(self, seconds: int) -> Self:
        return self if self.time_limit else replace(self, time_limit=seconds)

    def topics(self) -> dict[str, str]:
        topics = {"Goal": "{}", "Flip": "Lay your top card on the pile in turn. {}"}
        if self.time_limit:
            topics["Flip"] = (
                "Lay your top card on the pile in turn. Wait 3 s and it flips itself,"
                " or less if you keep stalling while ahead. {}"
            )
        if self.challenges:
            topics["Challenge"] = "{}"
        if self.slaps:
            topics[PATTERNS_TOPIC] = "{} A late slap costs nothing."
            topics["False slap"] = "{} Holding or mashing the key is one slap."
            topics["No cards"] = "{}"
        topics["Won piles"] = "{}"
        if self.plays_itself:
            topics["Won piles"] += " A position that comes round again is a draw."
        return topics


def pile_rules(rules: Rules) -> ErsRules | None:
    """The same rules, if they are those of a pile game."""
    return rules if isinstance(rules, ErsRules) else None


def with_slaps(rules: Rules) -> ErsRules | None:
    """The same rules, if they are those of a game that has patterns to slap."""
    return pile if (pile := pile_rules(rules)) and pile.slaps else None


def patterns_of(games: Iterable[Rules]) -> dict[str, Pattern]:
    """The packaged patterns, and then these games' own. The first game to use a name keeps it."""
    patterns = dict(PATTERNS)
    for rules in filter(None, map(pile_rules, games)):
        for name, pattern in rules.known_patterns.items():
            patterns.setdefault(name, pattern)
    return patterns

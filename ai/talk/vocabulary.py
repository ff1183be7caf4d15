"""The occasions that a bot can speak on, and the facts that it knows on each."""

from typing import Final, Literal, NamedTuple

Occasion = Literal[
    "greeting", "banter", "reply", "swapped", "robbed", "blocked", "blocker", "kept", "cut",
    "lost_life", "saw_loss", "slap_won", "close_race", "slap_late", "saw_slap", "false_slap",
    "saw_false_slap", "challenge_won", "challenge_lost", "out", "saw_out", "won", "lost",
]  # fmt: skip

Value = int | bool | str
Facts = dict[str, Value]

PERSON: Final = "person"
"""What `other` is in a condition, if the other player is no bot."""


class Fact(NamedTuple):
    kind: type[Value]
    about: str
    words: tuple[str, ...] = ()
    """What it can be, where that is one of a few words."""


FACTS: Final = {
    "game": Fact(str, "Which game this is.", ("syn", "ers")),
    "times": Fact(int, "How often this has happened to it in this game, with this other player."),
    "players": Fact(int, "How many are still in."),
    "leading": Fact(bool, "It has the most lives or cards."),
    "trailing": Fact(bool, "It has the fewest."),
    "comeback": Fact(bool, "It leads, after being last and nearly out."),
    "round": Fact(int, "The round of Screw Your Neighbor."),
    "lives": Fact(int, "Its lives."),
    "cards": Fact(int, "Its cards, in a pile game."),
    "other": Fact(str, f"The other player. In a condition, a bot's key or `{PERSON}`."),
    "their_lives": Fact(int, "The other player's lives."),
    "their_cards": Fact(int, "The other player's cards."),
    "met": Fact(int, "How many games the two have finished together."),
    "my_wins": Fact(int, "In how many it finished ahead of the other."),
    "your_wins": Fact(int, "In how many the other finished ahead."),
    "lead": Fact(int, "The difference, which is below 0 if it is behind."),
    "streak": Fact(int, "How many in a row it has finished ahead."),
    "their_streak": Fact(int, "How many in a row the other has."),
    "last": Fact(str, "How their last game went for it.", ("won", "lost", "level")),
    "days": Fact(int, "How many days ago that was."),
    "rematch": Fact(bool, "That game has only just ended."),
    "card": Fact(int, "The rank that lost, spoken as “a 2” or “an Ace”. A high Ace is 14."),
    "king": Fact(bool, "The card that blocked is a King, and not a high Ace."),
    "pile": Fact(int, "How many cards were taken."),
    "pattern": Fact(str, "The pattern that was slapped."),
    "ms": Fact(int, "The winning slap's time."),
    "margin": Fact(int, "By how many ms the race was decided."),
    "cue": Fact(str, "The cue of the line that it is answering."),
}

_ALWAYS: Final = "game times players leading trailing comeback round lives cards".split()
REMEMBERED: Final = "met my_wins your_wins lead streak their_streak last days rematch".split()
_OF_THE_OTHER: Final = ["other", "their_lives", "their_cards", *REMEMBERED]


class Moment(NamedTuple):
    """What one occasion is."""

    about: str
    eagerness: float
    """How much likelier than usual a remark is. Infinity is whenever talk is on."""
    own_facts: str = "other"

    @property
    def facts(self) -> list[str]:
        own = self.own_facts.split()
        return list(dict.fromkeys([*_ALWAYS, *own, *(_OF_THE_OTHER if "other" in own else ())]))


ALWAYS: Final = float("inf")

OCCASIONS: Final[dict[Occasion, Moment]] = {
    "greeting": Moment("The game begins.", ALWAYS),
    "banter": Moment("A lull, with another bot.", 0.4),
    "reply": Moment("Another bot's line has given a cue.", ALWAYS, "other cue"),
    "swapped": Moment("It swapped with the other.", 0.7),
    "robbed": Moment("The other swapped with it.", 0.7),
    "blocked": Moment("The other blocked its swap.", 2, "other king"),
    "blocker": Moment("It blocked the other's swap.", 2, "other king"),
    "kept": Moment("It kept its card.", 0.2, ""),
    "cut": Moment("It cut the deck.", 0.4, ""),
    "lost_life": Moment("It lost a life, perhaps on the other's card.", 1.5, "other card"),
    "saw_loss": Moment("The other lost a life.", 0.3, "other card"),
    "slap_won": Moment("It won a pile by a slap.", 1, "pile pattern ms"),
    "close_race": Moment("The other slapped just after it.", 1, "other pile pattern ms margin"),
    "slap_late": Moment("It slapped after the other.", 1, "other pile pattern ms margin"),
    "saw_slap": Moment("The other won a pile by a slap.", 0.2, "other pile pattern ms"),
    "false_slap": Moment("It slapped falsely.", 2, ""),
    "saw_false_slap": Moment("The other slapped falsely.", 0.5),
    "challenge_won": Moment("The other could not answer its challenge.", 0.3, "other pile"),
    "challenge_lost": Moment("It could not answer the other's challenge.", 0.3, "other pile"),
    "out": Moment("It went out.", 5, ""),
    "saw_out": Moment("The other went out.", 0.7),
    "won": Moment("It won the game. The other is a person, if one played.", ALWAYS),
    "lost": Moment("The other won the game.", ALWAYS),
}

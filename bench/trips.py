"""Everything that a person does, as commands to type and keys to press."""

from typing import NamedTuple

ENTER, ESCAPE, DOWN, UP, END = "\r", "\x1b", "\x1b[B", "\x1b[A", "\x1b[F"
SYN, ERS, LONG = "replays/game-0.yaml", "replays/game-1.yaml", "game-long.yaml"
SHORT_GAME = "play syn --seed 1 --pace instant --bots otto --set lives=1"
"""Keeping the card is a mistake, and loses the game."""
CAST = "--bots mabel,otto,dash,vera"


class Step(NamedTuple):
    """A wait, from the last of the keys until the screen shows a pattern."""

    name: str
    """A step with no name only leads to the next, and is not reported."""
    keys: list[str]
    shows: str


class Trip(NamedTuple):
    """One process. Its first step begins at the launch, and with none it is timed to its exit."""

    command: str
    steps: tuple[Step, ...] = ()
    is_new: bool = False
    """Whether the last release lacks it."""


def app(command: str, name: str, shows: str, *steps: Step, is_new: bool = False) -> Trip:
    return Trip(command, (Step(name, [], shows), *steps), is_new)


def from_menu(*steps: Step, is_new: bool = False) -> Trip:
    return app("", "", "Esc skip", Step("", [ESCAPE], "Challenges"), *steps, is_new=is_new)


def back(shows: str) -> Step:
    return Step("", [ESCAPE], shows)


STATS = Trip("stats")
COMMANDS = [
    Trip("--help"),
    Trip("rating"),
    Trip("players", is_new=True),
    Trip("mimic"),
    Trip("bots"),
    Trip("bots mabel"),
    Trip("config path"),
    Trip("config check"),
    Trip(f"check {SYN} {ERS}"),
    Trip(f"review {SYN}"),
    Trip(f"review {ERS}"),
    Trip(f"export {ERS} --output game.html --yes"),
]
RUNS = [
    Trip("solve --players 6 --set ties=safe"),
    Trip(f"simulate syn {CAST} --seed 1"),
    Trip(f"simulate ers {CAST} --seed 1"),
    Trip("compare syn mabel otto --seed 1"),
    Trip("sweep syn mabel swap_at_or_below 3:8 --seed 1"),
    Trip("tune syn textbook --vary swap_at_or_below=3:9 --seed 1"),
]
"""These are long and read no saved game, so each is timed only once."""
SCREENS = [
    app(
        "",
        "The welcome",
        "Esc skip",
        Step("The menu", [ESCAPE], "Challenges"),
        Step("Set-up", [ENTER], "of 12 seats"),
        Step("House rules", ["r"], "Lives"),
        back("of 12 seats"),
        Step("A first deal, from set-up", [ENTER], "Round 1"),
        Step("The rules", ["?"], "rules in force"),
        back("Round 1"),
        Step("The menu, offering to continue", ["q"], "Continue"),
        Step("A continued game", ["c"], "Round 1"),
    ),
    from_menu(
        Step("Ratscrew's set-up", [DOWN, ENTER], r"of \d+ seats"),
        Step("A matched table, from set-up", [ENTER], "Slap on"),
    ),
    from_menu(
        Step("Settings", ["l"], "Four-color"),
        back("Challenges"),
        Step("Who is playing", ["p"], "Who is playing"),
        back("Challenges"),
        Step("Host or join", [DOWN, DOWN, ENTER], "Host a table +\\W*$"),
        Step("Challenges", [ESCAPE, DOWN, ENTER], "One table a day"),
        back("Play with friends"),
        Step("A guided round", ["?", ENTER], "Round 1"),
    ),
    from_menu(
        Step("Records", ["s"], "Best slap"),
        *(Step(f"Records, tab {tab}", [tab], f"{tab} [A-Z]{{3}}") for tab in "234"),
    ),
    from_menu(
        Step("The bots", ["b"], "A new bot"),
        Step("A bot's editor", ["e"], "Editing"),
        back("A new bot"),
        Step("The lab's first figure", ["m"], r"Wins +\d"),
        back("A new bot"),
        Step("A bot like you", [END, UP, ENTER], "Play yourself"),
    ),
    from_menu(
        Step("", ["b"], "A new bot"),
        Step("", ["e"], "Editing"),
        Step("A bot's lines", [*[DOWN] * 5, ENTER], "What Mabel says"),
        back("Editing"),
        Step("A bot's moods", [DOWN, ENTER], "first of these moods"),
        is_new=True,
    ),
    app("play ers", "screwball play ers", "Mabel"),
    app(
        SHORT_GAME,
        "",
        "Keep the",
        Step("A game's result", ["k"], "Rematch"),
        Step("A rematch", ["r"], "Round 1"),
    ),
    app(
        SHORT_GAME,
        "",
        "Keep the",
        Step("The coach, on the result", ["k"], "[Ll]earn"),
        Step("A game's mistakes", ["l"], "best move"),
        Step("The end of a quiz", ["k", ENTER], "Drill over"),
    ),
    app(
        "play ers --level adaptive --bots vera,otto,shark --set time_limit=10",
        "screwball play ers --level adaptive",
        "Slap on",
        Step("", ["f"] * 50, "Rematch"),
        Step("A matched rematch", ["r"], "Slap on"),
    ),
    app(
        "play syn --bots shark,otto,dash,vera,pip --set ties=safe --set deck_king=refuse",
        "A first deal at six seats, under house rules",
        "Round 1",
    ),
    app(
        "replay",
        "The list of replays",
        "Mabel|Vera|Bruno|Dash",
        Step("A replay, from the list", [ENTER], "move 0/"),
        Step("A replay's last move", [END], r"move (\d+)/\1"),
        Step("A pile game's review", ["r"], "Review:"),
    ),
    app(
        f"replay {SYN}",
        "screwball replay FILE",
        "move 0/",
        Step("A swapping game's review", ["r"], "Review:"),
        Step("The strategy chart", ["c"], "[Dd]ealer"),
    ),
    app(
        f"replay {SYN} --at 5",
        "",
        "move",
        Step("Taking over a seat", ["t", ENTER], "save and quit"),
    ),
    app(f"replay {LONG}", "A replay of 50,000 events", "move 0/"),
    app("resume", "screwball resume, finding no game", "no unfinished"),
    app("daily", "screwball daily", "daily"),
    app("ladder", "screwball ladder", "passed", Step("A ladder match", [ENTER], "Slap on")),
    app(
        "tournament",
        "screwball tournament",
        "New tournament",
        Step("A bracket", ["s"], "round 1"),
        Step("A tournament's game", [ENTER], "Round 1"),
    ),
    app(
        "train",
        "screwball train",
        "Slap drill",
        Step("Your old mistakes", [ENTER], "best move"),
    ),
    app("train decisions", "The swap drill", "best move"),
    app("train slaps", "The slap drill", "SLAP DRILL"),
    app("lab mabel --game ers", "screwball lab, in Ratscrew", "% ±", is_new=True),
    app(
        "host syn --bind 127.0.0.1 --port 0",
        "screwball host",
        "Waiting for",
        Step("A hosted deal", ["b", ENTER, ENTER], "Round 1"),
    ),
    app("join INVITE --name Ann", "screwball join", "Ann +terminal"),
]

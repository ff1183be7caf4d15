"""Whether any cheap trick beats honest play."""

from support.tricks import TRICKS, win_rate

GAMES = 2000


def run() -> None:
    print(f"Win rate against an equal bot, {GAMES} games each (about 2 points either way)")
    print(f"{'':<28}{'to the last card':>18}{'five minutes':>14}")
    for trick in ("honest", *TRICKS):
        untimed = "" if trick == "stall when ahead" else f"{win_rate(trick, GAMES):.1%}"
        print(f"{trick:<28}{untimed:>18}{win_rate(trick, GAMES, timed=True):>14.1%}")

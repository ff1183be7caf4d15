"""The lab's list of dials: the table, the bot's settings, and those of each of its moods."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ...play.modes.lab.bench import Bench
from ...play.modes.lab.contests import ME, is_me
from ...play.modes.lab.dials import Dial
from ...settings.choices import IN_THE_LAB
from ...settings.labels import game_labels
from ...settings.settings import LEVELS
from ..shell import places
from ..shell.shell import Shell
from ..widgets.form import Row, dial, free_dial
from .lab_target import after_studying_player

_LABEL: Final = 19
_ABOUT_ME: Final = "It plays as you did in your latest games."


def table_rows(bench: Bench, app: Shell) -> Iterator[Row]:
    trial, change = bench.trial, bench.change
    seated = (trial.bot, *trial.opponents)
    bots = [key for key, bot in trial.settings.bots.items() if key in seated or not bot.hidden]
    games, others = game_labels(trial.settings), trial.opponents
    row = partial(dial, width=10)

    def seat(seats: int) -> None:
        newcomer = "textbook" if others[-1] == ME else others[-1]
        change(opponents=(*others, *[newcomer] * seats)[: seats - 1])

    def oppose(place: int, bot: str) -> None:
        change(opponents=(*others[:place], bot, *others[place + 1 :]))

    def oppose_first(bot: str) -> None:
        def seat_it() -> None:
            if is_me(bot, trial.settings) and bench.why_not_me:
                app.complain(bench.why_not_me)
            else:
                oppose(0, bot)

        if bot == ME:
            after_studying_player(bench, seat_it)
        else:
            seat_it()

    def about(bot: str) -> str:
        return known.about if (known := trial.settings.bots.get(bot)) else _ABOUT_ME

    open_rules = partial(app.go, places.HouseRules(trial.preset.key + IN_THE_LAB))
    yield row("Bot", trial.bot, bots, lambda bot: change(bot=bot), about(trial.bot))
    yield row("Game", trial.preset.key, list(games), change, show=lambda key: games[key])
    yield Row("House rules…", "These are the lab's own. The menu's games keep theirs.", open_rules)
    yield row("Level", trial.level, LEVELS[:-1], lambda level: change(level=level))
    fairness = "Each deal is played from every seat, so equal bots win equal shares."
    yield row("Seats", len(others) + 1, trial.preset.rules.SEATS, seat, fairness)
    me = [ME] if is_me(ME, trial.settings) and not bench.why_not_me else []
    yours = f"{about(others[0])} When you play, you take this seat. Here, `me` is your mimic."
    yield row("Opponent 1", others[0], [*bots, *me], oppose_first, yours)
    for place, bot in enumerate(others[1:], start=1):
        yield row(f"Opponent {place + 1}", bot, bots, partial(oppose, place), about(bot))


def setting_rows(bench: Bench) -> Iterator[tuple[Row, Dial | None]]:
    """Each dial's row, under a heading for the bot or for the mood that it belongs to."""
    mood = None
    for each in bench.trial.dials.values():
        if each.mood != mood:
            mood = each.mood
            yield Row(f"When it is {mood}" if mood else "Its settings"), None
        yield _row(bench, each), each


def _row(bench: Bench, each: Dial) -> Row:
    def set_to(value: object) -> None:
        bench.turn({each.key: value})

    def turn(by: int) -> None:
        # Quick keys may come before the rows are drawn again.
        set_to(bench.trial.dials[each.key].turned(by))

    if not each.number:
        values, in_words = each.setting.values, each.setting.in_words
        return dial(each.label, each.value, values, set_to, each.note, _LABEL, in_words)
    mark = " *" if each.key in bench.trial.values else ""
    return free_dial(each.label, each.shown, turn, each.note, _LABEL, mark)

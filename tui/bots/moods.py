"""Edits a bot's moods: which it has, in what order, and what each one changes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar, Final, get_args

from msgspec.structs import replace

from ...ai.face import Feeling
from ...ai.facts import TABLE_FACTS
from ...ai.moods import Mood
from ...common.errors import InvalidInput
from ...common.files import strict_yaml
from ...common.text.cells import fit
from ...settings.moods import SETTINGS, as_written, mood_name
from ..dialogs.ask import Ask, Confirm, Pick
from ..shell import places
from ..shell.bindings import BACK, bind, greyed_unless
from ..widgets.form import Row
from .editor import BotEditor, Changes

_WHEN: Final = (
    "When does it hold? Write `lives is 1 or cards < 8`, or the like. "
    f"The facts: {', '.join(TABLE_FACTS)}."
)
_CHANGES: Final = {
    "set": ("Sets", "Which settings does it replace? Write `tell_rate: 100%, miss_rate: 0`."),
    "add": ("Adds", "What does it add? Write `swap_at_or_below: 3, reaction_ms: -60`."),
}


class MoodsPage(BotEditor):
    BINDINGS: ClassVar = [
        bind("enter", "pass_on", "change"),
        bind("u", "move_up", "move up"),
        bind("d", "remove", "remove"),
        BACK,
    ]

    def __init__(self, place: places.BotMoods) -> None:
        super().__init__(place.key)
        self._mood_in_row: list[int] = []

    def draw(self) -> None:
        self.heading.put(f"{self.bot.name} is in the first of these moods that holds")
        rows = [(n, row) for n in range(len(self.bot.moods)) for row in self._rows(n)]
        self._mood_in_row = [number for number, _ in rows]
        add = Row("+ Another mood", "Choose a ready-made one, or write your own.", self._pick_mood)
        self.form.fill([*(row for _, row in rows), add])
        self.draw_note()

    def _rows(self, number: int) -> Iterator[Row]:
        mood = self.bot.moods[number]
        yield Row(mood.name)
        when = partial(self.ask, _WHEN, mood.when, partial(self._with, number, "when"))
        yield _row("When", mood.when, "The condition, on what anyone can see.", when)
        for key, (label, question) in _CHANGES.items():
            text = _as_text(getattr(mood, key))
            read = partial(self._with_settings, number, key)
            edit = partial(self.ask, f"{question} The settings: {', '.join(SETTINGS)}.", text, read)
            yield _row(label, text or "nothing", text or question, edit)
        yield _row(
            "Face", mood.face, "How it looks in this mood.", partial(self._pick_face, number)
        )

    @property
    def _chosen(self) -> int | None:
        return dict(enumerate(self._mood_in_row)).get(self.form.highlighted or 0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        works = {"move_up": bool(self._chosen), "remove": self._chosen is not None}
        return greyed_unless(works.get(action, True))

    def action_move_up(self) -> None:
        if number := self._chosen:
            moods = list(self.bot.moods)
            moods.insert(number - 1, moods.pop(number))
            row = (self.form.highlighted or 0) - self._mood_in_row.count(number)
            self.save(self._as_changes(moods))
            self.form.highlighted = row

    def action_remove(self) -> None:
        if (number := self._chosen) is not None:
            rest = self._as_changes([*self.bot.moods[:number], *self.bot.moods[number + 1 :]])
            question = f"Take the mood {self.bot.moods[number].name} away from {self.bot.name}?"
            Confirm(question, "remove").ask(lambda _: self.save(rest))

    def _pick_mood(self) -> None:
        def take(mood: Mood | None) -> None:
            if mood:
                self.save(self._as_changes([*self.bot.moods, mood]))
            else:
                Ask("What is the mood called? One word shows at its seat.", self._new).ask(ask_when)

        def ask_when(name: str) -> None:
            self.ask(_WHEN, "", lambda when: self._as_changes([*self.bot.moods, Mood(name, when)]))

        had = {mood.name for mood in self.bot.moods}
        named = (mood for name, mood in self.app.settings.moods.items() if name not in had)
        options = [(f"{fit(mood.name, 12)} {mood.when}", mood) for mood in named]
        Pick("Which mood?", [*options, ("One of your own", None)]).ask(take)

    def _new(self, typed: str) -> str:
        name = mood_name(typed, "the name")
        if name in (*self.app.settings.moods, *(mood.name for mood in self.bot.moods)):
            raise InvalidInput(f"there is already a mood called {name}")
        return name

    def _pick_face(self, number: int) -> None:
        faces = ((face.title(), face) for face in get_args(Feeling))
        Pick("Which face?", faces).ask(lambda f: self.save(self._with(number, "face", f)))

    def _with_settings(self, number: int, key: str, typed: str) -> Changes:
        mapping = typed if typed.strip().startswith("{") else f"{{{typed}}}"
        return self._with(number, key, strict_yaml.parse(mapping))

    def _with(self, number: int, key: str, value: Any) -> Changes:
        moods = list(self.bot.moods)
        moods[number] = replace(moods[number], **{key: value})
        return self._as_changes(moods)

    def _as_changes(self, moods: list[Mood]) -> Changes:
        return {"moods": as_written(moods, self.app.settings.moods)}


def _row(label: str, text: str, note: str, pick: Callable[[], object]) -> Row:
    return Row(f"  {fit(label, 5)} {text}", note, pick)


def _as_text(settings: dict[str, Any]) -> str:
    return strict_yaml.inline(settings)[1:-1]

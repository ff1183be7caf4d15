"""Edits who a bot is: its name, its description and its face. Each change is saved at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, ClassVar, Final, get_args

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.face import AS_DRAWN, PORTRAIT_HEIGHT, Face, Feeling
from ...ai.personality import Personality
from ...ai.pixels import COLOR_NAMES, PARTS, PictureName
from ...ai.talk.voice import VoiceName
from ...common.declarations import settings_of
from ...common.text.cells import fit
from ...settings.changes import changed_bot, nested
from ...settings.editing import change_bot
from ..dialogs.ask import Ask, Pick
from ..shell import places
from ..shell.bindings import BACK, bind
from ..shell.page import Page
from ..widgets.card_art import side_by_side, stacked
from ..widgets.form import Form, Row
from ..widgets.panel import Panel
from ..widgets.portrait import PORTRAIT_SIZES, PortraitSize, portrait

Changes = Mapping[str, Any]

FIRST_TELL_RATE: Final = 0.75
"""How often a bot that showed no tells shows them, once it has been given gestures."""


def _gestures(bot: Personality) -> set[str]:
    gestures = bot.gestures()
    return {*gestures.high, *gestures.low, *gestures.idle}


class BotEditor(Page):
    """A page of rows, each of which changes one bot in the user's file."""

    STYLES = ("form",)

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key
        self.bot = self.app.settings.bots[key]
        self.heading = Panel(classes="heading")
        self.form = Form()
        self.note = Panel(classes="note")

    def body(self) -> ComposeResult:
        yield from (self.heading, self.form, self.note)

    def on_screen_resume(self) -> None:
        self.bot = self.app.reload_settings().bots.get(self.key, self.bot)
        self.redraw()

    def draw_note(self) -> None:
        self.note.put(f"{self.form.note}\nEach change is saved at once, in your own config.yaml.")

    def save(self, changes: Changes) -> None:
        bot = changed_bot(self.bot, changes, self.app.settings.moods, "")  # Errors name no file.
        news = ""
        if not bot.syn.tell_rate and _gestures(bot) - _gestures(self.bot):
            changes = {**changes, "syn": {"tell_rate": FIRST_TELL_RATE}}
            news = f"\nTells was 0%, so it is now {FIRST_TELL_RATE:.0%}. The lab can change that."
        path = change_bot(self.key, changes, self.app.settings)
        self.bot = self.app.reload_settings().bots[self.key]
        self.app.clear_notifications()
        self.app.notify(f"Saved in {path}{news}", markup=False)
        self.redraw()

    def ask(self, question: str, text: str, as_changes: Callable[[str], Changes]) -> None:
        Ask(question, lambda typed: self.save(as_changes(typed)), text).ask()


class EditorPage(BotEditor):
    BINDINGS: ClassVar = [bind("enter", "pass_on", "change"), BACK]

    def __init__(self, place: places.EditBot) -> None:
        super().__init__(place.key)
        self._faces = Panel(id="faces")

    def body(self) -> ComposeResult:
        yield from (self.heading, Horizontal(self.form, self._faces, classes="columns"), self.note)

    def draw(self) -> None:
        self.heading.put(f"Editing {self.bot.name}")
        self.form.fill(list(self._rows()))
        self.draw_note()
        size: PortraitSize = "large" if self.is_roomy else "small"
        width = PORTRAIT_SIZES[size].width
        blocks = [
            [
                *portrait(self.bot.face, feeling, self.app.look, size),
                Content.styled(feeling.center(width), "$quiet"),
            ]
            for feeling in get_args(Feeling)
        ]
        rows = [*side_by_side(*blocks[:2], gap=1), Content(), *side_by_side(*blocks[2:], gap=1)]
        self._faces.put(stacked(rows))

    def _rows(self) -> Iterator[Row]:
        go = self.app.go
        for setting in settings_of(Personality):
            if isinstance(text := getattr(self.bot, setting.key), str) and setting.key != "voice":
                change = partial(nested, setting.key)
                yield self._row(setting.about.label, setting.note, text, change)
        about_voice = "The character whose lines and tells it has, besides its own."
        yield Row(f"{fit('Voice', 11)} {self.bot.voice or 'none'}", about_voice, self._pick_voice)
        lines = partial(go, places.BotLines(self.key))
        yield Row("Its lines…", "What it says and when, and what its tells look like.", lines)
        moods = ", ".join(mood.name for mood in self.bot.moods) or "none"
        about_moods = f"When it plays differently, and how. It has {moods}."
        yield Row(
            f"{fit('Its moods…', 11)} {moods}", about_moods, partial(go, places.BotMoods(self.key))
        )
        numbers = partial(go, places.Lab(self.key))
        yield Row("Its numbers…", "How it plays. The lab measures each change.", numbers)
        yield from self._picture_rows()
        yield Row("Its text face")
        *feelings, drawing = settings_of(Face)[: len(get_args(Feeling)) + 1]
        for setting in feelings:
            text = getattr(self.bot.face, setting.key)
            change = partial(nested, f"face.{setting.key}")
            yield self._row(setting.about.label, setting.note, text, change)
        for number, text in enumerate(self._portrait):
            redraw = partial(self._with_portrait_line, number)
            yield self._row(f"Portrait {number + 1}", drawing.note, text, redraw)

    def _picture_rows(self) -> Iterator[Row]:
        face = self.bot.face
        shown = "its own" if face.pixels.calm else face.picture or "text"
        yield Row("Its picture")
        note = "Borrow a character's picture, or show the text face."
        yield Row(f"{fit('Picture', 11)} {shown}", note, self._pick_picture)
        for letter, part in PARTS.items() if face.has_picture else ():
            pick = partial(self._pick_color, letter)
            yield Row(f"{fit(part, 11)} {face.colors.get(letter, AS_DRAWN)}", "Recolor it.", pick)

    def _pick_picture(self) -> None:
        def take(name: str) -> None:
            if not self.bot.face.pixels.calm:
                self.save({"face": {"picture": name}})
            else:
                self.app.warn("This bot has pixels of its own. Take them out of config.yaml first.")

        names = (("Its text face" if n == "text" else n.title(), n) for n in get_args(PictureName))
        Pick("Whose picture does it have?", names).ask(take)

    def _pick_color(self, letter: str) -> None:
        colors = ((name.capitalize(), name) for name in (AS_DRAWN, *COLOR_NAMES))
        Pick("Which color?", colors).ask(
            lambda color: self.save({"face": {"colors": {letter: color}}})
        )

    def _pick_voice(self) -> None:
        voices = [(name.title(), name) for name in get_args(VoiceName)]
        question = Pick("Whose voice does it have?", [*voices, ("Nobody's", None)])
        question.ask(lambda voice: self.save({"voice": voice}))

    def _row(self, label: str, note: str, text: str, as_changes: Callable[[str], Changes]) -> Row:
        question = f"{label}. {note}"
        return Row(f"{fit(label, 11)} {text}", note, partial(self.ask, question, text, as_changes))

    @property
    def _portrait(self) -> list[str]:
        return [*[""] * PORTRAIT_HEIGHT, *(self.bot.face.portrait or ["{}"])][-PORTRAIT_HEIGHT:]

    def _with_portrait_line(self, number: int, text: str) -> Changes:
        lines = self._portrait
        lines[number] = text
        return {"face": {"portrait": lines}}

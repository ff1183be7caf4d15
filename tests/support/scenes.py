"""Every screen, and the keys that reach it. The snapshots and the README's pictures use these."""

import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from screwball.common.files import folders
from screwball.engine.ers.patterns import PATTERNS
from screwball.play.modes.ladder import rungs
from screwball.play.modes.tournaments.tournament import Tournament, enter_field
from screwball.play.online.invite import Invite
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.replays.annotate import set_label, set_note, set_star
from screwball.replays.reader import read_replay
from screwball.replays.replay import Replay
from screwball.replays.store import SAMPLES, copy_into
from screwball.settings.config import load_settings
from screwball.tui.shell import places
from support.dating import redate
from support.driver import table
from support.network import SECRET, Friend
from support.paths import FROZEN
from support.people import Person

LARGE = (150, 44)


@dataclass
class Scene:
    opening: places.Place | Callable | None = None
    steps: tuple = ()
    """A string is keys to press, a number is seconds to wait, and a function gets the Driver."""
    size: tuple = (80, 24)
    options: dict = field(default_factory=dict)

    async def reach(self, ui):
        await ui.settle()
        for step in self.steps:
            if callable(step):
                step(ui)
                await ui.settle()
            else:
                await (ui.press(*step.split()) if isinstance(step, str) else ui.wait(step))


def annotated():
    path = copy_into(load_settings().replay_dir, SAMPLES / "six-neighbors.yaml")
    set_star(path, True)
    set_label(path, "The King that saved me")
    note = (
        "I knew that he was bluffing here.\nHe always drums on the table when he holds a low card."
    )
    for index in (1, 50):
        set_note(path, index, read_replay(path).events[index], note)
    return viewer(path)


def viewer(path):
    return places.Viewer(read_replay(path))


def records():
    folder = folders.data_dir() / "replays"
    folder.mkdir(exist_ok=True)
    sources = [FROZEN / "syn.yaml", SAMPLES / "ratscrew.yaml", SAMPLES / "slapjack.yaml"]
    for month, source in enumerate(sources, 1):
        text = source.read_text(encoding="utf-8")
        text = (
            text.replace("Dash\n  bot: dash", "Ann")
            .replace(", bot: dash", "")
            .replace("Dash", "Ann")
        )
        started = datetime(2026, month, 2).astimezone().isoformat()
        text = re.sub(r"(?m)^started: .*", f"started: '{started}'", text)
        (folder / source.name).write_text(text, encoding="utf-8")
    return places.Records()


def seasoned(place=None):
    """Eight games of Ratscrew by someone who is getting quicker, and the first match passed."""
    settings = load_settings()
    lineup = Plan("ers", ("time_limit=120",), bots=("textbook",)).lineup(settings)
    for seed in range(8):
        started = datetime(2025, 5 + seed, 3 + seed).astimezone()
        Person(720 - 12 * seed).record(settings.replay_dir, lineup, seed, started=started)
    first = rungs()[0]
    lineup, person = first.plan.lineup(settings), Person(600)
    seed = next(n for n in range(8, 30) if person.play(lineup, n).result.winners == (1,))
    person.record(settings.replay_dir, lineup, seed, rung=first.key)
    shutil.copy(FROZEN / "syn.yaml", settings.replay_dir)
    return place


def game_mistakes(game, bot):
    """Of a bot that plays badly, as if it were a person."""
    lineup = Plan(game, people=(), bots=(bot, "mabel")).lineup(settings := load_settings())
    session = Session.start(Plan(game, seed=2), settings, lineup)
    session.match.play_out()
    session.close()
    header = replace(session.header, started=datetime(2026, 1, 2, 3, 4).astimezone())
    return places.GameMistakes(Replay(header, session.replay.events), (1,))


def bracket():
    settings = load_settings()
    field = enter_field(settings, ["You"], (), None, 21)
    return places.Bracket(Tournament.create(settings.game("syn"), field, 1, settings))


def game_night(rounds=None, entrants=12, played=99):
    """Four friends who always keep their card, after they have played this many pods."""
    settings = load_settings()
    field = enter_field(settings, ["Ann", "Bo", "Cy", "Di"], (), None, entrants)
    event = Tournament.create(settings.game("syn"), field, 2, settings, league_rounds=rounds)
    event.bracket.started = datetime(2026, 1, 2, 3, 4).astimezone()
    for _ in range(played):
        list(event.advance())
        if event.next_pod:
            session = event.sit_down(event.next_pod)
            session.match.play_out()
            while not session.match.game.result:
                session.match.submit(session.match.game.turn, "keep")
                session.match.play_out()
            session.close()
    return places.Bracket(event)


def after_game_night(place):
    for rounds in (None, 3):
        game_night(rounds, 8).tournament.close()
    played = sorted(load_settings().replay_dir.glob("*.yaml"), key=lambda f: f.stat().st_mtime_ns)
    for day, path in enumerate(played, 2):  # The plot has dates, which must not be today's.
        redate(path, datetime(2026, 1, day, 12).timestamp())
    return place


def guests_arrive(ui):
    party = ui.app.game
    Friend(party.room, "Ann", secret=party.invite.secret)
    Friend(party.room, "李雷", secret=party.invite.secret, device="browser")
    party.invite = Invite("http://192.168.1.20:7777/", SECRET)


def moody(game, seats):
    """A table of bots that are in a mood from the deal, some with the longest name allowed."""
    moods = {"mabel": ("nervous", "sore"), "otto": ("overwhelming", "shocked")}
    moods |= {"pip": ("smug", "glad"), "vera": ("drowsy", "calm")}
    bots = {
        bot: {
            "moods": [{"name": name, "when": "players > 1", "add": {"think_ms": 1}, "face": face}]
        }
        for bot, (name, face) in moods.items()
    }
    bots["dash"] = {"moods": []}  # He shows a seat with no tag.

    def opening():
        (folders.config_dir() / "config.yaml").write_text(json.dumps({"bots": bots}))
        return table(game, ",".join(CROWD.split(",")[: seats - 1]), seed=3)

    return opening


HOSTING = places.HostTable(Plan("ers", ("time_limit=300",), ("Sam",), ("otto",)))
NAMES = ("[/]", "[@click=app.quit]x", "李雷", "Wolfeschlegelsteinhausenbergerdorff Junior")
SIX = table("syn", "mabel,otto,pip,vera,dash", deal="9S 4C KS 3D 2C 9D 7H", seed=1)
CROWD = "mabel,otto,dash,pip,vera,bruno,fizz,doze,shark,otto,mabel"
TWELVE = table("party", CROWD, changes=["ace=high", "deck_king=lose"], seed=3)
EIGHT = table(
    "ers",
    "mabel,otto,pip,vera,dash,bruno,shark",
    changes=["time_limit=300"],
    deal="4H 8S 2D/2H 9S/QC 8D 6C 3H/KH 10C 6D/7S 4D 9H/2S 10H JD 4S 5C/8C 6H 3D/10S 5H JC",
    seed=3,
)
EVERY_PATTERN = [f"slaps=[{','.join(PATTERNS)}]", "jokers=2"]
LONG_PATTERNS = [
    "patterns={the_long_way_round: 4 x ? 10 ? ? x 3, six_nine: [6 9, 9 6]}",
    "slaps=[double, the_long_way_round, six_nine]",
]
OWN_PATTERNS = table(
    "ers", "statue", changes=LONG_PATTERNS, deal="4H 2S 5D 8H 9C/8S 10C 7D 3C 2H", seed=1
)
RACE = table("ers", "mabel,shark", deal="5C 2D 8S JC/9D 3C 4H KD/5H 10H 7C", seed=1)
SHORT = {"deal": "5C 2D 8S JC/9D/5H", "seed": 1}
WIN = ("f", 2.2, "space", 6)
ASCII = {"ascii_only": True}

SCENES = {
    "menu": Scene(),
    "menu-large": Scene(size=LARGE),
    "menu-seasoned": Scene(seasoned),
    "ladder": Scene(lambda: seasoned(places.Ladder())),
    "ladder-large": Scene(lambda: seasoned(places.Ladder()), size=LARGE),
    "setup-matched": Scene(seasoned, ("down enter",)),
    "setup": Scene(steps=("enter",)),
    "house-rules": Scene(steps=("down enter r down down down",)),
    "pattern-editor": Scene(places.HouseRules("ers-homemade"), ("e tab end comma x space x - 1",)),
    "house-rules-own": Scene(places.HouseRules("ers-homemade"), ("down",)),
    "ers-own": Scene(OWN_PATTERNS, ("f", 1, "f", 2, "f", 2, "f", 2, "f", 1)),
    "ers-own-help": Scene(OWN_PATTERNS, ("?",)),
    "settings": Scene(steps=("l down down right down space",)),
    "welcome": Scene(places.Welcome()),
    "welcome-offer": Scene(places.Welcome(), ("S a m enter",)),
    "challenges": Scene(lambda: seasoned(places.Challenges())),
    "syn-six": Scene(SIX, (11, "h")),
    "syn-large": Scene(SIX, (11,), LARGE),
    "syn-ascii": Scene(SIX, (11,), options=ASCII),
    "syn-crossing": Scene(SIX, (6.6,)),
    "syn-showdown": Scene(SIX, (11, "k", 1.5)),
    "syn-pass-the-keyboard": Scene(table("syn", people=NAMES, seed=1), (1,)),
    "syn-names": Scene(table("syn", "otto,otto", NAMES, ["lives=9"], seed=1), (1, "o")),
    "syn-twelve": Scene(TWELVE, (15, "h")),
    "syn-twelve-large": Scene(TWELVE, (15, "k", 4.6), LARGE),
    "syn-seven-ascii": Scene(
        table("syn", "otto,pip,pip", NAMES, ["lives=9", "block=none"], seed=1),
        (1, "o"),
        options=ASCII,
    ),
    "result-twelve": Scene(table("syn", CROWD, changes=["lives=1"], seed=5), (15, "k", 9, "e", 5)),
    "syn-moods": Scene(moody("syn", 6), (1,)),
    "syn-moods-twelve": Scene(moody("syn", 12), (9,)),
    "ers-moods": Scene(moody("ers", 4), ("f", 1.5)),
    "syn-help": Scene(SIX, ("?",)),
    "ers-countdown": Scene(EIGHT),
    "ers-eight": Scene(EIGHT, ("f", 4.2)),
    "ers-large": Scene(EIGHT, ("f", 4.2), LARGE),
    "ers-ascii": Scene(EIGHT, ("f", 4.2), options=ASCII),
    "ers-race": Scene(RACE, ("f", 2.45, "space", 0.5)),
    "ers-names": Scene(
        table("ers", "otto", NAMES, EVERY_PATTERN, seed=1), ("z", 1, ",", 1, "x", 0.1)
    ),
    "ers-practice": Scene(places.Guide("ers"), ("f", 1, "enter", 5)),
    "too-small": Scene(SIX, size=(60, 18)),
    "result": Scene(
        table("syn", "mabel", changes=["lives=1"], deal="9C 2D QS", seed=1), (3, "k", 8)
    ),
    "result-won": Scene(table("ers", "mabel,statue", changes=["last_chance=0"], **SHORT), WIN),
    "syn-blocked": Scene(SIX, (2.8,)),
    "ers-huge": Scene(RACE, ("f", 2.45, "space", 0.5), (200, 55)),
    "browser": Scene(places.Browser()),
    "viewer-syn": Scene(viewer(SAMPLES / "six-neighbors.yaml"), ("n n",)),
    "viewer-ers": Scene(viewer(SAMPLES / "ratscrew.yaml"), ("] ] ] ] right",)),
    "viewer-syn-list": Scene(annotated, ("n tab",)),
    "viewer-ers-list": Scene(viewer(SAMPLES / "ratscrew.yaml"), ("n tab",)),
    "viewer-syn-large": Scene(annotated, ("n",), (140, 40)),
    "viewer-ers-large": Scene(viewer(SAMPLES / "ratscrew.yaml"), ("n n n",), (140, 40)),
    "browser-note-found": Scene(places.Browser(), ("/ j u m p e d",)),
    "viewer-note": Scene(annotated, ("]",)),
    "writing-a-note": Scene(annotated, ("] w",)),
    "review": Scene(viewer(SAMPLES / "six-neighbors.yaml"), ("r",)),
    "take-over": Scene(viewer(FROZEN / "syn.yaml"), ("t",)),
    "records": Scene(records),
    "records-reactions": Scene(records, ("2",)),
    "records-rating": Scene(lambda: seasoned(places.Records()), ("2",)),
    "records-bests": Scene(lambda: seasoned(places.Records()), ("3",)),
    "records-large": Scene(lambda: seasoned(places.Records()), size=LARGE),
    "records-tournaments": Scene(lambda: after_game_night(places.Records()), ("1",)),
    "trainer": Scene(places.Trainer()),
    "trainer-large": Scene(places.Trainer(), ("down",), LARGE),
    "slap-drill": Scene(places.SlapDrill(seed=1), (5.5, "space", 0.001)),
    "swap-drill": Scene(places.SwapDrill(seed=1), ("k",)),
    "drill-summary": Scene(places.SwapDrill(seed=1), ("s enter " * 10,)),
    "chart": Scene(lambda: seasoned(SIX), (11, "h c")),
    "mistake-syn": Scene(lambda: game_mistakes("syn", "coin"), ("k",)),
    "mistake-ers": Scene(lambda: game_mistakes("ers", "doze@easy"), (12,)),
    "guide-syn": Scene(places.Guide("syn"), (2, "k", 5)),
    "tournaments": Scene(places.Tournaments()),
    "bracket": Scene(bracket),
    "bracket-won": Scene(game_night),
    "bracket-won-large": Scene(lambda: game_night(entrants=16), size=LARGE),
    "bracket-standings": Scene(game_night, ("tab down down",)),
    "league": Scene(lambda: game_night(4, 8, played=4)),
    "league-won-large": Scene(lambda: game_night(4), size=LARGE),
    "friends": Scene(places.Friends()),
    "waiting-room": Scene(HOSTING, (guests_arrive,)),
    "waiting-room-large": Scene(HOSTING, (guests_arrive,), LARGE),
    "bots": Scene(places.Bots(), ("down",)),
    "bot-editor": Scene(places.EditBot("otto")),
    "bot-lines": Scene(places.BotLines("otto")),
    "lab": Scene(places.Lab(), ("down " * 9 + "right right", 1)),
    "double": Scene(lambda: seasoned(places.PlayYourself())),
}

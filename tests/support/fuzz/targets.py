"""Every parser, with the samples to damage and a check on whatever it accepts."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import msgspec
import yaml

from screwball.ai.seating import start_match
from screwball.ai.syn.solver.store import SHIPPED_DIR
from screwball.ai.syn.solver.table import StoredSolution
from screwball.common.errors import ScrewballError
from screwball.common.files import folders, schema, strict_yaml
from screwball.engine.cards import parse_cards
from screwball.engine.chance import Chance
from screwball.engine.games import new_game, parse_deal
from screwball.engine.match import Opening
from screwball.engine.syn.game import SynGame
from screwball.play.modes.lab import contests, ranges, variations
from screwball.play.modes.tournaments.reports import standings_section
from screwball.play.modes.tournaments.tournament import read_bracket
from screwball.play.modes.training.drill_log import drill_report, read_drill
from screwball.play.table.plan import Plan
from screwball.replays import index
from screwball.replays.annotate import set_note
from screwball.replays.career.library import Library, summary_of
from screwball.replays.event_text import as_read, seat_finder
from screwball.replays.reader import parse_replay, whole_part
from screwball.replays.writer import replay_text
from screwball.settings.choices import load_choices
from screwball.settings.config import load_settings
from support.games import DEFAULTS, preset, rules, syn_round
from support.paths import FROZEN
from support.patterns import check_against_the_oracle

from . import online
from .mutators import mutate_bytes, mutate_notation, mutate_text, scramble
from .oracles import CARDS, by_pyyaml, card_code, says


class Target(NamedTuple):
    check: Callable
    """Parses one input. It raises a ScrewballError for a refusal, and anything else for a fault."""
    samples: Sequence
    mutate: Callable
    share: int
    """Its part of a run. A slow parser gets less."""


class Refused(ScrewballError):
    """A cache refuses by falling back, and says nothing."""


TARGETS = {}


def target(samples, mutate, share):
    def register(check):
        TARGETS[check.__name__] = Target(check, samples, mutate, share)
        return check

    return register


def nth_input(name, seed, number):
    random = Random(f"{seed}/{name}/{number}")
    return TARGETS[name].mutate(random.choice(TARGETS[name].samples), random)


def accepts(name, given):
    """True for the right result and False for a clear refusal. Any other outcome raises."""
    try:
        TARGETS[name].check(given)
    except ScrewballError as error:
        message = error.message
    else:
        return True
    assert message, "a refusal with no reason"
    assert not re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", message), f"unprintable: {message!a}"
    return False


def frozen(name):
    return (FROZEN / f"{name}.yaml").read_bytes()


def saved(name, data):
    path = folders.data_dir() / name
    path.write_bytes(data)
    return path


def document(data):
    return by_pyyaml(strict_yaml.decode(data))


YAML = [
    "a: &x {b: [1, 'it''s', ~], c: \"\\u00e9\\n\"}\nd: {<<: *x, c: no}\ne: *x\n",
    "- >\n  folded\n  text\n- |-\n  kept\n- ? k\n  : !!str 1  # note\n",
    '{"name": "Ann \\ud83d\\ude00", "n": [null, 1.5]}',
]


@target([text.encode() for text in YAML], mutate_bytes, 150)
def yaml_reader(data):
    assert strict_yaml.parse(strict_yaml.decode(data)) == document(data)


@target(YAML, mutate_text, 30)
def yaml_reader_without_libyaml(text):
    with patch.object(strict_yaml, "_Loader", yaml.SafeLoader):
        result = strict_yaml.parse(text)
    with patch.object(yaml, "CSafeLoader", yaml.SafeLoader, create=True):
        assert result == by_pyyaml(text)


ANNOTATED = (
    frozen("syn")
    .replace(b"game: syn", b"label: '[/] 42'  # mine\nstarred: yes\ngame: syn")
    .replace(b"seat: 1}", b'seat: 1, note: "no\\nand {yes}"}')
)


def family_game():
    """Seven seats, with a swap that goes past an Ace, a cut that costs a life, and the bus."""
    plan = Plan("party", ("ace=high", "deck_king=lose"), (), ("statue",) * 7)
    lineup = plan.lineup(DEFAULTS)
    game = syn_round(SynGame(lineup.preset.rules, 7), "2C AS 9D 8D 7D 6D 5D AH", "skkkks")
    return replay_text(lineup.header(1), game.log).encode()


def named_pile_game():
    """A few piles in format 3, with names, headings and events that take several lines."""
    lineup = Plan("ers", ("max_flips=12",), (), ("otto", "dash")).lineup(DEFAULTS)
    game = new_game(lineup.preset.rules, 2)
    start_match(
        game, lineup.entrants, Chance("trial 1"), Opening(lineup.gap_ms, leader=2)
    ).play_out()
    return replay_text(lineup.header(1), game.log).encode()


def assert_completes(typed, events, places):
    """A file that lacks a key of its header is a typed game: each item is one of the events."""
    assert sorted(place for place in places if place is not None) == list(range(len(typed)))
    for event, place in zip(events, places, strict=True):
        if place is not None and typed[place].get("seat"):
            assert says(typed[place]["seat"], event["seat"])


@target(
    [frozen("syn"), frozen("ers"), ANNOTATED, family_game(), named_pile_game()], mutate_bytes, 20
)
def replay(data):
    game = parse_replay(data)
    written = by_pyyaml(whole_part(data, game))
    for item in written["events"] or ():
        as_read(item, lambda name: str(seat_finder(game.header.names)(name)) if name else name)
    events = [
        schema.plain(event) | schema.plain(game.sidenotes.get(place, {}))
        for place, event in enumerate(game.events[: game.stored])
    ]
    if game.places is None:
        assert says(written, {**schema.plain(game.header), "events": events})
    else:
        assert_completes(written["events"] or [], events, game.places)
    summary_of(game)
    try:
        again = parse_replay(replay_text(game.header, game.events).encode())
    except ScrewballError as error:
        raise AssertionError("it cannot be read back") from error
    assert (again.header, again.events) == (game.header, game.events)


@target([ANNOTATED, family_game()], mutate_bytes, 5)
def writing_a_note(data):
    before = parse_replay(data)
    path = saved("annotated.yaml", data)
    for place, event in list(enumerate(before.events))[-1:]:
        set_note(path, place, event, "# a: [b}")
        after = parse_replay(path.read_bytes())
        assert (after.header, after.events) == (before.header, before.events)
        assert after.sidenotes[place].note == "# a: [b}"


OWN_PATTERNS = b"""rules:
  ers:
    patterns:
      triple: x x x
      six_nine: [6 9, 9 6]
      club: x ? ? ? x
    slaps: [double, triple, six_nine]
presets:
  ours: {extends: slapjack, patterns: {step: [x x+1, x x-1], club: none}, slaps: [step]}
bots:
  otto: {ers: {pattern_time: {triple: 1.5}}}
"""


@target([frozen("config"), OWN_PATTERNS], mutate_bytes, 14)
def config(data):
    settings = load_settings(saved("mutant.yaml", data))
    written = document(data) or {}
    house, presets, bots = (written.pop(key, None) or {} for key in ("rules", "presets", "bots"))
    assert says(written, schema.plain(settings.preferences))
    for key, entry in (house | presets).items():
        preset = settings.presets[key]
        labels = {"title": preset.title, "about": preset.about, "aliases": preset.aliases}
        assert says(_own(entry), schema.plain(preset.rules) | labels)
    for key, entry in bots.items():
        assert says(_own(entry), schema.plain(settings.bots[key]))


def _own(entry):
    return {key: value for key, value in (entry or {}).items() if key != "extends"}


@target([frozen("tournament")], mutate_bytes, 6)
def tournament(data):
    bracket = read_bracket(saved("mutant.yaml", data))
    assert says(document(data), schema.plain(bracket))
    assert len(standings_section(bracket).rows) == len(bracket.entrants)


@target([frozen("drill")], mutate_bytes, 30)
def drill(data):
    result = read_drill(saved("mutant.yaml", data))
    assert says(document(data), schema.plain(result))
    drill_report(result, [result], "A drill")


MENU = b"""{"game": "ers", "level": "hard", "practice": true, "people": ["Ann"],
"bots": {"syn": ["otto"]}, "house_rules": {"ers": ["decks=2"]}, "look": {"theme": "wine",
"four_color": true, "reduced_motion": false, "ascii": false, "last_three": true, "bell": false,
"showdown_waits": true}}"""


@target([MENU], mutate_bytes, 30)
def menu(data):
    saved("menu.json", data)
    choices = load_choices()
    if choices == type(choices)(level="easy", pile_level="adaptive"):
        raise Refused("the defaults stand in")
    written, read = json.loads(data.decode(errors="replace"), parse_int=str), schema.plain(choices)
    del read["house_rules"]["ers@5:00"]  # A file that lacks these is given a copy of those of ers.
    for key in written.keys() & read.keys():
        if key == "look" and read[key]:
            read[key] = {k: v for k, v in read[key].items() if k in written[key] or v}
        assert written[key] == read[key] or read[key].items() <= written[key].items()


@cache
def _library(home):
    folder = home / "library"
    folder.mkdir()
    (folder / "game.yaml").write_bytes(b"\n".join(frozen("syn").split(b"\n")[:-40]) + b"\n")
    truth = Library(folder).summaries()
    (path,) = (home / "cache" / "index").iterdir()
    return folder, truth, path, path.read_bytes()


@target([0], lambda _, random: random.getrandbits(64), 10)
def index_cache(seed):
    folder, truth, path, whole = _library(folders.data_dir())
    path.write_bytes(scramble(whole, Random(seed)))
    with patch.object(index, "write_atomically"):  # Waiting for the disk would prove nothing.
        assert Library(folder).summaries() == truth


TABLE = "2-deck_king=keep-ties=all-kings_shown=on_block"
TABLE_BYTES = (SHIPPED_DIR / f"{TABLE}.bin").read_bytes()


@target([TABLE_BYTES], scramble, 50)
def solver_table(data):
    if not (table := StoredSolution.from_bytes(data, TABLE)):
        raise Refused("it is solved again")
    assert table == msgspec.msgpack.decode(zlib.decompress(TABLE_BYTES), type=StoredSolution)


def _codes(text):
    return [card_code(word) for word in re.findall(r"[^\s,]+", text)]


@target(["AS 10h, Td joker JK 2♣"], mutate_text, 100)
def cards(text):
    codes = [card.code for card in parse_cards(text)]
    assert codes == _codes(text)
    assert set(codes) <= CARDS | {"JOKER"}


@target(["3C KS 10d,AH 5♠"], mutate_text, 100)
def syn_deal(text):
    (deck,) = parse_deal(text, DEFAULTS.presets["syn"].rules, 3)
    assert [card.code for card in deck] == _codes(text)
    assert len(set(_codes(text)) & CARDS) == len(deck) >= 3


PILE_RULES = rules("ers", jokers=1)


@target(["JS 10H 2C joker/7D 7c", "--J-Q-A/K-j-----"], mutate_text, 100)
def ers_deal(text):
    hands = parse_deal(text, PILE_RULES, 2)
    for hand, part in zip(hands, text.upper().split("/"), strict=True):
        record = "".join(card.code[0] if card.code[0] in "JQKA" else "-" for card in hand)
        assert [card.code for card in hand] == _codes(part) or record == part.strip()
    assert max(Counter(card for hand in hands for card in hand).values()) == 1


ASSIGNMENTS = ["decks=2", "slaps=[double, sandwich]", "chances.K=1", "chances={J: 2}", "slap_in=no"]


@target([*ASSIGNMENTS, "time_limit=none", "penalty=burn-top"], mutate_text, 120)
def assignment(text):
    result = DEFAULTS.game("ers", [text]).rules
    path, _, value = text.partition("=")
    written = by_pyyaml(value)
    for key in reversed(path.strip().split(".")):
        written = {key: written}
    assert says(written, schema.plain(result))


PATTERN_TEXTS = ["x x x", "6 9, 9 6", "x ? ? ? x", "x x+1, x x - 1", "a b a T", "joker ?, K y 10 y"]


@target(PATTERN_TEXTS, mutate_notation, 60)
def slap_pattern(text):
    house = rules("ers", jokers=2, patterns={"ours": text}, slaps=["ours"])
    check_against_the_oracle(house.pattern("ours"), [text], Random(text), 20)


CONTEST = contests.contest(DEFAULTS, preset("ers"), ["textbook", "otto"])
RANGES = ["reaction_ms=400:600:100", "miss_rate=0:20%:10%", "decks=1:3", "blind_min_gain=-1,.5,2"]


@target([*RANGES, "pattern_time.double=1,1.5", "slap_in=yes,no"], mutate_text, 40)
def sweep_range(text):
    name, _, written = text.partition("=")
    values = ranges.parse_values(written, variations.full_name(name, CONTEST.rules), CONTEST)
    if ":" not in written:
        words = [word.strip() for word in written.split(",")]
        assert all(any(says(word, value) for value in values) for word in words)
        assert all(any(says(word, value) for word in words) for value in values)
        return
    low, high, *step = (
        float(part.strip().rstrip("%")) / (100 if "%" in part else 1) for part in written.split(":")
    )
    gaps = [after - before for before, after in pairwise(values)]
    assert abs(values[0] - low) < 1e-9
    assert values[-1] <= high + 1e-9
    assert all(abs(gap - (step or gaps)[0]) < 1e-9 for gap in gaps)
    assert not step or values[-1] + step[0] > high - 1e-9


@target(["otto@hard", " Mabel ", "shark @ Easy"], mutate_text, 50)
def bot_spec(text):
    assert DEFAULTS.entrant(text).label == "".join(text.lower().split())


@target(["ers", "Chase the Ace", "screw_your_neighbor", "slapjack"], mutate_text, 50)
def game_name(text):
    preset = DEFAULTS.game(text)
    letters = [re.sub(r"[\W_]", "", n.casefold()) for n in (text, preset.key, preset.title)]
    assert letters[0] in letters[1:] + [alias.replace("-", "") for alias in preset.aliases]


target(online.FROM_GUESTS, online.mutate_json, 8)(online.from_guest)
target(online.HELLOS, online.mutate_json, 8)(online.first_message)
target(online.Conversations(), online.mutate_last, 25)(online.from_host)
target(online.INVITES, mutate_text, 50)(online.invite)

import json
import re
from pathlib import Path

import pytest

import screwball
from screwball.common.errors import ScrewballError
from screwball.common.files import schema
from screwball.engine.ers.events import Flip, Slap, Take
from screwball.engine.syn.events import Cut, Reveal
from screwball.replays.annotate import set_label, set_note
from screwball.replays.annotations import Annotations
from screwball.replays.career.library import Library
from screwball.replays.reader import parse_replay, read_replay
from screwball.replays.review.reports import slap_report
from screwball.replays.review.slap_review import review_slaps
from screwball.replays.store import SAMPLES
from screwball.replays.writer import replay_bytes

MANUAL = Path(screwball.__file__).parent / "docs/reference/typing-a-game.md"
SYN, ERS = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)


def parsed(text):
    return parse_replay(text.encode())


def errors_in(text):
    with pytest.raises(ScrewballError) as refusal:
        parsed(text)
    return [(each.line, each.message) for each in (refusal.value, *refusal.value.others)]


def of_kind(replay, kind):
    return [event for event in replay.events if isinstance(event, kind)]


def test_ann_wins_the_manuals_game():
    replay = parsed(SYN)
    assert replay.result.winners == (1,)
    assert replay.places == (0, 1, 2, 3, None, None, 4, 5, 6, None, None, None)
    assert not replay.in_records


def test_the_manuals_pile_game_is_worked_out_from_its_flips():
    replay = parsed(ERS)
    assert [(t.seat, t.count, t.by) for t in of_kind(replay, Take)] == [
        (2, 2, "slap"),
        (1, 3, "challenge"),
    ]
    assert [(s.outcome, s.untimed) for s in of_kind(replay, Slap)] == [
        ("won", True),
        ("late", True),
    ]
    hands = replay.events[0].hands
    assert [card.rank for card in hands[2][:3]] == [7, 2, 9]
    assert len({*hands[1], *hands[2]}) == 52


def test_given_hands_need_no_cards_on_the_flips():
    deal = "events:\n- {do: deal, hands: {Ann: [7, J], Bo: 7 2 9}}\n"
    replay = parsed(re.sub(r", card: \w", "", ERS).replace("events:\n", deal))
    assert [flip.card.rank for flip in of_kind(replay, Flip)] == [7, 7, 2, 11, 9]


def test_people_may_spell_things_their_own_way_and_anyone_deals_first():
    replay = parsed(
        "Game: Screw Your Neighbor\nseats: [No, 007, 1]\nevents:\n"
        "- do: Deal\n  cards: {no: t, 007: 9♥, 1: King}\n  deck: ace of spades\n"
        "- {do: STAND, seat: 1}\n- {Do: keep, seat: NO}\n- {do: swap, seat: 007}\n"
    )
    assert (replay.events[0].dealer, of_kind(replay, Cut)[0].seat) == (2, 2)
    assert replay.events[-1].losers == (2,)


def test_every_error_is_reported_with_its_line_and_by_name():
    text = SYN.replace("cut, seat: Ann", "cut, seat: Cy").replace(
        "lives: 1}", "lives: 1}\ntitel: x"
    )
    text += "- {do: deal, cards: {Anne: 1, Cy: 4}, dek: 5}\n"
    text += "- {do: deal, cards: {Ann: 2, Cy: 4}, dealer: Cy}\n- {do: cut, seat: Ann}\n"
    expected = [
        (3, "did you mean 'title'"),
        (9, "Cy cannot move: it is Ann's turn"),
        (13, "did you mean 'Ann'"),
        (13, "'1' is not a card"),
        (13, "did you mean 'deck'"),
        (15, "Ann cannot cut: Cy is the dealer"),
    ]
    for (line, message), (at, words) in zip(errors_in(text), expected, strict=True):
        assert line == at
        assert words in message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SYN.replace(", deck: Q", ""), 8, "needs that card as `deck`"),
        (SYN.replace("Cy: K", "2: K"), 5, "names one seat twice"),
        (SYN.removesuffix("}\n"), 11, "not closed"),
        (SYN.replace("syn", "slapjak"), 1, "did you mean 'slapjack'"),
        (ERS + "rules: {slaps: [flush3]}", 4, "7 needs its suit"),
        (ERS.replace("card: 7", "card: 7H"), 5, "cannot be 7H"),
        (ERS.replace("Bo}", "Bo, outcome: late}"), 6, "outcome must be won"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(text, line, cause):
    [(at, message)] = errors_in(text)
    assert at == line
    assert cause in message


@pytest.mark.parametrize(
    "text",
    [SYN, ERS, ERS.replace("ers", "slapjack").partition("- {do: slap")[0]],
    ids=["syn", "ers", "slapjack"],
)
def test_any_event_takes_a_note_and_the_rest_of_the_file_stays(tmp_path, text):
    path = tmp_path / "typed.yaml"
    path.write_text(text := text.replace("events:\n", "events:  # Sunday\n"))
    before = read_replay(path)
    order = sorted(range(len(before.events)), key=lambda index: index * 5 % 7)
    for index in order:
        set_note(path, index, before.events[index], f"n{index}")
    set_label(path, "Ours")
    after = read_replay(path)
    assert (after.events, after.header.seed) == (before.events, before.header.seed)
    assert Annotations.of(after).notes == {index: f"n{index}" for index in order}
    bare = iter(re.sub(r", note: [^}]*", "", path.read_text()).splitlines())
    assert all(line in bare for line in re.sub(r", note: [^}]*", "", text).splitlines())


def test_a_note_goes_under_keys_in_any_letter_case(tmp_path):
    path = tmp_path / "typed.yaml"
    path.write_text(ERS.replace("events", "Events").replace("note", "Note"))
    events = read_replay(path).events
    set_note(path, 4, events[4], "Taken.")
    assert set_note(path, 5, events[5], "Late.").notes == {4: "Taken.", 5: "Late."}


def test_typed_games_are_not_copies_of_each_other_nor_games_to_continue(tmp_path):
    for name, text in {"a": ERS, "b": ERS.replace("9", "8"), "copy": ERS}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    assert set(Library(tmp_path).distinct()) == {"a.yaml", "b.yaml"}
    assert list(Library(tmp_path).unfinished()) == []


@pytest.mark.parametrize(
    "text", [SYN.replace("Ann, Bo, Cy", "Cy, Ann, Bo"), ERS], ids=["syn", "ers"]
)
def test_written_out_in_full_it_opens_only_as_a_typed_game(text):
    typed = parsed(text)
    full = replay_bytes(typed.header, typed.events, typed.sidenotes).decode()
    assert parsed(full).events == typed.events
    with pytest.raises(ScrewballError, match=r"dealer is 2|untimed"):
        parsed(full.replace("mode: typed\n", ""))


@pytest.mark.parametrize("suits", [True, False])
@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_sample_typed_from_the_table_goes_the_same(path, suits):
    real = read_replay(path)
    names = real.header.names

    def face(card):
        return card.code if suits else card.rank_name

    lines = [f"game: {real.header.game}", f"seats: [{', '.join(names.values())}]", "events:"]
    for event in real.events:
        match do := event.__struct_config__.tag:
            case "flip":
                lines.append(f"- {{do: flip, seat: {event.seat}, card: {face(event.card)}}}")
            case "slap":
                lines.append(f"- {{do: slap, seat: {event.seat}, aimed_at: {event.aimed_at}}}")
            case "stand" | "swap" | "cut":
                lines.append(f"- {{do: {do}, seat: {names[event.seat]}}}")
            case "deal" if real.header.family == "syn":
                cards = ", ".join(f"{seat}: {face(card)}" for seat, card in event.cards.items())
                lines.append(f"- {{do: deal, cards: {{{cards}}}, deck: {face(event.deck)}}}")
    rules = schema.plain(real.header.rules)
    rules.pop("time_limit", None)
    typed = parsed("\n".join([*lines, f"rules: {json.dumps(rules)}"]))
    assert outcomes(typed) == outcomes(real)


def outcomes(replay):
    piles = [(take.seat, take.count) for take in of_kind(replay, Take)]
    return piles or [reveal.losers for reveal in of_kind(replay, Reveal)]


def test_the_coach_uses_no_made_up_time():
    replay = parsed(ERS)
    review = review_slaps(replay)
    assert [stats.times for stats in review.stats.values()] == [[], []]
    assert not re.search(r"\d ms", repr(slap_report(replay, review, [1, 2])))

"""The move list as data, which the viewer and the exported page share."""

import re

import pytest
from msgspec.structs import replace

from screwball.engine.ers.events import Slap, Take
from screwball.engine.syn.events import Reveal
from screwball.play.narration.ers.seat_stats import RunningStats, stats_after
from screwball.play.narration.names import Names
from screwball.play.narration.review import ers_rows, syn_rows
from screwball.play.narration.review.commentary import PointOfView
from screwball.play.narration.review.games import commentary_on
from screwball.play.table.updates import TableInfo
from screwball.replays.cursor import Cursor
from screwball.replays.reader import read_replay
from screwball.replays.store import SAMPLES
from support.games import bot_game, syn


def told(path):
    replay = read_replay(path)
    commentary = commentary_on(Cursor(replay), TableInfo.of(replay.header, {}))
    return commentary, PointOfView("All cards", commentary.names, all_cards=True)


def chapters(commentary):
    return range(1, len(commentary.cursor.chapters) + 1)


def all_moves(commentary, whose):
    return [row for number in chapters(commentary) for row in commentary.move_rows(number, whose)]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_step_has_one_row_and_every_note_is_marked(path):
    commentary, whose = told(path)
    cursor, rows = commentary.cursor, all_moves(commentary, whose)
    assert [row.step for row in rows] == list(cursor.steps)
    noted = [any(each.note for each in cursor.sidenotes_at(step)) for step in cursor.steps]
    assert [row.has_note for row in rows] == noted


def test_a_round_says_who_lost_and_has_the_mark_of_its_worst_move():
    commentary, whose = told(SAMPLES / "six-neighbors.yaml")
    row = commentary.chapter_row(1, whose)
    assert (row.label, row.words, row.grade) == ("Round 1", "Otto loses on an Ace", "??")
    moves = [(row.words, row.grade) for row in commentary.move_rows(1, whose)]
    assert moves[:3] == [("Shark deals", ""), ("Otto swaps 7♦ for A♣", "??"), ("Pip keeps 7♦", "✓")]
    assert moves[-1] == ("The cards are shown", "")


def test_a_seats_rows_have_no_card_that_it_had_not_seen_and_no_grade_of_anothers():
    commentary, _ = told(SAMPLES / "six-neighbors.yaml")
    for whose in commentary.points_of_view:
        rows = all_moves(commentary, whose)
        for row in rows:
            view = commentary.cursor.game_at(row.step).view(whose.seat)
            seen = {str(card) for card in (*view.cards.values(), view.deck)}
            assert set(re.findall(r"\w+[♠♥♦♣]", row.words)) <= seen
        graded = [commentary.cursor.events_at(row.step)[0].seat for row in rows if row.grade]
        assert set(graded) == {whose.seat}


def test_a_crowd_of_losers_is_counted_with_you_first():
    commentary, _ = told(SAMPLES / "six-neighbors.yaml")
    cards = syn("3C 3D 3H 9S").cards
    names = Names(commentary.table, [2])
    words = syn_rows.round_in_words([Reveal(0, cards, (1, 2, 3))], names)
    assert words == ("You and 2 others lose on a 3", "")


def test_a_pile_says_who_took_it_and_how():
    commentary, whose = told(SAMPLES / "ratscrew.yaml")
    rows = [commentary.chapter_row(number, whose) for number in (1, 2)]
    assert [(row.label, row.words, row.aside, row.grade) for row in rows] == [
        ("0:02", "Otto wins a challenge, 3 cards", "", ""),
        ("0:09", "Dash slaps a double, 8 cards", "Shark slapped falsely", "?"),
    ]


@pytest.mark.parametrize(
    ("ms", "words"), [(432, "you were 32 ms late"), (400, "you lost the toss")]
)
def test_a_lost_race_says_by_how_much(ms, words):
    commentary, _ = told(SAMPLES / "ratscrew.yaml")
    won = Slap(400, 2, 1, 400, "won", "double")
    late = replace(won, seat=1, reaction_ms=ms, outcome="late")
    assert ers_rows.lost_race(won, [won, late], Names(commentary.table, [1])) == words


def test_a_change_of_mood_is_on_the_move_that_brought_it_and_on_its_pile():
    commentary, whose = told(bot_game("ers", "otto,dash", "max_flips=200").recorder.path)
    cursor = commentary.cursor
    index, mood = next(
        (index, change)
        for index, event in enumerate(cursor.replay.events)
        if isinstance(event, Slap | Take)
        for change in event.moods
    )
    step, news = cursor.step_of(index), f"{commentary.names.full[mood.seat]} is {mood.mood}."
    assert news in all_moves(commentary, whose)[step].moods
    assert news in commentary.chapter_row(cursor.chapter_of(step), whose).moods


def test_running_stats_agree_with_adding_up_from_the_deal():
    events = bot_game("ers", "textbook,textbook", "max_flips=900").replay.events
    running = RunningStats(events)
    for count in (600, 0, 255, 256, 257, 512, len(events)):
        assert running.after(count) == stats_after(events[:count])

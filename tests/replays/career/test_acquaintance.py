"""What the bots remember is true, or is left unsaid."""

import os
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.play.table.talking import talking_at
from screwball.replays.career.acquaintance import memory_at
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.cleanup import closed_afterwards

BOTS = ("mabel", "otto")


def seated(bots=BOTS, **plan):
    return closed_afterwards(Session.start(Plan("syn", (), (), bots, **plan), load_settings()))


def play(days_ago, seed, **plan):
    session = seated(seed=seed, **plan)
    began = datetime.now(UTC) - timedelta(days_ago, hours=1)
    session.recorder.header = replace(session.header, started=began)
    session.recorder.path.unlink(missing_ok=True)
    session.save_in(load_settings().replay_dir)
    session.match.play_out()
    session.close()
    return session.recorder.path


def what_mabel_knows_of_otto():
    memory = memory_at(seated().header, load_settings())
    return memory.pasts[1, 2].facts(memory.now)


def test_a_game_and_its_copy_are_one_meeting():
    path = play(5, seed=1)
    copy = path.with_name("copy.yaml")
    copy.write_bytes(path.read_bytes())
    facts = what_mabel_knows_of_otto()
    assert (facts["met"], facts["days"]) == (1, 5)
    assert facts["last"] == ("won" if read_replay(path).result.winners == (1,) else "lost")


def test_last_time_is_not_spoken_of_after_a_game_that_did_not_count():
    play(5, seed=1)
    play(3, seed=2, mode="practice")
    facts = what_mabel_knows_of_otto()
    assert (facts["met"], facts["days"]) == (1, 3)
    assert "last" not in facts


def test_touching_a_file_does_not_change_when_last_time_was():
    os.utime(play(5, seed=1))
    assert what_mabel_knows_of_otto()["days"] == 5


def test_the_second_of_two_mabels_does_not_claim_the_first_ones_record():
    play(5, seed=1)
    memory = memory_at(seated(("mabel", "mabel", "otto")).header, load_settings())
    assert set(memory.pasts) == {(1, 3), (3, 1)}


def test_the_winner_of_a_practice_game_does_not_add_it_to_the_score(home):
    talk = '{talk: {won: [Good game., {say: "That makes {my_wins}.", when: met >= 1}]}}'
    (home / "config.yaml").write_text(f"bots: {{mabel: {talk}, otto: {talk}}}")

    def last_words(**plan):
        session = seated(seed=1, **plan)
        talking = talking_at(session, load_settings())
        session.match.play_out()
        talking.follow(session.match.game.log, 1)
        words = [
            each.text for each in session.recorder.sidenotes[len(session.match.game.log) - 1].said
        ]
        session.close()
        session.recorder.path.unlink()
        return words[0]

    assert last_words() == "That makes 1."
    assert last_words(mode="practice") == "Good game."


def test_a_streak_is_of_wins_and_not_of_finishing_ahead():
    bots = ("mabel", "otto", "dash")
    winners = []
    for seed in range(1, 13):
        winners += read_replay(play(30 - seed, seed, bots=bots)).result.winners
        memory = memory_at(seated(bots).header, load_settings())
        facts = memory.pasts[1, 2].facts(memory.now)
        record = "".join(map(str, winners))
        assert facts["streak"] == len(record) - len(record.rstrip("1"))
        assert facts["their_streak"] == len(record) - len(record.rstrip("2"))
    assert set(winners) == {1, 2, 3}

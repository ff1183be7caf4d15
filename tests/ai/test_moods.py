import pytest
from msgspec.structs import replace

from screwball.common.errors import InvalidInput, ScrewballError
from screwball.engine.ers.events import Flip, Slap, Take
from screwball.engine.syn.events import Deal, Decision, Keep, Reveal, Swap
from screwball.play.table.plan import Plan
from screwball.play.table.session import Session
from screwball.play.table.talking import talking_at
from screwball.replays.reader import read_replay
from screwball.replays.sidenotes import remarks_in
from screwball.settings.config import load_settings, user_file
from screwball.settings.moods import as_written, moods_of_bot
from support.commands import screwball, screwball_json
from support.games import DEFAULTS


def settings_with(moods, more=""):
    user_file().parent.mkdir(parents=True, exist_ok=True)
    user_file().write_text(f"screwball: 1\nbots:\n  gran:\n    moods: {moods}\n{more}")
    return load_settings()


def started(game, settings, *changes, seed=1):
    """Gran, in seat 1, against two bots with no moods."""
    plan = Plan(game, changes, (), ("gran", "textbook", "textbook"), seed=seed)
    return Session.start(plan, settings)


def played(*arguments, **options):
    session = started(*arguments, **options)
    session.match.play_out()
    session.close()
    return session


def with_moods(log):
    """Each event, and the mood that seat 1 is in just after it."""
    mood = None
    for event in log:
        for change in event.mood_changes:
            mood = change.mood
        yield event, mood


def test_a_bot_is_in_the_first_mood_that_holds_and_plays_by_it():
    settings = settings_with(
        "[{name: wild, when: lives is 1, add: {swap_at_or_below: 9}},"
        " {name: still, when: lives < 3, set: {swap_at_or_below: 0}}]"
    )
    seen = set()
    for seed in range(12):
        lives, log = 3, played("syn", settings, seed=seed).match.game.log
        for event, mood in with_moods(log):
            if isinstance(event, Reveal) and not event.wipeout:
                lives -= 1 in event.losers
            if isinstance(event, Decision) and event.seat == 1:
                seen.add(mood)
                assert mood == {3: None, 2: "still", 1: "wild"}[lives]
                if mood:
                    assert isinstance(event, Keep) == (mood == "still")
                    assert f"for being {mood}" in event.why
    assert seen == {None, "still", "wild"}


def test_a_grudge_is_against_the_next_player_after_a_swap_that_cost_a_life():
    settings = settings_with("[{name: cross, when: grudge}]")
    rounds_cross = 0
    for seed in range(20):
        enemy = partner = None
        for event, mood in with_moods(played("syn", settings, seed=seed).match.game.log):
            if isinstance(event, Deal):
                order, partner = [*event.cards], None
                faces = order[order.index(1) + 1 :][:1] if 1 in order else []
                assert (mood == "cross") == (faces == [enemy])
                rounds_cross += mood == "cross"
            elif isinstance(event, Swap) and 1 in (event.seat, event.target):
                partner = event.seat + event.target - 1
            elif isinstance(event, Reveal) and 1 in event.losers:
                enemy = partner or enemy
    assert rounds_cross > 5


def test_in_a_pile_game_a_mood_changes_only_as_a_pile_is_won():
    settings = settings_with("[{name: numb, when: races_lost is 2, set: {miss_rate: 100%}}]")
    lost, moods = 0, set()
    for event, mood in with_moods(played("ers", settings).match.game.log):
        if isinstance(event, Take) and event.by == "slap":
            lost = 0 if event.seat == 1 else lost + 1
        elif isinstance(event, Flip):
            at_flip = mood
            moods.add(mood)
            assert (mood == "numb") == (lost == 2)
        elif isinstance(event, Slap) and event.seat == 1:
            assert at_flip is None
    assert moods == {None, "numb"}


@pytest.mark.parametrize("game", ["syn", "ers"])
def test_a_mood_that_changes_no_setting_changes_no_move(game):
    plain = played(game, settings_with("[]")).match.game.log
    moody = played(game, settings_with("[{name: proud, when: not leading}]")).match.game.log
    assert moody != plain
    assert [replace(e, moods=()) if hasattr(e, "moods") else e for e in moody] == plain


def test_a_resumed_game_keeps_its_moods_whatever_config_says_now():
    session = started(
        "syn", settings_with("[{name: still, when: round > 1, set: {swap_at_or_below: 0}}]")
    )
    while session.match.game.round < 2:
        session.match.advance_to(session.match.due + 1)
    session.close()
    resumed = Session.resume(session.recorder.path, settings_with("[]"))
    cut = len(resumed.match.game.log)
    resumed.match.play_out()
    resumed.close()
    log = read_replay(resumed.recorder.path).events
    moves = [event for event in log[cut:] if isinstance(event, Decision) and event.seat == 1]
    assert len(moves) > 1
    assert all(isinstance(move, Keep) for move in moves)


def test_the_races_lost_before_a_game_was_resumed_still_count():
    settings = settings_with("[{name: sore, when: races_lost >= 2, add: {reaction_ms: 1}}]")
    session = started("ers", settings, "time_limit=240")
    for seconds in range(20, 240, 20):
        session.match.advance_to(seconds * 1000)
        session.close()
        session = Session.resume(session.recorder.path, settings)
    session.close()
    lost, moods = 0, set()
    for event, mood in with_moods(session.match.game.log):
        if isinstance(event, Take):
            if event.by == "slap":
                lost = 0 if event.seat == 1 else lost + 1
            assert mood == ("sore" if lost >= 2 else None)
            moods.add(mood)
    assert moods == {"sore", None}


def test_check_and_simulate_report_moods():
    session = played("syn", settings_with("[{name: eager, when: round is 2}]"))
    deals = [n for n, event in enumerate(session.match.game.log, 1) if isinstance(event, Deal)]
    assert screwball_json("check", session.recorder.path)[0]["moods"] == [
        {"event": deals[1], "seat": 1, "mood": "eager"},
        {"event": deals[2], "seat": 1, "mood": None},
    ]
    settings_with("[{name: never, when: players > 5}, {name: ever, when: players < 5}]")
    for game in ("syn", "ers"):
        bots = screwball_json("simulate", game, "--bots", "gran,shark", "--games", 4)["bots"]
        assert [bot["moods"] for bot in bots] == [{"never": 0, "ever": 1}, {}]


def test_a_line_can_ask_for_the_mood_and_say_the_speakers_name():
    talk = '    talk: {greeting: [Hello., {say: "{name} is on edge.", when: Mood is Edgy}]}\n'
    settings = settings_with("[{name: edgy, when: round is 1}]", talk)
    session = played("syn", settings)
    talking_at(session, settings).follow(session.match.game.log, 1)
    assert [each.text for _, each in remarks_in(session.recorder.sidenotes)] == ["Gran is on edge."]


def test_a_sum_stays_in_range_and_a_named_mood_fills_in_what_is_left_out():
    moods = "[{name: Nervous, add: {swap_at_or_below: 13, miss_rate: -30%, reaction_ms: -900}}]"
    gran = settings_with(moods).bots["gran"]
    (syn,), (ers,) = gran.moods_in.values()
    assert (syn.style.swap_at_or_below, ers.style.miss_rate, ers.style.reaction_ms) == (13, 0, 200)
    assert replace(gran.moods[0], add={}) == replace(DEFAULTS.moods["nervous"], add={})


def test_moods_travel_in_a_bot_file(home):
    gran = settings_with("[own, nervous]", "moods: {own: {when: dealing, face: glad}}\n").bots[
        "gran"
    ]
    (home / "gran.yaml").write_text(screwball("bots", "gran", "--export").stdout, "utf-8")
    user_file().unlink()
    assert screwball("bots", "--import", home / "gran.yaml").exit_code == 0
    assert load_settings().bots["gran"].moods == gran.moods


@pytest.mark.parametrize(
    ("moods", "cause"),
    [
        ("[nervus]", "no mood called 'nervus'.*did you mean 'nervous'"),
        ("[nervous, nervous]", "has nervous twice"),
        ("{nervous: {}}", "must be a list"),
        ("[{when: leading}]", "name must be text"),
        ("[{name: none, when: leading}]", "cannot be called 'none'"),
        ("[{name: odd, when: ''}]", "it is empty"),
        ("[{name: odd, when: card is 2}]", "a mood cannot ask for card"),
        ("[{name: odd, when: lives > 9}]", "can never hold"),
        ("[{name: smug, set: {reaction: 5}}]", "did you mean 'reaction_ms'"),
        ("[{name: smug, set: {miss_rate: 2}}]", "miss_rate must be a number from 0 to 1"),
        ("[{name: smug, add: {strategy: 1}}]", "strategy is not a number"),
        ("[{name: smug, add: {swap_at_or_below: 0.5}}]", "must be a whole number from -13 to 13"),
        (str([{"name": f"m{n}", "when": "leading"} for n in range(13)]), "the limit is 12"),
        ("[]\n    talk: {slap_won: [{say: A, when: pattern is dubble}]}", "did you mean 'double'"),
        ("[]\n    talk: {robbed: [{say: A, when: other is mabell}]}", "did you mean 'mabel'"),
    ],
)
def test_a_faulty_mood_or_condition_is_refused_with_its_cause_and_line(moods, cause):
    with pytest.raises(InvalidInput, match=cause) as caught:
        settings_with(moods)
    assert caught.value.line == 4 + moods.count("\n")


def test_a_replay_cannot_give_a_mood_to_a_seat_that_is_not_there():
    path = played("syn", settings_with("[{name: eager, when: round is 2}]")).recorder.path
    path.write_text(path.read_text().replace("{seat: gran, mood: eager}", "{seat: 9, mood: eager}"))
    with pytest.raises(ScrewballError, match="no seat 9"):
        read_replay(path)


@pytest.mark.parametrize(
    ("written", "limit", "reaction_ms", "face"),
    [
        ("smug", 5, 640, "glad"),
        ("{name: smug, when: dealing}", 5, 640, "glad"),
        ("{name: smug, set: {swap_at_or_below: 9}}", 9, 640, "glad"),
        ("{name: smug, when: leading, set: {swap_at_or_below: 9}}", 9, 600, "calm"),
        ("{name: smug, when: dealing, add: {swap_at_or_below: 1}}", 8, 600, "calm"),
    ],
)
def test_a_packaged_mood_never_changes_what_a_person_wrote(written, limit, reaction_ms, face):
    own = "    syn: {swap_at_or_below: 7}\n    ers: {reaction_ms: 600}\n"
    settings = settings_with(f"[{written}]", own)
    gran = settings.bots["gran"]
    (mood,) = gran.moods
    assert mood.applied_to(gran.syn).swap_at_or_below == limit
    assert (mood.applied_to(gran.ers).reaction_ms, mood.face) == (reaction_ms, face)
    saved = as_written(gran.moods, settings.moods)
    assert moods_of_bot(saved, settings.moods, "moods", None) == gran.moods

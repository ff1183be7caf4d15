import re

from screwball.engine.chance import Chance
from screwball.engine.ers.match import ErsMatch
from screwball.play.narration.ers.picture import picture
from screwball.play.narration.names import Names
from screwball.play.narration.picture import Hold
from screwball.play.table.feed import SeatFeed
from screwball.play.table.updates import SeatInfo, Status, TableInfo
from support.games import GAP, ers, run


def seen_by_ann(deal, script, after_ms=0):
    """The whole script comes in one update, as it can over a slow link."""
    game = ers(deal)
    feed = SeatFeed(ErsMatch(game, {}, Chance(0), GAP), {}, 1)
    run(game, script)
    status = Status(
        t=game.log[-1].t + after_ms,
        running=True,
        countdown=0,
        undrawn=None,
        pace="normal",
        pace_factor=1,
        muted=False,
        over=False,
        only_bots_left=False,
        away=(),
        save_problem=None,
        failure=None,
    )
    names = ["Ann", "Bo", "Cy"][: deal.count("/") + 1]
    table = TableInfo("Any", "game", game.rules, tuple(SeatInfo(name, True) for name in names))
    return picture(table, feed.next_update(status), Names(table, [1]))


def test_a_slap_that_comes_with_the_next_card_is_still_explained():
    seen = seen_by_ann("7C 4H 2C 3D/9D 3C", "ff1f")
    assert seen.outcome == ("You slapped, but 7 9 is no match: burned one card (4♥)",)
    assert seen.hold == Hold(3000, is_yours=True)


def test_your_own_slap_comes_before_another_s_later_win():
    seen = seen_by_ann("7C 4H 9C 3D/9D 3C", "ff1f2")
    assert seen.outcome[0].startswith("You slapped, but")
    assert (seen.pile_note, seen.slapped) == ("SLAP! Bo +4", ("9D", "9C"))


def test_another_s_slap_gives_way_to_later_news():
    seen = seen_by_ann("7C 4H 5H/3C JD 2S", "f2ffc")
    assert seen.outcome == ("Bo won four cards in the challenge",)
    assert not seen.hold.is_yours


def test_someone_who_comes_back_is_not_told_of_an_old_slap():
    seen = seen_by_ann("7C 4H 2C 3D/9D 3C", "ff1f", after_ms=5000)
    assert (seen.outcome, seen.hold) == ((), None)


def test_a_race_of_three_tells_who_won_and_how_late_you_were():
    (told,) = seen_by_ann("5C 4H/5D 3C/9S 8S", "ff231").outcome
    assert re.fullmatch(r"Double 5 5: Bo \d+ ms\. You were \d+ ms late", told)

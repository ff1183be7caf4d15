"""A seat's wins and its replay belong to whoever sat there, whatever their name."""

from screwball.play.online.messages import Bye
from screwball.play.online.room_state import MOST_GONE
from screwball.play.table.intents import Keep
from screwball.replays.reader import read_replay
from screwball.settings.config import load_settings
from support.network import Friend, open_room, run_until

# The first seat deals, so it has the last card before the deck's. A statue always keeps.
FIRST_WINS, SECOND_WINS = "2C KH 9S", "KH 2C 9S"


def table(deal, bots="", hosts=()):
    return open_room("syn", bots, hosts, ["lives=1"], deal=deal)


def all_keep(room, *people):
    def is_over():
        for each in people:
            if "keep" in each.connection.latest.moves:
                each.send(Keep())
        return room.game.over

    room.deal()
    run_until(room.clock, is_over)
    room.clock.run(2)
    return room.game.session


def score(room):
    room.changed()
    return room.hosts[0].lobby.score.removeprefix("Wins after 1 game: ")


def ann_beats_sam(**ann):
    room = table(SECOND_WINS, hosts=["Sam"])
    guest = Friend(room, "Ann", **ann)
    all_keep(room, guest, *room.hosts)
    return room, guest


def test_a_guest_does_not_get_the_win_of_a_bot_with_their_name():
    room = table(SECOND_WINS, "statue", ["Sam"])
    all_keep(room, *room.hosts)
    Friend(room, "Statue")
    assert score(room) == "Statue 2 1"
    room.remove("Statue 2")
    assert score(room) == "Statue (earlier) 1"


def test_one_of_two_bots_keeps_its_win_when_the_other_is_removed():
    room = table("2C KH 2D 9S", "statue,statue", ["Sam"])
    all_keep(room, *room.hosts)
    assert score(room) == "Statue 2 1"
    room.remove("Statue")
    assert score(room) == "Statue 1"


def test_a_guest_who_leaves_keeps_their_win_and_has_it_under_another_case():
    room, ann = ann_beats_sam()
    ann.send(Bye())
    assert score(room) == "Ann 1"
    Friend(room, "ANN")
    assert score(room) == "ANN 1"


def test_a_host_does_not_get_or_erase_the_win_of_a_guest_whose_name_they_take():
    room, ann = ann_beats_sam()
    ann.send(Bye())
    room.rename_host("Ann")
    assert score(room) == "Ann (earlier) 1"


def test_a_removed_guests_win_does_not_go_with_their_name():
    room, _ = ann_beats_sam()
    room.remove("Ann")
    for number in range(MOST_GONE):
        Friend(room, f"Pest {number}")
        room.remove(f"Pest {number}")
    Friend(room, "Ann")
    assert score(room) == "Ann (earlier) 1"


def test_a_renamed_host_keeps_their_win_and_their_id():
    room = table(FIRST_WINS, "statue", ["Sam"])
    room.rename_host("Captain")
    first = all_keep(room, *room.hosts)
    room.rename_host("Di")
    Friend(room, "Captain")
    assert score(room) == "Di 1"
    room.deal()
    sam = load_settings().person("Sam").id
    assert sam
    assert [game.header.seats[0].id for game in (first, room.game.session)] == [sam, sam]


def test_a_guests_copy_has_their_id_and_none_of_the_hosts(home):
    room, ann = ann_beats_sam(folder=home / "ann", player_id="pann")
    assert [each.id for each in read_replay(ann.replay.path).header.seats] == ["elsewhere", "pann"]
    assert not any(room.game.session.header.seats[0].id in text for text in ann.wire.received)


def test_a_guest_is_not_the_hosts_player_of_that_name_but_is_the_same_in_each_game():
    anns_own = all_keep(room := table(FIRST_WINS, "statue", ["Ann"]), *room.hosts).header
    headers = [ann_beats_sam()[0].game.session.header for _ in range(2)]
    ann = load_settings().person("Ann")
    assert [ann.seat_among(each.occupants) for each in (anns_own, *headers)] == [1, None, None]
    assert headers[0].occupants[1].id == headers[1].occupants[1].id

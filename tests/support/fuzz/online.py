"""The messages of both ends, and a pasted invite. Each is tried on a real room or guest."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from screwball.common.errors import ScrewballError
from screwball.play.online.guest import Guest
from screwball.play.online.invite import Invite
from screwball.play.online.messages import FromGuest, decode, encode, read_hello
from support.clock import VirtualClock
from support.network import Friend, Hands, Wire, hello, open_room, play_out, steady

from .mutators import mutate_text

ODD_VALUES = [None, True, 0, 1, 2, 9, -1, 10**30, 0.5, "", "?", "KS", "\x1b[2J", [], [1], {}, [[]]]


def mutate_json(text, random):
    """Damage to the text seldom gets past the JSON parser, so most of this changes one value."""
    if random.random() < 0.2:
        return mutate_text(text, random)
    document = json.loads(text)
    places, todo = [], [document]
    while todo:
        node = todo.pop()
        for key in node if isinstance(node, dict) else range(len(node)):
            places.append((node, key))
            if isinstance(node[key], dict | list) and key != "rules":
                todo.append(node[key])
    node, key = random.choice(places)
    if random.random() < 0.15:
        del node[key]
    else:
        other, its_key = random.choice(places)
        node[key] = random.choice(
            [random.choice(ODD_VALUES), json.loads(json.dumps(other[its_key]))]
        )
    return json.dumps(document)


FROM_GUESTS = [
    '{"do":"Slap","on":1,"ms":400}',
    '{"do":"Flip","on":0,"ms":30}',
    '{"do":"Waited","on":1,"ms":950}',
    '{"do":"Drawn","flip":1}',
    '{"do":"Here","looking":true}',
    '{"do":"SitOut","out":false}',
    '{"do":"SetPace","pace":"slow"}',
    '{"do":"Swap"}',
]


def nowhere():
    """Thousands of rooms need not leave thousands of replays."""
    return patch("screwball.replays.recorder.Recorder.start_in")


def from_guest(text):
    message = decode(text, FromGuest)
    assert json.loads(text).items() >= json.loads(encode(message)).items() - {("until", None)}
    with nowhere():
        room = open_room(("syn", "ers")[len(text) % 2], "otto", wanted=1)
        ann = Friend(room, "Ann")
    room.clock.run(2)
    room.hear(ann.wire, message)
    room.clock.run(0.1)
    assert not ann.refused


HELLOS = [encode(hello("Ann")), encode(hello(" 李 雷", "0" * 32, device="browser"))]


def first_message(text):
    said, room = read_hello(text), open_room("syn")
    guest = Guest(room.clock, None)
    room.admit(said, Wire(room, guest))
    assert json.loads(text)["secret"] == hello("").secret
    assert guest.lobby.you == " ".join(json.loads(text)["name"].split())


@cache
def conversations():
    """For each game, the host's first messages and a few of those that follow."""
    found = []
    for game, change in (("syn", "lives=1"), ("party", "ace=high"), ("ers", "max_flips=8")):
        with nowhere():
            room = open_room(game, "otto,dash", changes=[change], wanted=1, seed=4)
            ann = Friend(room, "Ann")
        Hands(ann, room.clock, steady(300))
        play_out(room)
        texts = [text for text in ann.wire.received if "Beat" not in text]
        seated = next(text for text in texts if '"Seated"' in text)
        found += [(seated, text) for text in texts]
    return found


class Conversations(Sequence):
    """Played when they are first wanted, and not as the tests are collected."""

    def __len__(self):
        return len(conversations())

    def __getitem__(self, index):
        return conversations()[index]


def mutate_last(conversation, random):
    return conversation[0], mutate_json(conversation[1], random)


def from_host(conversation):
    with TemporaryDirectory() as folder:
        guest = Guest(VirtualClock(), Path(folder) / "replays")
        for text in conversation:
            guest.receive(text)
        assert [path.name for path in Path(folder).iterdir()] in ([], ["replays"])
    if guest.refused:
        raise ScrewballError(guest.refused.text)
    seat = guest.connection
    shown = encode([guest.lobby, seat and seat.table, seat and seat.latest])
    assert not re.search(r"\\u00[01]|[\x7f-\x9f\u202a-\u202e]", shown)


INVITES = [
    "http://192.168.1.20:7777/#k3v9x2mq7h4tb",
    ' "https://cards.example/ann/#k3v9x2mq7h4tb" ',
]


def invite(text):
    parsed = Invite.parse(text)
    assert parsed.secret in "".join(filter(str.isalnum, text)).lower()
    assert Invite.parse(str(parsed)) == parsed
    assert str(parsed).isprintable()

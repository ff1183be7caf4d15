"""A room and its guests on a virtual clock, joined by wires that can be slow or cut."""

from random import Random

from screwball import __version__
from screwball.play.online.guest import Guest
from screwball.play.online.messages import PROTOCOL, FromGuest, Hello, decode
from screwball.play.online.party import seat_hosts
from screwball.play.online.room import Room
from screwball.play.online.table_setup import TableSetup
from screwball.play.table import intents
from screwball.play.table.plan import Plan
from screwball.settings.config import load_settings
from support.cleanup import closed_afterwards
from support.clock import VirtualClock

SECRET = "k3v9x2mq7h4tb"


def hello(name, token="", secret=SECRET, device="terminal"):
    return Hello(PROTOCOL, __version__, secret, name, token, device)


def at_once(work, done, failed):
    done(work())


def open_room(game, bots="", hosts=(), changes=(), wanted=None, clock=None, **plan):
    settings = load_settings()
    plan = Plan(game, tuple(changes), tuple(hosts), tuple(filter(None, bots.split(","))), **plan)
    room = closed_afterwards(
        Room(
            TableSetup.of(plan, settings, wanted),
            settings,
            SECRET,
            clock or VirtualClock(),
            at_once,
        )
    )
    room.clock = room._clock
    room.hosts = seat_hosts(room, room.clock) if hosts else []
    return room


class Wire:
    """Delivers in order, as TCP does. `delay` gives each message's seconds on the way."""

    ping_ms = 12

    def __init__(self, room, guest, delay=None):
        self.received = []
        self.open = True
        self._room, self._guest, self._delay = room, guest, delay
        self._clock = room._clock
        self._free_at = {"up": 0, "down": 0}
        guest.connect(self.send_up)

    def _carry(self, way, deliver):
        if not self.open:
            return
        if not self._delay:
            deliver()
            return
        self._free_at[way] = max(self._free_at[way], self._clock.now() + self._delay())
        self._clock.call_at(self._free_at[way], deliver)

    def send(self, text):
        self.received.append(text)
        self._carry("down", lambda: self._guest.receive(text))

    def send_up(self, text):
        self._carry("up", lambda: self._room.hear(self, decode(text, FromGuest)))

    def close(self):
        self.open = False

    def cut(self):
        self._room.drop(self)
        self._guest.disconnect("The link to the host is lost.")


class Friend(Guest):
    """A guest who does nothing until told."""

    def __init__(self, room, name, folder=None, delay=None, token="", player_id=None, **said):
        super().__init__(room._clock, folder, player_id)
        self.token = token
        self.on_welcome = lambda token: setattr(self, "token", token)
        self.wire = Wire(room, self, delay)
        room.admit(hello(name, token, **said), self.wire)

    def reconnect(self):
        room = self.wire._room
        self.wire = Wire(room, self)
        room.admit(hello("", self.token), self.wire)

    @property
    def view(self):
        return self.connection.latest.view

    @property
    def seats(self):
        return [entry.name for entry in self.lobby.entries if entry.seat]


def steady(ms):
    return lambda flip: ms if flip.pattern else None


class Hands:
    """Plays a guest's seat from what the connection says, as a screen and a person would.

    `slaps` gives the reaction to a card, or None. What it does depends on the cards and on its
    own stopwatch, and never on when a message happened to arrive.
    """

    def __init__(self, guest, clock, slaps=lambda flip: None, flips=True, seed=0):
        self._guest, self._clock, self._slaps, self._flips = guest, clock, slaps, flips
        self._random = Random(seed)
        self._connection = self._flip = self._drawn_at = self._pressed = None
        guest.on_change = self._sit
        self._sit()

    def _sit(self):
        if self._guest.connection not in (None, self._connection):
            self._connection, self._flip, self._pressed = self._guest.connection, None, None
            self._connection.listen(self._hear)

    def _hear(self, update):
        send, view = self._connection.send, update.view
        if update.status.undrawn is not None:
            self._flip, self._drawn_at = update.status.undrawn, self._clock.now()
            self._pressed = None
            send(intents.Drawn(self._flip))
            if view.pile and (ms := self._slaps(view.flip)):
                self._press(intents.Slap(self._flip, ms))
        if "swap" in update.moves and update.steps:
            choice = self._random.choice([intents.Keep(), intents.Swap()])
            self._clock.call_at(self._clock.now() + 0.5, lambda: send(choice))
        if "flip" in update.moves and self._flips and self._flip is not None:
            # After a pile is taken, long enough for the news to have come over any link.
            ms = view.take.t - view.flip.t + 1200 if view.take and not view.pile else 980
            if self._pressed != ms:
                self._pressed = ms
                self._press(intents.Flip(self._flip, ms))

    def _press(self, intent):
        connection = self._connection
        self._clock.call_at(self._drawn_at + intent.ms / 1000, lambda: connection.send(intent))


def run_until(clock, happened, seconds=7200):
    end = clock.now() + seconds
    while not happened():
        assert clock.ring_next(end), "it never happened"


def play_out(room):
    run_until(room.clock, lambda: room.game and room.game.over)
    room.clock.run(2)
    return room.game.session

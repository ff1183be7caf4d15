"""The waiting room, as each member is told it."""

from collections.abc import Iterator
from typing import Final

from ...common.text.cells import clip
from ...common.text.words import count_of, listed
from ..narration.moods import ABOUT_MOODS, mood_help
from ..narration.names import Names
from ..narration.picture import portraits_of
from ..table.updates import TableInfo
from .members import HOLD_SECONDS, Member, Presence
from .messages import Cast, Entry, Introduction, Lobby, State
from .room_state import RoomState

_MOST_NAMED: Final = 3
_LONGEST_NAME: Final = 18


def lobby_for(member: Member, state: RoomState) -> Lobby:
    setup, is_a_phone = state.setup, member.device == "browser"
    return Lobby(
        title=setup.preset.title,
        summary=setup.summary(state.settings),
        rules=setup.rules_in_words() | (_moods_in_words(state) if is_a_phone else {}),
        entries=tuple(_entries(state)),
        you=member.name,
        sitting_out=member.sitting_out,
        ready=member.ready,
        score=_score(state),
        playing=state.playing is not None,
        resuming=state.unfinished is not None,
        news=f"{state.notice} {_news(state, member)}".strip(),
        rematch=state.is_rematch,
        primer=setup.primer() if is_a_phone else None,
    )


def cast_of(state: RoomState) -> Cast:
    if session := state.session:
        faces = TableInfo.of(session.header).faces
    else:
        seating = enumerate(state.setup.seating([each.name for each in state.seated_guests]), 1)
        faces = {seat: who.personality.face for seat, who in seating if not isinstance(who, str)}
    names = {seat: player.name for seat, player in enumerate(state.players, 1)}
    return Cast(portraits_of(names, faces))


def introduction_to(state: RoomState) -> Introduction:
    setup = state.setup
    return Introduction(setup.preset.title, setup.primer(), playing=state.playing is not None)


def _moods_in_words(state: RoomState) -> dict[str, str]:
    """For a phone's help, once the bots are seated."""
    moods = mood_help(Names(TableInfo.of(state.playing.header))) if state.playing else {}
    return {"Moods": ABOUT_MOODS, **moods} if moods else {}


def _entries(state: RoomState) -> Iterator[Entry]:
    unseated = {member.name: member for member in state.members if member.name}
    for seat, player in enumerate(state.players, 1):
        if player.bot:
            yield Entry(name=player.name, kind="bot", seat=seat, state="ready")
        elif member := unseated.pop(player.name, None):
            yield _entry(member, seat, state)
    for member in unseated.values():
        if member.link or member.presence is Presence.HELD:
            yield _entry(member, None, state)


def _entry(member: Member, seat: int | None, state: RoomState) -> Entry:
    return Entry(
        name=member.name,
        kind=member.device,
        seat=seat,
        state=_state(member, seat),
        # Nobody is looking at the waiting room during a game, and a ping is never the same twice.
        ping_ms=member.link.ping_ms if member.link and not state.playing else None,
    )


def _state(member: Member, seat: int | None) -> State:
    if member.presence is not Presence.HERE:
        return "away"
    if seat is None:
        return "watching"
    return "ready" if member.ready else "not ready"


def _score(state: RoomState) -> str:
    if not state.games:
        return ""
    wins = [
        f"{clip(name, _LONGEST_NAME)}{' (earlier)' if is_taken else ''} {count}"
        for name, count, is_taken in state.score.standings(state.names)[:8]
    ]
    return f"Wins after {count_of(state.games, 'game')}: {', '.join(wins) or 'none'}"


def _news(state: RoomState, reader: Member) -> str:
    if state.playing:
        return "A game is being played."
    if state.dealing is not None:
        return "Dealing…"
    waiting = _waiting_for(state, reader)
    if reader in state.onlookers and not reader.sitting_out and state.is_full:
        return f"The table is full, so you are watching until a seat is free. {waiting}"
    if not state.unfinished:
        return waiting
    gone = [member.name for member in state.awaited_who_are(Presence.GONE)]
    without = f", and the table will play for {_briefly(gone)}" if gone else ""
    return f"A saved game continues{without}. {waiting}"


def _waiting_for(state: RoomState, reader: Member) -> str:
    if held := [member.name for member in state.awaited_who_are(Presence.HELD)]:
        limit = "" if state.unfinished else f" up to {HOLD_SECONDS} seconds"
        return f"Waiting{limit} for {_briefly(held)} to come back."
    if missing := state.missing_guests:
        return f"Waiting for {count_of(missing, 'more player')}."
    late = state.not_ready
    guests = ["you" if each is reader else each.name for each in late if not each.is_host]
    if guests:
        return f"Waiting for {_briefly(guests)} to be ready."
    if reader.is_host:
        return "Go on when you are ready." if state.unfinished else "Deal when everyone is here."
    if late or state.arranging:
        return f"Waiting for the host to {'go on' if state.unfinished else 'deal'}."
    return "Waiting for players."


def _briefly(names: list[str]) -> str:
    """A list that fits in a line or two, however many are in it and whatever they are called."""
    short = [clip(name, _LONGEST_NAME) for name in names]
    if len(short) > _MOST_NAMED:
        short.sort(key=lambda name: name != "you")
        short[_MOST_NAMED - 1 :] = [count_of(len(short) - _MOST_NAMED + 1, "other")]
    return listed(short)

"""The waiting room, as each member is told it."""

from collections.abc import Iterator

from ...common.text.cells import clip
from ...common.text.words import count_of, listed
from ..table.lineup import name_players
from .members import HOLD_SECONDS, Member, Presence
from .messages import Entry, Introduction, Lobby, State
from .room_state import RoomState


def lobby_for(member: Member, evening: RoomState) -> Lobby:
    terms = evening.terms
    return Lobby(
        title=terms.preset.title,
        summary=terms.summary(evening.settings),
        rules=terms.rules_in_words(),
        entries=tuple(_entries(evening)),
        you=member.name,
        sitting_out=member.sitting_out,
        ready=member.ready,
        score=_score(evening),
        playing=evening.playing is not None,
        resuming=evening.unfinished is not None,
        news=f"{evening.notice} {_news(evening, member)}".strip(),
        rematch=evening.is_rematch,
        primer=terms.primer() if member.device == "browser" else None,
    )


def introduction_to(evening: RoomState) -> Introduction:
    terms = evening.terms
    return Introduction(terms.preset.title, terms.primer(), playing=evening.playing is not None)


def _entries(evening: RoomState) -> Iterator[Entry]:
    guests = [member.name for member in evening.seated_guests]
    session = evening.session
    players = session.header.seats if session else name_players(evening.terms.seating(guests))
    unseated = {member.name: member for member in evening.members if member.name}
    for seat, player in enumerate(players, 1):
        if player.bot:
            yield Entry(name=player.name, kind="bot", seat=seat, state="ready")
        elif member := unseated.pop(player.name, None):
            yield _entry(member, seat, evening)
    for member in unseated.values():
        if member.link or member.presence is Presence.HELD:
            yield _entry(member, None, evening)


def _entry(member: Member, seat: int | None, evening: RoomState) -> Entry:
    return Entry(
        name=member.name,
        kind=member.device,
        seat=seat,
        state=_state(member, seat),
        # Nobody is looking at the waiting room during a game, and a ping is never the same twice.
        ping_ms=member.link.ping_ms if member.link and not evening.playing else None,
    )


def _state(member: Member, seat: int | None) -> State:
    if member.presence is not Presence.HERE:
        return "away"
    if seat is None:
        return "watching"
    return "ready" if member.ready else "not ready"


def _score(evening: RoomState) -> str:
    if not evening.games:
        return ""
    wins = [f"{clip(name, 18)} {count}" for name, count in evening.wins.most_common(8) if count]
    return f"Wins after {count_of(evening.games, 'game')}: {', '.join(wins) or 'none'}"


def _news(evening: RoomState, reader: Member) -> str:
    if evening.playing:
        return "A game is being played."
    if evening.dealing is not None:
        return "Dealing…"
    waiting = _waiting_for(evening, reader)
    if not evening.unfinished:
        return waiting
    gone = [member.name for member in evening.awaited_who_are(Presence.GONE)]
    without = f", and the table will play for {listed(gone)}" if gone else ""
    return f"A saved game continues{without}. {waiting}"


def _waiting_for(evening: RoomState, reader: Member) -> str:
    if held := [member.name for member in evening.awaited_who_are(Presence.HELD)]:
        limit = "" if evening.unfinished else f" up to {HOLD_SECONDS} seconds"
        return f"Waiting{limit} for {listed(held)} to come back."
    if missing := evening.missing_guests:
        return f"Waiting for {count_of(missing, 'more player')}."
    late = evening.not_ready
    guests = ["you" if each is reader else each.name for each in late if not each.is_host]
    if guests:
        return f"Waiting for {listed(guests)} to be ready."
    if reader.is_host:
        return "Go on when you are ready." if evening.unfinished else "Deal when everyone is here."
    if late or evening.arranging:
        return f"Waiting for the host to {'go on' if evening.unfinished else 'deal'}."
    return "Waiting for players."

"""Chooses who speaks, and which line. It follows Valve's response rules (Elan Ruskin, GDC 2012).

Of the lines whose conditions hold and that were not heard lately, the most specific is said.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple

from ...common.text.cells import clip
from ...engine.cards import ACE, a_rank
from ...engine.ers.patterns import pattern_title
from ...engine.events import End, Event, Remark, Seat
from ...engine.syn.rules import HIGH_ACE
from ..facts import PERSON, Facts, Onlooker, View, scores
from .lines import Line, Lines, as_line
from .memory import Memory
from .occasions import ALWAYS, GAME_TALK, OCCASIONS, Trigger, triggers_of

QUIET_MS: Final = 7000
"""The least time between two remarks, at normal pace."""
WAITS_MS: Final = 5000
"""How long something to say waits for the pile to be taken."""
RESTING_SHARE: Final = 0.6
"""At most this share of a bot's lines rest between games, so a bot with few still speaks."""
TIRING: Final = 0.6
"""Each remark leaves a bot this much as eager to make another."""
NEW_MOOD: Final = 6
"""A bot is this many times as eager to say a line for a mood that it has not yet spoken in."""
MOOD_LINES_REST: Final = 12
"""For how many of its remarks such a line rests. It has few, and they are a player's clue."""
LONGEST_NAME: Final = 14
_ENDINGS: Final = ("won", "lost", "drew")


class Speaker(NamedTuple):
    """Anyone at the table."""

    name: str | None
    """Their name, or None for a person who has given none."""
    key: str = PERSON
    lines: Lines = {}  # noqa: RUF012
    calls_you: str = ""


class _Candidate(NamedTuple):
    trigger: Trigger
    line: Line
    facts: Facts


class TableTalk:
    def __init__(
        self, speakers: Mapping[Seat, Speaker], memory: Memory, rate: float, random: Random
    ) -> None:
        self._speakers = speakers
        self._memory = memory
        self._rate = rate
        self._random = random
        self._said: list[Remark] = []
        self._moods_heard: set[tuple[Seat, str]] = set()
        self._times: Counter[object] = Counter()
        self._onlooker = Onlooker()
        self._waiting: list[tuple[int, Trigger]] = []
        self._quiet_until = 0

    def recall(self, remarks: Iterable[Remark]) -> None:
        """Take note of what was said earlier in a game that is being resumed."""
        self._said += remarks

    def hear(self, events: Sequence[Event], view: View, pace: float | None) -> list[Remark]:
        """What is said after one move. With no `pace`, the table takes it in and keeps quiet."""
        now = events[0].t
        for event in events:
            self._onlooker.observe(event)
        self._onlooker.look(view, now)
        fresh = [self._counted(each) for each in triggers_of(events, view, list(self._speakers))]
        is_over = isinstance(events[-1], End)
        waiting = [
            (t, each)
            for t, each in self._waiting
            if self._is_last_chance(each) or (now - t < WAITS_MS and not is_over)
        ]
        self._waiting = [*waiting, *((now, each) for each in fresh)]
        if GAME_TALK[view.rules.FAMILY].is_busy(view) and not is_over:
            return []
        # Whoever went out while a card was live still gets to say goodbye, and nothing else.
        present = [
            each for _, each in waiting if (each.seat in scores(view)) != (each.occasion == "out")
        ]
        self._waiting = []
        if pace is None or not self._rate:
            return []
        before = len(self._said)
        if is_over:
            self._sum_up([*present, *fresh])
        else:
            self._speak_up([*present, *fresh], view, now)
        if self._said[before:]:
            self._quiet_until = now + round(QUIET_MS * min(pace, 1))
        return self._said[before:]

    def _counted(self, trigger: Trigger) -> Trigger:
        kind = trigger.seat, trigger.occasion, trigger.other
        self._times[kind] += 1
        return trigger._replace(facts={**trigger.facts, "times": self._times[kind]})

    def _speak_up(self, triggers: Sequence[Trigger], view: View, now: int) -> None:
        wanted = [each for each in triggers if self._eagerness(each) == ALWAYS]
        if not wanted and now >= self._quiet_until:
            wanted = [each for each in triggers if self._wants_to(each)]
        if not (said := self._say_one_of(wanted)) or not said.line.cue:
            return
        speaker = said.trigger.seat
        cue: Facts = {"cue": said.line.cue, "times": 1}
        replies = [Trigger(seat, "reply", speaker, cue) for seat in scores(view) if seat != speaker]
        if GAME_TALK[view.rules.FAMILY].replies_wait:
            self._waiting = [(now + 4 * WAITS_MS, each) for each in replies]
        else:
            self._say_one_of(replies)

    def _sum_up(self, triggers: Sequence[Trigger]) -> None:
        """Give the last words to a winner, a loser, and anyone who has said nothing."""
        for occasion in _ENDINGS:
            self._say_one_of([each for each in triggers if each.occasion == occasion])
        for seat in filter(self._is_silent, self._speakers):
            self._say_one_of([each for each in triggers if each.seat == seat])

    def _is_silent(self, seat: Seat) -> bool:
        return all(remark.seat != seat for remark in self._said)

    def _is_last_chance(self, trigger: Trigger) -> bool:
        return trigger.occasion in ("out", *_ENDINGS) and self._is_silent(trigger.seat)

    def _eagerness(self, trigger: Trigger) -> float:
        if self._is_last_chance(trigger):
            return ALWAYS
        spoken = sum(remark.seat == trigger.seat for remark in self._said)
        about_a_person = 2 if self._is_about_a_person(trigger) else 1
        eagerness = OCCASIONS[trigger.occasion].eagerness * about_a_person * TIRING ** (spoken - 1)
        if self._unheard_mood(trigger.seat) and any(map(self._is_news, self._candidates(trigger))):
            return max(eagerness, 1) * NEW_MOOD
        return eagerness

    def _unheard_mood(self, seat: Seat) -> str | None:
        mood: str | None = self._onlooker.view.moods.get(seat)
        return None if (seat, mood) in self._moods_heard else mood

    def _is_news(self, candidate: _Candidate) -> bool:
        """Whether it would be a bot's first line for the mood that it is in."""
        is_moody = "mood" in candidate.line.condition.facts
        return is_moody and self._unheard_mood(candidate.trigger.seat) is not None

    def _wants_to(self, trigger: Trigger) -> bool:
        return bool(self._random.random() >= (1 - self._rate) ** self._eagerness(trigger))

    def _is_about_a_person(self, trigger: Trigger) -> bool:
        return trigger.other is not None and self._speakers[trigger.other].key == PERSON

    def _say_one_of(self, triggers: Sequence[Trigger]) -> _Candidate | None:
        candidates = [each for trigger in triggers for each in self._candidates(trigger)]
        if not candidates:
            return None
        self._random.shuffle(candidates)
        best = max(candidates, key=self._merit)
        if self._is_news(best):
            self._moods_heard.add((best.trigger.seat, str(best.facts["mood"])))
        self._said.append(Remark(best.trigger.seat, best.line.spoken(self._words(best))))
        return best

    def _merit(self, candidate: _Candidate) -> tuple[bool, bool, bool, int]:
        trigger = candidate.trigger
        return (
            self._is_last_chance(trigger),
            self._is_news(candidate),
            self._is_about_a_person(trigger),
            candidate.line.specificity(candidate.facts),
        )

    def _candidates(self, trigger: Trigger) -> list[_Candidate]:
        speaker = self._speakers[trigger.seat]
        if not (lines := speaker.lines.get(trigger.occasion)):
            return []
        facts = self._facts(trigger)
        fitting = [
            line
            for line in map(as_line, lines)
            if line.fits(facts) and not any(line.could_be(remark.text) for remark in self._said)
        ]
        if not self._is_plain_who(trigger):
            fitting = [line for line in fitting if not line.names_nobody]
        candidates = [_Candidate(trigger, line, facts) for line in fitting]
        fresh = [each for each in candidates if not self._is_resting(each)]
        return fresh or (candidates if self._is_last_chance(trigger) else [])

    def _is_resting(self, candidate: _Candidate) -> bool:
        seat = candidate.trigger.seat
        resting = round(RESTING_SHARE * sum(map(len, self._speakers[seat].lines.values())) - 0.5)
        if self._is_news(candidate):
            resting = min(resting, MOOD_LINES_REST)
        lately = self._memory.remarks.get(seat, ())[-resting:] if resting else ()
        return any(map(candidate.line.could_be, lately))

    def _is_plain_who(self, trigger: Trigger) -> bool:
        """Whether everyone would take "you" to mean the other player."""
        people = [seat for seat, speaker in self._speakers.items() if speaker.key == PERSON]
        return people == [trigger.other] or len(self._speakers) == 2

    def _facts(self, trigger: Trigger) -> Facts:
        seat, occasion, other, own = trigger
        facts = self._onlooker.facts(seat, other) | own
        facts["name"] = clip(self._speakers[seat].name or "", LONGEST_NAME)
        if other:
            facts["other"] = self._speakers[other].key
        this_game = {"won": 1, "lost": -1}.get(occasion)
        past = self._memory.pasts.get((seat, other)) if other else None
        if past is not None and (self._memory.counts or not this_game):
            facts |= past.facts(self._memory.now, this_game)
        return facts

    def _words(self, candidate: _Candidate) -> Facts:
        seat, _, other, _ = candidate.trigger
        words = dict(candidate.facts)
        if other:
            name = self._speakers[other].name or self._speakers[seat].calls_you
            words["other"] = clip(name, LONGEST_NAME)
        if isinstance(value := words.get("card"), int):
            words["card"] = a_rank(ACE if value == HIGH_ACE else value)
        if isinstance(pattern := words.get("pattern"), str):
            words["pattern"] = pattern_title(pattern)
        return words

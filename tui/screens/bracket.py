"""A tournament's pods and standings."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from ...ai.syn.solving import solve_up_to
from ...engine.errors import ScrewballError
from ...play.lineup import Lineup
from ...play.tournaments.bracket import Pod
from ...play.tournaments.tournament import Tournament
from ...replays.reader import read_replay
from ...telling.text import clip, fit
from ..dialogs.matching import once_matched
from ..shell import places
from ..shell.bindings import bind, greyed_unless
from ..shell.page import Page, Progress
from ..widgets.form import Form, Row
from ..widgets.panel import Panel


class BracketPage(Page):
    STYLES = ("form", "settings")
    BINDINGS: ClassVar = [
        bind("enter", "open_pod", "open"),
        bind("tab,left,right", "app.focus_next", "standings"),
        bind("escape,q", "leave", "save and leave"),
    ]

    def __init__(self, tournament: Tournament, plugins: frozenset[str]) -> None:
        super().__init__()
        self._tournament = tournament
        self._bracket = tournament.bracket
        self._plugins = plugins
        self._busy = True
        self._heading = Panel(classes="heading")
        self._pods = Form(id="pods", title="Pods")
        self._standings = Form(id="places", title="Standings")
        self._note = Panel(classes="note")

    def body(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._pods, self._standings, classes="columns")
        yield self._note

    def on_screen_resume(self) -> None:
        if self.on_top:
            self._busy = True
            self.in_background(
                self._play_bots, self._caught_up, lambda _: self.redraw(), self._failed
            )

    def on_unmount(self) -> None:
        self._tournament.close()

    def _play_bots(self, progress: Progress) -> None:
        progress(0)
        if self._tournament.needs_solution:
            solve_up_to(
                self._bracket.rules,
                max(len(pod.entrants) for pod in self._bracket.rounds[-1]),
                progress,
            )
        for _ in self._tournament.advance(self._plugins):
            progress(0)

    def _failed(self, error: ScrewballError) -> None:
        self.app.complain(error)
        self._caught_up(None)

    def _caught_up(self, _: None) -> None:
        self._busy = False
        self.redraw()
        focus = self._tournament.next_pod or self._bracket.rounds[-1][0]
        self._pods.highlighted = [pod for pod, _ in self._pod_rows()].index(focus)

    def _pod_rows(self) -> Iterator[tuple[Pod | None, Row]]:
        bracket = self._bracket
        for index, pods in enumerate(bracket.rounds):
            yield None, Row(bracket.round_name(index))
            for pod in pods:
                players = [bracket.player(entrant) for entrant in pod.order or pod.entrants]
                names = (
                    Content.styled(clip(p.name, 10), "" if p.bot else "bold underline")
                    for p in players
                )
                text = Content("★ " if pod.order else "· ") + Content(", ").join(names)
                lead = "In finishing order" if pod.order else "To play"
                yield (
                    pod,
                    Row(
                        text,
                        f"{lead}: {', '.join(p.name for p in players)}",
                        partial(self._open, pod),
                    ),
                )

    def draw(self) -> None:
        bracket, standings = self._bracket, self._bracket.standings()
        state = (
            "playing the bots' pods" if self._busy else bracket.round_name(len(bracket.rounds) - 1)
        )
        if bracket.finished:
            state = f"won by {bracket.player(standings[0].entrant).name}"
        self._heading.put(f"{bracket.title}, {len(bracket.entrants)} entrants: {state}")
        self._pods.fill([row for _, row in self._pod_rows()])
        rows = []
        for standing in standings:
            player = bracket.player(standing.entrant)
            text = (
                f"{standing.place or ('out' if standing.beaten else 'in'):>3}"
                f" {fit(player.name, 12)} {standing.points:>3} pt"
            )
            note = f"{player.name} reached: {bracket.round_name(standing.round - 1)}"
            rows.append(
                Row(
                    Content.styled(text, "" if player.bot else "bold underline"), note, lambda: None
                )
            )
        self._standings.fill(rows)
        row = self.focused.row if isinstance(self.focused, Form) else None
        self._note.put(row.note if row else "")

    def _open(self, pod: Pod) -> None:
        def sit(lineup: Lineup) -> None:
            self.app.go(places.Table(self._tournament.sit_down(pod, self._plugins, lineup)))

        def go() -> None:
            if pod.order and (path := self._tournament.replay_path(pod)):
                self.app.go(places.Viewer(read_replay(path)))
            elif not pod.order and not self._busy:
                once_matched(self.app, partial(self._tournament.lineup, pod, self._plugins), sit)

        self.app.attempt(go)

    @property
    def _pod(self) -> Pod | None:
        """The pod that the cursor is on."""
        if self.focused is self._standings:
            return None
        return [pod for pod, _ in self._pod_rows()][self._pods.highlighted or 0]

    def labels(self) -> Mapping[str, str]:
        played = self._pod is not None and bool(self._pod.order)
        return {
            "open_pod": "watch the replay" if played else "play this pod   ",
            "app.focus_next": "pods     " if self.focused is self._standings else "standings",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "open_pod":
            pod = self._pod
            return greyed_unless(pod is not None and (bool(pod.order) or not self._busy))
        return True

    def action_open_pod(self) -> None:
        assert self._pod
        self._open(self._pod)

"""The line at set-up that says how the table looks. It is worked out in the background."""

from typing import NamedTuple

from ...common.errors import ScrewballError
from ...play.table.lineup import Lineup
from ...play.table.plan import Plan
from ...settings.settings import Settings
from ..shell.page import Page
from ..widgets.panel import Panel


class _Forecast(NamedTuple):
    words: str
    ratings: dict[str, int]
    own_rating: int | None


class ForecastLine(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__(id="forecast")
        self.ratings: dict[str, int] = {}
        """Each seated bot's rating, by its key."""
        self.own_rating: int | None = None
        self._page = page
        self._plan: Plan | None = None
        self._matched: tuple[Plan, Settings, Lineup] | None = None

    def follow(self, plan: Plan) -> None:
        """Start afresh, if this is not the table that is already on show."""
        if plan == self._plan:
            return
        self._plan, self.ratings, settings = plan, {}, self._page.app.settings
        self.put("Working out your chances…", "$quiet")
        self._page.in_background(
            lambda: self._work_out(plan, settings), self._show, failed=self._refuse
        )

    def stop(self) -> None:
        self._page.stop_work()
        self._plan = None

    def lineup_for(self, plan: Plan, settings: Settings) -> Lineup | None:
        """The table that was tried, so that the deal need not wait for it a second time."""
        matched = self._matched
        return matched[2] if matched and matched[:2] == (plan, settings) else None

    def _work_out(self, plan: Plan, settings: Settings) -> _Forecast:
        from ...play.table.forecast import forecast
        from ...replays.career.ratings import ratings_of

        lineup = self.lineup_for(plan, settings) or plan.lineup(settings)
        self._matched = plan, settings, lineup
        table = forecast(lineup, settings)
        people = [player.name for player in lineup.players if not player.bot]
        words = table.in_words(len(lineup.players), people[0] if len(people) > 1 else "You")
        mine = ratings_of(settings.person(people[0]), settings).get(lineup.preset.key)
        latest = mine.latest if mine and len(people) == 1 else None
        if latest:
            words = f"Your rating is {latest.rating}. {words}"
        elif mine and len(people) == 1:
            words = f"Rating in {mine.needs[0]}. {words}"
        return _Forecast(
            words,
            {lineup.entrants[seat].key: rating for seat, rating in table.ratings.items()},
            latest.rating if latest else None,
        )

    def _show(self, found: _Forecast) -> None:
        self.ratings, self.own_rating = found.ratings, found.own_rating
        self.put(found.words, "bold")
        self._page.redraw()

    def _refuse(self, error: ScrewballError) -> None:
        self.put(str(error), "$bad")

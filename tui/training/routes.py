"""Opens the drills, the quizzes and the chart. Nothing here is loaded until one is wanted."""

from functools import partial, singledispatch

from ...engine.syn.rules import SynRules
from ...modes.training import drills, quizzes
from ...modes.training.quiz import Quiz
from ...modes.training.slap_drill import start_slap_drill
from ...table.host import Host
from ..dialogs.busy import when_done
from ..dialogs.solving import once_solved
from ..ers.drill import SlapDrillPage
from ..games import SCREENS
from ..shell import places
from ..shell.shell import Shell
from ..syn.chart import ChartPage
from .summary import DrillSummary
from .trainer import Trainer


@singledispatch
def open_training(place: places.Training, app: Shell) -> None:
    raise NotImplementedError(f"there is no route to {place}")


@open_training.register
def _trainer(place: places.Trainer, app: Shell) -> None:
    app.push_screen(Trainer(place.patterns or drills.usual_patterns(app.settings), place.seed))


@open_training.register
def _slap_drill(place: places.SlapDrill, app: Shell) -> None:
    names = place.patterns or drills.usual_patterns(app.settings)

    def begin(piles: drills.Piles) -> None:
        session = start_slap_drill(app.settings.preferences.player, names, piles)
        app.push_screen(SlapDrillPage(Host(session, app.clock).connect_keyboard()))

    work = partial(drills.piles_for_player, app.settings, names, place.seed)
    when_done(app, "Reading your games", work, begin)


@open_training.register
def _swap_drill(place: places.SwapDrill, app: Shell) -> None:
    def begin() -> None:
        app.go(places.AskQuestion(quizzes.swap_drill(app.settings, place.seed), places.SwapDrill()))

    once_solved(app, app.settings.rules_of(SynRules), drills.DRILL_SEATS, begin)


@open_training.register
def _game_mistakes(place: places.GameMistakes, app: Shell) -> None:
    quiz = quizzes.from_one_game(place.replay, place.seats)
    if quiz.questions:
        app.go(places.AskQuestion(quiz, place))
    else:
        app.warn("There are no mistakes to go through yet.")


@open_training.register
def _old_mistakes(place: places.OldMistakes, app: Shell) -> None:
    def begin(quiz: Quiz) -> None:
        if quiz.questions:
            app.go(places.AskQuestion(quiz, place))
            return
        if not isinstance(app.screen, Trainer):
            app.go(places.Trainer())
        app.notify("No mistakes are due. Play a game, or come back tomorrow.")

    when_done(app, "Reading your games", partial(quizzes.from_all_games, app.settings), begin)


@open_training.register
def _question(place: places.AskQuestion, app: Shell) -> None:
    header = place.quiz.question.replay.header
    page = SCREENS[header.family].question()
    once_solved(app, header.rules, len(header.seats), lambda: app.push_screen(page(place)))


@open_training.register
def _chart(place: places.Strategy, app: Shell) -> None:
    once_solved(app, place.rules, place.seats, lambda: app.push_screen(ChartPage(place)))


@open_training.register
def _summary(place: places.DrillSummary, app: Shell) -> None:
    app.switch_screen(DrillSummary(place))

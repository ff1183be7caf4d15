"""Opens the drills and the quizzes."""

from functools import partial

from ...play.modes.training import drills
from ...play.modes.training.quiz import Quiz
from ...play.modes.training.slap_drill import start_slap_drill
from ...play.table.host import Host
from ..dialogs.busy import READING, when_done
from ..ers.drill import SlapDrillPage
from ..shell import places
from ..shell.games import SCREENS, load
from ..shell.shell import Shell
from .trainer import TrainerPage


def slap_drill(place: places.SlapDrill, app: Shell) -> None:
    names = place.patterns or drills.usual_patterns(app.settings)
    patterns = [each for name, each in app.choices.patterns(app.settings).items() if name in names]
    if not patterns:
        app.warn("Those patterns are no longer in any game.")
        return

    def begin(piles: drills.Piles) -> None:
        session = start_slap_drill(app.settings.player.name, patterns, piles)
        app.push_screen(SlapDrillPage(Host(session, app.clock).connect_keyboard()))

    when_done(READING, partial(drills.piles_for_player, app.settings, patterns, place.seed), begin)


def swap_drill(place: places.SwapDrill, app: Shell) -> None:
    app.go(places.AskQuestion(drills.swap_drill(app.settings, place.seed), places.SwapDrill()))


def game_mistakes(place: places.GameMistakes, app: Shell) -> None:
    quiz = drills.from_one_game(place.replay, place.seats, app.settings)
    if quiz.questions:
        app.go(places.AskQuestion(quiz, place))
    else:
        app.warn("There are no mistakes to go through yet.")


def old_mistakes(place: places.OldMistakes, app: Shell) -> None:
    def begin(quiz: Quiz) -> None:
        if quiz.questions:
            app.go(places.AskQuestion(quiz, place))
            return
        if not isinstance(app.screen, TrainerPage):
            app.go(places.Trainer())
        app.notify("No mistakes are due. Play a game, or come back tomorrow.")

    when_done(READING, partial(drills.from_all_games, app.settings), begin)


def ask_question(place: places.AskQuestion, app: Shell) -> None:
    header = place.quiz.question.replay.header
    page = load(SCREENS[header.family].question)
    app.push_screen(page(place))

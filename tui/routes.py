"""What opens each place. It is imported when first wanted, so no frame waits for the others."""

from typing import Final

from .shell import places
from .shell.games import load
from .shell.shell import Shell

ROUTES: Final[dict[type[places.Place], str]] = {
    places.Menu: "screens.menu:open_menu",
    places.Welcome: "screens.welcome:WelcomePage",
    places.Challenges: "challenges.page:ChallengesPage",
    places.Settings: "screens.settings:SettingsPage",
    places.Rename: "screens.players:rename",
    places.ChangePlayer: "screens.players:open_players",
    places.Result: "screens.result:open_result",
    places.SaveAs: "dialogs.leaving:save_elsewhere",
    places.Leaving: "dialogs.leaving:ask_before_leaving",
    places.Setup: "setup.page:SetupPage",
    places.HouseRules: "setup.house_rules:HouseRulesPage",
    places.NewGame: "dealing:new_game",
    places.Guide: "dealing:guide",
    places.Table: "dealing:sit_down",
    places.Resume: "dealing:resume",
    places.TakeOver: "dealing:take_over",
    places.Rematch: "dealing:rematch",
    places.Daily: "challenges.page:open_daily",
    places.Ladder: "challenges.ladder:open_ladder",
    places.Friends: "friends.routes:choose",
    places.HostTable: "friends.routes:host",
    places.ReopenTable: "friends.routes:reopen",
    places.StoppedRoom: "friends.routes:reopen_stopped_room",
    places.JoinTable: "friends.routes:join",
    places.SharedTable: "friends.routes:sit_down",
    places.BeReady: "friends.routes:be_ready",
    places.RemoveFromTable: "friends.routes:remove_someone",
    places.LeaveFriends: "friends.routes:leave",
    places.Browser: "replays.browser:BrowserPage",
    places.Viewer: "replays.viewer:open_viewer",
    places.Review: "replays.review:ReviewPage",
    places.Records: "records.page:open_records",
    places.Trainer: "training.trainer:TrainerPage",
    places.SlapDrill: "training.openers:slap_drill",
    places.SwapDrill: "training.openers:swap_drill",
    places.GameMistakes: "training.openers:game_mistakes",
    places.OldMistakes: "training.openers:old_mistakes",
    places.AskQuestion: "training.openers:ask_question",
    places.DrillSummary: "training.summary:open_summary",
    places.Strategy: "syn.chart:ChartPage",
    places.Tournaments: "tournaments.start:TournamentsPage",
    places.SavedTournament: "tournaments.bracket:open_saved",
    places.Bracket: "tournaments.bracket:BracketPage",
    places.Bots: "bots.page:BotsPage",
    places.EditBot: "bots.editor:EditorPage",
    places.BotMoods: "bots.moods:MoodsPage",
    places.BotLines: "bots.lines:LinesPage",
    places.Lab: "bots.lab:LabPage",
    places.PlayYourself: "bots.mimic:open_mimic",
}
"""Each is a page that is made from the place, or a function of the place and the app."""


def open_place(place: places.Place, app: Shell) -> None:
    opener = load(ROUTES[type(place)])
    if isinstance(opener, type):
        app.push_screen(opener(place))
    else:
        opener(place, app)

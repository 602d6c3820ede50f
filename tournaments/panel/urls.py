"""Every screen's address and name. `scope` turns each part of an address into an object."""

from tournaments.panel import downloads, history, home, paper, standings
from tournaments.panel.club import account, organisers
from tournaments.panel.club import players as club_players
from tournaments.panel.play import clock, heats, late_rounds, live, matches, rulings, seats
from tournaments.panel.players import adding, entrant, lists, roster, wishes
from tournaments.panel.screen import Screen
from tournaments.panel.setup import views as setup

CLUB = "clubs/<int:club>/"
PLAYER = f"{CLUB}players/<int:player>/"
TOURNAMENT = "t/<slug:tournament>/"
ENTRANT = f"{TOURNAMENT}players/<int:entrant>/"
HEAT = f"{TOURNAMENT}heats/<int:heat>/"
MATCH = f"{TOURNAMENT}matches/<int:match>/"

ROUTES: list[tuple[str, type[Screen], str]] = [
    ("", home.Home, "index"),
    ("new/", setup.Presets, "presets"),
    ("new/set-up/", setup.NewTournament, "new"),
    ("new/archive/", downloads.ImportArchive, "import_archive"),
    ("account/", account.Account, "account"),
    ("account/password/", account.ChangePassword, "password_change"),
    ("account/token/", account.NewToken, "token"),
    (CLUB, organisers.Organisers, "club"),
    (f"{CLUB}rename/", organisers.RenameClub, "rename_club"),
    (f"{CLUB}history/", history.ClubHistory, "club_history"),
    (f"{CLUB}organisers/add/", organisers.AddOrganiser, "add_organiser"),
    (f"{CLUB}organisers/<int:organiser>/remove/", organisers.RemoveOrganiser, "remove_organiser"),
    (f"{CLUB}players/", club_players.ClubPlayers, "club_players"),
    (PLAYER, club_players.EditPlayer, "player"),
    (f"{PLAYER}merge/", club_players.MergePlayer, "merge"),
    (f"{PLAYER}anonymise/", club_players.AnonymisePlayer, "anonymise"),
    (TOURNAMENT, live.Live, "tournament"),
    (f"{TOURNAMENT}live/", live.LiveRegion, "live"),
    (f"{TOURNAMENT}set-up/", setup.ChangeTournament, "setup"),
    (f"{TOURNAMENT}copy/", setup.CopyTournament, "copy"),
    (f"{TOURNAMENT}delete/", setup.DeleteTournament, "delete"),
    (f"{TOURNAMENT}history/", history.History, "history"),
    (f"{TOURNAMENT}standings/", standings.Standings, "standings"),
    (f"{TOURNAMENT}standings/<int:entrant>/", standings.Account, "points"),
    (f"{TOURNAMENT}points/<int:adjustment>/withdraw/", standings.WithdrawAdjustment, "withdraw_adjustment"),
    (f"{TOURNAMENT}export/", downloads.Export, "export"),
    (f"{TOURNAMENT}archive/", downloads.ExportArchive, "archive"),
    (f"{TOURNAMENT}paper/", paper.Paper, "paper"),
    (f"{TOURNAMENT}paper/cards/", paper.Cards, "cards"),
    (f"{TOURNAMENT}paper/score-sheet/", paper.ScoreSheets, "blank_sheet"),
    (f"{TOURNAMENT}players/", lists.Players, "players"),
    (f"{TOURNAMENT}players/seeds/", lists.Seeds, "seeds"),
    (f"{TOURNAMENT}players/add/", adding.AddPlayer, "add_player"),
    (f"{TOURNAMENT}players/list/", roster.ReadRoster, "roster"),
    (f"{TOURNAMENT}players/list/add/", roster.ImportRoster, "import_roster"),
    (f"{TOURNAMENT}players/regulars/", adding.AddRegulars, "add_regulars"),
    (f"{TOURNAMENT}players/bots/", adding.AddBots, "add_bots"),
    (f"{TOURNAMENT}players/check-in/", entrant.CheckInEveryone, "check_in_everyone"),
    (f"{TOURNAMENT}pairs/<int:pair>/allow/", wishes.AllowTogether, "allow_together"),
    (ENTRANT, entrant.EntrantPage, "entrant"),
    (f"{ENTRANT}check-in/", entrant.CheckIn, "check_in"),
    (f"{ENTRANT}drop/", entrant.Drop, "drop"),
    (f"{ENTRANT}remove/", entrant.Remove, "remove"),
    (f"{ENTRANT}link/", entrant.ReplaceLink, "replace_link"),
    (f"{ENTRANT}card/", paper.Cards, "card"),
    (f"{ENTRANT}pin/", wishes.Pin, "pin"),
    (f"{ENTRANT}apart/", wishes.KeepApart, "keep_apart"),
    (f"{ENTRANT}points/", standings.Adjust, "adjust"),
    (f"{TOURNAMENT}seat/", heats.SeatHeat, "seat"),
    (f"{TOURNAMENT}corrections/<int:reseating>/", heats.DecideReseating, "reseating"),
    (f"{TOURNAMENT}confirm/", matches.ConfirmAll, "confirm_all"),
    (f"{HEAT}again/", heats.SeatAgain, "seat_again"),
    (f"{HEAT}publish/", heats.PublishHeat, "publish"),
    (f"{HEAT}take-back/", heats.TakeBackHeat, "take_back_heat"),
    (f"{HEAT}discard/", heats.DiscardDraft, "discard"),
    (f"{HEAT}swap/<int:entrant>/", seats.Swap, "swap"),
    (f"{HEAT}seat/<int:entrant>/", seats.SeatLatecomer, "seat_latecomer"),
    (f"{HEAT}open-table/", seats.OpenTable, "open_table"),
    (f"{HEAT}bracket/", live.Bracket, "bracket"),
    (f"{HEAT}clock/", clock.StartClock, "start_clock"),
    (f"{HEAT}clock/pause/", clock.PauseClock, "pause_clock"),
    (f"{HEAT}clock/resume/", clock.ResumeClock, "resume_clock"),
    (f"{HEAT}clock/extend/", clock.ExtendClock, "extend_clock"),
    (f"{HEAT}call-time/", clock.CallTimeOnHeat, "call_time_on_heat"),
    (f"{HEAT}by-table/", paper.SeatingByTable, "by_table"),
    (f"{HEAT}by-name/", paper.SeatingByName, "by_name"),
    (f"{HEAT}score-sheets/", paper.ScoreSheets, "score_sheets"),
    (MATCH, matches.Table, "match"),
    (f"{MATCH}confirm/", matches.Confirm, "confirm"),
    (f"{MATCH}settle/", matches.SettleDispute, "settle"),
    (f"{MATCH}late/accept/", late_rounds.AcceptLateRounds, "accept_late_rounds"),
    (f"{MATCH}late/set-aside/", late_rounds.SetLateRoundsAside, "set_late_rounds_aside"),
    (f"{MATCH}retry/", matches.RetryBots, "retry_bots"),
    (f"{MATCH}declare/", rulings.DeclareResult, "declare"),
    (f"{MATCH}undo-ruling/", rulings.WithdrawRuling, "withdraw_ruling"),
    (f"{MATCH}take-back/", rulings.TakeBackRound, "take_back_round"),
    (f"{MATCH}time/", clock.AddTime, "add_time"),
    (f"{MATCH}call-time/", clock.CallTime, "call_time"),
    (f"{MATCH}seats/<int:seat>/no-show/", seats.NoShow, "no_show"),
    (f"{MATCH}seats/<int:seat>/substitute/", seats.Substitute, "substitute"),
]

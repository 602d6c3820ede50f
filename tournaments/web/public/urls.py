from django.urls import path

from tournaments.web.public import (
    account,
    bracket,
    club,
    index,
    match,
    player,
    projector,
    season,
    seating,
    standings,
    teams,
)

app_name = "public"

urlpatterns = [
    path("", index.index, name="index"),
    path("t/<slug:slug>/", standings.standings, name="standings"),
    path("t/<slug:slug>/points/<int:entrant>/", account.account, name="account"),
    path("t/<slug:slug>/teams/", teams.teams, name="teams"),
    path("t/<slug:slug>/seating/", seating.seating, name="seating"),
    path("t/<slug:slug>/bracket/", bracket.bracket, name="bracket"),
    path("t/<slug:slug>/projector/", projector.projector, name="projector"),
    path("t/<slug:slug>/embed/", standings.embed, name="embed"),
    path("t/<slug:slug>/share/", standings.share, name="share"),
    path("s/<slug:slug>/", season.season_page, name="season"),
    path("s/<slug:slug>/embed/", season.embed, name="season_embed"),
    path("s/<slug:slug>/share/", season.share, name="season_share"),
    path("m/<int:match_id>/", match.match_page, name="match"),
    path("m/<int:match_id>/record.json", match.record, name="record"),
    path("clubs/<int:club_id>/", club.club_page, name="club"),
    path("clubs/<int:club_id>/calendar.ics", club.calendar, name="calendar"),
    path("clubs/<int:club_id>/ratings/<slug:game>/", club.ratings, name="ratings"),
    path("players/<int:player_id>/", player.player_page, name="player"),
]

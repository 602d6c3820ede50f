from django.urls import include, path, re_path
from django.views.generic import RedirectView

from tournaments.api.views import (
    confirmation,
    entrants,
    heats,
    matches,
    records,
    reference,
    rounds,
    standings,
    tournaments,
)

app_name = "api"

tournament = [
    path("standings/", standings.Standings.as_view()),
    path("", tournaments.OneTournament.as_view()),
    path("copy/", tournaments.Copy.as_view()),
    path("entrants/", entrants.Entrants.as_view()),
    path("heats/", heats.Heats.as_view()),
    path("matches/", matches.Matches.as_view()),
]
match = [
    path("", matches.OneMatch.as_view()),
    path("rounds/<int:number>/", rounds.OneRound.as_view()),
    path("confirm/", confirmation.Confirm.as_view()),
    path("record/", records.OneRecord.as_view()),
]
urlpatterns = [
    path("v1/tournaments/<slug:slug>/", include(tournament)),
    path("v1/matches/<int:id>/", include(match)),
    path("v1/tournaments/", tournaments.Tournaments.as_view()),
    path("v1/verify/", records.Verify.as_view()),
    path("schema/", reference.OpenApi.as_view(), name="schema"),
    path("docs/", reference.Docs.as_view(), name="docs"),
    re_path(r"^(?:v1/)?$", RedirectView.as_view(pattern_name="api:docs")),
    re_path("", reference.unknown),
]

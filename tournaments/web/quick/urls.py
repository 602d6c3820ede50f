from django.urls import include, path

from tournaments.web.quick import match, start

app_name = "quick"

of_match = [
    path("", match.watch, name="match"),
    path("record.json", match.record, name="record"),
    path("share/", match.share, name="share"),
    path("again/", match.again, name="again"),
    path("delete/", match.delete, name="delete"),
]

urlpatterns = [
    path("", start.start, name="start"),
    path("m/<int:match_id>/", include(of_match)),
    path("<str:token>/", start.open_link, name="link"),
]

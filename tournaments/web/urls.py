from django.urls import include, path

from tournaments.web.mailbox import mailbox

urlpatterns = [
    path("mail/<str:token>/", mailbox, name="mailbox"),
    path("", include("tournaments.web.languages")),
    path("", include("tournaments.web.public.urls")),
    path("", include("tournaments.web.player.urls")),
    path("", include("tournaments.web.online.urls")),
    path("quick/", include("tournaments.web.quick.urls")),
]

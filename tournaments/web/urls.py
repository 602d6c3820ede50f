from django.urls import include, path

urlpatterns = [
    path("", include("tournaments.web.languages")),
    path("", include("tournaments.web.public.urls")),
    path("", include("tournaments.web.player.urls")),
    path("", include("tournaments.web.online.urls")),
    path("quick/", include("tournaments.web.quick.urls")),
]

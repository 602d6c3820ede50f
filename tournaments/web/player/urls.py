from django.urls import path

from tournaments.web.player import home, links

urlpatterns = [
    path("p/<str:token>/", links.open_link, name="link"),
    path("play/", home.home, name="home"),
    path("play/as/<int:entrant_id>/", links.switch, name="switch"),
    path("play/as/<int:entrant_id>/sign-out/", links.sign_out, name="sign-out"),
]

"""The player's home."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tournaments.web.actors import held_entrants


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "player/home.html", {"held": held_entrants(request)})

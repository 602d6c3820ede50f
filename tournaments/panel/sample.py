"""The sample event that an empty panel offers."""

from django.http import HttpResponse
from django.shortcuts import redirect

from games.registry import all_games
from tournaments.panel.screen import Button
from tournaments.services.clubs.samples import create_sample


class MakeSample(Button):
    def perform(self) -> HttpResponse:
        game = next(game for game in all_games() if game.bot_levels)
        sample = create_sample(actor=self.actor, club=self.club, game=game.slug)
        return redirect("admin:tournament", sample.slug)

"""The people whom a club knows."""

from typing import Any

from django.db.models import Count
from django.urls import reverse

from tournaments.admin.players.adding import NameForm
from tournaments.admin.screen import Question, Screen
from tournaments.services.players import update_player


class ClubPlayers(Screen):
    title = "Players of {club}"
    template_name = "panel/club/players.html"

    def context(self) -> dict[str, Any]:
        players = self.named(self.club.players.all(), ("name", "email"))
        return {"page": self.page_of(players.annotate(entered=Count("entries")).order_by("name", "pk"))}


class PlayerQuestion(Question):
    def home(self) -> str:
        return reverse("admin:club_players", args=[self.club.pk])


class EditPlayer(PlayerQuestion):
    title = "{player}"
    text = "A change shows in every tournament that they entered."
    template_name = "panel/club/player.html"
    form_class = NameForm

    def initial(self) -> dict[str, Any]:
        return {"name": self.player.name, "email": self.player.email}

    def context(self) -> dict[str, Any]:
        return {"entries": self.player.entries.select_related("tournament").order_by("-tournament_id")}

    def perform(self, name: str, email: str) -> str:
        return f"Saved {update_player(actor=self.actor, player=self.player, name=name, email=email)}."

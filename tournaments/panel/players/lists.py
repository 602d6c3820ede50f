"""The entrants as a list, and their seed order."""

from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Count, OuterRef, Subquery
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_ENTRANTS, MAX_NAME
from tournaments.models import Entrant, Heat, Seat
from tournaments.panel.play.live import step_context
from tournaments.panel.players.regulars import regulars_context
from tournaments.panel.players.roster import RosterForm
from tournaments.panel.screen import Question, Screen
from tournaments.services.base.bot_levels import entrant_bot_levels
from tournaments.services.entrants.seeds import move_seeds
from tournaments.services.entrants.sign_up import sign_up_is_open
from tournaments.services.entrants.teams import set_teams


class Players(Screen):
    title = gettext_lazy("Players")
    tab = "players"
    template_name = "panel/players/list.html"

    def context(self) -> dict[str, Any]:
        everyone = self.tournament.entrants.all()
        counts = dict(everyone.order_by().values_list("status").annotate(Count("pk")))
        status = self.request.GET.get("state", "")
        rows = self.named(everyone.filter(status=status) if status in Entrant.Status.values else everyone)
        seats = Seat.objects.filter(entrant=OuterRef("pk")).exclude(heat__status=Heat.Status.CLOSED)
        rows = rows.select_related("player").annotate(table=Subquery(seats.values("match__table")[:1]))
        return {
            **step_context(self),
            **regulars_context(self),
            "page": self.page_of(rows),
            "counts": {**counts, "all": sum(counts.values())},
            "state": status,
            "filters": [
                (name, label, counts[name]) for name, label in Entrant.Status.choices if name in counts
            ],
            "finished": self.tournament.state == self.tournament.State.FINISHED,
            "has_bots": bool(entrant_bot_levels(self.tournament)),
            "roster_form": RosterForm(),
            "sign_up_link": self.sign_up_link(),
            "club_has_players": self.tournament.club.players.exists(),
        }

    def sign_up_link(self) -> str:
        if not sign_up_is_open(self.tournament):
            return ""
        return settings.PUBLIC_URL + reverse("join", args=[self.tournament.slug])


class Seeds(Question):
    title = gettext_lazy("Seeds")
    text = gettext_lazy(
        "Top seeds start at different tables, and get the byes in a knockout. Change any numbers, and "
        "the others close up round them."
    )
    template_name = "panel/players/seeds.html"
    button = gettext_lazy("Save the order")
    edits = True
    tab = "players"

    def prepare(self, form: Any) -> None:
        self.page = self.page_of(self.named(self.tournament.entrants.all()))
        for entrant in self.page:
            form.fields[str(entrant.pk)] = forms.IntegerField(
                label=str(entrant), initial=entrant.seed, min_value=1, max_value=MAX_ENTRANTS, required=False
            )

    def context(self) -> dict[str, Any]:
        return {"page": self.page}

    def home(self) -> str:
        return self.url("players")

    def perform(self, **seeds: int | None) -> str:
        moved = {each.pk: seed for each in self.page if (seed := seeds[str(each.pk)]) and seed != each.seed}
        move_seeds(actor=self.actor, tournament=self.tournament, seeds=moved)
        return _("Saved the order.")


class Teams(Question):
    title = gettext_lazy("Teams")
    text = gettext_lazy(
        "Those with the same team name play for one total. From the next seating they do not meet, "
        "where that can be done. A pasted list can bring a team column instead."
    )
    template_name = "panel/players/teams.html"
    button = gettext_lazy("Save the teams")
    edits = True
    tab = "players"

    def prepare(self, form: Any) -> None:
        self.page = self.page_of(self.named(self.tournament.entrants.all(), ("name", "team")))
        for entrant in self.page:
            form.fields[str(entrant.pk)] = forms.CharField(
                label=str(entrant),
                initial=entrant.team,
                max_length=MAX_NAME,
                required=False,
                widget=forms.TextInput({"list": "teams", "autocomplete": "off", "placeholder": _("No team")}),
            )

    def context(self) -> dict[str, Any]:
        members = self.tournament.entrants.exclude(team="").order_by("team")
        return {"page": self.page, "teams": members.values_list("team").annotate(Count("pk"))}

    def home(self) -> str:
        return self.url("players")

    def perform(self, **teams: str) -> str:
        changed = {each.pk: team for each in self.page if (team := teams[str(each.pk)]) != each.team}
        set_teams(actor=self.actor, tournament=self.tournament, teams=changed)
        return _("Saved the teams.")

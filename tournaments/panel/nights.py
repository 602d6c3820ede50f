"""From one night to the next, and on to a season's final."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_ENTRANTS
from tournaments.panel.screen import Button, Question
from tournaments.services.clubs.nights import latest_night, start_final, start_next_night


class StartNextNight(Button):
    def perform(self) -> HttpResponse:
        night, new = start_next_night(actor=self.actor, tournament=self.tournament)
        if new:
            said = _("Started %(night)s. Its name and date can be changed under Set-up.")
            messages.success(self.request, said % {"night": night})
            for season in self.tournament.seasons.exclude(pk__in=night.seasons.values("pk")):
                said = _("It is not part of %(season)s, which has its final or all its nights.")
                messages.warning(self.request, said % {"season": season})
        return redirect("admin:players", night.slug)


class FinalForm(forms.Form):
    entrants = forms.IntegerField(
        label=gettext_lazy("How many play in it"),
        min_value=2,
        max_value=MAX_ENTRANTS,
        help_text=gettext_lazy("If one cannot come, drop them and tick off the next in line."),
    )


class StartFinal(Question):
    title = gettext_lazy("The final of {season}")
    text = gettext_lazy(
        "The best of the season’s table play a knockout, seeded by that table. The final adds nothing to it."
    )
    button = gettext_lazy("Set up the final")
    form_class = FinalForm

    def initial(self) -> dict[str, Any]:
        night = latest_night(self.season)
        return {"entrants": night.stages.all()[0].table_size if night else None}

    def home(self) -> str:
        return reverse("admin:season", args=[self.season.slug])

    def perform(self, entrants: int) -> HttpResponse:
        final, new = start_final(actor=self.actor, season=self.season, entrants=entrants)
        if new and not final.public:
            said = _(
                "The final is private, because its seeds would give away nights that the public cannot see. "
                "You can change that under Set-up."
            )
            messages.warning(self.request, said)
        return redirect("admin:players", final.slug)

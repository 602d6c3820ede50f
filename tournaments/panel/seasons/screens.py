"""The list of a club's seasons, one season's table, and the forms that change it."""

from collections.abc import Collection
from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Tournament
from tournaments.names import finds
from tournaments.panel.downloads import attachment
from tournaments.panel.screen import Question, Screen
from tournaments.panel.seasons.form import SeasonForm, initial_for
from tournaments.panel.staleness import digest
from tournaments.services.base.season_revisions import season_revision
from tournaments.services.base.season_visibility import is_shown_in_season
from tournaments.services.clubs.nights import is_going, latest_night
from tournaments.services.clubs.seasons import create_season, delete_season, update_season
from tournaments.services.ranking.seasons import season_table
from tournaments.services.reports.season_exports import export_season
from tournaments.web.seasons import lines_of, rules_in_words


class Seasons(Screen):
    title = gettext_lazy("Seasons of {club}")
    template_name = "panel/seasons/list.html"

    def context(self) -> dict[str, Any]:
        nights = Count("nights", filter=Q(nights__tournament__club=self.club))
        return {"page": self.page_of(self.club.seasons.annotate(size=nights).order_by("-pk"))}


class SeasonScreen(Screen):
    def home(self) -> str:
        return reverse("admin:season", args=[self.season.slug])


class SeasonPage(SeasonScreen):
    title = "{season}"
    template_name = "panel/seasons/season.html"

    def context(self) -> dict[str, Any]:
        table = season_table(self.season, public=False)
        page = self.page_of([row for row in table.rows if finds(self.search, row.name)])
        nights = (night.tournament for night in table.nights)
        withheld = [
            each
            for each in table.tournaments
            if each.standings_hidden or not is_shown_in_season(each, self.season, public=True)
        ]
        return {
            "club": self.season.club,
            "table": table,
            "tonight": next((each for each in nights if each.state != Tournament.State.FINISHED), None),
            "latest": latest_night(self.season),
            "is_going": is_going(self.season),
            "page": page,
            "lines": lines_of(page, account="admin:points"),
            "rules": rules_in_words(table.rules),
            "is_public": season_revision(pk=self.season.pk).public,
            "withheld": [each for each in withheld if each not in table.finals],
            "final_is_withheld": any(each in withheld for each in table.finals),
        }


class NewSeason(Question):
    title = gettext_lazy("New season")
    button = gettext_lazy("Create the season")
    template_name = "panel/seasons/form.html"
    form_class = SeasonForm

    def home(self) -> str:
        return reverse("admin:seasons", args=[self.club.pk])

    def initial(self) -> dict[str, Any]:
        return initial_for(None)

    def prepare(self, form: SeasonForm) -> None:
        form.offer(self.club, None)

    def perform(self, **settings: Any) -> HttpResponse:
        season = create_season(actor=self.actor, club=self.club, **settings)
        messages.success(self.request, _("Created the season %(name)s.") % {"name": season})
        return redirect("admin:season", season.slug)


class ChangeSeason(SeasonScreen, Question):
    title = gettext_lazy("Set-up of {season}")
    template_name = "panel/seasons/form.html"
    form_class = SeasonForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return initial_for(self.season)

    def prepare(self, form: SeasonForm) -> None:
        form.offer(self.season.club, self.season)

    def rests_on(self) -> str:
        """The season's nights as shown, because saving an old list would take out one added since."""
        return digest(self.initial()["tournaments"])

    def perform(self, tournaments: Collection[Tournament], **settings: Any) -> HttpResponse:
        season = update_season(actor=self.actor, season=self.season, tournaments=tournaments, **settings)
        messages.success(self.request, _("Saved the season %(name)s.") % {"name": season})
        return redirect("admin:season", season.slug)


class DeleteSeason(SeasonScreen, Question):
    title = gettext_lazy("Delete the season {season}?")
    text = gettext_lazy("Its table and its page go. Its tournaments stay, with all of their results.")
    button = gettext_lazy("Delete the season")
    danger = True

    def perform(self) -> HttpResponse:
        delete_season(actor=self.actor, season=self.season)
        messages.success(self.request, _("Deleted the season %(name)s.") % {"name": self.season})
        return redirect("admin:seasons", self.season.club_id)


class ExportSeason(SeasonScreen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        table, format = request.GET.get("table", "standings"), request.GET.get("format", "csv")
        return attachment(export_season(actor=self.actor, season=self.season, table=table, format=format))

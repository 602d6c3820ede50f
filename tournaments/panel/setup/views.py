from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from games.registry import all_games
from scoring.tiebreaks import DEFAULT_TIEBREAKS, TIEBREAKS
from tournaments.limits import MAX_NAME
from tournaments.models import Club, Tournament
from tournaments.panel.fields import SureForm
from tournaments.panel.screen import Question, Screen
from tournaments.panel.setup.basics import ExpectedForm
from tournaments.panel.setup.presets import PRESETS, RULE_SETS, SHAPES, Preset
from tournaments.panel.setup.sheet import SetupSheet
from tournaments.panel.staleness import Edits
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.visibility import organised_clubs, organised_tournaments
from tournaments.services.clubs.nights import start_league
from tournaments.services.clubs.setup import (
    copy_tournament,
    create_tournament,
    delete_tournament,
    update_tournament,
)
from tournaments.services.clubs.stages import StageSettings, settings_of
from tournaments.wording import said

USUAL_FIELD = 16
RESTAGED = gettext_lazy(
    "A stage was added or removed after you opened this page, or a game within one. The stages are "
    "shown as they now are: make your change to them again."
)


class Presets(Screen):
    title = gettext_lazy("New tournament")
    template_name = "panel/setup/presets.html"

    def context(self) -> dict[str, Any]:
        return {
            "shapes": SHAPES,
            "rule_sets": RULE_SETS,
            "earlier": organised_tournaments(self.actor).prefetch_related("stages")[:5],
        }


class Setup(Screen):
    """The set-up form's screen. A post from htmx saves nothing, and only asks what the choices come to."""

    template_name = "panel/setup/sheet.html"

    def start(self) -> tuple[Tournament, Sequence[StageSettings], QuerySet[Club]]:
        raise NotImplementedError

    def save(self, sheet: SetupSheet) -> HttpResponse:
        raise NotImplementedError

    def sheet(self, data: Any) -> SetupSheet:
        tournament, plan, clubs = self.start()
        return SetupSheet(data, tournament=tournament, plan=plan, clubs=clubs)

    def show(self, sheet: SetupSheet) -> HttpResponse:
        entered = self.tournament.entrants.count() if "tournament" in self.found else 0
        expected = ExpectedForm(self.request.POST or None, players=entered or USUAL_FIELD)
        # A form that comes back with a fault gets its worked table with the outline, once that is mended.
        worked = None if self.request.POST else sheet.worked_at_start()
        context = self.get_context_data(
            sheet=sheet, expected=expected, tiebreaks=TIEBREAKS.values(), worked=worked
        )
        return self.render_to_response(context)

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.show(self.sheet(None))

    def post(self, request: HttpRequest) -> HttpResponse:
        if "HX-Request" in request.headers:
            return render(request, "panel/setup/outline.html", self.outline())
        sheet = self.sheet(request.POST)
        if sheet.is_valid():
            try:
                return self.save(sheet)
            except ServiceError as error:
                sheet.show(error)
        return self.show(sheet)

    def outline(self) -> dict[str, Any]:
        data = self.request.POST.copy()
        data["name"] = _("Not named yet")
        sheet, expected = self.sheet(data), ExpectedForm(data, players=USUAL_FIELD)
        for field in (field for form in (expected, *sheet.parts()) for field in form):
            if field.errors:
                return {"problem": f"{field.label}: {field.errors[0]}"}
        try:
            return {"outline": sheet.outline(expected.cleaned_data["players"]), "worked": sheet.worked()}
        except ServiceError as error:
            return {"problem": error.message}


class NewTournament(Setup):
    title: StrOrPromise = gettext_lazy("New tournament")

    @property
    def preset(self) -> Preset:
        return PRESETS.get(self.request.GET.get("preset", "")) or next(iter(PRESETS.values()))

    def context(self) -> dict[str, Any]:
        return {"rule": self.preset.summary if self.preset.settings or self.preset.starts_season else ""}

    def start(self) -> tuple[Tournament, Sequence[StageSettings], QuerySet[Club]]:
        preset = self.preset
        self.title = _("New tournament: %(preset)s") % {"preset": preset.name}
        # A club tends to play the same game, from the same box.
        last = organised_tournaments(self.actor).first() or Tournament(game=all_games()[0].slug)
        settings = {"game": last.game, "options": last.options, "tiebreaks": DEFAULT_TIEBREAKS}
        settings["language"] = get_language()
        blank = Tournament(
            name=str(preset.name) if preset.settings else "", **{**settings, **said(dict(preset.settings))}
        )
        return blank, said(preset.stages), organised_clubs(self.actor)

    def save(self, sheet: SetupSheet) -> HttpResponse:
        club = sheet.basics.cleaned_data["club"]
        create = start_league if self.preset.starts_season else create_tournament
        tournament = create(actor=self.actor, club=club, stages=sheet.plan(), **sheet.settings())
        return redirect("admin:players", tournament.slug)


class ChangeTournament(Setup):
    title = gettext_lazy("Set-up")
    tab = "setup"

    def start(self) -> tuple[Tournament, Sequence[StageSettings], QuerySet[Club]]:
        plan = [settings_of(stage) for stage in self.tournament.stages.all()]
        return self.tournament, plan, organised_clubs(self.actor).filter(pk=self.tournament.club_id)

    def sheet(self, data: Any) -> SetupSheet:
        """What the organiser touched, laid over the set-up as it is stored now."""
        stored = super().sheet(None)
        edits = Edits(stored.all_forms(), data)
        # A stage's fields are named by its position, which means another stage once one has come or gone.
        # The same goes for its games.
        counts = ["stages-TOTAL_FORMS", *(form["game_count"].html_name for form in stored.stages)]
        restaged = any(map(edits.is_outdated, counts))
        if restaged:
            edits.discard("stages-")
        sheet = stored if data is None else super().sheet(edits.data)
        edits.show_clashes(sheet.parts())
        if restaged and any(name.startswith("stages-") for name in edits.touched):
            sheet.basics.add_error(None, RESTAGED)
        sheet.shown = edits.shown
        return sheet

    def save(self, sheet: SetupSheet) -> HttpResponse:
        settings = sheet.settings()
        settings["slug"] = settings["slug"] or self.tournament.slug
        changed = {name: value for name, value in settings.items() if value != getattr(self.tournament, name)}
        tournament = update_tournament(
            actor=self.actor, tournament=self.tournament, stages=sheet.plan(), **changed
        )
        messages.success(self.request, _("Saved the set-up."))
        return redirect("admin:tournament", tournament.slug)


class CopyForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the new tournament"), max_length=MAX_NAME)


class CopyTournament(Question):
    title = gettext_lazy("Copy {tournament}")
    text = gettext_lazy("The new tournament gets the same game, stages, points and settings, and no players.")
    button = gettext_lazy("Make the copy")
    tab = "setup"
    form_class = CopyForm

    def initial(self) -> dict[str, Any]:
        return {"name": self.tournament.name}

    def perform(self, name: str) -> HttpResponse:
        copy = copy_tournament(actor=self.actor, tournament=self.tournament, name=name)
        return redirect("admin:players", copy.slug)


class DeleteTournament(Question):
    title = gettext_lazy("Delete {tournament}?")
    text = gettext_lazy(
        "Its heats, results and history go for good, from ratings too. The club keeps its players."
    )
    button = gettext_lazy("Delete the tournament")
    danger = True
    tab = "setup"
    form_class = SureForm

    def prepare(self, form: Any) -> None:
        if hasattr(self.tournament, "sample"):
            self.text = gettext_lazy("Its results and its made-up players go for good.")

    def perform(self, sure: bool) -> HttpResponse:
        delete_tournament(actor=self.actor, tournament=self.tournament)
        messages.success(self.request, _("Deleted %(tournament)s.") % {"tournament": self.tournament})
        return redirect(reverse("admin:index"))

"""Who sits where: exchanges, latecomers and no-shows."""

from typing import Any

from django import forms
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from tournaments.models import Entrant, Heat, Match, Seat, SitOut
from tournaments.panel.fields import ChoiceForm, Choosing, ReasonForm, RulingForm, explained
from tournaments.panel.play.heats import SeatingQuestion
from tournaments.panel.play.matches import MatchQuestion
from tournaments.panel.screen import Question
from tournaments.services.entrants.attendance import leave_seat
from tournaments.services.heats.seats import (
    open_table,
    seat_entrant,
    seats_left_to_bots,
    swap_entrants,
    without_table,
)
from tournaments.services.progression.lineups import awaits_people
from tournaments.services.reports.table_states import spare_seats


class SwapForm(ChoiceForm, ReasonForm):
    field_order = ["choice", "reason"]


class Swap(SeatingQuestion, Choosing):
    title = gettext_lazy("Exchange {entrant} with…")
    text: StrOrPromise = gettext_lazy(
        "The two change seats. Any rounds already entered stay with the seats, and are checked again."
    )
    button = gettext_lazy("Exchange them")
    tab = "tables"
    form_class = SwapForm

    def prepare(self, form: Any) -> None:
        super().prepare(form)
        if self.heat.status == Heat.Status.DRAFT:
            self.text = ""
            del form.fields["reason"]

    def candidates(self) -> QuerySet[Any]:
        seats = Seat.objects.filter(heat=self.heat)
        if self.heat.stage.is_bracket:
            seats = seats.filter(match__seats__entrant=self.entrant)
        byes = self.heat.sit_outs.filter(kind=SitOut.Kind.BYE)
        in_heat = Q(pk__in=seats.values("entrant")) | Q(pk__in=byes.values("entrant"))
        table = Subquery(seats.filter(entrant=OuterRef("pk")).values("match__table")[:1])
        others = self.tournament.entrants.filter(in_heat).exclude(pk=self.entrant.pk)
        return others.annotate(table=table).order_by("table", "name")

    def describe(self, candidate: Any) -> SafeString:
        return explained(
            candidate,
            _("Table %(table)s") % {"table": candidate.table} if candidate.table else _("Has a bye"),
        )

    def perform(self, choice: Entrant, reason: str = "") -> str:
        swap_entrants(actor=self.actor, heat=self.heat, first=self.entrant, second=choice, reason=reason)
        return _("Exchanged %(entrant)s and %(choice)s.") % {"entrant": self.entrant, "choice": choice}


class SeatLatecomer(Choosing):
    title = gettext_lazy("Seat {entrant} in heat {heat.number}")
    text = gettext_lazy("These tables have an empty chair, or a house bot that can give up its seat.")
    cancel = gettext_lazy("Not in this heat")
    button = gettext_lazy("Seat them here")
    nobody = gettext_lazy("No table has room any more.")
    tab = "tables"
    searches = False

    def candidates(self) -> QuerySet[Any]:
        if own := seats_left_to_bots(self.heat).get(self.entrant.pk):
            return Match.objects.whole().filter(
                Q(pk=own.match_id) | Q(pk__in=spare_seats(self.heat).values("pk"))
            )
        return spare_seats(self.heat).order_by("table")

    def describe(self, candidate: Match) -> SafeString:
        return explained(
            _("Table %(table)s") % {"table": candidate.table},
            ", ".join(seat.name for seat in candidate.seats.all()),
        )

    def perform(self, choice: Match) -> str:
        seat_entrant(actor=self.actor, match=choice, entrant=self.entrant)
        return _("%(entrant)s sits at table %(table)s.") % {"entrant": self.entrant, "table": choice.table}


class TableForm(forms.Form):
    choice = forms.ModelMultipleChoiceField[Entrant](
        None,
        label=gettext_lazy("Who plays at it?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": gettext_lazy("Tick the players."),
            "invalid_choice": gettext_lazy("One of them has a seat by now."),
        },
    )


class OpenTable(Question):
    title = gettext_lazy("Open another table in heat {heat.number}")
    text = gettext_lazy("Whoever has a bye gives it up, and earns what they win at this table instead.")
    button = gettext_lazy("Open the table")
    cancel = gettext_lazy("Not in this heat")
    tab = "tables"
    form_class = TableForm

    def prepare(self, form: Any) -> None:
        """List the latecomers first, and tick them with as many of the byes as fill a table."""
        byes = set(self.heat.sit_outs.filter(kind=SitOut.Kind.BYE).values_list("entrant", flat=True))
        field = form.fields["choice"]
        field.queryset = without_table(self.heat)
        free = sorted(field.queryset, key=lambda entrant: entrant.pk in byes)
        field.widget.choices = [
            (each.pk, explained(each, _("Has the bye") if each.pk in byes else _("Has no seat")))
            for each in free
        ]
        field.initial = [each.pk for each in free[: self.heat.table_size]]
        field.help_text = "" if free else _("Everyone who is here has a seat.")

    def perform(self, choice: QuerySet[Entrant]) -> str:
        match = open_table(actor=self.actor, heat=self.heat, entrants=list(choice))
        return _("Opened table %(table)s.") % {"table": match.table}


class LeavingForm(RulingForm):
    leaves = forms.BooleanField(
        label=gettext_lazy("Also drop them from the heats to come"), required=False, initial=True
    )


class NoShowForm(LeavingForm):
    field_order = ["seat_goes_to", "leaves", "reason"]
    seat_goes_to = forms.ChoiceField(
        label=gettext_lazy("What happens to the seat?"), widget=forms.RadioSelect
    )


class NoShow(MatchQuestion):
    title = gettext_lazy("{seat.name} is not at table {match.table}")
    template_name = "panel/play/no_show.html"
    text = gettext_lazy("They forfeit this heat, whatever happens to the seat.")
    button = gettext_lazy("Forfeit {seat.name}")
    danger = True
    form_class = NoShowForm

    def prepare(self, form: Any) -> None:
        then = _("The match ends, with the places as they stand.")
        if awaits_people(self.match):
            then = _("The others play without them, if enough are left.")
        field = form.fields["seat_goes_to"]
        field.choices, field.initial = [("nobody", explained(_("It stays empty"), then))], "nobody"
        if self.match.rules.bot_levels and not self.match.finished:
            bot = explained(
                _("A house bot takes it"), _("The pad says what the bot does. It earns no points.")
            )
            field.choices = [*field.choices, ("bot", bot)]

    def perform(self, seat_goes_to: str, leaves: bool, reason: str, version: int) -> str:
        leave_seat(
            actor=self.actor,
            match=self.match,
            seat=self.seat.number,
            replaced=seat_goes_to == "bot",
            dropped=leaves,
            reason=reason,
            version=version,
        )
        return _("%(seat)s forfeited.") % {"seat": self.seat.name}


class SubstituteForm(ChoiceForm, LeavingForm):
    field_order = ["choice", "leaves", "reason"]


class Substitute(MatchQuestion, Choosing):
    title = gettext_lazy("A substitute for {seat.name}")
    text = gettext_lazy(
        "The substitute takes the seat as it stands and earns its points. {seat.name} forfeits this heat."
    )
    button = gettext_lazy("Seat the substitute")
    nobody = gettext_lazy("Everyone has a seat. Add the substitute under Players first.")
    form_class = SubstituteForm

    def candidates(self) -> QuerySet[Any]:
        return self.tournament.entrants.exclude(seats__heat=self.match.heat)

    def describe(self, candidate: Entrant) -> SafeString:
        return explained(candidate, candidate.get_status_display())

    def perform(self, choice: Entrant, leaves: bool, reason: str, version: int) -> str:
        leave_seat(
            actor=self.actor,
            match=self.match,
            seat=self.seat.number,
            replaced=True,
            substitute=choice,
            dropped=leaves,
            reason=reason,
            version=version,
        )
        return _("%(choice)s took the seat of %(seat)s.") % {"choice": choice, "seat": self.seat.name}

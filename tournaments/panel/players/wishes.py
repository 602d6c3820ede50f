"""Pinned tables, and pairs to keep apart."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Entrant
from tournaments.panel.fields import Choosing
from tournaments.panel.players.entrant import EntrantQuestion
from tournaments.panel.screen import Button
from tournaments.services.heats.seating_requests import allow_together, keep_apart, pin


class PinForm(forms.Form):
    table = forms.IntegerField(
        required=False,
        help_text=gettext_lazy("Leave it empty to let them move again."),
        label=gettext_lazy("Table"),
    )


class Pin(EntrantQuestion):
    title = gettext_lazy("Keep {entrant} at one table")
    text = gettext_lazy("For someone who cannot easily move. It applies from the next seating.")
    form_class = PinForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"table": self.entrant.pinned_table}

    def perform(self, table: int | None) -> str:
        pin(actor=self.actor, entrant=self.entrant, table=table)
        return (
            _("%(entrant)s stays at table %(table)s.") % {"entrant": self.entrant, "table": table}
            if table
            else _("%(entrant)s may sit at any table.") % {"entrant": self.entrant}
        )


class KeepApart(EntrantQuestion, Choosing):
    title = gettext_lazy("Keep {entrant} apart from…")
    text = gettext_lazy(
        "From the next seating they share no table, where that can be done. A knockout goes by its bracket."
    )
    button = gettext_lazy("Keep them apart")

    def candidates(self) -> QuerySet[Any]:
        return self.tournament.entrants.exclude(pk=self.entrant.pk).order_by("name", "pk")

    def perform(self, choice: Entrant) -> str:
        return _("Keeping %(pair)s apart.") % {
            "pair": keep_apart(actor=self.actor, first=self.entrant, second=choice)
        }


class AllowTogether(Button):
    def perform(self) -> str:
        allow_together(actor=self.actor, pair=self.pair)
        return _("%(pair)s may share a table again.") % {"pair": self.pair}

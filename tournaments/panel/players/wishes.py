"""Pinned tables, and pairs to keep apart."""

from typing import Any

from django import forms
from django.db.models import QuerySet

from tournaments.models import Entrant
from tournaments.panel.fields import Choosing
from tournaments.panel.players.entrant import EntrantQuestion
from tournaments.panel.screen import Button
from tournaments.services.heats.seating_requests import allow_together, keep_apart, pin


class PinForm(forms.Form):
    table = forms.IntegerField(required=False, help_text="Leave it empty to let them move again.")


class Pin(EntrantQuestion):
    title = "Keep {entrant} at one table"
    text = "For someone who cannot easily move. It applies from the next seating."
    form_class = PinForm
    edits = True

    def initial(self) -> dict[str, Any]:
        return {"table": self.entrant.pinned_table}

    def perform(self, table: int | None) -> str:
        pin(actor=self.actor, entrant=self.entrant, table=table)
        return f"{self.entrant} stays at table {table}." if table else f"{self.entrant} may sit at any table."


class KeepApart(EntrantQuestion, Choosing):
    title = "Keep {entrant} apart from…"
    text = (
        "From the next seating they share no table, where that can be done. A knockout goes by its bracket."
    )
    button = "Keep them apart"

    def candidates(self) -> QuerySet[Any]:
        return self.tournament.entrants.exclude(pk=self.entrant.pk).order_by("name", "pk")

    def perform(self, choice: Entrant) -> str:
        return f"Keeping {keep_apart(actor=self.actor, first=self.entrant, second=choice)} apart."


class AllowTogether(Button):
    def perform(self) -> str:
        allow_together(actor=self.actor, pair=self.pair)
        return f"{self.pair} may share a table again."

"""Points and tiebreaks as form fields."""

from typing import Any

from django import forms

from games.jsontypes import Json
from scoring.points import TABLE_SIZES, Scale
from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Tournament
from tournaments.panel.fields import explained
from tournaments.templatetags.pages import figure

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")
KINDS = [
    ("places", explained("By place", "7, 5, 3, 1 at a table of four. A short table is no advantage.")),
    ("wins", explained("Wins only", "1 for first place, and nothing for the others.")),
    ("custom", explained("My own scale", "Your points for each place, at each size of table.")),
]


class ScoringForm(forms.Form):
    kind = forms.ChoiceField(label="Points", choices=KINDS, widget=forms.RadioSelect)
    bye = forms.CharField(
        label="Points for a bye", required=False, widget=forms.TextInput({"placeholder": "A table’s average"})
    )
    forfeit = forms.CharField(label="Points for a forfeit", required=False)

    def __init__(self, data: Any, *, tournament: Tournament) -> None:
        super().__init__(data, initial={"kind": "places", "forfeit": "0", **tournament.scale})
        for size in TABLE_SIZES:
            usual = [figure(points) for points in Scale().place_points(size)]
            self.fields[f"size_{size}"] = forms.CharField(
                label=f"Table of {size}",
                required=False,
                initial=" ".join(tournament.scale.get("custom", {}).get(str(size), usual)),
            )
        choices = [("", "None"), *((name, tiebreak.label) for name, tiebreak in TIEBREAKS.items())]
        chosen = dict(enumerate(tournament.tiebreaks))
        for index, label in enumerate(ORDINALS):
            self.fields[f"tiebreak_{index}"] = forms.ChoiceField(
                label=label, choices=choices, required=False, initial=chosen.get(index)
            )

    def size_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("size_")]

    def tiebreak_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tiebreak_")]

    def scale(self) -> Json:
        values = self.cleaned_data
        rows = {str(size): values[f"size_{size}"].replace(",", " ").split() for size in TABLE_SIZES}
        return {
            "kind": values["kind"],
            "custom": {size: row for size, row in rows.items() if row and values["kind"] == "custom"},
            "bye": values["bye"] or None,
            "forfeit": values["forfeit"] or None,
        }

    def tiebreaks(self) -> list[str]:
        return [name for field in self.tiebreak_fields() if (name := self.cleaned_data[field.name])]

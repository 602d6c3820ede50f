"""Points and tiebreaks as form fields."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.jsontypes import Json
from scoring.examples import WorkedSeat, counting_in_words, worked_table
from scoring.points import TABLE_SIZES, Scale, read_scale
from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Stage, Tournament
from tournaments.panel.fields import ExactNumber, explained
from tournaments.templatetags.pages import figure
from tournaments.wording import typed_numbers, with_own_separators

ORDINALS = (
    gettext_lazy("First"),
    gettext_lazy("Second"),
    gettext_lazy("Third"),
    gettext_lazy("Fourth"),
    gettext_lazy("Fifth"),
    gettext_lazy("Sixth"),
    gettext_lazy("Seventh"),
    gettext_lazy("Eighth"),
    gettext_lazy("Ninth"),
    gettext_lazy("Tenth"),
)
USUAL_TIEBREAKS = 5
KINDS = [
    (
        "places",
        explained(
            gettext_lazy("By place"),
            gettext_lazy("Evenly from first to last, as 7, 5, 3, 1. A short table is no advantage."),
        ),
    ),
    (
        "wins",
        explained(gettext_lazy("Wins only"), gettext_lazy("1 for first place, and nothing for the others.")),
    ),
    (
        "custom",
        explained(
            gettext_lazy("My own scale"), gettext_lazy("Your points for each place, at each size of table.")
        ),
    ),
    (
        "none",
        explained(
            gettext_lazy("None for places"), gettext_lazy("Only the scores earn points, as set below.")
        ),
    ),
]
TOTALS = [("sum", gettext_lazy("The sum of the results")), ("mean", gettext_lazy("The mean of the results"))]
FURTHER = ("per_score", "score_base", "per_mean", "draw", "best", "total")


def _number(label: StrOrPromise, blank: StrOrPromise, help_text: StrOrPromise = "") -> ExactNumber:
    widget = forms.TextInput({"placeholder": blank})
    return ExactNumber(label=label, help_text=help_text, required=False, widget=widget)


class ScoringForm(forms.Form):
    kind = forms.ChoiceField(label=gettext_lazy("Points"), choices=KINDS, widget=forms.RadioSelect)
    first = _number(gettext_lazy("First place earns"), "7")
    last = _number(gettext_lazy("Last place earns"), "1")
    bye = _number(gettext_lazy("Points for a bye"), gettext_lazy("A table’s average"))
    forfeit = _number(gettext_lazy("Points for a forfeit"), "0")
    per_score = _number(
        gettext_lazy("Points for each unit of score"),
        "0",
        gettext_lazy("0.001 gives a point for every 1,000."),
    )
    score_base = _number(
        gettext_lazy("Counted from a score of"), "0", gettext_lazy("A lower score loses points.")
    )
    per_mean = _number(
        gettext_lazy("Points for an average score"),
        "0",
        gettext_lazy("Twice the table’s mean earns twice as many."),
    )
    draw = _number(
        gettext_lazy("Points each for a draw"),
        gettext_lazy("A table’s average"),
        gettext_lazy("When the whole table shares first place."),
    )
    best = _number(
        gettext_lazy("Only the best so many count"),
        gettext_lazy("All of them"),
        gettext_lazy("A bye is one of them. Penalties always count."),
    )
    total = forms.ChoiceField(label=gettext_lazy("The total is"), choices=TOTALS, required=False)

    def __init__(self, data: Any, *, tournament: Tournament) -> None:
        scale = read_scale(tournament.scale).to_json()
        figures = {
            name: with_own_separators(value) for name, value in scale.items() if isinstance(value, str)
        }
        super().__init__(data, initial=scale | figures)
        own = scale["custom"]
        for size in TABLE_SIZES:
            # A size that a custom scale leaves out stays out, or saving the form would change the points.
            row = (
                map(with_own_separators, own.get(str(size), ()))
                if own
                else map(figure, Scale().place_points(size))
            )
            self.fields[f"size_{size}"] = forms.CharField(
                label=_("Table of %(size)s") % {"size": size},
                required=False,
                initial=" ".join(row),
            )
        choices = [("", _("None")), *((name, tiebreak.label) for name, tiebreak in TIEBREAKS.items())]
        chosen = dict(enumerate(tournament.tiebreaks))
        for index, label in enumerate(ORDINALS):
            self.fields[f"tiebreak_{index}"] = forms.ChoiceField(
                label=label, choices=choices, required=False, initial=chosen.get(index)
            )

    def size_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("size_")]

    def tiebreak_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tiebreak_")]

    def usual_tiebreak_fields(self) -> list[forms.BoundField]:
        return self.tiebreak_fields()[:USUAL_TIEBREAKS]

    def later_tiebreak_fields(self) -> list[forms.BoundField]:
        return self.tiebreak_fields()[USUAL_TIEBREAKS:]

    def has_later_tiebreaks(self) -> bool:
        return any(field.value() for field in self.later_tiebreak_fields())

    def further_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in FURTHER]

    def has_further(self) -> bool:
        return any(field.value() not in (None, "", Scale.total) for field in self.further_fields())

    def scale(self) -> Json:
        values = self.cleaned_data
        rows = {str(size): typed_numbers(values[f"size_{size}"]) for size in TABLE_SIZES}
        ends = ("first", "last") if values["kind"] == "places" else ()
        return {
            "kind": values["kind"],
            "custom": {size: row for size, row in rows.items() if row and values["kind"] == "custom"},
            **{name: values[name] or None for name in ("bye", "forfeit", *ends, *FURTHER)},
        }

    def tiebreaks(self) -> list[str]:
        return [name for field in self.tiebreak_fields() if (name := self.cleaned_data[field.name])]


class Worked(NamedTuple):
    """What one full table would earn. `score_name` is None where the scores make no difference."""

    seats: list[WorkedSeat]
    score_name: str | None
    rules: Sequence[str]


def worked_points(stage: Stage) -> Worked:
    """What a full table would earn in the stage's first heat. Nothing need be saved yet."""
    scale, table_size = read_scale(stage.tournament.scale), stage.table_size_in(1)
    kind = stage.playing_in(1).score_kind
    return Worked(
        worked_table(scale, table_size, lowest_wins=bool(kind and kind.lowest_wins)),
        kind.label if kind and scale.uses_scores else None,
        counting_in_words(scale, table_size),
    )

"""A season's settings, and the tournaments that are its nights."""

import re
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from scoring.seasons.rules import EARNED, MOST_NIGHTS
from tournaments.limits import MAX_NAME
from tournaments.models import Club, Season, Tournament
from tournaments.panel.fields import FractionField, explained

BY_RANK = "rank"
USUAL_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
# The latest of the club's tournaments are offered, beside those that are in the season already.
MOST_OFFERED = 100
# "7,5" is a decimal comma only where spaces or semicolons part the numbers.
BETWEEN_NUMBERS = re.compile(r"[,;]*\s[\s,;]*|;")


def _nights_field(label: Any, help_text: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, required=False, min_value=1, max_value=MOST_NIGHTS
    )


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    worth = forms.ChoiceField(
        label=_("What a night is worth"),
        widget=forms.RadioSelect,
        choices=[
            (BY_RANK, _("Points for the final rank")),
            (EARNED, _("The points that were earned that night")),
        ],
    )
    points = forms.CharField(
        label=_("Points for each rank"),
        help_text=_("The winner’s first. Anyone past the end of the list gets 0."),
    )
    planned_nights = _nights_field(_("Nights in the season"), _("Leave it empty if you do not know yet."))
    best = _nights_field(_("Best nights that count"), _("Leave it empty to count them all."))
    minimum = _nights_field(_("Nights needed"), _("Those with fewer are listed last."))
    attendance = FractionField(
        label=_("Points for attending"), required=False, min_value=0, help_text=_("For every night played.")
    )
    slug = forms.SlugField(
        label=_("Address"),
        required=False,
        max_length=60,
        help_text=_("The page is at /s/ followed by this. Leave it empty to have it made from the name."),
    )
    tournaments = forms.ModelMultipleChoiceField(
        Tournament.objects.none(),
        label=_("Its nights"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("A night counts once it is finished. You can add more at any time."),
    )

    def __init__(self, data: Any = None, files: Any = None, **options: Any) -> None:
        # The points are hidden while they do not apply, and a browser would refuse the form without a word.
        super().__init__(data, files, use_required_attribute=False, **options)
        self.fields["points"].required = (data or {}).get("worth") != EARNED

    def offer(self, club: Club, season: Season | None) -> None:
        field: Any = self.fields["tournaments"]
        field.queryset = club.tournaments.all()
        own = season.tournaments.filter(club=club) if season else ()
        offered = sorted({*field.queryset[:MOST_OFFERED], *own}, key=lambda each: -each.pk)
        field.widget.choices = [(each.pk, explained(each, _about(each))) for each in offered]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        typed = values.pop("points", "").strip(" ,;")
        if values.pop("worth", None) != BY_RANK:
            values["points"] = EARNED
        elif BETWEEN_NUMBERS.search(typed):
            values["points"] = [each.replace(",", ".") for each in BETWEEN_NUMBERS.split(typed)]
        else:
            values["points"] = typed.split(",")
        return values


def initial_for(season: Season | None) -> dict[str, Any]:
    if season is None:
        return {"worth": BY_RANK, "points": ", ".join(map(str, USUAL_POINTS))}
    earned = season.points == EARNED
    nights = list(season.nights.order_by("tournament").values_list("tournament", flat=True))
    return {
        **{
            name: getattr(season, name) or None
            for name in ("planned_nights", "best", "minimum", "attendance")
        },
        "name": season.name,
        "slug": season.slug,
        "worth": EARNED if earned else BY_RANK,
        "points": ", ".join(map(str, USUAL_POINTS if earned else season.points)),
        "tournaments": nights,
    }


def _about(tournament: Tournament) -> str:
    facts = [date_format(tournament.date)] if tournament.date else []
    facts.append(str(tournament.get_state_display()))
    return " · ".join(facts if tournament.public else [*facts, str(_("private"))])

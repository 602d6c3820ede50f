"""The query parameters that narrow each list."""

from typing import Any

import django_filters as filters
from django import forms
from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field

from tournaments.api.parsing import MAX_NUMBER
from tournaments.models import Entrant, Match, Tournament
from tournaments.models.readers import name_column
from tournaments.models.searching import searched


@extend_schema_field(OpenApiTypes.INT)
class Whole(filters.Filter):  # type: ignore[misc]
    field_class = forms.IntegerField

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, min_value=0, max_value=MAX_NUMBER, **options)


class Named(filters.FilterSet):  # type: ignore[misc]
    search = filters.CharFilter(
        method="by_name", max_length=200, help_text="Parts of the name, in any order, case or accent."
    )

    def by_name(self, rows: QuerySet[Any], _: str, typed: str) -> QuerySet[Any]:
        return searched(rows, typed, self.name_field())

    def name_field(self) -> str:
        return "name"


class TournamentFilter(Named):
    club = Whole("club_id")
    game = filters.CharFilter()
    state = filters.ChoiceFilter(choices=Tournament.State.choices)
    player = Whole("entrants__player_id", help_text="Those that this player entered.")
    since = filters.DateFilter("date", "gte")
    until = filters.DateFilter("date", "lte")


class EntrantFilter(Named):
    status = filters.ChoiceFilter(choices=Entrant.Status.choices)
    player = Whole("player_id")

    def name_field(self) -> str:
        return name_column()


class MatchFilter(filters.FilterSet):  # type: ignore[misc]
    stage = Whole("heat__stage__number")
    heat = Whole("heat__number")
    table = Whole()
    status = filters.ChoiceFilter(choices=Match.Status.choices)
    evidence = filters.ChoiceFilter(choices=Match.Evidence.choices)
    entrant = Whole("seats__entrant_id")


class PlayerFilter(Named):
    club = Whole("club_id")

    def name_field(self) -> str:
        return "shown_name"


class HistoryFilter(filters.FilterSet):  # type: ignore[misc]
    match = Whole("match_id")
    action = filters.CharFilter(lookup_expr="startswith", max_length=40, help_text="Such as `round`.")
    after = Whole("id", "gt", help_text="Only entries later than the one with this id.")

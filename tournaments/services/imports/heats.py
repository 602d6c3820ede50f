"""Which heats a sheet is about when it numbers none, as with one that holds only the semi-finals."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from tournaments.models import Heat, Seat, Stage, Tournament
from tournaments.names import name_key
from tournaments.rosters import ResultRow
from tournaments.services.progression.next_heat import next_heat


def in_their_heats(
    tournament: Tournament, rows: Sequence[ResultRow], notes: list[str]
) -> Sequence[ResultRow]:
    """The reader counts such heats from 1. This moves them to where the tournament has their first table."""
    first = next((row for row in rows if row.heat == 1 and row.table is not None), None)
    if first is None or first.heat_given == "number":
        return rows
    table = {name_key(row.name) for row in rows if (row.heat, row.table) == (1, first.table)}
    met = _heats_with(tournament, table, first.name)
    if first.heat_given == "name":
        met = [heat for heat in reversed(met) if _is_finals(heat.stage)]
    start = met[0].number if met else _finals_in_hand(tournament) or 1
    if start > 1:
        notes.append(
            _("The sheet does not number its heats, so it is taken to begin with heat %(number)s.")
            % {"number": start}
        )
    return [replace(row, heat=row.heat + start - 1) for row in rows]


def _heats_with(tournament: Tournament, table: set[str], one_of_them: str) -> list[Heat]:
    """The published heats in which just these people share a table, in order."""
    entrants = {name_key(name): pk for pk, name in tournament.entrants.values_list("pk", "whole_name")}
    people = {entrants.get(key) for key in table}
    seats = Seat.objects.filter(
        entrant=entrants.get(name_key(one_of_them), 0), heat__in=tournament.heats.shown()
    )
    return [
        seat.heat
        for seat in seats.select_related("heat__stage")
        .prefetch_related("match__seats")
        .order_by("heat__number")
        if {each.entrant_id for each in seat.match.seats.all()} == people
    ]


def _finals_in_hand(tournament: Tournament) -> int | None:
    """The heat that is being played, or else the next, if it is one of the finals."""
    latest = tournament.heats.shown().order_by("number").last()
    if latest is None:
        return None
    if latest.matches.open().exists():
        return latest.number if _is_finals(latest.stage) else None
    upcoming = next_heat(tournament)
    return latest.number + 1 if upcoming and _is_finals(upcoming.stage) else None


def _is_finals(stage: Stage) -> bool:
    return stage.is_bracket or stage.number > 1

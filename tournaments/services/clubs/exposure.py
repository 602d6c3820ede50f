"""Public text that an organiser typed, and that gives away a name which is otherwise kept back."""

import re
from collections import defaultdict
from typing import NamedTuple

from tournaments.models import Club, Entrant, Tournament
from tournaments.names import fold
from tournaments.services.clubs.passages import SHORTEST_PART


class Exposure(NamedTuple):
    tournament: Tournament
    text: str
    is_team: bool


def exposures(club: Club) -> list[Exposure]:
    """Titles, descriptions and team names with the surname of one of that tournament's entrants in them."""
    entrants = Entrant.objects.filter(tournament__club=club, tournament__public=True)
    hidden: dict[int, set[str]] = defaultdict(set)
    for pk, public, whole in entrants.filter(player__alias__gt="").values_list(
        "tournament", "name", "whole_name"
    ):
        hidden[pk] |= set(_words(whole)[-1:]) - set(_words(public))
    teams = defaultdict(list)
    for pk, team in entrants.exclude(team="").order_by("team").values_list("tournament", "team").distinct():
        teams[pk].append(team)
    return [
        Exposure(each, text, text in teams[each.pk])
        for each in club.tournaments.filter(pk__in=hidden)
        for text in (each.name, each.description, *teams[each.pk])
        if hidden[each.pk].intersection(_words(text))
    ]


def _words(text: str) -> list[str]:
    return re.findall(rf"[^\W\d]{{{SHORTEST_PART},}}", fold(text))

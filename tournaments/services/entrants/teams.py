"""Putting entrants in teams. Seating follows from the next heat, and the team standings at once."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME
from tournaments.models import Entrant, Tournament
from tournaments.names import name_key, visible
from tournaments.services.base.actors import Actor
from tournaments.services.base.changes import announce
from tournaments.services.base.changes.entrants import TeamsSet
from tournaments.services.base.errors import NotFound
from tournaments.services.base.locks import organising
from tournaments.services.base.text import check_storable, read_line


def read_team(text: str) -> str:
    check_storable(text, "team")
    return read_line(visible(text), "team", limit=MAX_NAME, required=False)


def set_teams(*, actor: Actor, tournament: Tournament, teams: Mapping[int, str]) -> None:
    """Put entrants, by id, in teams. An empty name is no team, and "red" joins a team spelt "Red"."""
    with organising(actor, tournament.pk) as tournament:
        entrants = tournament.entrants.in_bulk()
        if teams.keys() - entrants.keys():
            raise NotFound("unknown_entrant", _("This tournament has no such entrant."))
        spelt = {name_key(each.team): each.team for pk, each in entrants.items() if pk not in teams}
        changed = []
        for pk, text in teams.items():
            team = read_team(text)
            if (team := spelt.setdefault(name_key(team), team)) != entrants[pk].team:
                entrants[pk].team = team
                changed.append(entrants[pk])
        if changed:
            Entrant.objects.bulk_update(changed, ["team"], batch_size=200)
            alone = changed[0] if len(changed) == 1 else None
            announce(TeamsSet(actor, tournament, len(changed), alone, alone.team if alone else ""))

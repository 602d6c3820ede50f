"""Builders for a club's run of nights."""

from copy import copy

from tournaments.services.clubs.nights import start_next_night
from tournaments.services.clubs.seasons import create_season
from tournaments.services.entrants.regulars import tick_off

ONE_HEAT = {"format": "rotation", "table_size": 4, "heats": 1}


def next_night(event, *arrivals):
    """The `Event` of the night after this one, with the club's players of these names ticked off."""
    night = copy(event)
    night.tournament, _ = start_next_night(actor=event.organiser, tournament=event.tournament)
    desk, players = {"actor": event.organiser, "tournament": night.tournament}, night.tournament.club.players
    night.entrants = {name: tick_off(**desk, player=players.get(name=name)) for name in arrivals}
    return night


def season_of(*events, name="Autumn", **settings):
    tournaments = [event.tournament for event in events]
    return create_season(
        actor=events[0].organiser, club=tournaments[0].club, name=name, tournaments=tournaments, **settings
    )

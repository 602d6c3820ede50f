"""A club that meets again and again, for tests of seasons."""

from tests.factories import Event, make_organiser
from tournaments.services.clubs.players import create_player
from tournaments.services.clubs.seasons import create_season
from tournaments.services.entrants.entering import enter_players
from tournaments.services.ranking.seasons import season_table

ONE_TABLE = {"format": "swiss", "table_size": 4, "heats": 1}


class Regulars:
    def __init__(self, organiser=None):
        self.organiser = organiser or make_organiser()
        self.club = self.organiser.user.clubs.first()
        self.players = {}

    def night(self, names, *, played=True, **settings):
        """One table, which finishes in the order of `names`: a string of them, with spaces between."""
        names = names.split()
        event = Event(0, ONE_TABLE, organiser=self.organiser, **settings)
        for name in names:
            if name not in self.players:
                self.players[name] = create_player(actor=self.organiser, club=self.club, name=name)
        players = [self.players[name] for name in names]
        enter_players(actor=self.organiser, tournament=event.tournament, players=players)
        event.entrants = {name: event.tournament.entrants.get(player=self.players[name]) for name in names}
        if played:
            event.play_to_the_end()
        return event

    def season(self, *nights, **settings):
        settings = {"name": "Autumn", "points": [10, 6, 3], **settings}
        tournaments = [each.tournament for each in nights]
        return create_season(actor=self.organiser, club=self.club, tournaments=tournaments, **settings)


def totals(season, *, public=True):
    return [(row.name, row.points) for row in season_table(season, public=public).rows]

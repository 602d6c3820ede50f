"""A sample event comes and goes in the same club."""

from tests.stateful.hall import action
from tournaments.services.clubs.samples import create_sample
from tournaments.services.clubs.setup import delete_tournament


@action
def look_round_a_sample(hall, chance):
    if chance.random() < 0.9:
        return
    club = hall.tournament.club
    players = list(club.players.all())
    hall.must(delete_tournament, tournament=hall.must(create_sample, club=club, game="bag-of-chips"))
    assert list(club.players.all()) == players

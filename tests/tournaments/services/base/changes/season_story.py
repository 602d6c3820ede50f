"""The story of a season, for `stories`."""

from tests.seasons import Regulars
from tournaments.services.clubs import seasons
from tournaments.services.clubs.players import update_player
from tournaments.services.clubs.setup import delete_tournament, update_tournament


def over_a_season():
    club = Regulars()
    event, other = club.night("P1 P2"), club.night("P2 P3 P1", played=False)
    season, desk = club.season(event), {"actor": club.organiser}
    yield event
    for action in (
        lambda: seasons.add_night(**desk, season=season, tournament=other.tournament),
        other.seat,
        lambda: other.score(other.matches(1)[0]),
        lambda: seasons.update_season(**desk, season=season, best=1),
        lambda: update_player(**desk, player=club.players["P3"], name="Pia", email=""),
        lambda: update_tournament(**desk, tournament=other.tournament, standings_hidden=True),
        lambda: delete_tournament(**desk, tournament=other.tournament),
        lambda: seasons.delete_season(**desk, season=season),
    ):
        action()
        yield event

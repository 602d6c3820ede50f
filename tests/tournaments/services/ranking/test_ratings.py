import pytest

from tests.factories import Event
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rulings import declare_result
from tournaments.services.ranking.ratings import club_ratings


def ratings(event, public_only=False):
    rated = club_ratings(
        club_id=event.tournament.club_id, game=event.tournament.game, public_only=public_only
    )
    return {
        name: rated[entrant.player_id].shown
        for name, entrant in event.entrants.items()
        if entrant.player_id in rated
    }


def test_ratings_are_right_again_after_a_correction():
    corrected, straight = Event(4), Event(4)
    (first,) = corrected.play_heat("P1")
    corrected.play_heat("P2")
    wrong = ratings(corrected)
    corrected.score(first, "P4")
    straight.play_heat("P4")
    straight.play_heat("P2")
    assert ratings(corrected) == ratings(straight) != wrong


def test_a_public_rating_leaves_out_private_matches():
    event = Event(4, public=False)
    event.play_heat()
    assert (len(ratings(event)), ratings(event, public_only=True)) == (4, {})


def test_bots_change_nobodys_rating():
    def rate(bots):
        event = Event(2, bots=bots, game="swap")
        (match,) = event.seat()
        order = sorted(seat.name for seat in match.seats.all())
        places = [order.index(seat.name) + 1 for seat in match.seats.all()]
        confirm(
            actor=event.organiser,
            match=declare_result(actor=event.organiser, match=match, places=places, reason="Test"),
        )
        return ratings(event)

    assert rate(bots=2) == rate(bots=0) != {}


@pytest.mark.parametrize("secret", [{"public": False}, {"standings_hidden": True}])
def test_a_public_tournaments_seeds_tell_nothing_of_secret_results(secret):
    earlier = Event(4, **secret)
    earlier.play_heat("P4", "P3", "P2")

    def seeds(**settings):
        event = Event(4, organiser=earlier.organiser, seeding="rating", **settings)
        event.seat()
        return [entrant.name for entrant in event.tournament.entrants.all()]

    assert seeds() == ["P1", "P2", "P3", "P4"]
    assert seeds(public=False) == ["P4", "P3", "P2", "P1"]

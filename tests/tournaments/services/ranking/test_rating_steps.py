"""Stored ratings, held at every stage of the worker's progress to ratings worked out from nothing."""

import random
from itertools import groupby

import pytest

from scoring.ratings import rate
from tests.factories import Event, fresh, make_organiser, names
from tournaments.models import RatingStep, Seat
from tournaments.services.base.actors import PUBLIC
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.players import create_player
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.ranking import rating_steps
from tournaments.services.ranking.rating_steps import clubs_behind, store_ratings
from tournaments.services.ranking.ratings import club_ratings, ratings_of

pytestmark = pytest.mark.django_db


def from_nothing(club, public):
    seats = Seat.objects.confirmed().filter(match__tournament__club=club)
    if public:
        seats = seats.filter(match__tournament__public=True, match__tournament__standings_hidden=False)
    rows = seats.order_by("heat__published_at", "match", "number").values_list(
        "match", "entrant__player", "place"
    )
    return rate((match, [row[1:] for row in table]) for match, table in groupby(rows, lambda row: row[0]))


def check(organiser, club):
    for actor, public in ((PUBLIC, True), (organiser, False)):
        expected = from_nothing(club, public)
        found = club_ratings(club_id=club.pk, game="score-sheet", public_only=public)
        assert found == {player: rating._replace(history=()) for player, rating in expected.items()}
        player = club.players.first()
        assert [each.rating for each in ratings_of(actor, player)] == (
            [expected[player.pk]] if player.pk in expected else []
        )


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))])
def test_ratings_are_right_however_far_the_worker_has_got(seed, monkeypatch):
    monkeypatch.setattr(rating_steps, "MATCHES_AT_ONCE", 2)
    monkeypatch.setattr(rating_steps, "STEPS_AT_ONCE", 6)
    chance, organiser = random.Random(seed), make_organiser()
    club, desk = organiser.user.clubs.get(), {"actor": organiser}
    events = [
        Event(4, {"format": "rotation", "table_size": 2, "heats": 3}, organiser=organiser) for _ in range(3)
    ]
    played = []

    def correct(event, match):
        event.score(match, chance.choice(names(match)), confirmed=chance.random() < 0.7)

    def veil():
        settings = {"public": chance.random() < 0.7, "standings_hidden": chance.random() < 0.3}
        update_tournament(**desk, tournament=chance.choice(events).tournament, **settings)

    def merge():
        twin = create_player(**desk, club=club, name=f"Twin {chance.random()}")
        duplicate = fresh(played[0][1]).seats.all()[0].entrant.player
        twin.name = duplicate.name
        twin.save()
        merge_players(**desk, keep=twin, duplicate=duplicate)

    actions = [lambda e=event: played.extend((e, match) for match in e.play_heat()) for event in events * 2]
    later = [*[lambda: correct(*chance.choice(played))] * 5, veil, veil, veil, merge]
    chance.shuffle(later)
    for action in (*actions, *later, lambda: delete_tournament(**desk, tournament=events[0].tournament)):
        action()
        check(organiser, club)
        for _ in range(chance.randrange(3)):
            store_ratings(club.pk)
            check(organiser, club)

    for _ in range(20):
        store_ratings(club.pk)
    assert clubs_behind() == []
    check(organiser, club)
    assert RatingStep.objects.filter(ladder__public=False).count() == sum(
        each.matches for each in from_nothing(club, False).values()
    )


def test_a_correction_replaces_only_its_own_steps_and_later_heats():
    event = Event(8)
    club = event.tournament.club_id
    _, (corrected, _), _ = (event.play_heat() for _ in range(3))
    store_ratings(club)
    before = set(RatingStep.objects.values_list("pk", flat=True))
    assert clubs_behind() == []

    event.score(corrected, *sorted(names(corrected), reverse=True))
    assert clubs_behind() == [club]
    store_ratings(club)

    kept = RatingStep.objects.filter(pk__in=before, ladder__public=True)
    assert len(set(kept.values_list("match", flat=True))) == 3


def test_each_title_has_ratings_of_its_own_however_it_is_spelt():
    organiser = make_organiser()
    for title in ("Catan", "CATAN ", "Azul"):
        event = Event(4, organiser=organiser, options={"title": title})
        event.play_heat()
    rated = ratings_of(PUBLIC, event["P1"].player)
    assert [(each.game_name, each.rating.matches) for each in rated] == [("Azul", 1), ("CATAN", 2)]
    assert club_ratings(club_id=event.tournament.club_id, game="score-sheet", public_only=True) == {}

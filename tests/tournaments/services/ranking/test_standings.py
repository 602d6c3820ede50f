import gzip
import json
from fractions import Fraction
from importlib import import_module
from unittest.mock import Mock

import pytest
from django.apps import apps

from tests.factories import SWISS, Event, make_organiser, names, refused
from tournaments.models import Seat
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.archives.layout import standings_in
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.heats import draws
from tournaments.services.heats.absences import forfeit
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import correct_round, submit_round
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db

BELOW_ZERO = {"first": 3, "last": -3}


def leave(event, name):
    drop(actor=event.organiser, entrant=event[name])


def enter_scores(event, match, *rounds):
    for number, scores in enumerate(rounds, 1):
        match = submit_round(actor=event.organiser, match=match, number=number, data={"scores": scores})
    return confirm(actor=event.organiser, match=match)


def test_those_who_never_came_rank_last():
    event = Event(7, SWISS | {"fill": "byes"}, scale=BELOW_ZERO, tiebreaks=[], check_in=True)
    for number in range(2, 8):
        check_in(actor=event.organiser, entrant=event[f"P{number}"])
    leave(event, "P2")
    event.play_heat()
    for name in ("P6", "P7"):
        leave(event, name)

    assert [(row.rank, row.name, row.points, row.decided_by, row.came) for row in event.standings().rows] == [
        (1, "P3", 3, "points", True),
        (2, "P4", 1, "points", True),
        (3, "P7", 0, "points", True),
        (4, "P5", -1, "points", True),
        (5, "P6", -3, "attendance", True),
        (6, "P1", 0, "attendance", False),
        (7, "P2", 0, None, False),
    ]


def test_a_no_show_never_came():
    event = Event(4, scale=BELOW_ZERO)
    (match,) = event.seat()
    forfeit(actor=event.organiser, match=match, seat=names(match).index("P1") + 1)
    leave(event, "P1")
    event.score(match)
    assert event.order() == ["P2", "P3", "P4", "P1"]


def test_an_archive_from_when_they_ranked_among_the_rest_still_opens():
    event = Event(5, scale=BELOW_ZERO)
    leave(event, "P1")
    event.play_heat()
    archive = json.loads(
        gzip.decompress(export_archive(actor=event.organiser, tournament=event.tournament).content)
    )
    archive |= {"version": 1, "standings": standings_in(event.tournament, version=1), "history": []}
    assert [row["name"] for row in archive["standings"]] == ["P2", "P3", "P1", "P4", "P5"]

    other = make_organiser()
    data = gzip.compress(json.dumps(archive).encode())
    opened = import_archive(actor=other, club=other.user.clubs.get(), data=data)

    assert [row["name"] for row in standings_in(opened)] == ["P2", "P3", "P4", "P5", "P1"]


def test_a_swiss_is_told_the_points_with_which_each_heat_began(monkeypatch):
    event = Event(6, {"format": "swiss", "table_size": 2, "heats": 3})
    event.play_heat()
    after_one = {event[name].pk: points for name, points in event.points().items()}
    event.play_heat()
    monkeypatch.setattr(draws, "seat_swiss", seat_swiss := Mock(wraps=draws.seat_swiss))
    event.seat()
    assert [heat.points for heat in seat_swiss.call_args.args[0].history] == [{}, after_one]


def test_where_the_lowest_wins_the_lower_score_breaks_a_tie():
    event = Event(4, SWISS | {"table_size": 2}, options={"lowest_wins": True}, tiebreaks=["score"])
    for match, scores in zip(event.seat(), ([2.5, 9], [-1, 8]), strict=True):
        enter_scores(event, match, scores)
    assert [row.tiebreaks["score"] for row in event.standings().rows] == [-1, Fraction(5, 2), 8, 9]


@pytest.mark.parametrize("settings", [{"scale": {"per_mean": 1}}, {"tiebreaks": ["wins", "score_percent"]}])
def test_a_set_up_that_needs_scores_is_refused_for_a_game_with_none(settings):
    with refused("needs_scores", 400) as error:
        Event(0, options={"entry": "places"}, **settings)
    assert [error.value.field] == list(settings)
    event = Event(0, **settings)
    with refused("needs_scores", 400):
        update_tournament(actor=event.organiser, tournament=event.tournament, options={"entry": "places"})


def test_the_migration_gives_stored_matches_the_scores_that_replaying_them_does():
    event = Event(8, options={"rounds": 2, "lowest_wins": True})
    finished, unfinished = event.seat()
    finished = enter_scores(event, finished, [0.1, -3, 7, 1], [0.2, 1, 7, 1])
    correct_round(actor=event.organiser, match=finished, number=2, data={"scores": [0.2, 1, 8, 1]})
    submit_round(actor=event.organiser, match=unfinished, number=1, data={"scores": [1, 2, 3, 4]})
    bots = Event(0, bots=4, game="swap")
    bots.play_heat()
    Seat.objects.update(score="")
    assert audit_tournament(bots.tournament).differences

    import_module("tournaments.migrations.0005_seat_score").fill_in_scores(apps, None)

    assert list(finished.seats.values_list("score", flat=True)) == ["3/10", "-2", "15", "2"]
    assert not audit_tournament(event.tournament).differences
    assert not audit_tournament(bots.tournament).differences

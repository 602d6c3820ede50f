"""Tournaments to measure, of real Bag of Chips matches at tables of four."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

from django.db import connection

import benchmarks.stack.scratch  # noqa: F401 (it sets Django up)
from games.jsontypes import Json
from games.play import play_match
from games.replay import Result, replay
from tournaments.models import Entrant, Heat, Match, Player, Round, Seat, Tournament
from tournaments.services.base.actors import SERVER
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.heats import FieldSettled
from tournaments.services.base.locks import organising
from tournaments.services.base.records import MATCH_RESULT, SEAT_RESULT, apply_result
from tournaments.services.base.tokens import entrant_token
from tournaments.services.clubs.organisers import create_organiser
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.clubs.stages import StageSettings
from tournaments.services.entrants.entering import admit, enter_players
from tournaments.services.heats.publishing import seat_heat

GAME = "bag-of-chips"
DIFFERENT_MATCHES = 251

_numbers = count(1)


class Table(NamedTuple):
    """A match that is yet to be played, with its players' ids and tokens, and the rounds they will enter."""

    match: int
    entrants: list[int]
    tokens: list[str]
    rounds: Sequence[Json]


def make_tournament(entrants: int, *, game: str = GAME, bot: str = "") -> Tournament:
    name = f"event-{next(_numbers)}"
    club = create_organiser(username=name)[0].user.clubs.get()
    stages: list[StageSettings] = [{"format": "swiss", "table_size": 4, "heats": 8}]
    tournament = create_tournament(
        actor=SERVER, club=club, stages=stages, name=name, game=game, random_seed=name
    )
    names = [f"Entrant number {number}" for number in range(1, entrants + 1)]
    if bot:
        with organising(SERVER, tournament.pk):
            admit(SERVER, tournament, [Entrant(bot=bot, name=each) for each in names])
    else:
        players = Player.objects.bulk_create(Player(club=club, name=each) for each in names)
        enter_players(actor=SERVER, tournament=tournament, players=players)
    return tournament


def publish(tournament: Tournament) -> Heat:
    return seat_heat(actor=SERVER, tournament=tournament, publish=True)


def tables_of(heat: Heat) -> list[Table]:
    tables = []
    for match in Match.objects.whole().filter(heat=heat):
        entrants = [seat.entrant for seat in match.seats.all() if seat.entrant]
        for entrant in entrants:
            entrant.tournament = match.tournament
        ids, tokens = [each.pk for each in entrants], [entrant_token(each) for each in entrants]
        tables.append(Table(match.pk, ids, tokens, _result_for(match).record.rounds))
    return tables


def finish(heat: Heat) -> None:
    """Store every table's rounds and confirmed result in bulk, which saves minutes of setting up."""
    matches = list(Match.objects.whole().filter(heat=heat))
    seats, rounds = [], []
    for match in matches:
        result = _result_for(match)
        apply_result(match, list(match.seats.all()), result)
        match.status = Match.Status.CONFIRMED
        seats += list(match.seats.all())
        rounds += [Round(match=match, number=n, data=each) for n, each in enumerate(result.record.rounds, 1)]
    Round.objects.bulk_create(rounds)
    Seat.objects.bulk_create(seats, update_conflicts=True, unique_fields=["id"], update_fields=SEAT_RESULT)
    Match.objects.bulk_create(
        matches, update_conflicts=True, unique_fields=["id"], update_fields=[*MATCH_RESULT, "status"]
    )
    with acting():
        announce(FieldSettled(SERVER, heat.tournament))
    analyse()


def played(entrants: int, heats: int) -> Tournament:
    tournament = make_tournament(entrants)
    for _ in range(heats):
        finish(publish(tournament))
    return tournament


def analyse() -> None:
    """As PostgreSQL would have done by itself, had the rows arrived over hours."""
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def _result_for(match: Match) -> Result:
    return _result(match.pk % DIFFERENT_MATCHES)


@cache
def _result(number: int) -> Result:
    return replay(play_match(GAME, {}, ["greedy"] * 4, f"benchmark {number}"))

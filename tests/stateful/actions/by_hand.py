"""Tables made by hand, games of a table's own, and teams."""

import pytest
from django.test import Client

from tests.stateful.hall import action, invariant, pick
from tests.stateful.model import points_in
from tournaments.services.entrants.teams import set_teams
from tournaments.services.heats import by_hand
from tournaments.services.ranking.teams import rank_all_teams

GAMES = [
    {},
    {},
    {"game": "score-sheet", "options": {"title": "Golf"}},
    {"game": "score-sheet", "options": {"title": "Go", "rounds": 2}},
]


def _some(hall, chance):
    """Mostly those who are free, and now and then anyone."""
    free = hall.tournament.entrants.present().exclude(seats__heat__status__in=("draft", "published"))
    people = list(free) if chance.random() < 0.8 else hall.entrants()
    return chance.sample(people, min(len(people), chance.randint(1, 4)))


def _latest_table(hall, chance):
    return pick(chance, hall.matches(heat=hall.tournament.heats.last()))


@action
def seat_by_hand(hall, chance):
    people = hall.entrants(status="present")
    chance.shuffle(people)
    size, byes = chance.randint(2, 4), people[: chance.randint(0, 1)]
    people = people[len(byes) :]
    tables = [people[start : start + size] for start in range(0, len(people) - size + 1, size)]
    whole = {"tournament": hall.tournament, "publish": chance.random() < 0.7}
    hall.attempt(by_hand.seat_by_hand, **whole, tables=tables, byes=byes, **chance.choice(GAMES))


@action
def make_a_table(hall, chance):
    number = hall.tournament.heats.count() + (chance.random() < 0.3)
    table = {"number": number, "entrants": _some(hall, chance), **chance.choice(GAMES)}
    hall.attempt(by_hand.make_table, tournament=hall.tournament, **table)


@action
def change_a_table(hall, chance):
    match, roll = _latest_table(hall, chance), chance.random()
    if roll < 0.35:
        hall.attempt(by_hand.take_table_away, match=match)
    elif roll < 0.7:
        hall.attempt(by_hand.choose_game, match=match, **chance.choice(GAMES))
    else:
        hall.attempt(by_hand.give_byes, heat=match.heat, entrants=_some(hall, chance)[:1])


@action
def form_teams(hall, chance):
    teams = {entrant.pk: chance.choice(["Red", "Blue", "Green", ""]) for entrant in hall.entrants()}
    hall.must(set_teams, tournament=hall.tournament, teams=teams)


@invariant
def a_team_has_its_members_points(hall):
    tournament = hall.tournament
    teams = {entrant.pk: entrant.team for entrant in hall.entrants() if entrant.team}
    if not teams:
        return
    totals = dict.fromkeys(teams.values(), 0)
    for stage in tournament.stages.all():
        points = points_in(hall, stage)
        for entrant, team in teams.items():
            totals[team] += points[entrant]
    assert {row.name: row.points for row in rank_all_teams(tournament)} == totals
    answer = Client().get(f"/api/v1/tournaments/{tournament.slug}/teams/standings/").json()["standings"]
    assert {row["name"]: row["points"] for row in answer} == pytest.approx(totals, abs=0.006)

"""Whole events with random fields, formats, drops, no-shows and corrections."""

import os
import random
from collections import Counter

import pytest

from tests.factories import Event, fresh, names
from tournaments.models import Entrant, Heat, Match, Reseating, Seat, Tournament
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.heats.absences import forfeit
from tournaments.services.heats.publishing import discard_draft, seat_heat, take_back_heat
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import take_back_round
from tournaments.services.progression.next_heat import is_over
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.ranking.brackets import tree_of
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db

EVENTS = int(os.environ.get("FUZZ_RUNS", "8"))


def random_stage(chance, cut):
    size = chance.randint(2, 5)
    stage = {
        "format": chance.choice(["swiss", "rotation", "knockout", "double-knockout"]),
        "table_size": size,
    }
    if stage["format"] in ("swiss", "rotation"):
        return stage | {
            "heats": chance.randint(1, 3),
            "fill": chance.choice(["short", "byes"]),
            "entrants": cut,
        }
    most = size - 1 if stage["format"] == "knockout" else size // 2
    return stage | {"advance": chance.randint(1, most), "entrants": cut}


def shuffled(chance, match):
    return chance.sample(names(match), len(names(match)))


def finish_open_matches(event, chance):
    while True:
        if match := event.tournament.matches.open().first():
            event.score(match, *shuffled(chance, match))
        elif question := Reseating.objects.undecided(event.tournament).first():
            decide_reseating(actor=event.organiser, reseating=question, replay=chance.random() < 0.7)
        else:
            return


def disturb(event, chance):
    entrant = chance.choice(list(event.entrants.values()))
    played = list(event.tournament.matches.filter(rounds_played=1))
    action = chance.choice(["drop", "return", "enter", "correct", "correct", "correct", "reopen"])
    if action == "drop":
        drop(actor=event.organiser, entrant=entrant)
    elif action == "return":
        check_in(actor=event.organiser, entrant=entrant)
    elif action == "enter" and not is_over(event.tournament):
        event.enter(f"P{len(event.entrants) + 1}")
    elif played and action == "correct":
        match = chance.choice(played)
        event.score(match, *shuffled(chance, match))
    elif played:
        take_back_round(actor=event.organiser, match=chance.choice(played), number=1)


def check_seating(heat):
    sizes = Counter(Seat.objects.filter(heat=heat).values_list("match_id", flat=True))
    assert len(sizes) == heat.matches.count() > 0
    assert all(2 <= size <= heat.stage.table_size for size in sizes.values())
    placed = [*heat.seats.values_list("entrant", flat=True), *heat.sit_outs.values_list("entrant", flat=True)]
    present = set(Entrant.objects.in_field(heat.stage).present().values_list("pk", flat=True))
    assert len(placed) == len(set(placed))
    assert set(placed) <= present if heat.stage.is_bracket else set(placed) == present


def play_event(seed):
    chance = random.Random(seed)
    stages = [random_stage(chance, None)]
    for cut in chance.choice([[], [6], [4], [8, 3]]):
        stages.append(random_stage(chance, cut))
    event = Event(
        chance.randint(2, 14), *stages, random_seed=str(seed), seeding=chance.choice(["order", "lot"])
    )
    for _ in range(80):
        if is_over(event.tournament):
            return event
        heat = seat_heat(actor=event.organiser, tournament=event.tournament, publish=True)
        if chance.random() < 0.15:
            discard_draft(actor=event.organiser, heat=take_back_heat(actor=event.organiser, heat=heat))
            heat = seat_heat(actor=event.organiser, tournament=event.tournament, publish=True)
        check_seating(heat)
        if chance.random() < 0.15:
            match = chance.choice(event.matches(heat.number))
            if forfeit(actor=event.organiser, match=match, seat=1).finished:
                confirm(actor=event.organiser, match=match)
        if chance.random() < 0.3:
            disturb(event, chance)
        finish_open_matches(event, chance)
        while chance.random() < 0.5:
            disturb(event, chance)
            finish_open_matches(event, chance)
    raise AssertionError("The tournament did not end.")


@pytest.mark.parametrize("seed", range(EVENTS))
@pytest.mark.slow
def test_every_event_ends_in_one_consistent_order(seed):
    event = play_event(seed)
    standings = event.standings()
    assert standings.final
    assert sorted(row.name for row in standings.rows) == sorted(event.entrants)
    assert [row.rank for row in standings.rows] == list(range(1, len(event.entrants) + 1))
    assert Tournament.objects.get(pk=event.tournament.pk).state == "finished"
    assert not event.tournament.heats.exclude(status=Heat.Status.CLOSED).exists()
    assert audit_tournament(event.tournament).differences == []
    for match in map(fresh, event.tournament.matches.all()):
        assert match.status == Match.Status.CONFIRMED
        if match.node:
            lineup = tree_of(match.heat.stage).lineups()[match.node]
            assert {seat.entrant_id for seat in match.seats.all()} <= set(lineup)


@pytest.mark.parametrize("seed", [100])
@pytest.mark.slow
def test_the_same_seed_gives_the_same_event(seed):
    first, second = play_event(seed), play_event(seed)
    assert first.order() == second.order()
    assert [names(match) for match in first.tournament.matches.all()] == [
        names(match) for match in second.tournament.matches.all()
    ]


@pytest.mark.parametrize("players", [5, 9, 14])
def test_a_heat_hands_out_four_points_an_entrant_at_any_table_size(players):
    event = Event(players)
    event.play_heat()
    assert sum(event.points().values()) == 4 * Entrant.objects.count()

"""Whatever depended on a replayed table waits for it."""

from dataclasses import replace
from decimal import Decimal

import pytest

from tests.factories import Event, fresh, names
from tournaments.models import Reseating
from tournaments.services.base.actors import Reseats, WouldReseat
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import take_back_round
from tournaments.services.matches.rulings import declare_result
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.reports.next_step import next_step
from tournaments.services.reports.replay_audit import audit_tournament

QUALIFIER = {"format": "swiss", "table_size": 8, "heats": 1}
TWOS = {"format": "knockout", "table_size": 2}


def cut_to(size, stage=TWOS, *later):
    """One table of eight has finished in seed order."""
    event = Event(8, QUALIFIER, stage | {"entrants": size}, *later)
    event.play_heat()
    return event


def promote(event, name, points):
    adjust_points(actor=event.organiser, entrant=event[name], points=Decimal(points), reason="Miscounted")


def decide(event, *, replay):
    decide_reseating(actor=event.organiser, reseating=Reseating.objects.get(kept=False), replay=replay)


def tables(event, heat):
    return sorted(sorted(names(match)) for match in event.matches(heat))


@pytest.mark.parametrize("publish", [False, True])
def test_the_final_waits_for_a_replayed_semi_final(publish):
    event = cut_to(4)
    event.play_heat("P4")
    event.seat(publish=publish)
    promote(event, "P5", "1")
    decide(event, replay=True)
    assert tables(event, 2) == [["P1", "P5"], ["P2", "P3"]]
    assert [heat.status for heat in event.tournament.heats.all()] == ["closed", "published"]
    event.score(event.tournament.matches.open().get(), "P1")
    assert sorted(names(event.seat()[0])) == ["P1", "P2"]


def test_only_the_tables_that_a_replayed_one_leads_to_are_taken_away():
    event = Event(16, TWOS)
    first = next(match for match in event.play_heat() if "P1" in names(match))
    for _ in range(3):
        event.play_heat()
    event.score(first, "P16")
    decide(event, replay=True)
    (replayed,) = event.tournament.matches.open()
    assert (sorted(names(replayed)), tables(event, 3), tables(event, 4)) == (
        ["P16", "P8"],
        [["P2", "P3"]],
        [],
    )

    event.score(replayed, "P8")
    (semi,) = event.tournament.matches.open()
    assert (sorted(names(semi)), semi.heat.number, semi.heat.status) == (["P4", "P8"], 3, "published")
    event.score(semi)
    event.play_to_the_end()
    assert event.order()[:2] == ["P2", "P4"]
    assert audit_tournament(event.tournament).differences == []


@pytest.mark.parametrize("format", ["swiss", "rotation"])
def test_a_newcomer_to_a_league_stage_is_given_one_table_at_a_time(format):
    event = cut_to(4, {"format": format, "table_size": 2, "heats": 3})
    event.play_to_the_end()
    promote(event, "P5", "1")
    decide(event, replay=True)
    (replayed,) = event.tournament.matches.open()
    assert ("P5" in names(replayed), event.tournament.heats.count()) == (True, 2)
    event.score(replayed)
    event.play_to_the_end()
    assert [row.played for row in event.standings().rows[:4]] == [3] * 4


def test_a_later_stage_waits_too():
    event = cut_to(4, {"format": "swiss", "table_size": 4, "heats": 1}, TWOS | {"entrants": 2})
    event.play_heat()
    event.seat()
    promote(event, "P5", "1")
    decide(event, replay=True)
    assert not event.tournament.stages.last().qualifiers.exists()
    event.score(event.tournament.matches.open().get(), "P5")
    assert sorted(names(event.seat()[0])) == ["P1", "P5"]


def test_the_decision_comes_before_the_clock():
    event = cut_to(4)
    semi = next(match for match in event.seat() if "P4" in names(match))
    event.score(semi, confirmed=False)
    promote(event, "P5", "1")
    assert next_step(event.tournament).code == "decide_reseating"


def test_no_decision_is_asked_for_that_could_not_be_carried_out():
    event = cut_to(4)
    event.play_heat()
    promote(event, "P5", "1")
    take_back_round(actor=event.organiser, match=event.matches(1)[0], number=1)
    assert next_step(event.tournament).code == "wait"
    event.score(event.matches(1)[0])
    assert next_step(event.tournament).code == "decide_reseating"


def test_coming_back_does_not_win_a_place_that_a_correction_gave_while_away():
    event = cut_to(4)
    event.seat()
    drop(actor=event.organiser, entrant=event["P8"])
    promote(event, "P8", "20")
    check_in(actor=event.organiser, entrant=event["P8"])
    assert audit_tournament(event.tournament).differences == []
    promote(event, "P7", "-1")
    assert tables(event, 2) == [["P1", "P4"], ["P2", "P3"]]


@pytest.mark.parametrize("kept", [False, True])
def test_no_question_is_left_about_bringing_in_someone_who_goes_home(kept):
    event = cut_to(4)
    event.play_heat()
    promote(event, "P5", "1")
    if kept:
        decide(event, replay=False)
    drop(actor=event.organiser, entrant=event["P5"])
    assert next_step(event.tournament).code == "seat"
    assert audit_tournament(event.tournament).differences == []


def test_an_actor_who_wants_to_be_asked_changes_nothing_until_they_agree():
    event = cut_to(4)
    semi = next(match for match in event.seat() if "P4" in names(match))
    event.organiser = replace(event.organiser, reseats=Reseats("ask"))
    with pytest.raises(WouldReseat) as asked:
        promote(event, "P5", "1")
    (change,) = asked.value.changes
    assert (change.match, change.coming, change.leaving) == (semi.pk, ["P5"], ["P4"])
    assert ("P4" in names(semi), event["P5"].adjustments.exists()) == (True, False)

    event.organiser.reseats.agreed = {change.key}
    promote(event, "P5", "1")
    assert sorted(names(fresh(semi))) == ["P1", "P5"]


def test_a_duplicate_table_that_a_correction_reseats_is_dealt_again():
    stages = (
        {"format": "swiss", "table_size": 5, "heats": 1},
        TWOS | {"entrants": 4, "online": True, "duplicate": True},
    )
    event = Event(5, *stages, game="bag-of-chips")
    (match,) = event.seat()
    places = [int(name[1:]) for name in names(match)]
    confirm(
        actor=event.organiser,
        match=declare_result(actor=event.organiser, match=match, places=places, reason="Paper"),
    )
    seen = event.seat()[0].random_seed
    promote(event, "P5", "2")
    assert [match.random_seed == seen for match in event.matches(2)] == [False, True]

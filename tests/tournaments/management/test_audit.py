from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.factories import Event, fresh
from tournaments.models import Advancement, Match, Round, Seat
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.confirmation import dispute
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import declare_result
from tournaments.services.reports.replay_audit import audit_tournament

pytestmark = pytest.mark.django_db

PAIRS = {"format": "swiss", "table_size": 2, "heats": 2}


def differences(event):
    return "\n".join(audit_tournament(event.tournament).differences)


def test_the_command_names_each_difference_and_exits_with_1():
    event = Event(2, PAIRS, slug="cup")
    event.play_heat("P1")
    call_command("audit", "CUP", stdout=(clean := StringIO()))
    assert clean.getvalue() == "Replayed 1 round of 1 match: 0 differences.\n"

    Seat.objects.filter(entrant=event["P2"]).update(place=1)
    with pytest.raises(SystemExit, match="1"):
        call_command("audit", "cup", stdout=(found := StringIO()))

    seat = Seat.objects.get(entrant=event["P2"]).number
    assert found.getvalue().splitlines() == [
        f"Heat 1, table 1: seat {seat}'s place is stored as 1, and the replay gives 2.",
        "Swiss: the standing of P1 is stored as rank 1 on 4, and the replay gives rank 1 on 7.",
        "Swiss: the standing of P2 is stored as rank 2 on 4, and the replay gives rank 2 on 1.",
        "Replayed 1 round of 1 match: 3 differences.",
    ]


def test_an_unknown_tournament_is_told_apart_from_a_difference():
    with pytest.raises(CommandError, match="There is no tournament 'cup'") as error:
        call_command("audit", "cup")
    assert error.value.returncode == 2


@pytest.mark.parametrize(
    ("model", "change", "report"),
    [
        (Seat, {"measure": "99"}, "measure is stored as 99"),
        (Seat, {"measure": "many"}, "no standings can be worked out"),
        (Seat, {"place": None}, "place is stored as None"),
        (Seat, {"forfeited": True}, "forfeited is stored as True"),
        (Match, {"evidence": "declared"}, "evidence is stored as declared"),
        (Match, {"status": "playing"}, "status is stored as playing, and the replay gives finished"),
        (Match, {"dispute": "Wrong"}, "status is stored as confirmed, and the replay gives disputed"),
        (Match, {"rounds_played": 2}, "rounds played is stored as 2, and the replay gives 1"),
        (Match, {"ending": {"time_called": True}}, "ending is stored as"),
        (Match, {"ending": {"places": [9, 9]}}, "the record is refused"),
        (Round, {"data": {"scores": ["2", "1"]}}, "round 1 is not stored in its canonical form"),
        (Round, {"data": {"scores": [1]}}, "the record is refused"),
        (Round, {"number": 2}, "round 1 is missing"),
        (Round, {"withdrawn_at": "2026-01-01T00:00Z"}, "finished is stored as True"),
    ],
)
def test_a_corrupted_row_is_found(model, change, report):
    event = Event(2, PAIRS)
    event.play_heat()
    model.objects.update(**change)
    assert report in differences(event)


@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_a_dealt_match_must_come_from_its_random_seed(game):
    event = Event(0, PAIRS, bots=2, game=game)
    event.play_heat()
    assert differences(event) == ""
    Match.objects.update(random_seed="another")
    assert "random seed" in differences(event)


def test_a_dealt_round_cannot_escape_the_seed_by_passing_for_a_typed_one():
    event = Event(0, PAIRS, bots=2, game="swap")
    first = event.play_heat()[0].rounds.first()
    del first.data["dealt"]
    first.save()
    assert "round 1 does not show that it was dealt" in differences(event)


def test_a_bracket_must_follow_its_results_unless_the_organiser_was_told():
    event = Event(4, {"format": "knockout", "table_size": 2})
    semi = event.play_heat()[0]
    event.play_heat()
    event.score(semi, "P4")
    assert differences(event) == ""
    other = Advancement.objects.exclude(node=semi.node).earliest("pk")
    Advancement.objects.filter(pk=other.pk).update(order=other.order[::-1])
    assert f"went on from bracket table {other.node} are not" in differences(event)


def test_rulings_disputes_drafts_and_a_table_taken_over_by_bots_are_no_differences():
    event = Event(6, PAIRS, game="bag-of-chips")
    declared, disputed, left = event.seat()
    declare_result(actor=event.organiser, match=declared, places=[2, 1], reason="Spilt tea")
    dispute(actor=event.organiser, match=disputed, reason="Wrong table")
    submit_round(actor=event.organiser, match=left, number=1, data={"scores": [10, 20]})
    for seat in (1, 2):
        replace_entrant(actor=event.organiser, match=left, seat=seat)
    play_for_bots(left.pk)
    drafted = Event(4)
    drafted.seat(publish=False)
    assert fresh(left).finished
    assert differences(event) == differences(drafted) == ""


@pytest.mark.slow
def test_a_database_that_is_not_up_to_date_is_left_as_it_is(new_deployment):
    deployment = new_deployment()
    assert "run `roundkeeper migrate`" in deployment.run("audit", "cup", status=2).stderr
    assert "[X]" not in deployment.run("showmigrations").stdout

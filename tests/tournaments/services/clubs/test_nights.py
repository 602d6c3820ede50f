import datetime
from collections import Counter

import pytest
from django.utils import timezone

from scoring.seating.meetings import meetings
from tests.factories import Event, make_organiser, names, refused
from tests.nights import ONE_HEAT, next_night, season_of
from tournaments.models import Player, Tournament
from tournaments.services.base.locks import reread
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.nights import start_final, start_next_night
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.regulars import regulars_of, tick_off
from tournaments.services.heats.old_meetings import met_on_other_nights
from tournaments.services.ranking.seasons import season_table

pytestmark = pytest.mark.django_db
DAY = datetime.timedelta(days=1)


def start(event, **more):
    return start_next_night(actor=event.organiser, tournament=event.tournament, **more)


def test_the_next_night_is_made_once_with_the_same_set_up_and_seasons():
    today = timezone.localdate()
    event = Event(2, ONE_HEAT, name="Friday 09", date=today, place="The Crown", public=False)
    going, full = season_of(event), season_of(event, planned_nights=1)
    night, new = start(event)
    assert (new, start(event)) == (True, (night, False))
    assert (night.name, night.date, night.place, night.public) == (
        "Friday 10",
        today + 7 * DAY,
        "The Crown",
        False,
    )
    assert not night.entrants.exists()
    assert (night in going.tournaments.all(), night in full.tournaments.all()) == (True, False)
    with refused("not_organiser", 403):
        start_next_night(actor=make_organiser(), tournament=event.tournament)
    delete_tournament(actor=event.organiser, tournament=night)
    assert start(event)[1]


@pytest.mark.parametrize(
    ("name", "after"),
    [
        ("Spring 2026", "Spring 2026 #2"),
        ("On 7/1", "On 7/1 #2"),
        ("A #9", "A #10"),
        ("x" * 100, "x" * 97 + " #2"),
    ],
)
def test_names_are_numbered(name, after):
    assert start(Event(0, name=name))[0].name == after


def test_a_night_that_is_named_by_its_date_passes_on_the_new_one():
    event = Event(0, name="Last year, 2025-03-13", date=datetime.date(2025, 3, 13))
    assert start(event, date=datetime.date(2025, 4, 1))[0].name == "Last year, 2025-04-01"


def test_dates_keep_their_rhythm_and_are_never_past():
    today = timezone.localdate()
    second, _ = start(first := Event(0, date=today - 30 * DAY), date=today - 16 * DAY)
    assert start_next_night(actor=first.organiser, tournament=second)[0].date == today + 12 * DAY
    assert start(Event(0, date=datetime.date.max))[0].date is None


def test_regulars_are_ticked_off_once_and_need_no_check_in():
    first = Event(3, ONE_HEAT, check_in=True)
    Event(0, organiser=first.organiser).enter("Stranger")
    anonymise_player(actor=first.organiser, player=first["P3"].player)
    night = next_night(first, "P1", "P1")
    assert [(each.name, each.status) for each in night.tournament.entrants.all()] == [("P1", "present")]
    third = next_night(night)
    assert [(each.name, each.nights) for each in regulars_of(night.tournament)] == [("P2", 1)]
    assert [(each.name, each.nights) for each in regulars_of(third.tournament)] == [("P1", 2), ("P2", 1)]
    with refused("unknown_player", 404):
        tick_off(actor=first.organiser, tournament=night.tournament, player=Event(1)["P1"].player)


def test_seating_parts_those_who_met_on_earlier_nights():
    night = Event(8, {"format": "rotation", "table_size": 2, "heats": 1})
    everyone, met = list(night.entrants), Counter()
    for _ in range(4):
        met.update(meetings(names(match) for match in night.seat()))
        night = next_night(night, *everyone)
    assert set(met.values()) == {1}


def test_a_private_night_does_not_shape_a_public_one():
    first = Event(4, ONE_HEAT, public=False)
    first.seat()
    night = next_night(first, "P1", "P2")
    entrants = list(night.entrants.values())
    assert met_on_other_nights(night.tournament, entrants) == {(night["P1"].pk, night["P2"].pk): 1}
    public = update_tournament(actor=first.organiser, tournament=night.tournament, public=True)
    assert not met_on_other_nights(public, entrants)


def test_a_final_is_seeded_and_cut_from_the_table_as_it_stands_when_seated():
    night = Event(4, ONE_HEAT)
    season = season_of(night)
    [match] = night.play_heat("P4", "P3", "P2")
    desk = {"actor": night.organiser, "season": season}
    final, new = start_final(**desk, entrants=2)
    assert (new, start_final(**desk, entrants=4)) == (True, (final, False))
    assert ([each.name for each in final.entrants.all()], final.public) == (["P4", "P3"], True)

    night.score(match, "P2", "P1", "P3")
    for name in ("P1", "P2"):
        tick_off(actor=night.organiser, tournament=final, player=Player.objects.get(name=name))
    drop(actor=night.organiser, entrant=final.entrants.get(name="P1"))
    before = season_table(reread(season), public=True).rows
    night.tournament = final
    night.play_to_the_end("P3")
    assert [each.entrant.name for each in final.stages.get().qualifiers.order_by("seed")] == ["P2", "P3"]
    assert [row.points for row in season_table(reread(season), public=True).rows] == [
        row.points for row in before
    ]


def test_a_final_needs_a_table_and_keeps_a_hidden_one_secret():
    night = Event(4, ONE_HEAT, standings_hidden=True)
    desk = {"actor": night.organiser, "season": season_of(night), "entrants": 4}
    with refused("too_few_entrants", 409):
        start_final(**desk)
    assert Tournament.objects.count() == 1
    night.play_to_the_end()
    assert not start_final(**desk)[0].public

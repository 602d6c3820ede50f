import datetime

import pytest

from tests.factories import SWISS, Event, make_organiser, refused
from tournaments.models import Player, Tournament
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import Invalid
from tournaments.services.base.locks import reread
from tournaments.services.base.tokens import (
    actor_for_token,
    entrant_token,
    issue_organiser_token,
    revoke_link,
)
from tournaments.services.clubs.setup import copy_tournament, delete_tournament, update_tournament
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.entrants.entering import enter_player, remove_entrant
from tournaments.services.entrants.sign_up import sign_up


@pytest.mark.parametrize(
    ("stage", "settings", "field", "words"),
    [
        ({"format": "swiss", "table_size": 6}, {"game": "swap"}, "stages.0.table_size", "Swap seats 2 to 4"),
        ({"format": "knockout", "table_size": 4, "advance": 4}, {}, "stages.0.advance", "4"),
        ({"format": "double-knockout", "table_size": 4, "advance": 3}, {}, "stages.0.advance", "half"),
        ({"format": "swiss", "fill": "bots"}, {}, "stages.0.fill", "has no bots"),
        ({"format": "swiss", "heats": 65}, {}, "stages.0.heats", "64"),
        ({"format": "ladder"}, {}, "stages.0.format", "ladder"),
        ({"format": "swiss", "duplicate": True}, {"game": "swap"}, "stages.0.duplicate", "online"),
        (SWISS, {"game": "chess"}, "game", "chess"),
        (SWISS, {"scale": {"kind": "custom", "custom": {"4": [3, 2, 1, 0]}}}, "stages.0.table_size", "2"),
        (SWISS, {"name": "a\x00b"}, "name", "U+0000"),
        (SWISS, {"name": "n" * 101}, "name", "100"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_the_reason(stage, settings, field, words):
    with pytest.raises(Invalid) as error:
        Event(0, stage, **settings)
    assert error.value.field == field
    assert words in error.value.message
    assert not Tournament.objects.exists()


def test_what_a_seated_heat_rests_on_cannot_change_but_the_rest_can():
    event = Event(8)
    event.play_heat()
    change = {"actor": event.organiser, "tournament": event.tournament}
    with refused("tournament_begun", 409):
        update_tournament(**change, options={"rounds": 2})
    with refused("stage_begun", 409):
        update_tournament(**change, stages=[SWISS | {"table_size": 3}])
    with refused("not_organiser", 403):
        update_tournament(actor=make_organiser(), tournament=event.tournament, name="Mine")
    changed = update_tournament(**change, stages=[SWISS | {"heats": 1}], scale={"kind": "wins"})
    assert (changed.state, event.standings().final, sum(event.points().values())) == ("finished", True, 2)


def test_a_copy_has_the_set_up_and_a_seed_of_its_own_and_outlives_the_original():
    event = Event(8, SWISS, {"format": "knockout", "entrants": 4}, confirmation="none", slug="spring")
    event.play_to_the_end()
    with refused("slug_taken", 409):
        copy_tournament(actor=event.organiser, tournament=event.tournament, name="Again", slug="Spring")
    copy = copy_tournament(actor=event.organiser, tournament=event.tournament, name="Spring")
    delete_tournament(actor=event.organiser, tournament=event.tournament)
    assert (Tournament.objects.get(), Player.objects.count()) == (copy, 8)
    assert (copy.confirmation, copy.stages.count(), copy.entrants.count()) == ("none", 2, 0)
    assert copy.random_seed != event.tournament.random_seed


def test_a_name_finds_the_clubs_player_and_a_namesake_is_someone_else():
    first = Event(1)
    second = Event(0, organiser=first.organiser)
    again, namesake = (
        enter_player(actor=first.organiser, tournament=second.tournament, name=" p1 ") for _ in "12"
    )
    assert again.player == first["P1"].player != namesake.player


def test_someone_who_has_been_seated_is_dropped_and_not_removed():
    event = Event(5)
    remove_entrant(actor=event.organiser, entrant=event["P5"])
    event.seat()
    with refused("already_seated", 409):
        remove_entrant(actor=event.organiser, entrant=event["P1"])


def test_past_the_cap_people_wait_and_move_up_in_order():
    event = Event(1, sign_up=True, cap=2)
    entrants = [sign_up(tournament=event.tournament, name=name) for name in ("Ann", "Bo", "Cy")]
    assert [entrant.status for entrant in entrants] == ["present", "waiting", "waiting"]
    with refused("name_taken", 409):
        sign_up(tournament=event.tournament, name="ann")
    drop(actor=event.organiser, entrant=event["P1"])
    assert list(event.tournament.entrants.values_list("status", flat=True))[2:] == ["present", "waiting"]
    event.seat()
    with refused("sign_up_closed", 403):
        sign_up(tournament=event.tournament, name="Di")


def test_with_check_in_only_those_who_came_are_seated():
    event = Event(3, check_in=True, self_check_in=True)
    with refused("check_in_at_desk", 403):
        check_in(actor=Actor(entrant=event["P1"]), entrant=event["P2"])
    check_in(actor=Actor(entrant=event["P1"]), entrant=event["P1"])
    with refused("too_few_entrants", 409):
        event.seat()
    check_in(actor=event.organiser, entrant=event["P2"])
    assert event.seat()[0].seats.count() == 2


def test_tokens_name_their_holder_until_they_are_replaced():
    event = Event(2)
    link, key = entrant_token(event["P1"]), issue_organiser_token(user=event.organiser.user)
    assert (actor_for_token(link).entrant, actor_for_token(key)) == (event["P1"], event.organiser)
    assert actor_for_token(f"{event['P2'].pk}-{link.split('-')[1]}") is None
    renewed = revoke_link(actor=event.organiser, entrant=event["P1"])
    issue_organiser_token(user=event.organiser.user)
    assert (actor_for_token(link), actor_for_token(key)) == (None, None)
    assert actor_for_token(entrant_token(renewed)).entrant == event["P1"]


def test_a_time_and_a_place_are_changed_copied_and_archived():
    event = Event(0, time=datetime.time(19), place="The  Crown")
    desk = {"actor": event.organiser, "tournament": event.tournament}
    update_tournament(**desk, time=datetime.time(19, 30))
    copy = copy_tournament(actor=event.organiser, tournament=reread(event.tournament), name="Again")
    imported = import_archive(actor=event.organiser, club=copy.club, data=export_archive(**desk).content)
    for each in (copy, imported):
        assert (each.time, each.place) == (datetime.time(19, 30), "The Crown")
    with refused("too_long", 400):
        update_tournament(**desk, place="x" * 201)

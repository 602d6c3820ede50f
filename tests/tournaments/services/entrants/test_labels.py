from importlib import import_module

import pytest
from django.apps import apps

from tests.factories import Event, fresh, make_organiser, names, refused
from tournaments.models import Player
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.players import update_player
from tournaments.services.entrants.entering import enter_at_desk, enter_bot, enter_player, remove_entrant
from tournaments.services.entrants.rosters import import_roster, read_upload
from tournaments.services.entrants.sign_up import sign_up

pytestmark = pytest.mark.django_db


def shown(tournament):
    return [each.name.replace("\xa0", " ") for each in tournament.entrants.order_by("pk")]


def test_namesakes_are_numbered_while_there_are_two_and_keep_their_numbers():
    event = Event(0)
    first, second, _ = (event.enter(name) for name in ("Sam Lee", "sam  lee", "Sam Lee"))
    assert shown(event.tournament) == ["Sam Lee (1)", "sam lee (2)", "Sam Lee (3)"]
    remove_entrant(actor=event.organiser, entrant=first)
    assert shown(event.tournament) == ["sam lee (2)", "Sam Lee (3)"]
    update_player(actor=event.organiser, player=second.player, name="Sam B. Lee", email="")
    assert shown(event.tournament) == ["Sam B. Lee", "Sam Lee"]
    assert Player.objects.called("SAM B. LEE").get() == second.player


def test_a_bot_or_a_typed_number_cannot_pass_for_someone_else():
    event = Event(0, game="swap")
    event.enter("Sam")
    enter_bot(actor=event.organiser, tournament=event.tournament, name="Sam")
    event.enter("Sam (2)")
    assert shown(event.tournament) == ["Sam (1)", "Sam (3)", "Sam (2)"]


def test_a_namesake_who_comes_late_or_is_anonymised_changes_the_table_in_play():
    event = Event(4)
    [match] = event.seat()
    late = event.enter("p1")
    assert "P1\xa0(1)" in names(match)
    assert fresh(match).version > match.version
    anonymise_player(actor=event.organiser, player=late.player)
    assert "P1" in names(match)


def test_an_archive_keeps_the_numbers_and_the_players_names():
    event = Event(0)
    first, *_ = (event.enter("Sam") for _ in range(3))
    remove_entrant(actor=event.organiser, entrant=first)
    data = export_archive(actor=event.organiser, tournament=event.tournament).content
    other = make_organiser()
    copy = import_archive(actor=other, club=other.user.clubs.get(), data=data)
    assert shown(copy) == ["Sam (2)", "Sam (3)"]
    assert [player.name for player in copy.club.players.all()] == ["Sam", "Sam"]


@pytest.mark.parametrize("variant", ["émile groß", "E\u0301MILE GROSS", "Émi\u200ble\xa0Groß\u3164"])
def test_every_way_in_knows_a_player_by_any_spelling(variant):
    first = Event(0, sign_up=True, public=True)
    player = first.enter("Émile Groß").player
    with refused("name_taken", 409):
        sign_up(tournament=first.tournament, name=variant)
    with refused("name_taken", 409):
        enter_at_desk(actor=first.organiser, tournament=first.tournament, name=variant)
    desk, listed, signed = (Event(0, organiser=first.organiser, sign_up=True, public=True) for _ in range(3))
    desk.enter(variant)
    import_roster(actor=first.organiser, tournament=listed.tournament, rows=read_upload(source=variant).rows)
    sign_up(tournament=signed.tournament, name=variant)
    assert (player.entries.count(), Player.objects.count()) == (4, 1)


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\u200d"])
def test_a_name_that_cannot_be_seen_is_no_name(name):
    with refused("required", 400):
        sign_up(tournament=Event(0, sign_up=True, public=True).tournament, name=name)


def test_a_child_with_a_parents_email_is_a_new_player():
    earlier = Event(0)
    entry = {"actor": earlier.organiser, "email": "home@example.org"}
    parent = enter_player(**entry, tournament=earlier.tournament, name="Ada Example").player
    today = Event(0, organiser=earlier.organiser).tournament
    assert enter_player(**entry, tournament=today, name="Kit Example").player != parent
    assert enter_player(**entry, tournament=today, name="ada example").player == parent


def test_nobody_enters_a_finished_tournament():
    event = Event(4, {"format": "swiss", "table_size": 4, "heats": 1})
    event.play_to_the_end()
    with refused("tournament_finished", 409):
        event.enter("Late")
    assert Player.objects.count() == 4


def test_the_migration_keys_and_numbers_namesakes_and_merges_nobody():
    event = Event(3)
    for player, name in zip(Player.objects.all(), ("Émile Groß", "émile groß", "Bo"), strict=True):
        Player.objects.filter(pk=player.pk).update(name=name, key="")
        player.entries.update(name=name)
    import_module("tournaments.migrations.0007_fill_name_keys").fill(apps, None)
    assert shown(event.tournament) == ["Émile Groß (1)", "émile groß (2)", "Bo"]
    assert Player.objects.called("ÉMILE GROSS").count() == 2

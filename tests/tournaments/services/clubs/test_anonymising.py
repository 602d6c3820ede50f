import pytest
from django.apps import apps

from tests.factories import Event, fresh
from tournaments.services.base.actors import Actor
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.players import update_player
from tournaments.services.matches.rounds import submit_round, take_back_round

pytestmark = pytest.mark.django_db


def test_no_table_keeps_any_name_or_email_of_theirs_and_the_results_stand():
    event = Event(2)
    zelda, _, duplicate = (event.enter(name) for name in ("Zelda", "Ada Zed", "Quincy"))
    organiser = event.organiser
    player = merge_players(actor=organiser, keep=zelda.player, duplicate=duplicate.player)
    [match] = event.seat()
    submit_round(actor=Actor(entrant=zelda), match=match, number=1, data={"scores": [1, 2, 3, 4]})
    take_back_round(actor=organiser, match=match, number=1, reason="ZELDA (xen@example.org) slipped")
    update_player(actor=organiser, player=player, name="Zed", email="xen@example.org")
    match, before = event.score(match, "Zed"), event.standings()

    anonymise_player(actor=organiser, player=player)

    stored = str([list(model.objects.values()) for model in apps.get_app_config("tournaments").get_models()])
    assert "Entered Ada Zed" in stored
    for word in ("zelda", "quincy", "xen@", "zed"):
        assert word not in stored.replace("Ada Zed", "").lower()
    after = event.standings()
    assert [row.points for row in after.rows] == [row.points for row in before.rows]
    assert after.rows[0].name == f"Anonymous {player.pk}"
    assert after.revision > before.revision
    assert fresh(match).version > match.version

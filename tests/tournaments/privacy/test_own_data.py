"""A player's download, their request to be anonymised, and anonymising those who have left."""

from datetime import date, timedelta
from unittest import mock

import pytest
from django.utils import timezone

from tests.factories import Event, history, player
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk, words
from tests.tournaments.privacy.test_names import labels, night
from tournaments.models import Entrant, Player
from tournaments.services.base.actors import Actor
from tournaments.services.base.tokens import entrant_path, revoke_link
from tournaments.services.clubs import lapsed
from tournaments.services.clubs.players import create_player, update_player
from tournaments.services.clubs.setup import delete_tournament
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.matches.confirmation import dispute
from tournaments.services.reports import own_data

pytestmark = pytest.mark.django_db

ONE_HEAT = {"format": "swiss", "table_size": 2, "heats": 1}
# The tables that point at a player or an entrant, other than those of `own_data.HELD`.
WRITTEN_OUT = {"Entrant", "AuditEntry", "Mention", "KeepApart", "Stage_voided", "RatingStep"}
NOTHING_OF_THEIR_OWN = {
    "Match",
    "MergedEntry",
    "Qualifier",
    "QuickTable",
    "Sample_players",
    "Stage_passed_over",
}


def test_the_download_knows_every_table_that_points_at_a_person():
    relations = [each for model in (Player, Entrant) for each in model._meta.get_fields(include_hidden=True)]
    tables = {each.related_model.__name__ for each in relations if each.one_to_many or each.one_to_one}
    held = {each.model.__name__ for each in own_data.HELD.values()}
    assert tables == held | WRITTEN_OUT | NOTHING_OF_THEIR_OWN


def test_a_player_downloads_what_is_held_about_them(client):
    event = night()
    tom, desk = event["Tom Quill"], {"actor": event.organiser}
    update_player(**desk, player=tom.player, name="Thomas Quill", email="tom@example.org")
    [match] = event.seat()
    api = Api.of(Actor(entrant=tom))
    match = Api.of(event.organiser).put(f"matches/{match.pk}/rounds/1/", {"scores": [4, 3, 2, 1]}) and match
    dispute(actor=Actor(entrant=tom), match=match, reason="Miscounted")
    adjust_points(**desk, entrant=tom, points=-1, reason="Late")
    other = Event(1, organiser=event.organiser, public=False)
    other.enter("Thomas Quill")
    other.enter("Eve")
    other.seat(publish=False)
    path = f"/play/as/{tom.pk}/privacy/data.json"
    assert client.get(path).status_code == 404
    client.post(entrant_path(tom))
    response = client.get(path)
    assert response["Content-Disposition"].startswith("attachment")
    assert "no-store" in response["Cache-Control"]
    data = response.json()
    assert (data["name"], data["email"], data["former_names"]) == (
        "Thomas Quill",
        "tom@example.org",
        ["Tom Quill"],
    )
    first, second = data["tournaments"]
    assert [(each["in_heat"], each["table"]) for each in first["seats"]] == [(1, 1)]
    assert (first["disputes"][0]["reason"], first["penalties_and_bonuses"][0]["reason"]) == (
        "Miscounted",
        "Late",
    )
    assert (second["slug"], second["seats"]) == (other.tournament.slug, [])
    assert not any(each in response.text for each in ("Berger", "Bright", "Adler", api.token))
    handed_over = Api.of(event.organiser).get(f"players/{tom.player_id}/data/")
    assert api.get("me/data/")["tournaments"] == handed_over["tournaments"] == data["tournaments"]
    assert client.get(f"/play/as/{player(match).entrant.pk + 100}/privacy/").status_code == 404


def test_signing_up_as_a_regular_opens_nothing_else_of_theirs():
    private = night("whole", public=False)
    open_night = Event(0, organiser=private.organiser, sign_up=True)
    entrant = sign_up(tournament=open_night.tournament, name="Tom Quill")
    assert entrant.player == private["Tom Quill"].player
    data = Api.of(Actor(entrant=entrant)).get("me/data/")
    assert (data["complete"], len(data["tournaments"]), "email" in data) == (False, 1, False)
    vouched_for = revoke_link(actor=private.organiser, entrant=entrant)
    assert len(Api.of(Actor(entrant=vouched_for)).get("me/data/")["tournaments"]) == 2


def test_a_player_chooses_a_nickname_only_where_they_are_shown_by_one(client):
    event = night("nickname")
    tom = event["Tom Quill"]
    client.post(entrant_path(tom))
    page = words(client.post(f"/play/as/{tom.pk}/privacy/", {"nickname": "Ace"}, follow=True))
    assert "You appear as Ace" in page
    assert labels(event.tournament)[2] == "Ace"
    elsewhere = Api.of(Actor(entrant=night()["Tom Quill"]))
    assert elsewhere.refused(403, "PUT", "me/nickname/", {"nickname": "Ace"})["code"] == "not_organiser"


def test_a_request_to_be_anonymised_waits_for_an_organiser(client):
    event = night()
    tom, panel, club = event["Tom Quill"], Desk(event).client, event.tournament.club
    ask, root = f"/play/as/{tom.pk}/privacy/anonymise/", f"/admin/clubs/{club.pk}/"
    client.post(entrant_path(tom))
    for _ in range(2):
        assert "An organiser has yet to answer" in words(client.post(ask, follow=True))
    assert history(club).count("Tom Q. asked to be anonymised") == 1
    assert "asks to be anonymised" in words(panel.get("/admin/"))
    for close in (
        lambda: client.post(ask, {"take_back": 1}),
        lambda: panel.post(f"{root}players/{tom.player_id}/decline/"),
        lambda: panel.post(f"{root}players/{tom.player_id}/anonymise/", {"sure": "on"}),
    ):
        client.post(ask)
        assert "Tom Quill" in words(panel.get(f"{root}privacy/"))
        close()
        assert "to be anonymised" not in words(panel.get("/admin/"))
    assert "The club has removed your name" in words(client.post(ask, follow=True))


def club_with_a_past():
    old = Event(4, ONE_HEAT, date=date(2020, 5, 1))
    old.play_to_the_end()
    # Dated as long ago, but still being played.
    Event(1, organiser=old.organiser, date=date(2020, 5, 1))
    create_player(actor=old.organiser, club=old.tournament.club, name="Newcomer")
    return old


def test_those_who_have_not_played_are_listed_and_anonymised():
    old = club_with_a_past()
    api, path = Api.of(old.organiser), f"clubs/{old.tournament.club_id}/lapsed/"
    rows = api.get(f"{path}?months=12")["results"]
    assert [(row["name"], row["last_played"]) for row in rows] == [(f"P{n}", "2020-05-01") for n in (2, 3, 4)]
    assert api.get(f"{path}?months=600")["results"] == []
    with mock.patch.object(lapsed, "SECONDS_AT_ONCE", -1):
        assert api.post(f"{path}anonymise/", {"months": 12}) == {"anonymised": 1, "left": 2}
    assert api.post(f"{path}anonymise/", {"months": 12}) == {"anonymised": 2, "left": 0}
    assert [name.split()[0] for name in old.order()] == ["P1", "Anonymous", "Anonymous", "Anonymous"]


def test_the_panel_anonymises_only_those_ticked():
    old = club_with_a_past()
    panel, path = Desk(old).client, f"/admin/clubs/{old.tournament.club_id}/privacy/lapsed/?months="
    assert "greater than or equal to 1" in words(panel.get(path + "0"))
    assert "Look again" in words(panel.post(path + "12", {"players": [old["P1"].player_id], "sure": "on"}))
    ticked = {"players": [old["P3"].player_id], "sure": "on"}
    assert "Anonymised 1 player." in words(panel.post(path + "12", ticked, follow=True))
    assert list(Player.objects.filter(anonymised=True)) == [old["P3"].player]


def test_deleting_a_tournament_does_not_make_its_players_lapse_at_once():
    event = Event(2)
    asked = {"actor": event.organiser, "club": event.tournament.club, "months": 1}
    delete_tournament(actor=event.organiser, tournament=event.tournament)
    assert lapsed.lapsed_players(**asked) == []
    with mock.patch("django.utils.timezone.now", return_value=timezone.now() + timedelta(days=40)):
        assert len(lapsed.lapsed_players(**asked)) == 2

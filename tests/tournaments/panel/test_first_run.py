"""What the panel's first page offers: a sample, the address for phones, and a backup."""

import gzip
import json

import pytest

from tests.factories import Event, make_organiser
from tests.tournaments.panel.desk import signed_in, words
from tournaments.http import first_phone
from tournaments.models import AuditEntry, Match, Player, Tournament
from tournaments.services.clubs.account_links import issue_first_link, link_token
from tournaments.services.clubs.organisers import add_organiser, reset_password
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.entrants.entering import enter_player, enter_players


@pytest.fixture(autouse=True)
def _home(settings, tmp_path):
    settings.HOME = tmp_path


def test_the_sample_is_private_made_once_and_takes_only_its_own_players_away(client):
    ada = make_organiser()
    desk, club = signed_in(ada.user), ada.user.clubs.get()
    assert "Look round a sample event" in words(desk.get("/admin/"))
    for _ in range(2):
        assert "Delete the sample" in words(desk.post(f"/admin/clubs/{club.pk}/sample/", follow=True))
    sample = Tournament.objects.get()
    assert (Match.objects.count(), Match.objects.unconfirmed().count()) == (6, 2)
    assert client.get(f"/t/{sample.slug}/").status_code == 404
    assert "Set up your first tournament" in words(desk.get("/admin/"))

    borrowed = Player.objects.first()
    real = create_tournament(actor=ada, club=club, name="Real", game="swap", stages=[{"format": "swiss"}])
    enter_players(actor=ada, tournament=real, players=[borrowed])
    guest = enter_player(actor=ada, tournament=sample, name="Zoe").player
    desk.post(f"/admin/t/{sample.slug}/delete/", {"sure": "on"})
    assert list(Player.objects.all()) == [borrowed, guest]
    assert desk.get(f"/admin/clubs/{club.pk}/history/").status_code == 200


@pytest.mark.parametrize(
    ("url", "host", "said"),
    [
        ("http://127.0.0.1:8000", "127.0.0.1", "Only this computer can reach"),
        ("http://127.0.0.1:8000", "0.0.0.0", "on no network"),
        ("https://games.example.org", "", "https://games.example.org/"),
    ],
)
def test_the_card_says_whether_phones_can_come(settings, monkeypatch, url, host, said):
    settings.PUBLIC_URL = url
    monkeypatch.setenv(first_phone.LISTENING, host)
    page = words(signed_in(make_organiser().user).get("/admin/"))
    assert said in page
    assert "got through" not in page


def test_the_tick_is_for_another_device_and_for_this_run(settings, monkeypatch):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "http://192.0.2.5:8000", ["testserver", "192.0.2.5"]
    monkeypatch.setenv(first_phone.LISTENING, "0.0.0.0")
    desk = signed_in(make_organiser().user)
    for own in ("127.0.0.1", "::1", "::ffff:127.0.0.1", "192.0.2.5", ""):
        assert not first_phone.notice({"REMOTE_ADDR": own})
    waiting = desk.get("/admin/phones/")
    assert "No phone has got through" in words(waiting)

    assert first_phone.notice({"REMOTE_ADDR": "192.0.2.9"})
    assert "✓" in words(desk.get("/admin/phones/", headers={"If-None-Match": waiting["ETag"]}))
    first_phone.begin_watching("0.0.0.0")
    assert not first_phone.has_arrived()


def test_a_backup_is_for_someone_who_organises_every_club_and_knows_their_password(monkeypatch, tmp_path):
    monkeypatch.setattr("tournaments.server.backups.saving.is_migrated", lambda: True)
    event, rival = Event(2), make_organiser()
    sign_in = reset_password(user=event.organiser.user)
    desk, given = signed_in(sign_in.user), {"password": sign_in.password}
    assert "Download a backup" not in words(desk.get("/admin/"))
    assert "only someone who organises them all" in words(desk.post("/admin/backup/", given))

    add_organiser(actor=rival, club=rival.user.clubs.get(), username=sign_in.user.username)
    assert "Download a backup" in words(desk.get("/admin/"))
    assert "not your password" in words(desk.post("/admin/backup/", {"password": "wrong"}))
    answer = desk.post("/admin/backup/", given)
    assert answer["Content-Disposition"].endswith('.backup"')
    lines = gzip.decompress(answer.content).splitlines()
    assert json.loads(lines[-1])["total"] > 0
    assert any(b'"P1"' in line for line in lines)
    assert AuditEntry.objects.filter(action="backup.downloaded").count() == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.django_db
def test_the_sign_in_says_where_the_first_account_is_made_and_does_not_give_the_link(client):
    token = link_token(issue_first_link())
    page = client.get("/admin/", follow=True)
    assert "There is no organiser yet" in words(page)
    assert token not in page.text

    make_organiser()
    assert "There is no organiser yet" not in words(client.get("/admin/", follow=True))

"""Lists of players in; merging and anonymising; spreadsheets out."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.factories import Event
from tests.tournaments.panel.desk import Desk, as_shown, words
from tournaments.http.limits import MB, UPLOAD
from tournaments.models import Player
from tournaments.services.clubs.players import create_player
from tournaments.services.ranking.standings import standings_of


def check(desk, **values):
    return desk.client.post(desk.url("roster"), values)


def add(desk, preview, **choices):
    return desk.post("import_roster", **as_shown(preview.context["form"]) | choices)


def test_a_file_is_previewed_then_entered_once():
    desk = Desk(Event(0))

    def preview():
        saved = "Name;Email\nAda;ada@example.org\nMuñoz;\n".encode("cp1252")
        return check(desk, file=SimpleUploadedFile("list.csv", saved))

    first = preview()
    assert "Ada ada@example.org New player Muñoz New player Add 2 players" in words(first)
    assert not Player.objects.exists()
    assert "Added 2 players" in add(desk, first)
    assert "Added 0 players" in add(desk, preview())


def test_namesakes_are_asked_about():
    desk = Desk(Event(0))
    club, actor = desk.event.tournament.club, desk.event.organiser
    _, second, known = (create_player(actor=actor, club=club, name=name) for name in ("Sam", "Sam", "Kim"))
    preview = check(desk, names="Sam\nKim")

    assert "more than one Sam" in add(desk, preview)
    assert not desk.event.tournament.entrants.exists()
    add(desk, preview, **{"0": second.pk, "other_1": "on"})
    sam, kim = desk.event.tournament.entrants.all()
    assert (sam.player, kim.name) == (second, "Kim")
    assert kim.player != known


def test_a_list_that_cannot_be_read_names_the_row_and_is_kept():
    desk = Desk(Event(0))
    refused = words(check(desk, names="Name,Email\nAda,ada@example.org\nBo,not an email"))
    assert "Row 3" in refused
    assert "Ada,ada@example.org" in refused
    assert "Check the list" in desk.post("import_roster", rows="made up")


def test_merging_and_anonymising():
    desk = Desk(Event(2))
    keep, duplicate = desk.event["P1"].player, desk.event["P2"].player
    url = f"/admin/clubs/{keep.club_id}/players/{keep.pk}/"
    desk.client.post(url + "merge/", {"choice": Event(1)["P1"].player_id})
    assert Player.objects.count() == 3

    desk.client.post(url + "merge/", {"choice": duplicate.pk})
    desk.client.post(url + "anonymise/", {"sure": "on"}, follow=True)
    assert keep.club.players.get().anonymised
    assert "P1" not in desk.read("history")


def test_a_spreadsheet_is_downloaded():
    desk = Desk(Event(2, slug="cup"))
    response = desk.get("export", table="standings", format="csv")
    assert response["Content-Disposition"] == 'attachment; filename="cup-standings.csv"'
    assert '"P1"' in response.text
    assert desk.client.get(desk.url("export"), {"format": "pdf"}).status_code == 404


def test_an_archive_moves_a_tournament_to_another_club():
    source, target = Desk(Event(4)), Desk(Event(0))
    source.event.play_heat("P3")

    def send(content, club):
        values = {"archive": SimpleUploadedFile("cup.json.gz", content), "club": club}
        return words(target.client.post("/admin/new/archive/", values, follow=True))

    archive, club = source.get("archive").content, target.event.tournament.club
    assert "Select a valid choice" in send(archive, source.event.tournament.club_id)
    # Larger than any other upload may be, so it reaches the form only by this view's own limit.
    assert "Import the tournament" in send(b"x" * (UPLOAD.size + MB), club.pk)
    assert club.tournaments.count() == 1
    assert "Imported" in send(archive, club.pk)
    assert [row.name for row in standings_of(club.tournaments.first()).rows] == source.event.order()

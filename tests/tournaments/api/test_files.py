"""Rosters in, spreadsheets out, and archives both ways."""

import csv

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.factories import make_organiser
from tests.support.api import Api

CUP = "tournaments/cup/"


def upload(api, path, content, **fields):
    return api.client.post(f"/api/v1/{path}", {"file": SimpleUploadedFile("any", content), **fields})


def test_a_roster_is_previewed_and_then_imported_once(organiser):
    known = organiser.create("players/", {"name": "Muñoz", "email": "old@example.org"})
    roster = "Name;Email\nMuñoz;new@example.org\nAnn;\n"
    rows = organiser.post(f"{CUP}roster/preview/", {"text": roster})["rows"]
    assert [(row["verdict"], row["candidates"]) for row in rows] == [("choice", [known]), ("new", [])]
    assert organiser.get(f"{CUP}entrants/")["count"] == 8
    entered = upload(
        organiser, f"{CUP}roster/", roster.encode("cp1252"), choices=f'{{"0": {known["id"]}}}'
    ).json()
    assert [each["player"] == known["id"] for each in entered["entrants"]] == [True, False]
    assert organiser.create(f"{CUP}roster/", {"text": roster})["entrants"] == []


def test_a_roster_of_over_a_thousand_is_answered_in_few_queries(organiser, django_assert_max_num_queries):
    """SQLite refuses Django's prefetch of a foreign key for so many."""
    roster = "\n".join(f"Player{number}, p{number}@example.org" for number in range(1100))
    with django_assert_max_num_queries(60):
        entered = organiser.create(f"{CUP}roster/", {"text": roster})["entrants"]
    assert (len(entered), entered[-1]["email"]) == (1100, "p1099@example.org")


def test_a_bad_upload_is_refused_by_cause(organiser):
    assert upload(organiser, f"{CUP}roster/", b"PK\x03\x04").json()["errors"][0]["code"] == "bad_roster"
    assert (
        upload(organiser, f"{CUP}roster/", b"Ann", choices='{"x": 1}').json()["errors"][0]["attr"]
        == "choices"
    )
    files = {"file": [SimpleUploadedFile("any", b"Ann") for _ in range(101)]}
    assert (
        organiser.client.post(f"/api/v1/{CUP}roster/", files).json()["errors"][0]["code"] == "too_many_parts"
    )
    assert organiser.refused(400, "POST", f"{CUP}roster/")["detail"] == "Send either text or a file."


def test_standings_download_as_csv(event, organiser):
    event.play_heat()
    download = organiser.send("GET", f"{CUP}exports/standings.csv")
    assert download["Content-Disposition"] == 'attachment; filename="cup-standings.csv"'
    assert [row["Name"] for row in csv.DictReader(download.text.splitlines())] == event.order()


def test_merging_and_anonymising_reach_the_public(event, organiser, public):
    kept = organiser.create("players/", {"name": "Ann"})
    organiser.post(f"players/{kept['id']}/merge/", {"duplicate": event["P1"].player_id})
    assert "Ann" in public.send("GET", f"{CUP}standings/").text
    assert organiser.post(f"players/{kept['id']}/anonymise/")["anonymised"]
    assert "Ann" not in str(public.get(f"{CUP}standings/"))


def test_an_archive_imports_elsewhere_to_the_same_standings(event, organiser, public):
    event.play_heat("P5")
    archive = organiser.send("GET", f"{CUP}archive/").content
    assert upload(Api.of(make_organiser()), "archives/", archive, slug="copy").status_code == 201
    original, copy = (public.get(f"tournaments/{slug}/standings/")["standings"] for slug in ("cup", "copy"))
    assert [(row["name"], row["points"]) for row in copy] == [
        (row["name"], row["points"]) for row in original
    ]
    assert upload(organiser, "archives/", archive[:-9]).status_code == 400

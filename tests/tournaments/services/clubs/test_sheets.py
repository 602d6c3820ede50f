import pytest

from tests.factories import Event, make_organiser, refused
from tournaments.models import SavedSheet
from tournaments.services.clubs import sheets
from tournaments.services.clubs.sheets import delete_sheet, save_sheet


@pytest.fixture
def actor():
    return make_organiser()


def save(actor, options, **more):
    return save_sheet(actor=actor, club=actor.user.clubs.get(), options=options, **more)


def test_a_tournament_keeps_its_copy_when_the_sheet_changes_or_goes(actor):
    sheet = save(actor, {"title": "Hearts", "sum": ["78", 26]})
    event = Event(0, organiser=actor, options=sheet.options)
    assert save(actor, {"title": "HEARTS", "until": 50}, sheet=sheet).pk == sheet.pk
    delete_sheet(actor=actor, sheet=sheet)
    event.tournament.refresh_from_db()
    assert event.tournament.options == {"rounds": 1, "lowest_wins": False, "title": "Hearts", "sum": [26, 78]}
    with refused("not_found", 404):
        save(actor, {"title": "Hearts"}, sheet=sheet)


def test_a_title_is_taken_over_only_when_asked(actor):
    first, other = save(actor, {"title": "Straße"}), save(actor, {"title": "Go"})
    for more in ({}, {"sheet": other}):
        with refused("title_taken", 409):
            save(actor, {"title": "STRASSE", "rounds": 2}, **more)
    assert save(actor, {"title": "STRASSE", "rounds": 2}, replace=True).pk == first.pk
    assert save(make_organiser(), {"title": "Go"}).pk != other.pk


def test_what_cannot_be_saved(actor, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_SHEETS", 1)
    with refused("no_title", 400):
        save(actor, {"rounds": 2})
    with refused("bad_option", 400):
        save(actor, {"title": "Go", "ties": ["Komi"]})
    sheet = save(actor, {"title": "Go"})
    with refused("too_many_sheets", 409):
        save(actor, {"title": "Golf"})
    with refused("not_found", 404):
        save(make_organiser(), {"title": "Mine"}, sheet=sheet)
    assert [each.title for each in SavedSheet.objects.all()] == ["Go"]

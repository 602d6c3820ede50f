from tests.factories import Event, fresh, make_organiser
from tests.support.api import Api
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.base.records import result_of
from tournaments.services.matches.rounds import submit_round

BIRDS = {"title": "Birds", "categories": [{"name": "Eggs"}, {"name": "Loans", "weight": -2}], "sum": 9}


def test_a_saved_sheet_is_played_and_comes_back_whole_from_an_archive(db):
    actor = make_organiser()
    club, api = actor.user.clubs.get(), Api.of(actor)
    sheet = api.create(f"clubs/{club.pk}/sheets/", {"options": BIRDS})
    assert api.get(f"clubs/{club.pk}/sheets/")["results"] == [sheet]

    event = Event(
        2, {"format": "rotation", "heats": 1, "table_size": 2}, organiser=actor, options=sheet["options"]
    )
    [match] = event.seat()
    submit_round(actor=actor, match=match, number=1, data={"sheets": [[8, 2], [5, 0]]})
    assert [seat["place"] for seat in api.get(f"matches/{match.pk}/")["seats"]] == [2, 1]

    copy = import_archive(
        actor=actor, club=club, data=export_archive(actor=actor, tournament=event.tournament).content
    )
    assert copy.options == {"rounds": 1, "lowest_wins": False} | BIRDS
    assert result_of(fresh(copy.matches.get())).scores == (4, 5)

import pytest

from tests.factories import Event
from tests.tournaments.panel.desk import Desk
from tournaments.models import Adjustment, KeepApart
from tournaments.services.base.tokens import entrant_link


def entered(event):
    return list(event.tournament.entrants.values_list("name", flat=True))


def test_a_second_person_of_one_name_is_asked_about():
    desk = Desk(Event(1))
    assert "already entered" in desk.post("add_player", name="p1")
    desk.post("add_player", name="P1", namesake="on")
    assert entered(desk.event) == ["P1\xa0(1)", "P1\xa0(2)"]


def test_regulars_come_only_from_this_club():
    earlier, elsewhere = Event(2), Event(1)
    desk = Desk(Event(0, organiser=earlier.organiser))
    desk.post("add_regulars", choice=[earlier["P2"].player_id, elsewhere["P1"].player_id])
    assert entered(desk.event) == []
    desk.post("add_regulars", choice=[earlier["P2"].player_id])
    assert entered(desk.event) == ["P2"]


def test_checking_in_dropping_and_coming_back():
    desk = Desk(Event(3, check_in=True))
    one = desk.event["P1"]
    assert "Check players in" in desk.read("players")
    assert "Not checked in 2" in desk.post("check_in", one, next=desk.url("players"))
    assert "3 players ready" in desk.post("check_in_everyone")
    assert "Bring back P1" in desk.post("drop", one)
    assert "3 players ready" in desk.post("check_in", one)
    assert "2 players ready" in desk.post("remove", one)


def test_bots_and_seeds():
    desk = Desk(Event(3, game="swap"))
    desk.post("add_bots", level="greedy", count=1)
    desk.post("seeds", **{str(desk.event["P3"].pk): 1, str(desk.event["P1"].pk): 99})
    assert entered(desk.event) == ["P3", "P2", "Greedy bot 1", "P1"]


def test_several_bots_are_entered_in_one_action():
    desk = Desk(Event(0, game="swap"))
    before = desk.event.standings().revision
    desk.post("add_bots", level="greedy", count=3)
    assert entered(desk.event) == ["Greedy bot 1", "Greedy bot 2", "Greedy bot 3"]
    assert desk.event.standings().revision == before + 1


def test_wishes_points_and_the_link():
    desk = Desk(Event(4))
    one, two = desk.event["P1"], desk.event["P2"]
    assert "Always at table 3" in desk.post("pin", one, table=3)
    assert "Kept apart from P2" in desk.post("keep_apart", one, choice=two.pk)
    desk.post("allow_together", KeepApart.objects.get())
    assert not KeepApart.objects.exists()

    assert "−2 P1 “Late”" in desk.post("adjust", one, sign=-1, points=2, reason="Late")
    desk.post("withdraw_adjustment", Adjustment.objects.get())
    assert desk.event.points()["P1"] == 0

    assert entrant_link(one) in desk.get("entrant", one).text
    desk.post("replace_link", one)
    assert entrant_link(one) not in desk.get("entrant", one).text


@pytest.mark.parametrize("way_back", ["https://elsewhere.test/", "//elsewhere.test/", "admin:index", "/\n"])
def test_the_way_back_stays_on_this_site(way_back):
    desk = Desk(Event(1))
    response = desk.client.post(desk.url("check_in", desk.event["P1"]), {"next": way_back})
    assert response.url == desk.url("tournament")


@pytest.mark.parametrize("odd", ["\x00", "²", "9" * 40, "{tournament.random_seed}<i>"])
def test_odd_searches_and_pages_are_harmless(odd):
    desk = Desk(Event(4))
    desk.event.seat()
    for name in ("tournament", "players", "standings", "history", "add_regulars"):
        assert "<i>" not in desk.get(name, q=odd, page=odd, state=odd, heat=odd, stage=odd).text


def test_paper_is_in_the_order_that_people_look_for_names():
    desk = Desk(Event(0))
    for name in ("Zoe", "émile", "Fay", "Dan"):
        desk.event.enter(name)
    (match,) = desk.event.seat()
    rows = desk.get("by_name", match.heat).context["rows"]
    assert [name for name, _ in rows] == ["Dan", "émile", "Fay", "Zoe"]
    assert rows[0][1] == f"Table 1, seat {match.seats.get(entrant__name='Dan').number}"
    assert desk.get("cards").text.count('class="qr"') == 4


def test_a_name_is_found_without_its_accents():
    desk = Desk(Event(3))
    found = desk.event.enter("Élise Muñoz")
    assert list(desk.get("players", q="munoz elise").context["page"]) == [found]


def test_a_latecomer_is_offered_a_seat_or_told_that_the_field_is_settled():
    swiss, knockout = Desk(Event(7, check_in=True)), Desk(Event(7, {"format": "knockout"}))
    swiss.post("check_in_everyone")
    for desk in (swiss, knockout):
        desk.event.seat()
    assert "Seat Late in heat 1" in swiss.post("add_player", name="Late")
    assert "only be a substitute" in knockout.post("add_player", name="Late")


def test_a_latecomer_with_no_chair_is_checked_in_and_shown_their_link():
    desk = Desk(Event(4, check_in=True))
    desk.post("check_in_everyone")
    assert "Print the QR cards, or" in desk.post("seat", number=1)
    desk.event.seat()
    page = desk.post("add_player", name="Late")
    assert "Added Late. No chair is free in heat 1." in page
    assert desk.event.tournament.entrants.get(name="Late").status == "present"
    assert "Their private link" in page

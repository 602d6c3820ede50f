"""A score sheet's options in the set-up, and each game's sheet on paper."""

import json

from django.urls import reverse

from tests.factories import Event
from tests.tournaments.panel.desk import Desk, words

BIRDS = {
    "title": "Birds <2>",
    "categories": [{"name": "<i>Eggs</i>", "max": 20.5}, {"name": "Loans", "weight": -2}],
    "ties": ["Loans"],
    "sum": [0, 120000],
    "winner_at_least": 10.5,
}


def test_the_set_up_can_be_saved_again_before_and_after_its_sheet_is_fixed():
    event = Event(4, options=BIRDS)
    before = event.tournament.options
    for name in ("Renamed", "Renamed again"):
        assert "Saved the set-up" in words(Desk(event).open("setup").send(name=name))
        event.tournament.refresh_from_db()
        assert (event.tournament.name, event.tournament.options) == (name, before)
        if not event.tournament.heats.exists():
            event.seat()


def test_the_paper_sheet_has_the_categories_and_the_checks():
    event = Event(4, options=BIRDS)
    page = Desk(event).get("score_sheets", event.seat()[0].heat)
    assert "&lt;i&gt;Eggs" in page.content.decode()
    for text in ("Birds <2>", "Loans", "−2", "P4", "adds up to 0 or 120,000", "The winner needs 10.5"):
        assert text in words(page)


def test_the_paper_sheet_of_bag_of_chips_has_room_for_every_chip_and_card():
    page = Desk(Event(4, game="bag-of-chips", options={"edition": "2021-ca"})).get("blank_sheet")
    first_round = page.content.decode().partition("Round 1")[2].partition("Round 2")[0]
    assert [first_round.count(mark) for mark in ("<i>", ">+<", ">−<")] == [14, 8, 4]
    assert "brown (3)" in words(page)


def test_the_title_names_the_game_on_every_page():
    event = Event(4, options=BIRDS, slug="cup")
    client, [match] = Desk(event).client, event.seat()
    pages = ["/", "/t/cup/", "/admin/", "/admin/new/", f"/play/m/{match.pk}/"]
    pages += [
        reverse("public:match", args=[match.pk]),
        reverse("public:projector", args=["cup"]),
        reverse("public:player", args=[event["P1"].player_id]),
    ]
    assert [page for page in pages if "Birds &lt;2&gt;" not in client.get(page).content.decode()] == []


def test_a_clubs_sheets_are_offered_to_it_alone_and_nobody_saves_into_another():
    ours, theirs = Desk(Event(0)), Desk(Event(0))
    sent = {"club": ours.event.tournament.club_id, "options": json.dumps({"title": 'Go "<19>"'})}
    assert "was not saved" in words(theirs.client.post(reverse("admin:keep_sheet"), sent))
    assert "Saved the sheet" in words(ours.client.post(reverse("admin:keep_sheet"), sent))
    assert ">Go &quot;&lt;19&gt;&quot;<" in ours.get("setup").content.decode()
    assert "Start from a saved sheet" not in theirs.read("setup")

import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import Event, refused
from tests.nights import ONE_HEAT, next_night, season_of
from tournaments.services.base.locks import reread
from tournaments.services.base.tokens import entrant_path, entrant_token, revoke_link
from tournaments.services.entrants.onward_links import follow_link, next_entry
from tournaments.services.entrants.sign_up import sign_up

pytestmark = pytest.mark.django_db
OFFER = "Go to that night"


def phone_of(entrant):
    phone = Client()
    phone.post(entrant_path(entrant))
    return phone


def go_on(phone, entrant):
    return phone.post(reverse("next-night", args=[entrant.pk]), follow=True)


def holds(phone, entrant):
    return entrant_token(reread(entrant)) in phone.cookies["links"].value


@pytest.fixture
def first():
    event = Event(4, ONE_HEAT, sign_up=True)
    event.play_to_the_end()
    return event


def test_a_page_left_open_offers_the_night_once_its_player_is_ticked_off(first):
    phone, day = phone_of(first["P1"]), reverse("player-day", args=[first["P1"].pk])
    next_night(first, "P2")
    before = phone.get(day)
    assert OFFER not in before.text
    night = next_night(first, "P1")
    assert OFFER in phone.get(day, headers={"If-None-Match": before["ETag"]}).text
    for _ in range(2):
        assert go_on(phone, first["P1"]).context["day"].entrant == night["P1"]
    assert not holds(phone, night.tournament.entrants.get(name="P2"))


def test_only_nights_of_the_same_series_or_season_are_offered(first):
    other = Event(2, organiser=first.organiser, public=False)
    assert next_entry(reread(first["P1"])) is None
    season_of(first, other)
    assert next_entry(reread(first["P1"])) == other["P1"]


def test_next_week_is_not_offered_in_the_middle_of_tonight():
    tonight = Event(4, ONE_HEAT)
    tonight.seat()
    night = next_night(tonight, "P1", "P2")
    assert next_entry(reread(tonight["P1"])) is None
    night.seat()
    assert next_entry(reread(tonight["P1"])) == night["P1"]


def test_a_phone_gets_nobodys_night_but_its_own(first):
    night, phone = next_night(first, "P1", "P2"), phone_of(first["P2"])
    go_on(phone, first["P1"])
    assert not holds(phone, night["P1"])


@pytest.mark.parametrize("revoked", [0, 1])
@pytest.mark.parametrize("followed", [False, True])
def test_a_lost_phone_is_shut_out_whichever_link_is_replaced(first, revoked, followed):
    lost, second = phone_of(first["P1"]), next_night(first, "P1")
    if followed:
        go_on(lost, first["P1"])
    new = revoke_link(actor=first.organiser, entrant=(first, second)[revoked]["P1"])
    third = next_night(second, "P1", "P2")
    third.seat()
    for night in (first, second):
        go_on(lost, night["P1"])
    assert not holds(lost, second["P1"])
    assert not holds(lost, third["P1"])
    assert go_on(phone_of(new), new).context["day"].entrant == third["P1"]


def test_a_link_revoked_while_it_is_being_followed_gets_nothing(first):
    next_night(first, "P1")
    revoke_link(actor=first.organiser, entrant=first["P1"])
    with refused("no_next_night", 404):
        follow_link(first["P1"])


def test_signing_up_under_a_regulars_name_leads_no_further(first):
    second = next_night(first)
    typed, newcomer = (sign_up(tournament=second.tournament, name=name) for name in ("P1", "New"))
    third = next_night(second, "P1", "New")
    third.seat()
    assert OFFER not in phone_of(typed).get("/play/").text
    assert next_entry(reread(newcomer)) == third["New"]
    own = phone_of(first["P1"])
    own.post(entrant_path(typed))
    assert go_on(own, typed).context["day"].entrant == third["P1"]


def test_the_offer_goes_when_that_night_is_over(first):
    phone, day = phone_of(first["P1"]), reverse("player-day", args=[first["P1"].pk])
    night = next_night(first, "P1", "P2")
    [match] = night.seat()
    before = phone.get(day)
    night.score(match)
    after = phone.get(day, headers={"If-None-Match": before["ETag"]})
    assert (OFFER in before.text, after.status_code, OFFER in after.text) == (True, 200, False)

"""What must appear nowhere in public."""

import pytest

from games.seeds import commitment
from tests.factories import SWISS, Event, make_organiser
from tests.tournaments.web.public.reading import TABS, address, names_in, words
from tournaments.models import Player
from tournaments.services.base.tokens import entrant_path, entrant_token
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.matches.bots import play_for_bots

pytestmark = pytest.mark.django_db

KNOCKOUT = {"format": "knockout", "advance": 2}


def every_address(event):
    pages = [address(event, tab) for tab in TABS]
    pages += [
        f"/m/{match.pk}/{end}" for match in event.tournament.matches.all() for end in ("", "record.json")
    ]
    pages += [f"/players/{each.player_id}/" for each in event.entrants.values() if each.player_id][:1]
    return pages + [f"{page}?live=1" for page in pages]


def change(event, **settings):
    update_tournament(actor=event.organiser, tournament=event.tournament, **settings)


def test_a_tournament_made_private_vanishes_though_its_pages_were_built(client):
    event = Event(4, KNOCKOUT, name="Invitational")
    event.play_heat()
    assert {client.get(page).status_code for page in every_address(event)} == {200}

    change(event, public=False)

    assert {client.get(page).status_code for page in every_address(event)} == {404}
    assert "Invitational" not in words(client.get("/"))
    client.force_login(make_organiser().user)
    assert {client.get(page).status_code for page in every_address(event)} == {404}


@pytest.mark.parametrize("who", ["entrant", "organiser"])
def test_a_private_tournament_opens_to_its_own_people_but_never_in_a_frame(client, who):
    event = Event(4, public=False)
    [played], [draft] = event.play_heat(), event.seat(publish=False)
    if who == "entrant":
        client.post(entrant_path(event["P1"]))
    else:
        client.force_login(event.organiser.user)

    assert names_in(client.get(address(event))) == event.order()
    assert "private" in client.get(address(event))["Cache-Control"]
    assert client.get(f"/m/{played.pk}/").status_code == 200
    assert client.get(f"/m/{draft.pk}/").status_code == 404
    assert client.get(address(event, "embed/")).status_code == 404


def test_a_private_tournament_is_in_no_players_history_or_rating(client):
    public = Event(1)
    private = Event(3, name="Invitational", public=False, organiser=public.organiser)
    player = public["P1"].player
    assert private["P1"].player == player
    private.play_heat()
    page = words(client.get(f"/players/{player.pk}/"))
    assert "Invitational" not in page
    assert "No rating yet" in page
    assert "Matches0" in page


def test_a_draft_heat_shows_nowhere(client):
    event = Event(8, KNOCKOUT)
    drafts = event.seat(publish=False)
    for tab in ("seating/", "seating/?heat=1&q=P1", "bracket/?stage=1", "projector/"):
        assert names_in(client.get(address(event, tab))) == []
    assert "Heat 1" not in words(client.get(f"/players/{event['P1'].player_id}/"))
    for end in ("", "?live=1", "record.json"):
        assert client.get(f"/m/{drafts[0].pk}/{end}").status_code == 404


def test_hidden_standings_give_away_no_rank_champion_or_seed(client):
    event = Event(8, {**SWISS, "heats": 1}, {**KNOCKOUT, "entrants": 4})
    event.play_to_the_end()
    tabs = ("", "?stage=1", "?live=1", "embed/", "bracket/", "projector/", "share/")
    history = f"/players/{event['P1'].player_id}/"
    assert all(names_in(client.get(address(event, tab))) for tab in tabs)
    assert "1st of 8" in words(client.get(history))

    change(event, standings_hidden=True)

    assert not any(names_in(client.get(address(event, tab))) for tab in tabs)
    assert "of 8" not in words(client.get(history))


def test_duplicate_rounds_and_the_seed_stay_sealed_while_the_heat_is_open(client):
    event = Event(0, {**SWISS, "online": True, "duplicate": True}, bots=8, game="bag-of-chips")
    match, _ = event.seat()
    play_for_bots(match.pk)

    response = client.get(f"/m/{match.pk}/")

    assert "The rounds are sealed" in words(response)
    assert "objective" not in response.text
    assert commitment(match.random_seed) in response.text
    assert match.random_seed not in response.text
    assert client.get(f"/m/{match.pk}/record.json").status_code == 404


def test_no_page_carries_an_email_a_token_a_seed_or_a_name_as_markup(client):
    event = Event(0, KNOCKOUT, name="<blink>Open", description="<blink>", random_seed="a-secret-seed")
    for name in ("<blink>Ada", "Bo", "Cy", "Di"):
        event.enter(name)
    Player.objects.update(email="someone@example.org")
    [match] = event.play_heat()
    secrets = ["someone@", "a-secret-seed", match.random_seed, "<blink>"]
    secrets += map(entrant_token, event.entrants.values())

    for page in ["/", *every_address(event), address(event, "seating/?q=<blink>")]:
        response = client.get(page)
        assert response.status_code == 200
        assert [secret for secret in secrets if secret in response.text] == [], page

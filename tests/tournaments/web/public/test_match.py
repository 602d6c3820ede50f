import pytest

from games.replay import verify
from games.seeds import commitment
from tests.factories import SWISS, Event, fresh
from tests.tournaments.web.public.reading import words
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.rulings import declare_result

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("game", "piece"), [("bag-of-chips", "objective--"), ("swap", "die--")])
def test_a_match_is_replayed_with_its_pieces_and_its_record_verifies(client, game, piece):
    event = Event(0, {**SWISS, "heats": 1}, bots=4, game=game)
    event.play_to_the_end()
    [match] = event.matches(1)
    winner = next(seat.name for seat in match.seats.all() if seat.place == 1)

    response = client.get(f"/m/{match.pk}/")
    download = client.get(f"/m/{match.pk}/record.json")

    assert f"{winner} wins" in words(response)
    assert "Evidence: verified" in words(response)
    assert response.text.count("replay__round") == match.rounds_played
    assert piece in response.text
    assert f"games/{game}/pieces.css" in response.text
    assert match.random_seed in response.text
    assert download["Content-Disposition"].startswith("attachment")
    verdict = verify(download.json())
    assert verdict["places"] == [seat.place for seat in match.seats.all()]
    assert verdict["seed_hash"] == commitment(match.random_seed)


def test_the_page_follows_a_match_from_no_round_to_a_ruling(client):
    event = Event(4)
    [match] = event.seat()
    page = f"/m/{match.pk}/"
    assert "No round yet" in words(client.get(page))

    event.score(match, "P2", confirmed=False)
    assert "P2 wins To be confirmed" in words(client.get(page))
    assert "Evidence: checked" in words(client.get(page))

    declare_result(actor=event.organiser, match=fresh(match), places=[1, 1, 3, 4], reason="Sheet lost")
    assert "share first place" in words(client.get(page))
    assert "Evidence: declared" in words(client.get(page))


def test_each_reader_of_one_match_has_it_in_their_own_language(client):
    event = Event(2, {**SWISS, "heats": 1, "table_size": 2})
    [match] = event.seat()
    submit_round(actor=event.organiser, match=match, number=1, data={"scores": [7.25, 1]})

    for language, score in (("en", "7.25"), ("de", "7,25"), ("en", "7.25")):
        assert score in words(client.get(f"/m/{match.pk}/", headers={"Accept-Language": language}))

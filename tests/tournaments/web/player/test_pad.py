import pytest
from django.templatetags.static import static
from django.test import Client
from django.urls import reverse

from tests.factories import Event, fresh, make_organiser
from tests.support.routes import fill, routes, undone
from tournaments.services.base.tokens import entrant_path
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.matches.confirmation import settle_dispute
from tournaments.services.matches.rounds import correct_round
from tournaments.services.matches.rulings import call_time
from tournaments.web.player.forms import round_forms

pytestmark = pytest.mark.django_db

SCORES = {"scores": [4, 3, 2, 1]}
PAD_ROUTES = [path for path in routes("play/m/") if "online" not in path and "review" not in path]


def seated(match, seat=1):
    client = Client()
    client.post(entrant_path(match.seats.all()[seat - 1].entrant))
    return client


def signed_in(organiser):
    client = Client()
    client.force_login(organiser.user)
    return client


def send(client, match, action, query="", **body):
    body = {"version": fresh(match).version, **body}
    return client.post(f"/play/m/{match.pk}/{action}/{query}", body, content_type="application/json")


@pytest.mark.parametrize(("public", "stranger"), [(True, 403), (False, 404)])
def test_every_route_is_for_the_tables_players_and_the_clubs_organisers(public, stranger):
    event = Event(8, public=public)
    match, other = event.seat()
    roles = [
        (seated(match), 200),
        (signed_in(event.organiser), 200),
        (seated(other), 403),
        (signed_in(make_organiser()), stranger),
        (Client(), stranger),
    ]
    assert len(PAD_ROUTES) == 14
    for path in PAD_ROUTES:
        url = "/" + fill(path, {"match_id": match.pk})
        for client, status in roles:
            with undone():
                response = client.get(url)
                if response.status_code == 405:
                    response = client.post(url, {"version": 1}, content_type="application/json")
            assert response.status_code == status, path


@pytest.mark.parametrize(
    "body", ["", "[]", "{}", '{"version": "1"}', '{"version": 1, "who": 2}', "[" * 100_000, b"\xff"]
)
def test_a_body_without_a_version_or_of_another_shape_is_refused(body):
    [match] = Event(4).seat()
    response = seated(match).post(f"/play/m/{match.pk}/save/", body, content_type="application/json")
    assert response.status_code == 400


@pytest.mark.parametrize("game", ["bag-of-chips", "swap", "score-sheet"])
def test_nonsense_gets_a_refusal_in_words(game):
    [match] = Event(4, game=game).seat()
    client = seated(match)
    for action in ("check", "save", "turn", "take-back", "dispute"):
        for number, junk in [(1, "\0"), (-1, [[]]), (10**30, {"scores": None}), (1, [{"seat": 9}])]:
            answer = send(client, match, action, number=number, round=junk, steps=junk, move=junk).json()
            assert answer["refusal"]["message"]
    assert fresh(match).version == match.version


def test_only_an_organiser_corrects_and_the_way_back_stays_on_the_site():
    event = Event(4)
    [match] = event.seat()
    event.score(match, confirmed=False)
    url, organiser = f"/play/m/{match.pk}/", signed_in(event.organiser)
    assert seated(match).get(f"{url}?round=1").url == url
    answer = send(seated(match), match, "save", "?round=1", number=1, round={"scores": [9, 9, 9, 9]}).json()
    assert answer["refusal"]["code"] == "round_differs"

    assert 'href="/admin/x/"' in organiser.get(f"{url}?round=1&next=/admin/x/").text
    for elsewhere in ("https://example.org/", "//example.org/", "javascript:alert(1)"):
        page = organiser.get(url, {"round": 1, "next": elsewhere})
        assert page.status_code == 200
        assert f'="{elsewhere}"' not in page.text
    assert organiser.get(f"{url}?round=2&next=/admin/").url == f"{url}?next=%2Fadmin%2F"


def test_players_are_sent_on_from_a_table_that_is_online_or_gone():
    [match] = Event(2, {"format": "swiss", "online": True}, game="swap").seat()
    assert seated(match).get(f"/play/m/{match.pk}/").url == f"/play/m/{match.pk}/online/"
    event = Event(4)
    [match] = event.seat()
    client = seated(match)
    take_back_heat(actor=event.organiser, heat=match.heat)
    assert client.get(f"/play/m/{match.pk}/").url == "/play/"


def test_a_poll_is_cheap_until_something_changes(django_assert_max_num_queries):
    [match] = Event(4).seat()
    client, url = seated(match), f"/play/m/{match.pk}/table/"
    seen = {"If-None-Match": client.get(url)["ETag"]}
    with django_assert_max_num_queries(3):
        assert client.get(url, headers=seen).status_code == 304
    send(seated(match, 2), match, "save", number=1, round=SCORES)
    assert "Confirm the result" in client.get(url, headers=seen).text


def test_a_check_at_a_bots_table_never_deals_to_the_bot():
    [match] = Event(2, {"format": "swiss", "table_size": 3, "fill": "bots"}, game="bag-of-chips").seat()
    client = seated(match, 1 if match.seats.all()[0].entrant else 2)

    def round_with(minus):
        laid = [{"plus": ["1", "4"], "minus": minus}, {"plus": ["25", "30"], "minus": "35"}]
        chips = ["yellow"] * 7 + ["green"] * 6 + ["red"]
        return {"chips": chips, "seats": [None if seat.bot else laid.pop() for seat in match.seats.all()]}

    before = send(client, match, "check", number=1, round=round_with("9")).json()
    assert (before["view"], "objective" in before["verdict"]) == (None, False)
    send(client, match, "save", number=1, round=round_with("9"))
    assert send(client, match, "check", number=1, round=round_with("9")).json() == {"same": True}
    rival = send(client, match, "check", number=1, round=round_with("16")).json()
    assert (rival["rival"], rival["view"]) == (True, None)
    assert 'data-version-of="mine"' not in rival["verdict"]


def test_forms_are_found_by_slug_and_any_game_has_one():
    def scripts(slug, with_bots=False):
        return [form.script.removeprefix(static("")) for form in round_forms(slug, with_bots=with_bots)]

    assert scripts("swap") == ["games/swap/pad.js", "player/js/fields.js"]
    assert scripts("swap", with_bots=True) == ["games/swap/pad.js"]
    assert scripts("score-sheet") == ["games/score-sheet/pad.js"]
    assert scripts("toy") == ["games/pad.js"]


def test_a_lone_player_among_bots_is_not_told_to_wait_for_another():
    event = Event(1, {"format": "swiss", "table_size": 2}, game="bag-of-chips", bots=1)
    [match] = event.seat()
    client = seated(match, 1 if not match.seats.all()[0].bot else 2)
    call_time(actor=event.organiser, match=match, finish_round=True)
    laid = [None if seat.bot else {"plus": ["1", "4"], "minus": "9"} for seat in match.seats.all()]
    played = {"chips": ["yellow"] * 7 + ["green"] * 6 + ["red"], "seats": laid}
    html = send(client, match, "save", number=1, round=played).json()["html"]
    assert "the organiser confirms it" in html
    assert "someone else" not in html


def test_the_table_is_shown_every_dispute_and_then_its_outcome():
    event = Event(4)
    [match] = event.seat()
    send(seated(match), match, "save", number=1, round=SCORES)
    send(seated(match, 2), match, "dispute", reason="I had 30")
    html = send(seated(match, 3), match, "dispute", reason="And I 40").json()["html"]
    assert "I had 30" in html
    assert "And I 40" in html

    correct_round(actor=event.organiser, match=match, number=1, data={"scores": [4, 30, 2, 1]})
    settle_dispute(actor=event.organiser, match=match, reason="Only the 30 holds")
    for path in (f"/play/m/{match.pk}/", "/play/"):
        html = seated(match, 4).get(path).text
        assert "The dispute is settled: round 1 was changed." in html
        assert "Only the 30 holds" in html
    assert "Only the 30 holds" not in Client().get(reverse("public:match", args=[match.pk])).text


def test_a_player_who_lost_their_seat_may_hand_in_rounds_and_do_nothing_else():
    event = Event(3, game="swap")
    [match] = event.seat()
    leaver = seated(match, 2)
    replace_entrant(actor=event.organiser, match=match, seat=2)
    answer = send(leaver, match, "save", number=1, round={"dice": [1, 2, 3, 4], "trades": []}).json()
    assert (answer, fresh(match).rounds_played, match.late_rounds.count()) == ({"unseated": True}, 0, 1)
    for action in ("check", "turn", "take-back", "confirm", "dispute"):
        assert send(leaver, match, action).status_code == 403

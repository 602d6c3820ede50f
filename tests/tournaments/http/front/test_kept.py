import gzip
import json
import re
import threading

import pytest
from django.test import Client

from benchmarks.stack.processes import wait_for
from tests.factories import SWISS, Event, fresh, player
from tournaments.api.views import standings as board
from tournaments.http import stamps
from tournaments.http.front import kept, pool
from tournaments.http.front.seals import unseal
from tournaments.services.base.tokens import entrant_token, issue_organiser_token, revoke_link
from tournaments.services.clubs.organisers import rename_club
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.heats.clock import start_clock
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round

STANDINGS = "/api/v1/tournaments/cup/standings/"


def cookie(entrant):
    return f"links={entrant_token(entrant)}"


class Region:
    """A live region on a phone."""

    def __init__(self, front, path, entrant):
        self.front, self.path, self.cookie = front, path, cookie(entrant)
        first = front.get(path, Cookie=self.cookie)
        self.etag, self.content = first.headers["ETag"], first.content

    def refresh(self):
        answer = self.front.get(self.path, Cookie=self.cookie, HX_Request="true", If_None_Match=self.etag)
        if answer.status in (200, 304):
            self.etag, self.content = answer.headers["ETag"], answer.content or self.content
        return answer.status


@pytest.mark.slow
def test_whatever_is_kept_is_what_django_would_say_after_every_change(front):
    event = Event(8, {"format": "knockout", "advance": 2}, slug="cup")
    here, there = event.seat()
    organiser, tournament, entrant = event.organiser, event.tournament, player(here).entrant
    paths = [
        *(f"/api/v1/tournaments/cup/{name}/" for name in ("standings", "seating", "bracket")),
        *(f"/t/cup/{tab}?live=1" for tab in ("", "seating/", "bracket/", "projector/", "embed/")),
        *(f"/api/v1/matches/{here.pk}/", f"/m/{here.pk}/?live=1"),
        *(f"/play/m/{here.pk}/table/", f"/play/as/{entrant.pk}/day/"),
    ]
    regions, direct = [Region(front, path, entrant) for path in paths], Client(HTTP_HOST=front.url[7:])
    direct.cookies.load(cookie(entrant))

    for change in [
        lambda: start_clock(actor=organiser, heat=here.heat),
        lambda: submit_round(actor=player(here), match=here, number=1, data={"scores": [4, 3, 2, 1]}),
        lambda: event.score(there),
        lambda: confirm(actor=organiser, match=fresh(here)),
        lambda: rename_club(actor=organiser, club=tournament.club, name="Another name"),
        lambda: adjust_points(actor=organiser, entrant=entrant, points=3, reason="Helped"),
        lambda: event.seat(),
        lambda: update_tournament(actor=organiser, tournament=tournament, standings_hidden=True),
        lambda: update_tournament(actor=organiser, tournament=tournament, public=False),
    ]:
        change()
        for region in regions:
            status, truth = region.refresh(), direct.get(region.path)
            assert (200 if status == 304 else status) == truth.status_code, region.path
            if truth.status_code == 200:
                assert unseal(region.etag)[0] == truth["ETag"], region.path
                asked = len(front.reached_django)
                assert (region.refresh(), len(front.reached_django)) == (304, asked), region.path


def test_a_public_answer_is_built_without_cookies_and_once_for_each_encoding_and_language(front):
    event = Event(4, slug="cup")
    ways = [{}, {"Accept_Encoding": "gzip, br"}, {"Accept_Language": "fr-FR,fr;q=0.9"}]
    first = [front.get(STANDINGS, Cookie=cookie(event["P1"]), **headers) for headers in ways]

    again = [front.get(STANDINGS, **h) for h in ({}, {"Accept_Encoding": "gzip"}, {"Accept_Language": "fr"})]

    assert [each.content for each in again] == [each.content for each in first]
    assert gzip.decompress(again[1].content) == again[0].content
    assert [each["HTTP_ACCEPT_LANGUAGE"] for each in front.reached_django] == ["en-gb", "en-gb", "fr"]
    assert not any("HTTP_COOKIE" in each for each in front.reached_django)
    assert dict(again[0].headers) | {"date": ""} == dict(first[0].headers) | {"date": ""}


def test_what_is_kept_is_no_way_round_a_host_a_token_or_a_link(front):
    event = Event(4, slug="cup")
    [match] = event.seat()
    front.get(STANDINGS)
    pad = Region(front, f"/play/m/{match.pk}/table/", event["P1"])

    assert front.get(STANDINGS, Host="elsewhere.test").status == 400
    assert front.get(STANDINGS, Authorization="Bearer rko_wrong").status == 401
    assert front.get(pad.path, If_None_Match=pad.etag).status == 403
    update_tournament(actor=event.organiser, tournament=event.tournament, public=False)
    assert front.get("/t/cup/?live=1", Cookie=pad.cookie).status == 200
    assert front.get("/t/cup/?live=1").status == front.get(STANDINGS).status == 404
    revoke_link(actor=event.organiser, entrant=event["P1"])
    assert pad.refresh() == 404


def test_a_seal_answers_for_the_one_reader_page_and_language_that_it_was_given_to(front, settings):
    event = Event(4)
    [match] = event.seat()
    pad = Region(front, f"/play/m/{match.pk}/table/", event["P1"])
    own = {"Cookie": pad.cookie, "If_None_Match": pad.etag}

    assert (pad.refresh(), len(front.reached_django)) == (304, 1)
    assert front.get(pad.path, **own | {"Cookie": cookie(event["P2"])}).status == 200
    assert front.get(pad.path, **own, Accept_Language="fr").status == 200
    assert front.get(f"/play/as/{event['P1'].pk}/day/", **own).status == 200
    settings.SECRET_KEY = "another"
    assert pad.refresh() == 403


def test_the_etag_that_a_page_came_with_is_sealed_by_its_first_refresh(front):
    event = Event(4)
    [match] = event.seat()
    pad = Region(front, f"/play/m/{match.pk}/table/", event["P1"])
    sealed, pad.etag = pad.etag, unseal(pad.etag)[0]

    assert (pad.refresh(), pad.refresh(), pad.etag) == (304, 304, sealed)
    assert len(front.reached_django) == 2


@pytest.fixture
def slow_standings(front, monkeypatch):
    """Ranking is done at once, and is then not handed back until this is set."""
    done, rank = threading.Event(), board.standings_of

    def slowly(*arguments, **options):
        ranked = rank(*arguments, **options)
        done.begun = True
        assert done.wait(30)
        return ranked

    done.begun = False
    monkeypatch.setattr(board, "standings_of", slowly)
    yield done
    done.set()


def test_readers_who_wait_for_a_body_hold_no_thread_and_none_gets_an_older_one(front, slow_standings):
    event = Event(4, SWISS, slug="cup")
    [match] = event.seat()
    token = issue_organiser_token(user=event.organiser.user)
    early = [front.begin("GET", STANDINGS) for _ in range(30)]
    wait_for(lambda: slow_standings.begun, "the first reader to build")
    event.score(match)
    late = [
        front.begin("GET", STANDINGS, **h) for h in [{}] * 30 + [{"Authorization": f"Bearer {token}"}] * 5
    ]

    assert front.get("/api/v1/games/").status == 200
    assert len(front.reached_django) == 2
    slow_standings.set()

    assert {json.loads(answer().content)["standings"][0]["played"] for answer in late} == {1}
    assert {answer().status for answer in early} == {200}
    assert len(front.reached_django) <= 2 + 2 + 5


def queued_behind_a_build(front, slow_standings, monkeypatch, change):
    """A reader who arrives after `change`, and whose stamp has been read, while an older answer is built."""
    front.begin("GET", STANDINGS)
    wait_for(lambda: slow_standings.begun, "the first reader to build")
    change()
    read, stamped = stamps.revisions_at, []
    monkeypatch.setattr(stamps, "revisions_at", lambda slug: stamped.append(read(slug)) or stamped[-1])
    queued = front.begin("GET", STANDINGS)
    wait_for(lambda: stamped, "its stamp to be read")
    return queued


def test_an_answer_that_had_to_queue_does_for_those_who_come_after_it(front, slow_standings, monkeypatch):
    event = Event(8, slug="cup")
    first, second = event.seat()
    queued = queued_behind_a_build(front, slow_standings, monkeypatch, lambda: event.score(first))
    event.score(second)
    slow_standings.set()

    assert {row["played"] for row in json.loads(queued().content)["standings"]} == {1}
    assert (front.get(STANDINGS).status, len(front.reached_django)) == (200, 2)


def test_a_reader_who_queued_while_the_tournament_went_private_is_refused(front, slow_standings, monkeypatch):
    event = Event(4, slug="cup")
    [match] = event.seat()
    queued = queued_behind_a_build(front, slow_standings, monkeypatch, lambda: event.score(match))
    update_tournament(actor=event.organiser, tournament=event.tournament, public=False)
    slow_standings.set()

    assert queued().status == front.get(STANDINGS).status == 404


def test_a_shared_answer_is_rebuilt_while_the_pads_fill_their_threads(front, gate, monkeypatch):
    event = Event(4, slug="cup")
    [match] = event.seat()
    standings = Region(front, "/t/cup/?live=1", event["P1"])
    monkeypatch.setattr(pool, "REFRESH_PATIENCE", 0.5)
    for _ in range(2):
        front.begin("GET", "/api/held/", HX_Request="true", If_None_Match='"held"')
    wait_for(lambda: len(front.reached_django) == 3, "the refreshes' threads to be taken")

    event.score(match)

    assert standings.refresh() == 200


def test_a_request_does_not_share_a_check_that_began_before_it_arrived(front, monkeypatch):
    def slowly(slug):
        checks.append(read(slug))
        assert go.wait(30)
        return checks[-1]

    event = Event(4, slug="cup")
    [match] = event.seat()
    front.get(STANDINGS)
    checks, go, read = [], threading.Event(), stamps.revisions_at
    monkeypatch.setattr(stamps, "revisions_at", slowly)
    front.begin("GET", STANDINGS)
    wait_for(lambda: checks, "the first check")
    event.score(match)

    late = front.begin("GET", STANDINGS)
    front.get("/healthz")
    go.set()

    assert json.loads(late().content)["standings"][0]["played"] == 1


@pytest.mark.parametrize("path", ["/play/as/{entrant}/day/", "/m/{match}/?live=1"])
def test_a_busy_process_puts_off_other_tables_results_and_not_ones_own(path, front, gate, monkeypatch):
    event = Event(8)
    own, other = event.seat()
    home = Region(front, path.format(entrant=player(own).entrant.pk, match=own.pk), player(own).entrant)
    monkeypatch.setattr(pool, "REFRESH_PATIENCE", 0.01)
    holding = front.begin("GET", "/api/held/", Accept="text/event-stream")
    wait_for(lambda: len(front.reached_django) == 2, "the leisurely thread to be taken")

    assert home.refresh() == 304
    start_clock(actor=event.organiser, heat=own.heat)
    assert home.refresh() == 200
    event.score(other)
    assert home.refresh() == 204
    gate.set()
    holding()
    assert home.refresh() == 200


def test_a_home_that_queued_is_as_new_as_its_request_and_the_next_is_newer(front, gate, monkeypatch):
    def rank_now():
        return event.order().index(player(own, 2).entrant.name) + 1

    def shown(content):
        return int(re.search(rb"<dd>(\d+)", content)[1])

    event = Event(12)
    own, second, third = event.seat()
    event.score(own)
    home = Region(front, f"/play/as/{player(own, 2).entrant.pk}/day/", player(own, 2).entrant)
    event.score(second)
    rank_then = rank_now()
    holding = front.begin("GET", "/api/held/", Accept="text/event-stream")
    wait_for(lambda: len(front.reached_django) == 2, "the leisurely thread to be taken")
    read, stamped = stamps.entrant_revision, []
    monkeypatch.setattr(stamps, "entrant_revision", lambda pk: stamped.append(read(pk)) or stamped[-1])
    monkeypatch.setattr(pool, "REFRESH_PATIENCE", 30)
    queued = front.begin("GET", home.path, Cookie=home.cookie, HX_Request="true", If_None_Match=home.etag)
    wait_for(lambda: stamped, "its stamp to be read")
    adjust_points(actor=event.organiser, entrant=player(third).entrant, points=50, reason="Helped")
    gate.set()
    holding()

    answer = queued()
    assert shown(answer.content) == rank_then != rank_now()
    home.etag = answer.headers["ETag"]
    assert home.refresh() == 200
    assert shown(home.content) == rank_now()
    assert home.refresh() == 304


def test_the_answers_read_longest_ago_make_room(front, monkeypatch):
    Event(1, slug="cup")
    monkeypatch.setattr(kept, "MOST_BYTES", 3 * kept.OVERHEAD)

    for query in "abacab":
        front.get(f"{STANDINGS}?{query}")

    assert [each["QUERY_STRING"] for each in front.reached_django] == [*"abcb"]

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from django.db import OperationalError, connections

from benchmarks.stack.processes import wait_for
from tests.factories import Event, fresh, make_organiser, player
from tests.seasons import Regulars
from tests.support.fronts import EventStream
from tournaments.http.front import rooms, streams
from tournaments.models import Revision
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.tokens import entrant_token, issue_organiser_token, revoke_link
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.heats.clock import start_clock
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round
from tournaments.services.reports.watching import begin_watch, read_topics

FORBIDDEN = ("end", {"reason": "forbidden"})


@pytest.fixture(autouse=True)
def _no_sweeps(monkeypatch):
    """News has to come by the database's notice, and not because everything is looked at now and then."""
    monkeypatch.setattr(streams, "SWEEP_SECONDS", 3600)
    monkeypatch.setattr(streams, "LISTEN_SECONDS", 0.01)


def link(entrant):
    return {"Cookie": f"links={entrant_token(entrant)}"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def opened(front, event, watch, **headers):
    stream = front.follow(event.tournament, watch, **headers)
    assert stream.response.status == 200
    assert [stream.next()[0] for _ in watch.split(",")] == [each.split(":")[0] for each in watch.split(",")]
    return stream


def save_a_round(match):
    return submit_round(actor=player(match), match=match, number=1, data={"scores": [4, 3, 2, 1]})


def test_standings_come_on_connecting_and_after_each_new_revision(front):
    def revision():
        return {"revision": Revision.objects.get().standings, "spread": 0}

    event = Event(8)
    tables = event.seat()
    stream = front.follow(event.tournament, Origin="https://elsewhere.test", **{"Accept-Encoding": "gzip"})
    headers = stream.response.headers

    assert (headers["Content-Type"], headers["X-Accel-Buffering"]) == ("text/event-stream", "no")
    assert (headers["Access-Control-Allow-Origin"], headers["Content-Encoding"]) == ("*", None)
    assert stream.next() == ("standings", revision())
    for table in tables:
        event.score(table)
        assert next(each for each in iter(stream.next, None) if each[0] != "seating") == (
            "standings",
            revision(),
        )


def test_a_saved_round_is_told_to_its_table_and_the_panel_and_nobody_else(front):
    event = Event(8)
    here, there = event.seat()
    token = issue_organiser_token(user=event.organiser.user)
    pad = opened(front, event, f"match:{here.pk}")
    home = opened(front, event, f"entrant:{player(here).entrant.pk}", **link(player(here).entrant))
    panel = opened(front, event, "tables", **bearer(token))
    other = player(there).entrant
    others = opened(front, event, f"standings,seating,match:{there.pk},entrant:{other.pk}", **link(other))

    save_a_round(here)

    assert pad.next() == ("match", {"id": here.pk, "version": fresh(here).version, "spread": 0})
    assert (home.next()[0], panel.next()) == ("entrant", ("tables", {"spread": 0}))
    start_clock(actor=event.organiser, heat=here.heat)
    assert pad.next()[0] == "match"
    revoke_link(actor=event.organiser, entrant=other)
    assert sorted(name for name, _ in iter(others.next, None)) == ["end", "entrant", "match", "seating"]


def test_a_crowd_is_asked_to_spread_its_reading_and_a_table_is_not(front):
    event = Event(24)
    here, *elsewhere = event.seat()
    save_a_round(here)
    entrants = [player(match, seat).entrant for match in (here, *elsewhere) for seat in (1, 2, 3, 4)]
    homes = [opened(front, event, f"entrant:{each.pk}", **link(each)) for each in entrants]

    confirm(actor=event.organiser, match=fresh(here))

    assert [home.next()[1]["spread"] for home in homes] == [0.08] * 4 + [1.43] * 20


def test_going_private_ends_the_public_streams_and_no_others(front):
    event = Event(4)
    strangers = [{}, link(Event(1)["P1"]), bearer(issue_organiser_token(user=make_organiser().user))]
    insiders = [link(event["P1"]), bearer(issue_organiser_token(user=event.organiser.user))]
    ending, staying = ([opened(front, event, "seating", **h) for h in some] for some in (strangers, insiders))

    update_tournament(actor=event.organiser, tournament=event.tournament, public=False)

    assert [list(iter(stream.next, None)) for stream in ending] == [[FORBIDDEN]] * 3
    assert [stream.next()[0] for stream in staying] == ["seating"] * 2
    assert [front.follow(event.tournament, **headers).response.status for headers in strangers] == [404] * 3


@pytest.mark.parametrize("public", [True, False])
def test_revoking_a_link_ends_its_streams_and_the_new_link_works(front, public):
    event = Event(4, public=public)
    ways = link(event["P1"]), bearer(entrant_token(event["P1"]))
    ending = [opened(front, event, "seating", **headers) for headers in ways]
    staying = opened(front, event, "seating", **link(event["P2"]))

    renewed = revoke_link(actor=event.organiser, entrant=event["P1"])

    assert [list(iter(stream.next, None)) for stream in ending] == [[FORBIDDEN]] * 2
    assert staying.next()[0] == "seating"
    opened(front, event, f"entrant:{renewed.pk}", **link(renewed))


def test_an_organisers_streams_end_with_their_token_and_their_session(front, client, monkeypatch):
    monkeypatch.setattr(streams, "SWEEP_SECONDS", 0.05)
    event = Event(4)
    client.force_login(event.organiser.user)
    by_session = opened(front, event, "tables", Cookie=f"sessionid={client.session.session_key}")
    by_token = opened(front, event, "tables", **bearer(issue_organiser_token(user=event.organiser.user)))

    issue_organiser_token(user=event.organiser.user)
    assert by_token.next() == FORBIDDEN
    event.enter("Latecomer")
    assert by_session.next()[0] == "tables"
    client.logout()
    assert by_session.next() == FORBIDDEN


def test_a_newcomer_who_leaves_while_tokens_are_tried_does_not_cost_another_their_first_event(
    transactional_db,
):
    event = Event(4)
    [match] = event.seat()
    tournament, room, watcher = event.tournament, rooms.Room(), streams.Streams(most=2)

    def following(topics, proof):
        watch = begin_watch(actor=PUBLIC, tournament=tournament, topics=read_topics(topics), proof=proof)
        room.add(stream := rooms.Stream(watch))
        return stream

    leaver = following(f"match:{match.pk}", None)
    stayer = following("standings", lambda: room.remove(leaver) or True)

    async def sweep():
        await watcher._update(tournament.pk, room, sweep=True)
        await watcher._on_thread(connections.close_all)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, sweep()).result()

    assert [text.split(b"\n")[0] for text in stayer.unsent.values()] == [b"event: standings"]


def test_past_the_limit_a_reader_is_told_to_poll_until_another_leaves(new_front):
    front, event = new_front(streams=2), Event(4)
    first, _ = (opened(front, event, "standings") for _ in range(2))

    full = front.follow(event.tournament, Origin="https://elsewhere.test").response

    assert (full.status, full.headers["Retry-After"]) == (503, "30")
    assert full.headers["Access-Control-Allow-Origin"] == "*"
    assert json.load(full)["errors"][0]["code"] == "too_many_streams"
    first.close()
    wait_for(lambda: front.follow(event.tournament).response.status == 200, "the place to come free")


def test_pings_come_and_a_change_made_while_the_database_was_lost_is_not(front, monkeypatch, caplog):
    def lost(*arguments, **options):
        raise OperationalError("The connection is closed.")

    monkeypatch.setattr(streams, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(streams, "RECONNECT_SECONDS", 0.02)
    monkeypatch.setattr(rooms, "PING_SECONDS", 0.02)
    event = Event(4)
    stream = opened(front, event, "seating")
    assert stream.next(pings=True) == ("ping", {})

    with monkeypatch.context() as outage:
        outage.setattr(streams, "look", lost)
        wait_for(lambda: "waiting for the database" in caplog.text, "the outage to be noticed")
        event.seat()

    assert stream.next() == ("seating", {"revision": Revision.objects.get().seating, "spread": 0})


@pytest.mark.slow
def test_a_real_process_hears_of_anothers_write_and_says_when_it_is_stopping(deployment):
    event = Event(4)
    web = deployment.web()
    stream = EventStream(web.port, event.tournament.slug, "seating")
    before = stream.next()[1]["revision"]

    event.seat()
    assert stream.next()[1]["revision"] > before
    assert web.stop() == 0

    assert list(iter(stream.next, None)) == [("end", {"reason": "restart"})]
    assert web.output == ""


@pytest.mark.slow
def test_streams_outlast_postgresql_and_its_connections_are_as_many_as_the_manual_says(
    new_deployment, postgresql
):
    def call(method, path, **body):
        return web.request(method, f"/api/v1/tournaments/{path}", token=token, json=body or None)

    deployment = new_deployment(DATABASE_URL=postgresql.url)
    token = json.loads(deployment.run("organiser", "ada", "--json").stdout)["token"]
    web = deployment.web("--threads=2")
    call("POST", "", name="Cup", slug="cup", game="swap", stages=[{"format": "swiss"}]).raise_for_status()
    stream = EventStream(web.port, "cup", "standings")
    before = stream.next()[1]["revision"]

    postgresql.kill()
    assert web.status("/api/v1/tournaments/cup/standings/") == 503
    postgresql.start().wait_until_ready()
    call("POST", "cup/entrants/", name="Ann").raise_for_status()

    assert stream.next()[1]["revision"] > before
    with ThreadPoolExecutor(20) as crowd:
        paths = ["/t/cup/", "/t/cup/?live=1", "/api/v1/tournaments/", "/api/v1/tournaments/cup/standings/"]
        assert set(crowd.map(web.status, paths * 20)) == {200}
    with psycopg.connect(postgresql.url) as own:
        others = "SELECT count(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'"
        assert own.execute(others).fetchone()[0] <= 2 + 2
    assert "Traceback" not in web.output


def test_a_season_tells_of_its_nights_results_and_ends_when_they_are_all_private(front):
    club = Regulars()
    night = club.night("Ann Bo")
    stream = front.follow(club.season(night), of="seasons")
    assert stream.next()[0] == "standings"
    night.score(night.matches(1)[0], "Bo")
    assert stream.next()[0] == "standings"
    update_tournament(actor=club.organiser, tournament=night.tournament, public=False)
    assert FORBIDDEN in iter(stream.next, None)

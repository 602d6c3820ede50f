"""Bad input gets a quick, clear refusal in the one shape."""

import json
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from psycopg import OperationalError as LostConnection

from tests.factories import player
from tests.support.api import Api
from tests.support.routes import undone
from tests.tournaments.api.world import World, read_calls

ROUND = {"scores": [4, 3, 2, 1]}
HUGE = "9" * 5000
NEW = {"name": "N", "game": "swap", "stages": [{"format": "swiss"}]}


def test_bodies_that_nothing_could_store_are_refused_by_cause(organiser):
    cases = {
        b"{": "malformed_json",
        b'"\xff"': "malformed_json",
        b"[" * 33 + b"]" * 33: "too_deep",
        b"[" * 200_000: "too_deep",
        b'{"name": NaN}': "bad_number",
        b'{"name": -Infinity}': "bad_number",
        b'{"name": 1e999}': "bad_number",
        b'{"name": 9007199254740992}': "bad_number",
        b'{"name": %s}' % (b"9" * 200_000): "bad_number",
        rb'{"name": "a\u0000"}': "bad_character",
        rb'{"name": ["\ud800"]}': "bad_character",
        rb'{"\udfff": 1}': "bad_character",
        b'{"name": "\xed\xa0\x80"}': "bad_character",
        b"null": "null",
        b"[]": "invalid",
    }
    for body, code in cases.items():
        error = organiser.refused(400, "POST", "tournaments/cup/entrants/", body)
        assert (error["code"], error["attr"]) == (code, None), body[:40]


def test_emoji_and_a_byte_order_mark_are_fine(organiser):
    body = json.dumps({"name": "Zoë 🎲"}).encode("utf-8-sig")
    assert organiser.create("tournaments/cup/entrants/", body)["name"] == "Zoë 🎲"


def test_the_size_limit_is_named(organiser):
    assert "256 KB" in organiser.refused(413, "POST", "verify/", b" " * (256 * 1024 + 1))["detail"]


def test_an_unknown_key_is_refused_by_name(organiser):
    error = organiser.refused(400, "POST", "tournaments/", NEW | {"stages": [{"format": "swiss", "heat": 2}]})
    assert (error["code"], error["attr"]) == ("unknown_key", "stages.0.heat")
    assert "Did you mean 'heats'?" in error["detail"]


def test_a_service_refusal_keeps_its_code_and_field(organiser):
    stages = [{"format": "swiss", "table_size": 6}]
    error = organiser.refused(400, "POST", "tournaments/", NEW | {"stages": stages})
    assert (error["code"], error["attr"]) == ("table_size", "stages.0.table_size")
    assert organiser.refused(409, "POST", "tournaments/", NEW | {"slug": "cup"})["attr"] == "slug"


def test_mistakes_of_protocol_have_the_same_shape(organiser, public, match):
    public.refused(404, "POST", "nowhere/")
    public.refused(404, "GET", "/api/v2/tournaments/")
    public.refused(405, "POST", "tournaments/cup/standings/")
    error = organiser.refused(415, "POST", "tournaments/", b"name=N", content_type="text/plain")
    assert "application/json" in error["detail"]
    assert (
        organiser.refused(400, "POST", f"matches/{match.pk}/confirm/", if_match="x")["code"] == "bad_version"
    )
    redirect = organiser.send("POST", "tournaments?a=1")
    assert (redirect.status_code, redirect["Location"]) == (308, "/api/v1/tournaments/?a=1")


def test_a_bad_token_is_401_even_where_none_is_needed(organiser, public):
    for header in (
        "Bearer",
        "Bearer nonsense",
        f"Token {organiser.token}",
        "Bearer rko_\x00\xff",
        f"Bearer {HUGE}-0",
    ):
        assert public.refused(401, "GET", "tournaments/", authorization=header)["code"] == "invalid_token"
    assert public.send("POST", "tournaments/")["WWW-Authenticate"] == "Bearer"


def test_odd_paths_and_queries_are_4xx(organiser, public, match):
    absent = [f"matches/{number}/" for number in (0, 2**63, HUGE)]
    absent += [f"{noun}/{2**63}/" for noun in ("entrants", "players", "clubs")]
    absent += [f"tournaments/{slug}/standings/" for slug in ("%00", "%ed%a0%80", "%0a", "x" * 5000)]
    absent += [f"tournaments/?page={value}" for value in ("%00", HUGE)]
    absent += [f"tournaments/cup/standings/?after_heat={value}" for value in ("2", 2**53 - 1)]
    wrong = [f"tournaments/?{name}={value}" for name in ("club", "since") for value in ("%00", HUGE)]
    wrong += ["tournaments/?search=%00", "tournaments/?page_size=0", "games/swap/?round_limit=%00"]
    wrong += [f"tournaments/cup/standings/?after_heat={value}" for value in ("%00", HUGE)]
    for status, paths in ((404, absent), (400, wrong)):
        for caller in (public, organiser):
            assert [path[:60] for path in paths if caller.send("GET", path).status_code != status] == []
    organiser.refused(404, "GET", f"tournaments/cup/heats/{2**63}/")
    assert organiser.send("PUT", f"matches/{match.pk}/rounds/{2**70}/", ROUND).status_code == 409


@pytest.mark.slow
def test_no_value_of_any_key_breaks_any_route(db):
    world = World()
    for call in (call for call in read_calls() if call.body):
        method, path, body = world.request(call)
        for key in json.loads(body):
            for value in (None, 2**53 - 1, [[]]):
                with undone():
                    response = world.roles["organiser"].send(method, path, json.loads(body) | {key: value})
                # A 401 or a 429 would mean that the value was never looked at.
                assert response.status_code in (200, 201, 204, 400, 403, 404, 409), (path, key, value)


def test_a_fault_is_500_and_an_outage_503_in_the_same_shape(public, monkeypatch):
    outage = OperationalError()
    outage.__cause__ = LostConnection()
    public.client.raise_request_exception = False
    for error, status in ((RuntimeError("secret"), 500), (outage, 503)):
        monkeypatch.setattr("tournaments.api.views.records.verify", Mock(side_effect=error))
        assert "secret" not in public.refused(status, "POST", "verify/")["detail"]


def test_one_phone_over_its_limit_holds_up_nobody_else(match, public, settings, monkeypatch):
    settings.API_WRITES_PER_MINUTE = {"entrant": 3, "address": 3}
    clock = Mock(**{"time.return_value": 620.0})
    monkeypatch.setattr("tournaments.api.throttle.time", clock)
    path, clumsy, neighbour = f"matches/{match.pk}/rounds/1/", Api.of(player(match)), Api.of(player(match, 2))
    for _ in range(5):
        Api("mistyped").refused(401, "PUT", path, ROUND)
    assert [clumsy.send("PUT", path, {}).status_code for _ in range(4)] == [400, 400, 400, 429]
    assert clumsy.send("PUT", path, {})["Retry-After"] == "40"
    assert [public.send("POST", "verify/").status_code for _ in range(4)] == [200, 200, 200, 429]
    neighbour.put(path, ROUND)
    neighbour.post("verify/")
    for _ in range(5):
        clumsy.get("tournaments/cup/standings/")
    clock.time.return_value = 660.0
    clumsy.put(path, ROUND)


def test_only_sign_ups_that_succeed_count_against_an_address(organiser, public, monkeypatch):
    monkeypatch.setattr("tournaments.services.entrants.sign_up_limits.PER_ADDRESS", 2)
    organiser.patch("tournaments/cup/", {"sign_up": True})
    answers = [
        public.send("POST", "tournaments/cup/sign-up/", {"name": name}) for name in ("", "A", "A", "B", "C")
    ]
    assert [answer.status_code for answer in answers] == [400, 201, 409, 201, 429]
    assert answers[-1]["Retry-After"] == "60"

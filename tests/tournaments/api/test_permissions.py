"""Every route and method, against every role. The table is permissions.txt."""

import pytest

from tests.support.routes import methods, routes, undone
from tests.tournaments.api.world import World, read_calls
from tournaments.models import AuditEntry

LET_IN = None
ROLES = ("public", "entrant at the table", "entrant elsewhere", "another club's organiser", "organiser")
OUTSIDERS = ("public", "another club's organiser")
WHO = {
    "anyone": (LET_IN, LET_IN, LET_IN, LET_IN, LET_IN),
    "token": (401, LET_IN, LET_IN, LET_IN, LET_IN),
    "entrants": (401, LET_IN, LET_IN, 403, 403),
    "table": (401, LET_IN, 403, 403, LET_IN),
    "organisers": (401, 403, 403, LET_IN, LET_IN),
    "organiser": (401, 403, 403, 403, LET_IN),
}
CALLS = read_calls()


def expected(call, role, public):
    refusal = WHO[call.who][ROLES.index(role)]
    names_the_club = "<id>" in call.path or "<slug>" in call.path
    # A season of private nights is not even for their entrants, and only the public's table has a stream.
    outside = role in OUTSIDERS or (call.path.startswith("seasons/") and role != "organiser")
    outside |= call.path == "seasons/<slug>/stream/"
    if not public and names_the_club and outside and refusal != 401:
        return 404
    return refusal or int(call.status)


def test_the_table_has_every_route_once():
    served = [(method, path) for path, view in routes("api/v1/").items() for method in methods(view)]
    assert sorted((call.method, f"api/v1/{call.path.partition('?')[0]}") for call in CALLS) == sorted(served)


@pytest.mark.parametrize("public", [True, False], ids=["public tournament", "private tournament"])
@pytest.mark.slow
def test_each_role_gets_what_the_table_says(db, public):
    world, wrong = World(public=public), []
    changes = AuditEntry.objects.count()
    for call in CALLS:
        # The organiser goes first, so that a body built for them is there to leak.
        for role in reversed(ROLES if public or call.method == "GET" else OUTSIDERS):
            with undone():
                status = world.roles[role].send(*world.request(call)).status_code
                changed = status >= 400 and AuditEntry.objects.count() != changes
            if status != expected(call, role, public) or changed:
                wrong.append(f"{call.method} {call.path} as {role}: {status}")
    assert wrong == []


def test_no_secret_reaches_an_outsider(db):
    world = World(random_seed="the-secret-seed")
    world.event.tournament.club.players.update(email="someone@example.org")
    match = world.event.matches(1)[0]
    secrets = ["the-secret-seed", match.random_seed, "example.org", world.roles["entrant at the table"].token]
    for call in (call for call in CALLS if call.method == "GET"):
        for role in ("public", "entrant elsewhere", "another club's organiser"):
            body = world.roles[role].send(*world.request(call)).content.decode()
            if call.path == "me/data/":
                # A player's own email is theirs to read.
                body = body.replace("example.org", "", 1)
            assert [secret for secret in secrets if secret in body] == [], (call.path, role)

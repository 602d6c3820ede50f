"""Every route of the site, walked by those who run it, in search of a quick match."""

import re

import pytest
from django.test import Client

from tests.support.api import Api
from tests.support.quick import holder, phone_of, quick_table
from tests.support.routes import PARAMETER, fill, methods, routes, undone
from tests.tournaments.api.world import World
from tournaments.models import User
from tournaments.services.base.actors import Actor
from tournaments.services.base.tokens import entrant_token
from tournaments.services.matches.rounds import submit_round
from tournaments.services.quick.starting import play_again
from tournaments.services.ranking.rating_steps import clubs_behind, store_ratings

# The reference describes the API, and holds no data.
SKIPPED = ("api/schema/", "api/docs/")
SEARCH = "?q=Zebe&search=Zebe&name=Zebe"


def ids_of(match, entrant):
    """What each parameter of a path would be, to name this match and all that is round it."""
    slug, club = match.tournament.slug, match.tournament.club_id
    nouns = {"match": match.pk, "entrant": entrant.pk, "player": entrant.player_id, "club": club}
    return {
        **nouns,
        **{f"{noun}_id": pk for noun, pk in nouns.items()},
        **{f"{noun}s": pk for noun, pk in nouns.items()},
        "matches": match.pk,
        "slug": slug,
        "tournament": slug,
        "heat": match.heat_id,
    }


def address(path, ids):
    """The path filled in, and whether it names one of `ids`."""
    noun = re.search(r"([a-z-]+)/<id>", path)
    named = ids | ({"id": ids[noun[1]]} if noun and noun[1] in ids else {})
    others = dict.fromkeys(PARAMETER.findall(path), 1) | {
        "game": "score-sheet",
        "table": "results",
        "kind": "csv",
    }
    return "/" + fill(path, others | named), bool(named.keys() & set(PARAMETER.findall(path)))


@pytest.mark.slow
def test_nobody_who_runs_the_site_finds_a_trace(db):
    world = World()
    event = world.event.matches(1)[0]
    table = quick_table("Zebedee", "Zebedina", options={"title": "Zebegame"})
    first = submit_round(actor=holder(table), match=table.latest, number=1, data={"scores": [2, 1]})
    play_again(actor=holder(table), match=first, address="192.0.2.1")
    assert table.tournament.club_id not in clubs_behind()
    store_ratings(table.tournament.club_id)
    traces = re.compile(f"Zebe[dg]|Follower|{table.tournament.slug}|{table.tournament.uid}|Quick match(?!es)")

    root = User.objects.create_superuser("root")
    root.clubs.add(event.tournament.club)
    readers = {"the public": Client()}
    for name, user in (("an organiser", world.event.organiser.user), ("a superuser", root)):
        readers[name] = Api.of(Actor(user=user)).client
        readers[name].force_login(user)

    own, hidden = ids_of(event, event.seats.all()[0].entrant), ids_of(first, table.host)
    wrong, read = [], 0
    for path, view in routes().items():
        if path in SKIPPED or "^" in path:
            continue
        url, names_it = address(path, hidden)
        for name, client in readers.items():
            if names_it and name != "the public":
                for method in methods(view):
                    with undone():
                        answer = client.generic(method, url, b"{}", "application/json")
                    # A player's home sends a stranger away empty-handed, whoever's it is.
                    sent_away = path.startswith("play/as/") and not answer.content
                    if answer.status_code not in (404, 405) and not sent_away:
                        wrong.append(f"{method} {path} is {answer.status_code} for {name}")
            if "GET" not in methods(view) or path.startswith("quick/") or path.endswith("stream/"):
                continue
            for query in (
                ("", SEARCH) if len(PARAMETER.findall(path)) < 2 and name == "a superuser" else ("",)
            ):
                answer = client.get(address(path, own)[0] + query)
                read += answer.status_code == 200
                body = answer.getvalue().decode(errors="replace")
                if found := traces.search(re.sub(r'<a [^>]*href="/quick/".*?</a>', "", body)):
                    wrong.append(f"{path}{query} shows {name} {found[0]}")
    assert wrong == []
    assert read > 200


def test_without_its_token_every_route_of_a_match_is_as_for_one_that_never_was(db):
    table, other = quick_table("Ann", "Bo"), quick_table("Cy", "Di")
    match = table.latest
    for caller in (Api(), Api(entrant_token(other.host))):
        for path, view in routes("api/v1/matches/").items():
            for method in methods(view):
                answers = [
                    caller.send(method, "/" + fill(path, {"id": pk, "number": 1, "seat": 1}))
                    for pk in (match.pk, 9999)
                ]
                assert [answer.status_code for answer in answers] == [404, 404], (method, path)
                assert answers[0].content == answers[1].content


def test_its_own_link_opens_nothing_of_the_tournament_that_holds_it(db):
    table = quick_table("Ann", "Bo")
    token, slug, phone = entrant_token(table.host), table.tournament.slug, phone_of(table.host)
    assert Api(token).get("tournaments/")["results"] == []
    Api(token).refused(404, "GET", f"tournaments/{slug}/")
    phone.cookies["links"] = token
    for url in (f"/p/{token}/", f"/t/{slug}/", f"/m/{table.latest.pk}/", f"/players/{table.host.player_id}/"):
        assert phone.get(url).status_code == 404
    assert "Ann" not in phone.get("/play/", follow=True).text

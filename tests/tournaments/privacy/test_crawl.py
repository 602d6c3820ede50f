"""Everything that anyone but the club's organisers can read, searched for surnames.

The routes come from the URLconf. A new one is crawled without being named here, and one that the crawl cannot
open fails it: give `Club` something to show there, and a value for any new part of the address.
"""

import re
from itertools import product

import pytest
from django.test import Client
from django.utils.timezone import localdate

from tests.factories import Event, make_organiser, player
from tests.support.api import Api
from tests.support.routes import PARAMETER, fill, methods, routes
from tests.tournaments.panel.desk import signed_in
from tournaments.models import Mailbox
from tournaments.services.base.tokens import entrant_path, entrant_token
from tournaments.services.clubs.privacy import set_club_privacy, set_public_name
from tournaments.services.clubs.seasons import create_season
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.teams import set_teams
from tournaments.services.entrants.voiding import void_matches
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.mail.mailboxes import mailbox_link
from tournaments.services.matches.confirmation import dispute
from tournaments.services.matches.rounds import submit_round
from tournaments.services.quick.starting import Sitter, start_quick_match

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

SURNAME = "Quillfeather"
PEOPLE = [
    f"{first} {SURNAME}{last}" for first, last in zip(["Ann", "Ann", *"BCDEFG"], "abcdefgh", strict=True)
]
UNLISTED = "by-its-link"
# The API's own manual is slow to build, and is the same for every club.
SKIPPED = {"api/schema/", "api/docs/"}
# A player's own name is theirs to read.
OWN_DATA = re.compile(r"/data(/|\.json)$")


class Club:
    """A bracket after a rotation with teams and a void, an online table, and an unlisted tournament."""

    def __init__(self):
        self.organiser = make_organiser()
        desk = {"actor": self.organiser}
        stages = (
            {"format": "rotation", "table_size": 2, "heats": 1},
            {"format": "knockout", "table_size": 2, "entrants": 4},
        )
        cup = self.event(PEOPLE, *stages, slug="cup", sign_up=True, self_check_in=True)
        self.club = cup.tournament.club
        teams = {each.pk: f"Team {each.pk % 2}" for each in cup.entrants.values()}
        set_teams(**desk, tournament=cup.tournament, teams=teams)
        cup.play_heat()
        leaver = cup[PEOPLE[-1]]
        drop(**desk, entrant=leaver)
        void_matches(**desk, entrant=leaver)
        adjust_points(**desk, entrant=cup[PEOPLE[0]], points=1, reason=f"{PEOPLE[0]} helped")
        table, other_table = cup.seat()
        submit_round(actor=player(table), match=table, number=1, data={"scores": [2, 1]})
        dispute(actor=player(table, 2), match=table, reason="Miscounted")
        reader = player(table).entrant
        online = {"format": "swiss", "table_size": 3, "heats": 1, "online": True}
        others = [name for name in PEOPLE if name != reader.name][:2]
        dealt = self.event([reader.name, *others], online, slug="dealt", game="bag-of-chips")
        [online_table] = dealt.seat()
        stand_in = next(seat for seat in online_table.seats.all() if seat.name != reader.name)
        replace_entrant(**desk, match=online_table, seat=stand_in.number)
        unlisted = self.event(
            [reader.name, f"Uma {SURNAME}u"],
            stages[0],
            slug=UNLISTED,
            name=UNLISTED,
            date=localdate(),
            listed=False,
        )
        unlisted.play_to_the_end()
        night = self.event(PEOPLE[:4], stages[0], slug="night", date=localdate())
        night.play_to_the_end()
        nights = [each.tournament for each in (cup, night, unlisted)]
        create_season(**desk, club=self.club, tournaments=nights, name="Winter", slug="winter")
        mailbox = Mailbox.objects.create(club=self.club, address="family@example.org")
        self.quick = start_quick_match(game="score-sheet", seats=[Sitter("Al"), Sitter("Bo")], address="")
        self.name, self.readers = reader.name, [dealt[reader.name], reader]
        self.values = {
            "slug": ["cup", "dealt"],
            "s/slug": ["winter"],
            "seasons/slug": ["winter"],
            "quick/matches": [self.quick.latest.pk],
            "quick/token": [entrant_token(self.quick.host)],
            "mail/token": [mailbox_link(mailbox).split("/")[-2]],
            "language": ["fr"],
            "matches": [table.pk, other_table.pk, online_table.pk],
            "entrants": [each.pk for each in self.readers],
            "players": [reader.player_id, leaver.player_id],
            "clubs": [self.club.pk],
            "token": [entrant_token(player(other_table).entrant)],
            "game": ["score-sheet"],
            "table": ["standings"],
            "kind": ["csv"],
        }

    def event(self, people, *stages, **settings):
        event = Event(0, *stages, organiser=self.organiser, **settings)
        for name in people:
            event.enter(name)
        return event

    def addresses(self, route):
        nouns = {
            "match_id": "matches",
            "entrant_id": "entrants",
            "entrant": "entrants",
            "player_id": "players",
        }
        nouns |= {"club_id": "clubs", "club": "clubs"}
        if noun := re.search(r"([a-z-]+)/<id>", route):
            nouns["id"] = noun[1]
        parts = PARAMETER.findall(route)
        area = route.removeprefix("api/v1/").partition("/")[0]
        kinds = (nouns.get(part, part) for part in parts)
        for values in product(
            *(self.values.get(f"{area}/{kind}") or self.values.get(kind, [1]) for kind in kinds)
        ):
            yield "/" + fill(route, dict(zip(parts, values, strict=True)))

    def outsiders(self, route):
        """The public, a player of the club, and the organiser of another."""
        if route.startswith("api/"):
            return self.callers
        return self.browsers


def readable_routes():
    return [
        route
        for route, view in routes().items()
        if not route.startswith("admin/")
        and "^" not in route
        and route not in SKIPPED
        and "GET" in methods(view)
    ]


def test_nothing_public_has_a_surname_or_leads_to_an_unlisted_tournament():
    club = Club()
    set_club_privacy(actor=club.organiser, club=club.club, shown_as="initial")
    set_public_name(actor=club.organiser, player=club.readers[0].player, shown_as="nickname", nickname="Owl")
    phone, organiser = Client(), Api.of(club.organiser).client
    for entrant in club.readers:
        phone.post(entrant_path(entrant))
    phone.get(f"/quick/{entrant_token(club.quick.host)}/")
    club.browsers = [Client(), phone]
    club.callers = [
        Client(),
        Api.of(make_organiser()).client,
        *(Api(entrant_token(each)).client for each in club.readers),
    ]
    # The organiser reads first, so that anything cached with whole names would be found.
    panel = signed_in(club.organiser.user)
    for screen in ("cup/", "cup/standings/", "night/standings/", "dealt/"):
        assert SURNAME in panel.get(f"/admin/t/{screen}").text
    unopened, read = set(), ""
    for route in readable_routes():
        statuses = set()
        for address in club.addresses(route):
            if route.startswith("api/"):
                organiser.get(address)
            for client in club.outsiders(route):
                response = client.get(address)
                statuses.add(response.status_code)
                text = f"{response.headers} {response.getvalue().decode()}"
                if OWN_DATA.search(route):
                    text = text.replace(club.name, "").replace(UNLISTED, "")
                    # An organiser's reason about them is in it, as it was typed.
                    text = text.replace(f"{PEOPLE[0]} helped", "")
                assert SURNAME.lower() not in text.lower(), address
                assert UNLISTED not in text, address
                assert response.status_code < 500 or route.endswith("/stream/"), address
                read += text
        if statuses == {404}:
            unopened.add(route)
    assert not unopened
    assert all(name in read for name in ("Ann Q.\xa0(2)", "Owl"))

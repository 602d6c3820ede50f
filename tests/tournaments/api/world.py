"""One tournament that has something at every path, and a call for every route."""

import re
from pathlib import Path
from typing import NamedTuple

from tests.factories import Event, make_organiser, player
from tests.support.api import Api
from tests.support.routes import fill
from tournaments.models import Reseating
from tournaments.services.clubs.account_links import issue_invitation
from tournaments.services.clubs.organisers import invite_organiser
from tournaments.services.clubs.seasons import create_season
from tournaments.services.clubs.sheets import save_sheet
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.heats.clock import start_clock
from tournaments.services.heats.seating_requests import keep_apart
from tournaments.services.matches.rounds import submit_round
from tournaments.services.webhooks.managing import add_webhook, send_test


class Call(NamedTuple):
    method: str
    path: str
    who: str
    status: str
    body: str = ""


def read_calls():
    lines = Path(__file__).with_name("permissions.txt").read_text().splitlines()
    return [Call(*line.split(maxsplit=4)) for line in lines if line and not line.startswith("#")]


class World:
    """Heat 1 of a knockout. The first table has a result that waits for confirmation."""

    def __init__(self, **settings):
        self.event = event = Event(8, {"format": "knockout"}, slug="cup", self_check_in=True, **settings)
        actor, club = event.organiser, event.tournament.club
        match, other_match = event.seat()
        seated, elsewhere, rival = player(match), player(other_match), make_organiser()
        submit_round(actor=actor, match=match, number=1, data={"scores": [4, 3, 2, 1]})
        start_clock(actor=actor, heat=match.heat)
        webhook = add_webhook(actor=actor, club=club, url="https://hooks.invalid/")
        create_season(actor=actor, club=club, name="Cup", tournaments=[event.tournament])
        self.ids = {
            "clubs": club.pk,
            "players": seated.entrant.player_id,
            "entrants": seated.entrant.pk,
            "matches": match.pk,
            "kept-apart": keep_apart(actor=actor, first=event["P1"], second=event["P2"]).pk,
            "adjustments": adjust_points(actor=actor, entrant=event["P1"], points=1, reason="Helped").pk,
            "reseatings": Reseating.objects.create(
                stage=match.heat.stage, node=match.node, proposal=[1, 0, 2, 3]
            ).pk,
        }
        self.values = {
            "slug": "cup",
            "game": "bag-of-chips",
            "number": 1,
            "seat": 1,
            "table": "results",
            "kind": "csv",
            "entrant": seated.entrant.pk,
            "other": elsewhere.entrant.pk,
            "player": seated.entrant.player_id,
            "other_player": elsewhere.entrant.player_id,
            "sheet": save_sheet(actor=actor, club=club, options={"title": "Golf"}).pk,
            "link": issue_invitation(actor=actor, club=club).pk,
            "webhook": webhook.pk,
            "delivery": send_test(actor=actor, webhook=webhook).pk,
            "username": rival.user.username,
            "organiser": invite_organiser(actor=actor, club=club, username=f"guest{club.pk}").user.pk,
        }
        self.roles = {
            "public": Api(),
            "entrant at the table": Api.of(seated),
            "entrant elsewhere": Api.of(elsewhere),
            "another club's organiser": Api.of(rival),
            "organiser": Api.of(actor),
        }

    def values_for(self, path):
        """An id is that of the noun before it."""
        noun = re.search(r"([a-z-]+)/[<{]id", path)
        return self.values | ({"id": self.ids[noun[1]]} if noun else {})

    def request(self, call):
        """The method, path and body to send."""
        values = self.values_for(call.path)
        return call.method, fill(call.path, values), fill(call.body, values).encode()

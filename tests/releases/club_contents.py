"""What a stored release holds from 0.2.0 on, in a club of its own. These run as those of `contents` do."""

from datetime import datetime
from unittest import mock

from django.utils import timezone

from tests.factories import Event
from tests.seasons import ONE_TABLE, Regulars, totals
from tests.support.quick import quick_table
from tournaments.models import Delivery, Season, Tournament, Webhook
from tournaments.services.base.actors import Actor
from tournaments.services.base.records import record_of
from tournaments.services.base.tokens import actor_for_token, entrant_token
from tournaments.services.clubs.account_links import find_link, issue_invitation, link_token
from tournaments.services.clubs.privacy import set_club_privacy, set_public_name
from tournaments.services.entrants.entering import enter_bot, enter_player
from tournaments.services.matches.bots import play_for_bots
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rounds import submit_round
from tournaments.services.matches.turns import turn_of
from tournaments.services.outbox.reading import read_outbox
from tournaments.services.ranking.final_ranks import store_ranks
from tournaments.services.ranking.rating_steps import store_ratings
from tournaments.services.ranking.teams import team_standings_of
from tournaments.services.webhooks.managing import add_webhook, pause_webhook
from tournaments.services.webhooks.payloads import payload_of

DUEL = {"format": "swiss", "table_size": 2, "heats": 1}


def build():
    """Gives the `keys` that open it, and the `pad` at which a phone is to leave a draft."""
    regulars = Regulars()
    organiser, club = regulars.organiser, regulars.club
    set_club_privacy(actor=organiser, club=club, shown_as="initial")
    webhook = add_webhook(actor=organiser, club=club, url="https://receiver.invalid/hook")

    nights = [
        regulars.night("Ann Bo Cy Di", slug="night-1"),
        regulars.night("Cy Ann Di Bo", slug="night-2", language="fr"),
    ]
    set_public_name(actor=organiser, player=regulars.players["Bo"], shown_as="nickname", nickname="Bear")
    regulars.season(*nights, slug="autumn")
    store_ranks(nights[0].tournament.pk)
    store_ratings(club.pk)
    read_outbox(nights[0].tournament.pk)
    # So that a worker which opens this data sends nothing.
    pause_webhook(actor=organiser, webhook=webhook)

    teams = Event(0, ONE_TABLE | {"table_size": 2}, organiser=organiser, slug="teams", language="de")
    for name, team in {"Eve Ng": "Owls", "Flo Roy": "Owls", "Gus Orr": "Cats", "Hal Poe": "Cats"}.items():
        enter_player(actor=organiser, tournament=teams.tournament, name=name, team=team)
    for match in teams.seat():
        scores = [2 if seat.entrant.team == "Owls" else 1 for seat in match.seats.all()]
        confirm(actor=organiser, match=_enter(organiser, match, scores))

    remote = Event(
        0, DUEL | {"online": True}, game="bag-of-chips", bots=1, organiser=organiser, slug="remote"
    )
    bot = enter_bot(actor=organiser, tournament=remote.tournament, level="remote", name="Crunch")
    play_for_bots(remote.seat()[0].pk)

    quick = quick_table("Ivy", "Jo")
    _enter(Actor(entrant=quick.host, quick=quick), quick.latest, [4, 9])

    # Nothing plays these bots, so their task is still in the queue.
    Event(0, DUEL, game="swap", bots=2, organiser=organiser, slug="queued").seat()
    waiting = Event(2, DUEL, game="bag-of-chips", organiser=organiser, slug="waiting")
    (match,) = waiting.seat()

    keys = {
        "at": timezone.now().isoformat(),
        "invitation": link_token(issue_invitation(actor=organiser, club=club, note="For Kim")),
        "bot": entrant_token(bot),
        "quick": entrant_token(quick.host),
    }
    pad = {"match": match.pk, "link": f"/p/{entrant_token(waiting['P1'])}/"}
    return {"keys": keys, "club": opened(keys), "archived": archived(), "messages": messages(), "pad": pad}


def _enter(actor, match, scores):
    return submit_round(actor=actor, match=match, number=1, data={"scores": scores})


def archived():
    """What archives hold too."""
    tournaments = Tournament.objects.in_bulk(["night-2", "teams", "remote"], field_name="slug")
    rows = team_standings_of(tournaments["teams"]).rows
    return {
        "languages": {slug: tournaments[slug].language for slug in sorted(tournaments)},
        "teams": [
            f"{row.name}: {row.points}, {', '.join(each.name for each in row.members)}" for row in rows
        ],
        "bots": sorted(tournaments["remote"].entrants.values_list("bot", flat=True)),
    }


def opened(keys):
    """As at the time of storing, because invitations and quick matches run out."""
    with mock.patch.object(timezone, "now", return_value=datetime.fromisoformat(keys["at"])):
        webhook, quick = Webhook.objects.get(), actor_for_token(keys["quick"])
        return {
            "season": [f"{name}: {points}" for name, points in totals(Season.objects.get(slug="autumn"))],
            "webhook": [webhook.url, webhook.secret],
            "invitation": find_link(keys["invitation"]).note,
            "bot has a turn": turn_of(actor_for_token(keys["bot"]).entrant) is not None,
            "quick": [quick.entrant.name, *record_of(quick.quick.latest).rounds],
        }


def messages():
    """What waits for the webhook. A restore drops it."""
    return [payload_of(delivery)["type"] for delivery in Delivery.objects.waiting().order_by("pk")]

"""Anonymising everyone who has not played for a stated time."""

import time
from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.models import Club, Entrant, Mention, Player, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes.clubs import TournamentDeleted
from tournaments.services.base.errors import Invalid
from tournaments.services.base.steps import short_step
from tournaments.services.clubs.anonymising import anonymise_player

MOST_MONTHS = 600
DAYS_A_MONTH = 365.25 / 12
# Each player's name is looked for in all of the club's texts. Whoever is left by then waits for another call.
SECONDS_AT_ONCE = 15


class Lapsed(NamedTuple):
    player: Player
    # None where the club has no record of them in any tournament.
    last_played: date | None


class Outcome(NamedTuple):
    anonymised: int
    left: int


def lapsed_players(*, actor: Actor, club: Club, months: int) -> list[Lapsed]:
    """The club's players who have not played for this many months, by name. It saves nothing."""
    require_organiser(actor, club.pk)
    if not 1 <= months <= MOST_MONTHS:
        message = _("Give a number of months from 1 to %(most)s.") % {"most": MOST_MONTHS}
        raise Invalid("bad_months", message, field="months")
    since = timezone.localdate() - timedelta(days=months * DAYS_A_MONTH)
    played, known = _last_played(club), _last_mentioned(club)
    # A deleted tournament takes its entries with it, and they may have been last week's.
    deleted = club.audit_entries.filter(action=TournamentDeleted.action).aggregate(at=Max("at"))["at"]
    return [
        Lapsed(player, played.get(player.pk))
        for player in club.players.filter(anonymised=False)
        if (played.get(player.pk) or _latest(known.get(player.pk), deleted)) < since
    ]


def anonymise_lapsed(
    *, actor: Actor, club: Club, months: int, players: Collection[int] | None = None
) -> Outcome:
    """Anonymise the `lapsed_players`, each in a transaction of their own.

    `players` narrows them to the ids that the organiser has seen.
    """
    lapsed = [each.player for each in lapsed_players(actor=actor, club=club, months=months)]
    chosen = [player for player in lapsed if players is None or player.pk in players]
    latest_entry = Entrant.objects.aggregate(pk=Max("pk"))["pk"] or 0
    stop, done = time.monotonic() + SECONDS_AT_ONCE, 0
    for number, player in enumerate(chosen, 1):
        with short_step():
            # Somebody may be merged away, or come back, while the others are being done.
            if Player.objects.filter(pk=player.pk).exclude(entries__pk__gt=latest_entry).exists():
                anonymise_player(actor=actor, player=player)
                done += 1
        if time.monotonic() > stop:
            return Outcome(done, len(chosen) - number)
    return Outcome(done, 0)


def _last_played(club: Club) -> dict[int, date]:
    """A finished tournament was played on its date, if it has one. Any other counts from its latest heat."""
    days = {}
    for each in club.tournaments.annotate(seated=Max("heats__published_at")):
        settled = each.date if each.state == Tournament.State.FINISHED else None
        days[each.pk] = settled or max(each.date or date.min, _latest(each.created_at, each.seated))
    played: dict[int, date] = {}
    entries = Entrant.objects.filter(tournament__in=days, player__isnull=False)
    for player, tournament, signed_up in entries.values_list("player", "tournament", "signed_up_at"):
        played[player] = max(played.get(player, date.min), days[tournament], _latest(signed_up))
    return played


def _last_mentioned(club: Club) -> dict[int, datetime]:
    mentions = Mention.objects.filter(player__club=club, player__entries=None).order_by()
    return dict(mentions.values_list("player").annotate(Max("entry__at")))


def _latest(*times: datetime | None) -> date:
    return max((timezone.localdate(each) for each in times if each), default=date.min)

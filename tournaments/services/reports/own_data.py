"""All that a club holds about one player, as a file for them to keep.

It has no secrets, nobody else's whole name, and nothing of a heat that is still a draft.
"""

import json
from typing import Any, NamedTuple

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.jsontypes import Json
from tournaments import models
from tournaments.models import AuditEntry, Entrant, Heat, KeepApart, Player, Season
from tournaments.models.readers import public_names
from tournaments.services.base.actors import PUBLIC, Actor, require_organiser
from tournaments.services.base.changes.clubs import FORMER_NAMES
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.clubs.privacy import own_player, speaks_for_player
from tournaments.services.ranking.ratings import ratings_of
from tournaments.services.reports.exports import Download
from tournaments.services.reports.history import lines_of


class Held(NamedTuple):
    """Rows that belong to an entrant. `heat` leads to their heat, if they have one."""

    model: type[Any]
    fields: str
    heat: str = ""
    at_table: bool = False


HELD = {
    "seats": Held(models.Seat, "number place score forfeited", "heat", at_table=True),
    "sat_out": Held(models.SitOut, "kind", "heat"),
    "penalties_and_bonuses": Held(models.Adjustment, "points reason created_at withdrawn_at"),
    "rounds_entered": Held(models.Round, "number created_at withdrawn_at", "match__heat", at_table=True),
    "late_rounds": Held(models.LateRound, "number status created_at", "match__heat", at_table=True),
    "disputes": Held(models.Dispute, "reason created_at settled_at answer", "match__heat", at_table=True),
    "emails": Held(models.Letter, "kind status created_at"),
}


def export_own_data(*, actor: Actor) -> Download:
    """The file for the holder of a private link: all of the player's data, or only that entry's."""
    with snapshot():
        entrant, player = own_player(actor)
        if speaks_for_player(entrant):
            return _file(player, _everything(player))
        return _file(player, {"complete": False, "tournaments": [_entry(entrant)]})


def export_player_data(*, actor: Actor, player: Player) -> Download:
    """The same file, for an organiser to hand over."""
    require_organiser(actor, player.club_id)
    with snapshot():
        player = reread(player)
        return _file(player, _everything(player))


def _file(player: Player, held: Json) -> Download:
    who = {"id": player.pk, "name": player.name, "public_name": player.public_name}
    content = {"made_at": timezone.now(), "club": player.club.name} | who | held
    text = json.dumps(content, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
    return Download(f"player-{player.pk}.json", "application/json", text.encode())


def _everything(player: Player) -> Json:
    in_club = player.club.audit_entries.filter(tournament=None, mentions__player=player)
    former = (entry.data[name] for entry in in_club for name in FORMER_NAMES if name in entry.data)
    # What is left of a tournament from which they were removed.
    elsewhere = AuditEntry.objects.shown().filter(mentions__player=player, mentions__entrant=None)
    return {
        "complete": True,
        "email": player.email,
        "wants_email": player.club.mailboxes.filter(address=player.email)
        .values_list("wanted", flat=True)
        .first(),
        "language": player.language,
        "nickname": player.nickname,
        "shown_as": player.shown_as or player.club.shown_as,
        "former_names": sorted(set(former) - {player.name}),
        "asked_to_be_anonymised_at": player.asked_to_go_at,
        # The organisers' ratings would give away other people's hidden results.
        "ratings": [
            {"game": each.game_name, "rating": each.rating.shown, "matches": each.rating.matches}
            for each in ratings_of(PUBLIC, player)
        ],
        "seasons": list(
            Season.objects.filter(club=player.club_id, tournaments__entrants__player=player)
            .distinct()
            .values_list("name", flat=True)
        ),
        "tournaments": [_entry(each) for each in player.entries.select_related("tournament").order_by("pk")],
        "history": _history(elsewhere),
    }


def _entry(entrant: Entrant) -> Json:
    tournament = entrant.tournament
    concerning = Q(entrant=entrant) | Q(mentions__entrant=entrant)
    return {
        "tournament": tournament.name,
        "slug": tournament.slug,
        "date": tournament.date,
        "public_name": entrant.name,
        **{
            name: getattr(entrant, name)
            for name in ("team", "status", "seed", "pinned_table", "signed_up_at")
        },
        # Only how many: such a request is as much about the other person.
        "kept_apart_from": KeepApart.objects.filter(Q(first=entrant) | Q(second=entrant)).count(),
        "voided_in_stages": list(entrant.voided_in.values_list("number", flat=True)),
        **{name: _rows(held, entrant) for name, held in HELD.items()},
        "history": _history(tournament.audit_entries.filter(concerning)),
    }


def _rows(held: Held, entrant: Entrant) -> list[Json]:
    rows = held.model.objects.filter(entrant=entrant).order_by("pk")
    where = {"table": F("match__table")} if held.at_table else {}
    if held.heat:
        rows = rows.exclude(**{f"{held.heat}__status": Heat.Status.DRAFT})
        where = {"in_heat": F(f"{held.heat}__number")} | where
    return list(rows.values(*held.fields.split(), **where))


def _history(entries: QuerySet[AuditEntry]) -> list[Json]:
    """Each entry's kind and time. Its words are given where they can name nobody else."""
    lines = []
    with public_names():
        for line in lines_of(entries.distinct().order_by("pk")):
            entry = line.entry
            alone = len(entry.mentions.all()) < 2 and not entry.summary
            words = {"what": line.summary, "reason": entry.reason} if alone else {}
            lines.append({"at": entry.at, "action": entry.action} | words)
    return lines

"""Writing an archive. Rows go from the database into the compressor a batch at a time."""

from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.models import Entrant, Seat, Tournament
from tournaments.services.archives.layout import SECTIONS, TOURNAMENT, archived_data, standings_in
from tournaments.services.archives.packing import ROWS_AT_ONCE, pack
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.visibility import is_sealed, revealed_seed
from tournaments.services.reports.exports import Download


def export_archive(*, actor: Actor, tournament: Tournament) -> Download:
    require_organiser(actor, tournament.club_id)
    with snapshot():
        tournament = reread(tournament)
        content: Json = {"tournament": {name: getattr(tournament, name) for name in TOURNAMENT}}
        content |= {name: _rows(tournament, name) for name in SECTIONS}
        whole = dict(tournament.entrants.values_list("pk", "whole_name"))
        content["entrants"] = (row | {"name": whole[row["id"]]} for row in content["entrants"])
        anonymised = Entrant.objects.filter(tournament=tournament, player__anonymised=True)
        content["anonymised"] = list(anonymised.values_list("pk", flat=True))
        content["hidden_names"] = _hidden_names(tournament)
        content["standings"] = standings_in(tournament)
        _remove_secrets(tournament, content)
        return Download(f"{tournament.slug}.json.gz", "application/gzip", pack(content))


def _rows(tournament: Tournament, name: str) -> Iterator[Json]:
    section = SECTIONS[name]
    rows = section.model.objects.filter(**{section.path: tournament})
    yield from (
        rows.order_by("number" if name == "stages" else "pk").values(*section.kept).iterator(ROWS_AT_ONCE)
    )


def _hidden_names(tournament: Tournament) -> list[Json]:
    hidden = tournament.entrants.filter(player__alias__gt="").order_by("pk")
    rows = hidden.values_list("pk", "player__shown_as", "player__club__shown_as", "player__nickname")
    return [
        {"entrant": pk, "shown_as": own or usual, "nickname": nickname} for pk, own, usual, nickname in rows
    ]


def _remove_secrets(tournament: Tournament, content: Json) -> None:
    seeds, last_shown = {}, {}
    with_bots = Seat.objects.filter(match__tournament=tournament, match__finished=False).exclude(bot="")
    matches = tournament.matches.filter(Q(dealt=True) | Q(pk__in=with_bots.values("match")))
    for match in matches.prefetch_related("heat__stage").iterator(ROWS_AT_ONCE):
        seeds[match.pk] = revealed_seed(match)
        if not match.finished:
            # A round that was taken back will be dealt again, with the same hands.
            last_shown[match.pk] = match.rounds_played
        if is_sealed(match) and (match.rounds_played or (match.finished and match.rounds.exists())):
            message = _(
                "%(heat)s is in duplicate mode, so its rounds are secret. Export once it has closed."
            ) % {"heat": match.heat}
            raise Conflict("rounds_sealed", message)
    content["matches"] = (row | {"random_seed": seeds.get(row["id"]) or ""} for row in content["matches"])
    content["rounds"] = (
        row for row in content["rounds"] if row["number"] <= last_shown.get(row["match"], row["number"])
    )
    content["history"] = (
        row | {"data": archived_data(row["action"], row["summary"], row["data"])}
        for row in content["history"]
    )

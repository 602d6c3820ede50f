"""Writing an archive."""

from games.jsontypes import Json
from tournaments.models import Entrant, Tournament
from tournaments.services.archives.layout import SECTIONS, TOURNAMENT, archived_data, standings_in
from tournaments.services.archives.packing import pack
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
        for name, section in SECTIONS.items():
            rows = section.model.objects.filter(**{section.path: tournament})
            content[name] = list(rows.order_by("number" if name == "stages" else "pk").values(*section.kept))
        anonymised = Entrant.objects.filter(tournament=tournament, player__anonymised=True)
        content["anonymised"] = list(anonymised.values_list("pk", flat=True))
        content["standings"] = standings_in(tournament)
        _remove_secrets(tournament, content)
    return Download(f"{tournament.slug}.json.gz", "application/gzip", pack(content))


def _remove_secrets(tournament: Tournament, content: Json) -> None:
    matches = {match.pk: match for match in tournament.matches.prefetch_related("heat__stage")}
    for row in content["matches"]:
        row["random_seed"] = revealed_seed(matches[row["id"]]) or ""
    for row in content["history"]:
        row["data"] = archived_data(row["action"], row["summary"], row["data"])
    with_bots = {seat["match"] for seat in content["seats"] if seat["bot"]}
    shown = []
    for row in content["rounds"]:
        match = matches[row["match"]]
        # A round that was taken back will be dealt again, with the same hands.
        if (
            row["number"] > match.rounds_played
            and not match.finished
            and (match.dealt or match.pk in with_bots)
        ):
            continue
        if is_sealed(match):
            message = (
                f"{match.heat} is in duplicate mode, so its rounds are secret. Export once it has closed."
            )
            raise Conflict("rounds_sealed", message)
        shown.append(row)
    content["rounds"] = shown

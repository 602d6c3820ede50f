"""Reading an archive into a club: all of it, or nothing."""

from collections.abc import Sequence
from typing import Any

from django.db import IntegrityError, transaction

from tournaments.limits import MAX_ENTRANTS, MAX_NAME
from tournaments.models import Club, Entrant, Player, Reseating, Tournament
from tournaments.names import unnumbered
from tournaments.rosters import RosterRow
from tournaments.services.archives.consistency import check_tournament
from tournaments.services.archives.layout import SECTIONS, TOURNAMENT, archived_data
from tournaments.services.archives.matches import judge_matches
from tournaments.services.archives.packing import malformed, unpack
from tournaments.services.archives.rows import Rows
from tournaments.services.archives.upgrading import upgraded
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.bot_levels import read_bot_level
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import TournamentImported
from tournaments.services.base.errors import as_invalid
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.clubs.stages import settings_of
from tournaments.services.entrants.labels import relabel
from tournaments.services.entrants.roster_matching import match_rows
from tournaments.services.progression.lineups import hand_to_bots
from tournaments.services.progression.progress import refresh_state


def import_archive(*, actor: Actor, club: Club, data: bytes, slug: str = "") -> Tournament:
    """Without `slug` the tournament keeps its address if that is free, and gets a new one if not."""
    require_organiser(actor, club.pk)
    archive = upgraded(unpack(data))
    rows = Rows(archive)
    settings = rows.values(Tournament, TOURNAMENT, archive.get("tournament"), "The tournament")
    draws = settings.pop("draws")
    if slug or Tournament.objects.filter(slug=settings["slug"].lower()).exists():
        settings["slug"] = slug
    stages = rows.read("stages")
    with acting():
        tournament = create_tournament(
            actor=actor, club=club, stages=list(map(settings_of, stages)), **settings
        )
        tournament.audit_entries.all().delete()
        tournament.draws = draws
        tournament.save(update_fields=["draws"])
        for stage, stored in zip(stages, tournament.stages.all(), strict=True):
            stage.pk, stage.number = stored.pk, stored.number
            tournament.stages.filter(pk=stored.pk).update(suited_heats=stage.suited_heats)
        _load(tournament, rows)
        check_tournament(tournament, archive.get("standings"), archive["version"])
        relabel(actor, tournament)
        refresh_state(actor, tournament)
        hand_to_bots(list(tournament.matches.filter(dealt=True, finished=False).select_related("heat")))
        announce(TournamentImported(actor, tournament, tournament.name))
    return tournament


def _load(tournament: Tournament, rows: Rows) -> None:
    owners = {"tournament": tournament, "club": tournament.club}
    read = {
        name: rows.read(name, **{key: owner for key, owner in owners.items() if key in section.left_out})
        for name, section in SECTIONS.items()
        if name != "stages"
    }
    judge_matches(read["matches"], read["seats"], read["rounds"])
    _find_players(tournament, read["entrants"], rows)
    _store("entrants", read.pop("entrants"))
    for reseating in read["reseatings"]:
        _renumber(reseating, rows)
    for entry in read["history"]:
        entry.data = archived_data(entry.action, entry.summary, entry.data)
    for mention in read["mentions"]:
        mention.player = mention.entrant and mention.entrant.player
    for name, objects in read.items():
        _store(name, objects)


def _store(name: str, objects: Sequence[Any]) -> None:
    try:
        with transaction.atomic():
            SECTIONS[name].model.objects.bulk_create(objects, batch_size=1000)
    except IntegrityError as error:
        raise malformed(f"A row of “{name}” repeats another, or contradicts itself.") from error


def _find_players(tournament: Tournament, entrants: Sequence[Entrant], rows: Rows) -> None:
    """A name that the club knows beyond doubt is that player. Anyone else is new to it."""
    if len(entrants) > MAX_ENTRANTS:
        raise malformed(f"A tournament takes at most {MAX_ENTRANTS:,} entrants.")
    for entrant in entrants:
        if entrant.bot:
            read_bot_level(tournament.rules, entrant.bot, field="bot")
    anonymised = {id(entrant) for entrant in _entrants(rows.archive.get("anonymised"), rows)}
    people = [entrant for entrant in entrants if not entrant.bot]
    new = []
    listed = [RosterRow(0, unnumbered(each.name)[0]) for each in people]
    for entrant, found in zip(people, match_rows(tournament, listed), strict=True):
        if found.player and not found.question and id(entrant) not in anonymised:
            entrant.player = found.player
        else:
            if len(name := found.row.name) > MAX_NAME:
                raise malformed(f"A name has more than {MAX_NAME} characters.")
            entrant.player = Player(club=tournament.club, name=name, anonymised=id(entrant) in anonymised)
            new.append(entrant.player)
    Player.objects.bulk_create(new)


def _renumber(reseating: Reseating, rows: Rows) -> None:
    if not reseating.node:
        reseating.proposal = list(dict.fromkeys(each.pk for each in _entrants(reseating.proposal, rows)))


def _entrants(ids: object, rows: Rows) -> list[Entrant]:
    if not isinstance(ids, list):
        raise malformed("A list of entrants is missing.")
    with as_invalid():
        return [rows.find(Entrant, key) for key in ids]

"""Reading an archive into a club: all of it, or nothing.

The tournament is built backstage in short steps, checked there, and then moved to the club in one more.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db import IntegrityError
from django.utils.translation import gettext as _

from tournaments.models import Club, Entrant, Player, Reseating, Tournament
from tournaments.services.archives.batches import BATCH_ROWS, Batch, batches
from tournaments.services.archives.consistency import check_tournament
from tournaments.services.archives.layout import OWNER_KEYS, SECTIONS, TOURNAMENT, archived_data
from tournaments.services.archives.matches import judge_matches
from tournaments.services.archives.packing import malformed
from tournaments.services.archives.players import (
    known_players,
    move_players,
    store_new_players,
    take_their_names,
)
from tournaments.services.archives.rows import Rows
from tournaments.services.archives.unpacking import StoredList, unpacked
from tournaments.services.archives.upgrading import upgraded
from tournaments.services.base import backstage
from tournaments.services.base.actors import SERVER, Actor, require_organiser
from tournaments.services.base.bot_levels import read_entrant_bot
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.clubs import TournamentImported
from tournaments.services.base.errors import as_invalid
from tournaments.services.base.games import read_playing
from tournaments.services.clubs.setup import (
    create_tournament,
    draft_tournament,
    give_address,
    require_free_address,
)
from tournaments.services.clubs.stages import settings_of
from tournaments.services.entrants.labels import relabel
from tournaments.services.progression.lineups import hand_to_bots
from tournaments.services.progression.progress import refresh_state


def import_archive(*, actor: Actor, club: Club, data: bytes, slug: str = "") -> Tournament:
    """Make a tournament from an archive. Without `slug` it keeps its address if that is free."""
    require_organiser(actor, club.pk)
    with unpacked(data, OWNER_KEYS) as archive:
        rows = Rows(upgraded(archive))
        settings = rows.values(Tournament, TOURNAMENT, archive.get("tournament"), _("The tournament"))
        draws = settings.pop("draws")
        wanted = draft_tournament(**settings | {"slug": slug or settings["slug"]})
        if slug:
            require_free_address(wanted.slug)
        with backstage.building() as hidden:
            tournament = _set_up(hidden, rows, settings, draws)
            # The history is too long to be moved afterwards, so it is the club's from the start.
            rows.shared = {"tournament": tournament, "club": club}
            _load(tournament, rows)
            check_tournament(tournament, archive.get("standings"), archive["version"])
            known = known_players(club, tournament)
            take_their_names(tournament, known)
            for_bots = list(tournament.matches.filter(dealt=True, finished=False).select_related("heat"))
            with backstage.building_step(hidden), acting():
                require_organiser(actor, club.pk)
                move_players(club, tournament, known)
                tournament.club, tournament.public = club, wanted.public
                give_address(tournament, wanted.slug, or_another=not slug)
                relabel(actor, tournament)
                refresh_state(actor, tournament)
                hand_to_bots(for_bots)
                announce(TournamentImported(actor, tournament, tournament.name))
    return tournament


def _set_up(hidden: Club, rows: Rows, settings: dict[str, Any], draws: int) -> Tournament:
    stages = [stage for batch in batches(rows, "stages") for stage in batch["stages"]]
    with backstage.building_step(hidden):
        tournament = create_tournament(
            actor=SERVER,
            club=hidden,
            stages=list(map(settings_of, stages)),
            **settings | backstage.hidden_settings(),
        )
        tournament.audit_entries.all().delete()
        tournament.draws = draws
        tournament.save(update_fields=["draws"])
        for stage, stored in zip(stages, tournament.stages.all(), strict=True):
            stage.pk, stage.number = stored.pk, stored.number
            tournament.stages.filter(pk=stored.pk).update(suited_heats=stage.suited_heats)
    return tournament


def _load(tournament: Tournament, rows: Rows) -> None:
    entrants = [entrant for batch in batches(rows, "entrants") for entrant in batch["entrants"]]
    _store_entrants(tournament, entrants, rows)
    for name in SECTIONS:
        if name not in ("stages", "entrants", *OWNER_KEYS):
            for batch in batches(rows, name):
                _complete(batch, rows)
                with backstage.building_step(tournament.club):
                    for section in SECTIONS:
                        _store(section, batch.get(section, ()))


def _store_entrants(tournament: Tournament, entrants: Sequence[Entrant], rows: Rows) -> None:
    for level in {entrant.bot for entrant in entrants} - {""}:
        read_entrant_bot(tournament, level, field="bot")
    anonymised = {id(entrant) for entrant in _entrants(rows.archive.get("anonymised"), rows)}
    hidden = _hidden_names(rows)
    for start in range(0, len(entrants), BATCH_ROWS // 2):
        some = entrants[start : start + BATCH_ROWS // 2]
        with backstage.building_step(tournament.club):
            store_new_players(tournament.club, some, anonymised, hidden)
            _store("entrants", some)


def _hidden_names(rows: Rows) -> dict[int, dict[str, Any]]:
    """How those appear whose whole names were not public, by the `id()` of their entrant."""
    listed, hidden = rows.archive.get("hidden_names", []), {}
    if not isinstance(listed, list | StoredList):
        raise malformed(_("“hidden_names” must be a list."))
    for row in listed:
        choice = rows.values(Player, ("shown_as", "nickname"), row, _("A row of “hidden_names”"))
        hidden[id(next(_entrants([row.get("entrant")], rows)))] = choice
    return hidden


def _complete(batch: Batch, rows: Rows) -> None:
    """Fill in what is derived, and drop what may not come in."""
    if "matches" in batch:
        judge_matches(batch["matches"], batch["seats"], batch["rounds"])
    for heat in batch.get("heats", ()):
        if heat.game:
            heat.game, heat.options = read_playing(heat.game, heat.options)
    for reseating in batch.get("reseatings", ()):
        _renumber(reseating, rows)
    for entry in batch.get("history", ()):
        entry.data = archived_data(entry.action, entry.summary, entry.data)


def _store(name: str, objects: Sequence[Any]) -> None:
    try:
        SECTIONS[name].model.objects.bulk_create(objects)
    except IntegrityError as error:
        raise malformed(
            _("A row of “%(name)s” repeats another, or contradicts itself.") % {"name": name}
        ) from error


def _renumber(reseating: Reseating, rows: Rows) -> None:
    if not reseating.node:
        reseating.proposal = list(dict.fromkeys(each.pk for each in _entrants(reseating.proposal, rows)))


def _entrants(ids: object, rows: Rows) -> Iterator[Entrant]:
    if not isinstance(ids, list | StoredList):
        raise malformed(_("A list of entrants is missing."))
    with as_invalid():
        yield from (rows.find(Entrant, key) for key in ids)

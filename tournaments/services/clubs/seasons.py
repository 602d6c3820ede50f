"""Making, changing and deleting a season. Its lock comes before any tournament's."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypedDict, Unpack

from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.reading import json_number
from scoring.seasons.rules import EARNED, MOST_NIGHTS, read_attendance, read_by_rank
from tournaments.models import Club, Night, Season, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting, announce
from tournaments.services.base.changes.seasons import NightAdded, SeasonChanged, SeasonCreated, SeasonDeleted
from tournaments.services.base.errors import Conflict, Invalid, NotFound, as_invalid
from tournaments.services.base.text import check_storable, read_name
from tournaments.services.ranking.final_ranks import behind, store_ranks


class Settings(TypedDict, total=False):
    name: str
    slug: str
    points: object
    best: int | None
    attendance: object
    minimum: int | None
    planned_nights: int | None


SETTINGS = tuple(Settings.__annotations__)


@acting()
def create_season(
    *, actor: Actor, club: Club, tournaments: Collection[Tournament] = (), **settings: Unpack[Settings]
) -> Season:
    require_organiser(actor, club.pk)
    season = Season(club=club, **{"points": EARNED, **settings})
    _clean(season)
    _save(season)
    _set_nights(season, tournaments)
    announce(SeasonCreated(actor, club, season.name).reaching(_night_ids(season)))
    return season


def update_season(
    *,
    actor: Actor,
    season: Season,
    tournaments: Collection[Tournament] | None = None,
    **settings: Unpack[Settings],
) -> Season:
    """Change the settings that are given. `tournaments`, if given, is the whole list, finals included."""
    with organising_season(actor, season) as season:
        had = _night_ids(season)
        before = {name: getattr(season, name) for name in SETTINGS}
        for name, value in settings.items():
            setattr(season, name, value)
        _clean(season)
        changed = [name for name in SETTINGS if getattr(season, name) != before[name]]
        if tournaments is not None and _set_nights(season, tournaments):
            changed.append("tournaments")
        if changed:
            season.version += 1
            _save(season)
            announce(
                SeasonChanged(actor, season.club, season.name, changed).reaching(had | _night_ids(season))
            )
    return season


def add_night(*, actor: Actor, season: Season, tournament: Tournament, is_final: bool = False) -> Night:
    """Add a tournament to a season. For one that is there already, only `is_final` changes."""
    with organising_season(actor, season) as season:
        added = _set_nights(season, {*season.tournaments.filter(club=season.club_id), tournament})
        own = season.nights.filter(tournament=tournament)
        if own.exclude(is_final=is_final).update(is_final=is_final) or added:
            season.version += 1
            season.save(update_fields=["version"])
            announce(
                NightAdded(actor, season.club, season.name, tournament.name).reaching(_night_ids(season))
            )
        return own.get()


def delete_season(*, actor: Actor, season: Season) -> None:
    """Delete a season, and keep its tournaments."""
    with organising_season(actor, season) as season:
        announce(SeasonDeleted(actor, season.club, season.name).reaching(_night_ids(season)))
        season.delete()


@contextmanager
def organising_season(actor: Actor, season: Season) -> Iterator[Season]:
    """One transaction in which an organiser holds the season's lock."""
    with acting():
        locked = Season.objects.select_for_update(no_key=True).filter(pk=season.pk).first()
        if locked is None:
            raise NotFound("not_found", _("That season no longer exists."))
        require_organiser(actor, locked.club_id)
        yield locked


def _night_ids(season: Season) -> set[int]:
    return set(season.nights.values_list("tournament", flat=True))


def _set_nights(season: Season, tournaments: Collection[Tournament]) -> bool:
    """Make these tournaments the season's nights, and say whether that changed anything."""
    wanted = {each.pk for each in tournaments}
    if len(wanted) > MOST_NIGHTS:
        message = _("A season has at most %(most)s nights.") % {"most": MOST_NIGHTS}
        raise Invalid("too_many_nights", message, field="tournaments")
    if Tournament.objects.filter(club=season.club_id, pk__in=wanted).count() < len(wanted):
        message = _("A season can hold only its own club's tournaments.")
        raise Invalid("other_club", message, field="tournaments")
    had = _night_ids(season)
    season.nights.filter(tournament__in=had - wanted).delete()
    Night.objects.bulk_create(Night(season=season, tournament_id=pk) for pk in sorted(wanted - had))
    transaction.on_commit(partial(_store_ranks, wanted - had), robust=True)
    return wanted != had


def _store_ranks(tournament_ids: Collection[int]) -> None:
    """Store the nights' final ranks now, so that the season's first reader need not work them out."""
    for pk in behind().filter(pk__in=tournament_ids).values_list("pk", flat=True):
        store_ranks(pk)


def _clean(season: Season) -> None:
    season.name = read_name(season.name)
    check_storable(season.slug, "slug")
    season.slug = season.slug.lower() or _free_slug(season.name)
    with as_invalid("points"):
        by_rank = read_by_rank(season.points)
        season.points = EARNED if by_rank is None else [json_number(each) for each in by_rank]
    with as_invalid("attendance"):
        season.attendance = json_number(read_attendance(season.attendance or 0))
    season.minimum = season.minimum or 0
    for name, least in (("best", 1), ("minimum", 0), ("planned_nights", 1)):
        if (count := getattr(season, name)) is not None and not least <= count <= MOST_NIGHTS:
            message = _("Give a number of nights from %(least)s to %(most)s, or none.")
            raise Invalid("out_of_range", message % {"least": least, "most": MOST_NIGHTS}, field=name)
    if season.planned_nights and season.minimum > season.planned_nights:
        message = _("Nobody could play %(minimum)s nights in a season of %(planned)s.")
        counts = {"minimum": season.minimum, "planned": season.planned_nights}
        raise Invalid("impossible_setup", message % counts, field="minimum")
    with as_invalid():
        season.clean_fields(exclude=["club"])


def _free_slug(name: str) -> str:
    stem = slugify(name)[:50].strip("-") or "season"
    if not Season.objects.filter(slug=stem).exists():
        return stem
    return f"{stem}-{get_random_string(4, 'abcdefghjkmnpqrstuvwxyz23456789')}"


def _save(season: Season) -> None:
    try:
        with transaction.atomic():
            season.save()
    except IntegrityError as error:
        message = _("Another season already has the address /s/%(slug)s/.") % {"slug": season.slug}
        raise Conflict("slug_taken", message, field="slug") from error

"""Importing a sheet of several nights into a season. Each night becomes a tournament of its own.

    sheet = read_nights_upload(source=upload.read(MAX_BYTES + 1))
    report = preview_nights(actor=actor, season=season, nights=sheet.nights)  # saves nothing
    report = import_nights(actor=actor, season=season, nights=sheet.nights)

A year is too much for one transaction, so every night is tried and undone first, and then each is saved
whole. A night that the season has already is found again, so an import that was cut short can be repeated.
"""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any

from django.db.models import Q
from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.score_sheet.game import ScoreSheet
from scoring.seasons.rules import MOST_NIGHTS
from scoring.tiebreaks import DEFAULT_TIEBREAKS
from tournaments.limits import MAX_HEATS, MAX_NAME
from tournaments.models import Season, Tournament
from tournaments.names import name_key
from tournaments.rosters import ResultRow, RosterError
from tournaments.rosters.results.nights import Nights, SheetNight, TooManyNightsError, read_nights
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import rehearsing
from tournaments.services.base.errors import Invalid, ServiceError
from tournaments.services.base.steps import short_step
from tournaments.services.clubs.seasons import add_night, organising_season
from tournaments.services.clubs.setup import create_tournament
from tournaments.services.imports.people import likely_misspelt
from tournaments.services.imports.results import Report, import_results
from tournaments.services.imports.tables import Verdict
from tournaments.wording import in_every_language

# What a new night takes from the tournament that it is to be like. Its format comes from the sheet.
COPIED = ("game", "options", "scale", "tiebreaks", "public", "listed")
# Nobody drew lots on those nights, so players whom nothing parts share a rank.
PLAIN = {"game": ScoreSheet.slug, "tiebreaks": [name for name in DEFAULT_TIEBREAKS if name != "lot"]}

# Whether to replace what has been entered: everywhere, or for each night at these tables, by heat and number.
ReplaceAt = bool | Sequence[Collection[tuple[int, int]]]


@dataclass(frozen=True)
class NightReport:
    """`tournament` is only for reading: in a preview, a new one no longer exists."""

    tournament: Tournament
    created: bool
    players: int
    results: int
    same: int
    replaced_at: Sequence[tuple[int, int]]

    @property
    def replaced(self) -> int:
        return len(self.replaced_at)


@dataclass(frozen=True)
class NightsReport:
    """`new_players` are those whom the club did not know."""

    nights: Sequence[NightReport]
    new_players: Sequence[str]
    notes: Sequence[str]


def read_nights_upload(
    *, source: bytes | str, encoding: str = "", sheet: str = "", decimal: str = ""
) -> Nights:
    try:
        return read_nights(source, encoding=encoding, sheet=sheet, decimal=decimal)
    except TooManyNightsError as error:
        raise _too_many() from error
    except RosterError as error:
        raise Invalid("bad_results", str(error), row=error.row) from error


def _too_many() -> Invalid:
    return Invalid("too_many_nights", _("A season has at most %(most)s nights.") % {"most": MOST_NIGHTS})


def preview_nights(
    *,
    actor: Actor,
    season: Season,
    nights: Sequence[SheetNight],
    like: Tournament | None = None,
    replace: ReplaceAt = True,
) -> NightsReport:
    """What an import would do. New nights are scored `like` a tournament, or as a plain score sheet."""
    unasked = dataclasses.replace(actor, reseats=None)
    return _run(unasked, season, nights, like, replace=replace, saving=False)


def import_nights(
    *,
    actor: Actor,
    season: Season,
    nights: Sequence[SheetNight],
    like: Tournament | None = None,
    replace: ReplaceAt = False,
) -> NightsReport:
    """Import the nights. Without `replace`, a table with another result refuses the whole sheet."""
    preview_nights(actor=actor, season=season, nights=nights, like=like, replace=replace)
    return _run(actor, season, nights, like, replace=replace, saving=True)


def _run(
    actor: Actor,
    season: Season,
    nights: Sequence[SheetNight],
    like: Tournament | None,
    *,
    replace: ReplaceAt,
    saving: bool,
) -> NightsReport:
    require_organiser(actor, season.club_id)
    if like and like.club_id != season.club_id:
        raise Invalid("other_club", _("A season can hold only its own club's tournaments."), field="like")
    if season.nights.count() + sum(_stored(season, each, nights) is None for each in nights) > MOST_NIGHTS:
        raise _too_many()
    new_players, notes = _new_players(season, nights)
    reports = []
    for index, night in enumerate(nights):
        allowed = replace if isinstance(replace, bool) else replace[index]
        undoing = nullcontext() if saving else rehearsing()
        with _naming(night), short_step(), undoing, organising_season(actor, season) as season:
            stored = _stored(season, night, nights)
            tournament = stored or _create(actor, season, night, like)
            report = import_results(actor=actor, tournament=tournament, rows=night.rows, replace=allowed)
        reports.append(_summed_up(tournament, night, report, created=stored is None))
        notes += (f"{tournament.name}: {note}" for note in report.notes)
    return NightsReport(reports, new_players, notes)


@contextmanager
def _naming(night: SheetNight) -> Iterator[None]:
    """Put the night's name before any refusal, which would otherwise name only a heat and a table."""
    try:
        yield
    except ServiceError as error:
        message = _("Night “%(night)s”. %(reason)s") % {"night": night, "reason": error.message}
        raise type(error)(error.code, message, **{"row": night.rows[0].number} | error.details) from error


def _stored(season: Season, night: SheetNight, all_nights: Sequence[SheetNight]) -> Tournament | None:
    """The season's night of that address or name, or else the only one of that date."""
    own = season.tournaments.filter(club=season.club_id)
    names = {*in_every_language(lambda: _name(season, night)), night.label}
    if found := own.filter(Q(slug=_slug(season, night)) | Q(name__in=names, date=night.date)).first():
        return found
    alone = night.date and sum(each.date == night.date for each in all_nights) == 1
    same_day = list(own.filter(date=night.date)[:2]) if alone else []
    return same_day[0] if len(same_day) == 1 else None


def _create(actor: Actor, season: Season, night: SheetNight, like: Tournament | None) -> Tournament:
    sizes = Counter((row.heat, row.table) for row in night.rows if row.table is not None)
    settings: Any = {name: getattr(like, name) for name in COPIED} if like else PLAIN
    slug = _slug(season, night)
    tournament = create_tournament(
        actor=actor,
        club=season.club,
        name=_name(season, night),
        slug="" if Tournament.objects.filter(slug=slug).exists() else slug,
        date=night.date,
        stages=[
            {
                "format": "swiss",
                "table_size": max(sizes.values(), default=None),
                "heats": min(max(row.heat for row in night.rows), MAX_HEATS),
            }
        ],
        **settings,
    )
    add_night(actor=actor, season=season, tournament=tournament)
    return tournament


def _name(season: Season, night: SheetNight) -> str:
    if night.label.isdecimal():
        own = _("night %(number)s") % {"number": night.label[:9]}
    else:
        own = str(night)[: MAX_NAME // 2]
    return f"{season.name[: MAX_NAME - len(own) - 2].rstrip()}, {own}"


def _slug(season: Season, night: SheetNight) -> str:
    """A night's address. The same night of a sheet always gets the same one, whatever else the sheet has."""
    label = night.label.lower()
    if label and (len(label) > 12 or slugify(label) != label.replace(" ", "-")):
        label = blake2s(name_key(label).encode(), digest_size=4).hexdigest()
    return slugify(f"{season.slug[:35]} {night.date or ''} {label}")


def _new_players(season: Season, nights: Sequence[SheetNight]) -> tuple[list[str], list[str]]:
    """Their names, and a note for each who is spelt much like someone who never came on the same night."""
    known = dict(season.club.players.filter(anonymised=False).values_list("key", "name"))
    rows = [dataclasses.replace(row, heat=index) for index, night in enumerate(nights) for row in night.rows]
    new: dict[str, ResultRow] = {}
    for row in rows:
        if (key := name_key(row.name)) not in known:
            new.setdefault(key, row)
    names = [row.name for row in new.values()]
    return names, list(likely_misspelt(rows, new, [*known.values(), *names]))


def _summed_up(tournament: Tournament, night: SheetNight, report: Report, *, created: bool) -> NightReport:
    verdicts = Counter(table.verdict for table in report.tables)
    players = len({name_key(row.name) for row in night.rows})
    results = verdicts[Verdict.NEW] + verdicts[Verdict.REPLACED]
    replaced = [(each.heat, each.table) for each in report.tables if each.verdict == Verdict.REPLACED]
    return NightReport(tournament, created, players, results, verdicts[Verdict.SAME], replaced)

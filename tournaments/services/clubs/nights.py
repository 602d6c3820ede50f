"""Starting a club's next night from the last, and a season's final from its table."""

import datetime
import re
import uuid
from collections.abc import Sequence
from itertools import pairwise
from typing import Unpack

from django.utils import timezone
from django.utils.translation import gettext as _

from tournaments.limits import MAX_NAME
from tournaments.models import Club, Player, Season, Stage, Tournament
from tournaments.services.base.actors import Actor, require_organiser
from tournaments.services.base.changes import acting
from tournaments.services.base.errors import Conflict
from tournaments.services.base.locks import lock_club, lock_tournament
from tournaments.services.base.season_visibility import shown_nights
from tournaments.services.base.series import night_after
from tournaments.services.clubs.seasons import add_night, create_season, organising_season
from tournaments.services.clubs.setup import Settings, copied_settings, create_tournament
from tournaments.services.clubs.stages import StageSettings, settings_of
from tournaments.services.entrants.entering import enter_players
from tournaments.services.ranking.seasons import season_table

WEEK = datetime.timedelta(days=7)
# Not a year, nor the end of a date such as 7/1.
NUMBERED = re.compile(r"(.*[\s#])([0-9]{1,3})")


def start_next_night(
    *, actor: Actor, tournament: Tournament, name: str = "", date: datetime.date | None = None
) -> tuple[Tournament, bool]:
    """The night after this one, and whether it is new. Asking twice gives the same night.

    It has the same set-up and no entrants, and joins each of this night's seasons that is still going.
    """
    with acting():
        # Seasons are locked before the club, and the club before tournaments.
        seasons = list(tournament.seasons.select_for_update(no_key=True, of=("self",)).order_by("pk"))
        lock_club(tournament.club_id)
        last = lock_tournament(tournament.pk)
        require_organiser(actor, last.club_id)
        if night := night_after(last):
            return night, False
        settings = copied_settings(last)
        date = date or _next_date(last)
        settings.update({"name": name or _next_name(last, date), "date": date})
        stages = [settings_of(stage) for stage in last.stages.all()]
        night = create_tournament(actor=actor, club=last.club, stages=stages, **settings)
        night.series = last.series or uuid.uuid4()
        Tournament.objects.filter(pk__in=(last.pk, night.pk)).update(series=night.series)
        for season in seasons:
            if is_going(season):
                add_night(actor=actor, season=season, tournament=night)
    return night, True


@acting()
def start_league(
    *, actor: Actor, club: Club, stages: Sequence[StageSettings], **settings: Unpack[Settings]
) -> Tournament:
    """A season with the name that is given, and its first night."""
    name = settings["name"]
    settings["name"] = _numbered(name, " #1")
    night = create_tournament(actor=actor, club=club, stages=stages, **settings)
    create_season(actor=actor, club=club, name=name, tournaments=[night])
    return night


def start_final(*, actor: Actor, season: Season, entrants: int, name: str = "") -> tuple[Tournament, bool]:
    """A knockout among the best of the season's table, and whether it is new. Asking twice gives the same.

    All who are level at the cut are entered. Seeds and the cut are settled when its first heat is seated.
    """
    with organising_season(actor, season) as season:
        if final := final_of(season):
            return final, False
        ranked = [row for row in season_table(season, public=False).rows if row.qualified]
        if len(ranked) < 2 or (latest := latest_night(season)) is None:
            raise Conflict("too_few_entrants", _("A final needs two players who have played enough nights."))
        settings = copied_settings(latest)
        # Its seeds would give away the nights that the public cannot see.
        shown = shown_nights(season, public=True).filter(tournament__standings_hidden=False)
        secret = shown.count() < season.nights.count()
        settings.update(
            {
                "name": name or _numbered(season.name, ": " + _("Final")),
                "date": _next_date(latest),
                "seeding": Tournament.Seeding.SEASON,
                "sign_up": False,
                "public": not secret,
            }
        )
        played = latest.stages.all()[0]
        stage: StageSettings = {
            "format": Stage.Format.KNOCKOUT,
            "entrants": entrants,
            "table_size": latest.playing.nearest_size(played.table_size),
            "minutes": played.minutes,
            "online": played.online,
            "move_seconds": played.move_seconds,
        }
        final = create_tournament(actor=actor, club=latest.club, stages=[stage], **settings)
        add_night(actor=actor, season=season, tournament=final, is_final=True)
        last_in = ranked[:entrants][-1].rank
        players = Player.objects.in_bulk([row.player for row in ranked if row.rank <= last_in])
        finalists = [players[row.player] for row in ranked if row.player in players]
        enter_players(actor=actor, tournament=final, players=finalists)
    return final, True


def latest_night(season: Season) -> Tournament | None:
    night = season.nights.filter(is_final=False).in_order().select_related("tournament").last()
    return night.tournament if night else None


def final_of(season: Season) -> Tournament | None:
    return Tournament.objects.filter(nights__season=season, nights__is_final=True).first()


def is_going(season: Season) -> bool:
    """Whether it has neither a final nor all the nights that were planned."""
    finals = list(season.nights.values_list("is_final", flat=True))
    return not any(finals) and (season.planned_nights is None or len(finals) < season.planned_nights)


def _next_name(last: Tournament, date: datetime.date | None) -> str:
    name = last.name
    if last.date and date and str(last.date) in name:
        return name.replace(str(last.date), str(date))
    if parts := NUMBERED.fullmatch(name):
        return _numbered(parts[1], str(int(parts[2]) + 1).zfill(len(parts[2])))
    return _numbered(name, " #2")


def _numbered(name: str, ending: str) -> str:
    return name[: MAX_NAME - len(ending)] + ending


def _next_date(last: Tournament) -> datetime.date | None:
    """The first day from today in the series' rhythm: its shortest gap so far, or else a week."""
    if last.date is None:
        return None
    series = last.club.tournaments.filter(series=last.series) if last.series else Tournament.objects.none()
    days = sorted({day for day in series.values_list("date", flat=True) if day})
    gap = min((after - before for before, after in pairwise(days)), default=WEEK)
    steps = max(1, -((last.date - timezone.localdate()) // gap))
    return last.date + steps * gap if datetime.date.max - last.date >= steps * gap else None

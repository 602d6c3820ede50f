"""Who sits where in a heat, in a few queries however large it is."""

from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tournaments.models import Entrant, Heat, Match, Playing, Seat, SitOut
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.visibility import may_see_standings
from tournaments.web.public.pages import version_of


class Sitter(NamedTuple):
    name: str
    player: int | None
    bot: str
    table: int | None = None
    seat: int | None = None
    place: int | None = None
    forfeited: bool = False
    game: str = ""


class Table(NamedTuple):
    match: int
    number: int
    confirmed: bool
    own_deadline: datetime | None
    """Only for a table that was given extra time."""
    sitters: list[Sitter]
    game: str


class Unseated(NamedTuple):
    """An entrant who has neither a seat nor a result in the heat."""

    name: str
    player: int | None
    bot: str
    status: str
    missed_cut: bool


class Sheet(NamedTuple):
    tables: list[Table]
    sit_outs: list[Sitter]
    unseated: list[Unseated]

    @property
    def sitters(self) -> list[Sitter]:
        return [sitter for table in self.tables for sitter in table.sitters] + self.sit_outs


_sheets: BuiltOnce[Sheet] = BuiltOnce(size=8)


def sheet_of(heat: Heat) -> Sheet:
    """A heat's seating, built once for each revision, so that a room searching for names costs little."""
    tournament = heat.tournament
    return _sheets.get((tournament.uid, heat.pk), version_of(tournament), lambda: _read(heat))


def _read(heat: Heat) -> Sheet:
    seats = heat.seats.order_by("match__table", "number").values_list(
        *("match_id", "match__table", "match__status", "match__extra_seconds"),
        *("number", "bot", "place", "forfeited", "entrant__name", "entrant__player_id"),
        named=True,
    )
    games = {
        pk: Playing(game, options).name
        for pk, game, options in heat.matches.values_list("pk", "game", "options")
    }
    tables = []
    for (match, number, status, extra), rows in groupby(
        seats, attrgetter("match_id", "match__table", "match__status", "match__extra_seconds")
    ):
        # The revision does not move for a result that is still to be confirmed, and nor does it count.
        confirmed = status == Match.Status.CONFIRMED
        sitters = [
            Sitter(
                name=row.entrant__name or Seat(number=row.number).name,
                player=row.entrant__player_id,
                bot=row.bot,
                table=number,
                seat=row.number,
                place=row.place if confirmed else None,
                forfeited=row.forfeited and confirmed,
                game=games.get(match, ""),
            )
            for row in rows
        ]
        deadline = Match(heat=heat, extra_seconds=extra).deadline if extra else None
        tables.append(Table(match, number, confirmed, deadline, sitters, games.get(match, "")))
    out = heat.sit_outs.values_list("entrant__name", "entrant__player_id", "entrant__bot", "kind")
    return Sheet(
        tables,
        [Sitter(name, player, bot, forfeited=kind == SitOut.Kind.FORFEIT) for name, player, bot, kind in out],
        _unseated(heat),
    )


def _unseated(heat: Heat) -> list[Unseated]:
    entrants = heat.tournament.entrants.admitted().exclude(seats__heat=heat).exclude(sit_outs__heat=heat)
    # Telling a missed cut from a top seed's walkover would give hidden standings away.
    cut = heat.stage.number > 1 and may_see_standings(PUBLIC, heat.tournament)
    field = set(Entrant.objects.in_field(heat.stage).values_list("pk", flat=True)) if cut else set()
    return [
        Unseated(name, player, bot, status, cut and pk not in field)
        for pk, name, player, bot, status in entrants.values_list("pk", "name", "player_id", "bot", "status")
    ]

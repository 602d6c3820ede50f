"""Who sits where in a heat, in two queries however large it is."""

from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tournaments.models import Heat, Match, Seat, SitOut
from tournaments.services.base.built_once import BuiltOnce
from tournaments.web.public.pages import version_of


class Sitter(NamedTuple):
    name: str
    player: int | None
    bot: str
    table: int | None = None
    seat: int | None = None
    place: int | None = None
    forfeited: bool = False


class Table(NamedTuple):
    match: int
    number: int
    confirmed: bool
    own_deadline: datetime | None
    """Only for a table that was given extra time."""
    sitters: list[Sitter]


class Sheet(NamedTuple):
    tables: list[Table]
    sit_outs: list[Sitter]

    @property
    def sitters(self) -> list[Sitter]:
        return [sitter for table in self.tables for sitter in table.sitters] + self.sit_outs


_sheets: BuiltOnce[Sheet] = BuiltOnce(size=8)


def sheet_of(heat: Heat) -> Sheet:
    """Built once for a revision, so that a room of people searching for their names costs little."""
    tournament = heat.tournament
    return _sheets.get((tournament.uid, heat.pk), version_of(tournament), lambda: _read(heat))


def _read(heat: Heat) -> Sheet:
    seats = heat.seats.order_by("match__table", "number").values_list(
        *("match_id", "match__table", "match__status", "match__extra_seconds"),
        *("number", "bot", "place", "forfeited", "entrant__name", "entrant__player_id"),
        named=True,
    )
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
            )
            for row in rows
        ]
        deadline = Match(heat=heat, extra_seconds=extra).deadline if extra else None
        tables.append(Table(match, number, confirmed, deadline, sitters))
    out = heat.sit_outs.values_list("entrant__name", "entrant__player_id", "entrant__bot", "kind")
    return Sheet(
        tables,
        [Sitter(name, player, bot, forfeited=kind == SitOut.Kind.FORFEIT) for name, player, bot, kind in out],
    )

"""A season's table: one order and one row a player, for pages, the API and exports alike.

    table = season_table(season, public=True)

The public's leaves out every night that they may not see, and counts none whose standings are hidden.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scoring.seasons.last_night import PointsNeeded, RankNeeded, points_needed, ranks_needed
from scoring.seasons.rules import Rules, read_attendance, read_by_rank
from scoring.seasons.table import Row, rank_season
from tournaments.models import Player, Season, Tournament
from tournaments.names import labels_for
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.season_revisions import SeasonRevision, season_revision
from tournaments.services.base.season_visibility import is_shown_in_season, shown_nights
from tournaments.services.ranking.final_ranks import Ranked, ranks_of

MOST_CONTENDERS = 8


class SeasonNight(NamedTuple):
    """`finishes` has, by player, those who played. It is empty unless the night `counts`."""

    number: int
    tournament: Tournament
    counts: bool
    finishes: Mapping[int, Ranked]


class Cell(NamedTuple):
    """One player's night. `points` is what it is worth to the season, without those for attending."""

    night: SeasonNight
    entrant: int
    rank: int
    points: Fraction
    counted: bool


class SeasonRow(NamedTuple):
    """`ranked` has the figures behind the row. `qualified` is false below the season's minimum of nights."""

    rank: int
    player: int
    name: str
    points: Fraction
    played: int
    qualified: bool
    decided_by: str | None
    ranked: Row
    nights: Sequence[SeasonNight]

    @property
    def cells(self) -> list[Cell | None]:
        """One for each of the table's nights, with None for a night that was missed or does not count."""
        cells: list[Cell | None] = [None] * len(self.nights)
        for index, worth in self.ranked.worth.items():
            night = self.nights[index]
            own = night.finishes[self.player]
            cells[index] = Cell(night, own.entrant, own.rank, worth, index not in self.ranked.dropped)
        return cells


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    rules: Rules
    nights: Sequence[SeasonNight]
    finals: Sequence[Tournament]
    rows: Sequence[SeasonRow]
    # Those who won the last of the finals, once it is over and the reader may see it. None if there is none.
    won_final: frozenset[int] | None

    @property
    def tournaments(self) -> list[Tournament]:
        return [*(night.tournament for night in self.nights), *self.finals]

    @property
    def nights_counted(self) -> int:
        return sum(night.counts for night in self.nights)

    @property
    def nights_left(self) -> int:
        """Those that are planned or made, and do not count yet."""
        return max(self.season.planned_nights or 0, len(self.nights)) - self.nights_counted

    @property
    def final(self) -> bool:
        """Whether the season is over, which is known only if it has a planned number of nights."""
        return self.season.planned_nights is not None and not self.nights_left

    @property
    def champions(self) -> list[SeasonRow]:
        """The winners of its final, or if it has none, those at the top once it is over."""
        if self.won_final is not None:
            return [row for row in self.rows if row.player in self.won_final]
        return [row for row in self.rows if row.rank == 1 and row.qualified] if self.final else []

    @property
    def awaits_last_night(self) -> bool:
        """Not if the one left is an earlier night that is being corrected, or is finished but hidden."""
        if self.nights_left != 1 or self.won_final is not None:
            return False
        return all(
            night.counts or (night is self.nights[-1] and night.tournament.state != Tournament.State.FINISHED)
            for night in self.nights
        )

    def needs(self) -> Sequence[RankNeeded | PointsNeeded]:
        """What the leaders need, when only the last night is left."""
        if not self.awaits_last_night:
            return []
        needed = points_needed if self.rules.by_rank is None else ranks_needed
        return needed(self.rules, [row.ranked for row in self.rows], MOST_CONTENDERS)


_public_tables: BuiltOnce[SeasonTable] = BuiltOnce(size=16)


def rules_of(season: Season) -> Rules:
    return Rules(read_by_rank(season.points), season.best, read_attendance(season.attendance), season.minimum)


def public_table(season: Season, now: SeasonRevision | None = None) -> SeasonTable:
    """The season's table for the public, built once for each revision. Pass that as `now`, if it is known."""
    now = now or season_revision(pk=season.pk)
    return _public_tables.get(season.uid, now.shown, lambda: season_table(season, public=True))


def season_table(season: Season, *, public: bool) -> SeasonTable:
    """Work out the season's table. With the nights' final ranks stored, it takes four queries at any size."""
    with snapshot():
        season = reread(season)
        links = list(shown_nights(season, public=False).select_related("tournament").in_order())
        # Even a final that the public cannot see takes the title from the top of the table.
        has_final = any(link.is_final for link in links)
        links = [link for link in links if is_shown_in_season(link.tournament, season, public=public)]
        tournaments = [link.tournament for link in links if not link.is_final]
        finals = [link.tournament for link in links if link.is_final]
        ranks = ranks_of(each for each in (*tournaments, *finals[-1:]) if _counts(each, public=public))
        nights = [
            SeasonNight(number, each, each.pk in ranks, _finishes(ranks.get(each.pk, ())))
            for number, each in enumerate(tournaments, 1)
        ]
        rules = rules_of(season)
        ranked = rank_season(rules, [night.finishes for night in nights])
        names = _names([row.player for row in ranked], public=public)
    rows = [
        SeasonRow(
            *(row.rank, row.player, names[row.player], row.points, len(row.worth), row.qualified),
            *(row.decided_by, row, nights),
        )
        for row in ranked
    ]
    finalists = _finishes(ranks.get(finals[-1].pk, ())) if finals else {}
    won_final = frozenset(player for player, own in finalists.items() if own.rank == 1)
    return SeasonTable(season, rules, nights, finals, rows, won_final if has_final else None)


def _counts(tournament: Tournament, *, public: bool) -> bool:
    return tournament.state == Tournament.State.FINISHED and not (public and tournament.standings_hidden)


def _finishes(ranks: Sequence[Ranked]) -> dict[int, Ranked]:
    """The ranks of those who played a night, by player. A bot keeps its rank but is left out."""
    return {each.player: each for each in ranks if each.player and each.played}


def _names(players: Sequence[int], *, public: bool) -> dict[int, str]:
    """Namesakes are numbered, the longest known first."""
    found = Player.objects.filter(pk__in=players).order_by("pk").only("name", "alias")
    names = {each.pk: each.public_name if public else each.name for each in found}
    return dict(zip(names, labels_for([(name, name) for name in names.values()]), strict=True))

"""The team standings: one order and one row a team, for pages, the API and exports alike."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from scoring.results import Table
from scoring.standings import Row
from scoring.teams import rank_teams
from scoring.tiebreaks import Value
from tournaments.models import Tournament
from tournaments.names import fold
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.locks import reread, snapshot
from tournaments.services.base.revisions import standings_revision
from tournaments.services.ranking.results import rank_stage, results_in
from tournaments.services.ranking.standings import standings_of


class Member(NamedTuple):
    """`points` are what they have brought the team, in every stage."""

    entrant: int
    name: str
    status: str
    points: Fraction


class TeamStanding(NamedTuple):
    """`decided_by` is "points", a tiebreak, or None where nothing parts the row from the next."""

    rank: int
    name: str
    points: Fraction
    played: int
    tiebreaks: Mapping[str, Value]
    decided_by: str | None
    members: Sequence[Member]


class TeamStandings(NamedTuple):
    revision: int
    final: bool
    rows: Sequence[TeamStanding]

    @property
    def has_results(self) -> bool:
        return any(row.played or row.points for row in self.rows)


_standings: BuiltOnce[TeamStandings] = BuiltOnce(size=8)


def has_teams(tournament: Tournament) -> bool:
    return tournament.entrants.admitted().exclude(team="").exists()


def team_standings_of(
    tournament: Tournament, *, after_heat: int | None = None, stage: int | None = None
) -> TeamStandings:
    """The team standings: now, after a heat, or at the end of a stage. Built once for each revision."""

    def build() -> TeamStandings:
        with snapshot():
            fresh = reread(tournament)
            final = standings_of(fresh, after_heat=after_heat, stage=stage).final
            return TeamStandings(
                standings_revision(fresh.pk), final, rank_all_teams(fresh, after_heat, stage)
            )

    return _standings.get((tournament.uid, after_heat, stage), standings_revision(tournament.pk), build)


def rank_all_teams(
    tournament: Tournament, after_heat: int | None = None, through_stage: int | None = None
) -> list[TeamStanding]:
    """Rank the teams by their points in every stage, so that a member who makes a cut costs none."""
    entrants = list(tournament.entrants.admitted().exclude(team=""))
    if not entrants:
        return []
    names = sorted({each.team for each in entrants}, key=lambda name: (fold(name), name))
    numbers = {name: number for number, name in enumerate(names)}
    entrants.sort(key=lambda each: numbers[each.team])
    lots, stages = {each.pk: each.lot for each in entrants}, list(tournament.stages.all()[:through_stage])
    rows: list[Row] = []
    tables: list[Table] = []
    for stage in stages:
        rows += rank_stage(stage, lots, tournament.tiebreaks, after_heat=after_heat)
        if "head_to_head" in tournament.tiebreaks:
            tables += results_in(stage, after_heat=after_heat).tables
    points: dict[int, Fraction] = defaultdict(Fraction)
    for row in rows:
        points[row.entrant] += row.points
    members = defaultdict(list)
    for each in sorted(entrants, key=lambda each: -points[each.pk]):
        members[numbers[each.team]].append(Member(each.pk, str(each), each.status, points[each.pk]))
    ranked = rank_teams(
        teams={each.pk: numbers[each.team] for each in entrants},
        rows=rows,
        tables=tables,
        tiebreaks=tournament.tiebreaks,
        lowest_wins=stages[0].playing_in(1).lowest_wins,
    )
    return [
        TeamStanding(rank, names[team], total, played, tiebreaks, decided_by, members[team])
        for rank, team, total, played, tiebreaks, decided_by in ranked
    ]

"""Seating for teams: team-mates do not meet, teams meet evenly, and team-mates take different seats.

Each step here mends a seating that is already fair to individuals, and none runs for a field without teams.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from scoring.seating.arrays import Ints, any_lowest
from scoring.seating.field import Field, Table
from scoring.seating.layout import Heat, Layout
from scoring.seating.seat_order import even_out

# The weights of a meeting of team-mates and of a repeat meeting, where one more meeting of two teams costs
# as many as they have had. Two repeats of one pair still weigh less than a pair that is kept apart.
MATES, REPEAT = 4096, 2
STEPS_A_HEAT, MOST_STEPS, PATIENCE = 1_000, 4_000, 600
MOST_WEIGHED = 1_200  # swaps weighed in a step, or all of one player's in a field larger than this
REST = (2, 8)  # steps for which a player who has moved is left alone
SEAT_PASSES = 12


def mix_teams(field: Field, heats: Sequence[Heat], bands: Ints | None = None) -> list[Heat]:
    """Swap players between tables of one size, so that byes and short tables stay with those who had them.

    Players of different `bands`, such as a Swiss's points, change places only to part team-mates.
    """
    if not field.team_count:
        return list(heats)
    layout = Layout(field, heats)
    meetings = _Meetings(field, layout)
    least, best, improved = meetings.faults(), layout.seats.copy(), 0
    batch = max(1, MOST_WEIGHED // field.count)
    sizes = np.array([*field.sizes, 0])
    resting_until = np.where(layout.movable & (sizes[layout.table_of] > 0), 0, MOST_STEPS)
    done = meetings.is_ideal()
    for step in range(min(STEPS_A_HEAT * len(heats), MOST_STEPS)):
        if done or step - improved > PATIENCE:
            break
        heat = step % len(heats)
        table_of, resting = layout.table_of[heat], resting_until[heat] > step
        company = meetings.company(heat)
        burden = meetings.burden(company)
        blame = burden + REPEAT * layout.friction[heat] + 4 * field.random.random_sample(field.count)
        players = np.argsort(np.where(resting, np.inf, -blame), kind="stable")[:batch]
        costs = meetings.swap_costs(players, company, burden).astype(float)
        barred = resting | resting[players, None] | (table_of == table_of[players, None])
        barred |= sizes[table_of] != sizes[table_of[players], None]
        if bands is not None:
            gaps = abs(bands - bands[players, None])
            barred |= (gaps > 0) & (costs > -MATES / 2)
            costs += gaps / (gaps.max() + 1)
        costs += REPEAT * layout.swap_costs(np.full(len(players), heat), players)
        costs[barred] = np.inf
        row, other = divmod(any_lowest(costs, field.random), field.count)
        if costs[row, other] == np.inf:
            continue
        meetings.swap(heat, int(players[row]), other)
        resting_until[heat, [players[row], other]] = step + len(heats) * field.random.randint(*REST)
        if (faults := meetings.faults()) < least:
            least, best, improved, done = faults, layout.seats.copy(), step, meetings.is_ideal()
    return layout.heats(best)


class _Meetings:
    """How often each two teams meet. A last row and column, of zeros, are for those who have no team."""

    def __init__(self, field: Field, layout: Layout) -> None:
        self._layout, self._teams, self._none = layout, field.teams, field.team_count
        self._met = np.diag([MATES] * self._none + [0])
        self._mates = self._unevenness = 0
        for tables in (*field.past, *layout.seats[:, :-1]):
            for table in tables:
                self._count(table, 1)

    def faults(self) -> tuple[int, ...]:
        """Gravest first, so that the lesser tuple is the better plan."""
        faults = self._layout.faults()
        return faults.together, self._mates, faults.repeats, self._unevenness

    def is_ideal(self) -> bool:
        if self._mates or self._layout.faults().together:
            return False
        return not self._unevenness or np.ptp(self._met[np.triu_indices(self._none, 1)]) <= 1

    def company(self, heat: int) -> Ints:
        """For each player, the teams of the others at their table."""
        seats = self._layout.seats[heat][self._layout.table_of[heat]]
        return np.where(seats == np.arange(len(seats))[:, None], self._none, self._teams[seats])

    def burden(self, company: Ints) -> Ints:
        """What would be saved if each player left their table."""
        saved: Ints = np.maximum(self._met[self._teams[:-1, None], company] - 1, 0).sum(axis=1)
        return saved

    def swap_costs(self, players: Ints, company: Ints, burden: Ints) -> Ints:
        """For each of `players`, the change from swapping with each other player."""
        teams, mine = self._teams[:-1], company[players]
        going = self._met[teams[players, None, None], company].sum(axis=2)
        coming = self._met[teams[None, :, None], mine[:, None, :]].sum(axis=2)
        # A team that sits at both tables is met as often as before.
        at_mine = np.zeros((len(players), self._none + 1), dtype=int)
        at_mine[np.arange(len(players))[:, None], mine] = 1
        at_mine[:, -1] = 0
        costs = going + coming - burden - burden[players, None] - 2 * at_mine[:, company].sum(axis=2)
        return np.where(teams == teams[players, None], 0, costs)

    def swap(self, heat: int, first: int, second: int) -> None:
        tables = self._layout.table_of[heat, [first, second]]
        for table in tables:
            self._count(self._layout.seats[heat, table], -1)
        self._layout.swap(heat, first, second)
        for table in tables:
            self._count(self._layout.seats[heat, table], 1)

    def _count(self, table: Ints, change: int) -> None:
        teams = [team for team in self._teams[table].tolist() if team != self._none]
        for first, second in combinations(teams, 2):
            if first == second:
                self._mates += change
            else:
                before = self._met.item(first, second)
                self._met[first, second] = self._met[second, first] = before + change
                self._unevenness += change * min(before, before + change)


def spread_seats(field: Field, heats: Sequence[list[Table]]) -> None:
    """Reorder each table so that a team's members have different seats in a heat, as far as seats go.

    Within that, people get the seats that they have had least.
    """
    if not field.team_count:
        return
    # Someone with no team is a side of their own, and the house bots together are one more.
    alone = field.team_count + np.arange(field.count + 1)
    sides: list[int] = np.where(field.teams < field.team_count, field.teams, alone).tolist()
    had: list[list[int]] = field.seats_had.tolist()
    for tables in heats:
        _part_sides(tables, sides, field.request.size)
        for _ in range(SEAT_PASSES):
            for early, late in combinations(range(field.request.size), 2):
                for linked in _linked(tables, sides, early, late):
                    gain = sum(
                        had[table[here]][here] - had[table[here]][there]
                        for table in linked
                        for here, there in ((early, late), (late, early))
                    )
                    if gain + field.random.random_sample() > 0.5:
                        for table in linked:
                            table[early], table[late] = table[late], table[early]
        for table in tables:
            for seat, player in enumerate(table):
                had[player][seat] += player != field.nobody


def _part_sides(tables: list[Table], sides: Sequence[int], size: int) -> None:
    by_side = [[sides[player] for player in table] for table in tables]
    had = np.zeros((max(sides) + 1, size), dtype=int)
    for row in by_side:
        had[row, range(len(row))] += 1
    even_out(by_side, had)
    for table, row in zip(tables, by_side, strict=True):
        waiting = table.copy()
        table[:] = [waiting.pop([sides[each] for each in waiting].index(side)) for side in row]


def _linked(tables: list[Table], sides: Sequence[int], early: int, late: int) -> list[list[Table]]:
    """Groups of tables that can exchange two seats all at once, and leave every side as well spread."""
    tables_of: dict[int, list[int]] = {}
    for index, table in enumerate(tables):
        for player in table[early : late + 1 : late - early]:
            tables_of.setdefault(sides[player], []).append(index)
    groups, seen = [], set()
    for start in range(len(tables)):
        group = [] if start in seen else [start]
        seen.add(start)
        for index in group:
            for player in tables[index][early : late + 1 : late - early]:
                for other in tables_of.pop(sides[player], ()):
                    if other not in seen:
                        seen.add(other)
                        group.append(other)
        if group and all(late < len(tables[index]) for index in group):
            groups.append([tables[index] for index in group])
    return groups

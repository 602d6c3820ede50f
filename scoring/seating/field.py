"""A request as the searches see it: players are numbered from 0 in the request's order."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from roundkeeper.messages import Message
from scoring.errors import SetupError
from scoring.seating.arrays import Ints, stream
from scoring.seating.numbering import number_tables
from scoring.seating.request import Request, Seating
from scoring.seating.sizes import table_sizes

# A pair to keep apart counts as having met this often, which outweighs everything else in a swap.
APART = 4096
# The members of a team up to this size are kept apart pair by pair. `teams.mix_teams` parts larger ones.
LARGEST_PAIRED_TEAM = 12

Table = list[int]


class Field:
    """Who is present and what they have had so far.

    A *turn* is what goes round: a bye if this field has byes, or else a seat at a short or bot table. No
    field has both, because byes are given only where the rest fill their tables.
    """

    def __init__(self, request: Request) -> None:
        self.request = request
        self.count = len(request.entrants)
        self.nobody = self.count  # stands for an empty seat, a house bot or someone who has left
        self._players = {entrant: player for player, entrant in enumerate(request.entrants)}
        if len(self._players) < self.count:
            raise SetupError(Message("An entrant is listed twice, and can have only one seat."))
        self.sizes, self.byes = table_sizes(
            self.count, size=request.size, smallest=request.smallest, fill=request.fill
        )
        self.width = max(self.sizes, default=0)
        self.random = stream(request.seed)
        self.pins = {
            player: request.pins[entrant]
            for entrant, player in self._players.items()
            if entrant in request.pins
        }
        members: dict[str, Table] = {}
        for entrant, player in self._players.items():
            if entrant in request.teams:
                members.setdefault(request.teams[entrant], []).append(player)
        # Teams are numbered from 0. Those who have none, and nobody, have the number after the last.
        self.team_count = len(members)
        self.teams = np.full(self.count + 1, self.team_count)
        pairs = {tuple(sorted(set(self.present(pair)))) for pair in request.apart}
        for team, players in enumerate(members.values()):
            self.teams[players] = team
            if len(players) <= min(LARGEST_PAIRED_TEAM, len(self.sizes)):
                pairs.update(combinations(players, 2))
        self.apart = np.array(sorted(pair for pair in pairs if len(pair) == 2), dtype=int).reshape(-1, 2)
        self.turns = np.zeros(self.count, dtype=int)
        self.seats_had = np.zeros((self.count + 1, request.size), dtype=int)
        self.past = [self._read_heat(heat.tables, heat.byes) for heat in request.history]

    def present(self, entrants: Iterable[int | None]) -> Table:
        return [self._players[entrant] for entrant in entrants if entrant in self._players]

    def met(self) -> Ints:
        """A new matrix of how often each pair has met, with a last row and column of zeros for nobody."""
        met = np.zeros((self.count + 1, self.count + 1), dtype=np.int16)
        for tables in self.past:
            add_meetings(met, tables)
        met[self.apart, self.apart[:, ::-1]] += APART
        return met

    def grid(self, tables: Sequence[Table], width: int) -> Ints:
        """The tables as rows of an array, filled out with nobody."""
        rows = [table + [self.nobody] * (width - len(table)) for table in tables]
        return np.array(rows, dtype=int).reshape(len(tables), width)

    def chairs(self, table: Table) -> Table:
        """The table with its house bots, if it has any."""
        return table + [self.nobody] * (self.request.size - len(table) if self.request.fill == "bots" else 0)

    def seating(self, tables: Sequence[Table], byes: Iterable[int]) -> Seating:
        """Back to entrants, with table numbers."""
        entrants = [*self.request.entrants, None]
        seated = [tuple(entrants[player] for player in table) for table in tables]
        numbers = number_tables(seated, self.request.pins)
        return Seating(
            dict(sorted((numbers[index], seats) for index, seats in enumerate(seated))),
            tuple(self.request.entrants[player] for player in sorted(byes)),
        )

    def _read_heat(self, tables: Sequence[Sequence[int | None]], byes: Sequence[int]) -> Ints:
        seated = [
            [self.nobody if entrant is None else self._players.get(entrant, self.nobody) for entrant in table]
            for table in tables
        ]
        grid = self.grid(seated, max(map(len, seated), default=0))
        for seat, players in enumerate(grid.T[: self.request.size]):
            self.seats_had[players, seat] += 1
        self.seats_had[self.nobody] = 0
        if not self.byes:
            people = [sum(entrant is not None for entrant in table) for table in tables]
            most = max(people, default=0)
            for table, count in zip(tables, people, strict=True):
                if count < most:
                    self.turns[self.present(table)] += 1
        else:
            self.turns[self.present(byes)] += 1
        return grid


def add_meetings(met: Ints, tables: Ints, times: int = 1) -> None:
    """Count one heat's tables into the matrix, or with -1 out of it."""
    met[tables[:, :, None], tables[:, None, :]] += times
    met[tables, tables] = met[-1, :] = met[:, -1] = 0

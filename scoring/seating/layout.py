"""Heats being planned, with running totals that make a swap cheap to judge and to make."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.field import APART, Field, Table, add_meetings
from scoring.seating.turns import Turns


class Heat(NamedTuple):
    tables: list[Table]  # as large as the field's sizes, in that order
    byes: Table
    pinned: frozenset[int]  # those whom no search may move


class Faults(NamedTuple):
    """What is wrong with some heats, gravest first, so that the lesser tuple is the better plan.

    Short tables go round strictly unless bending that rule leaves no repeat at all. The two can conflict:
    17 players at fours cannot have both in heat 2.
    """

    together: int = 0  # meetings of pairs who should be kept apart
    unfair_byes: int = 0
    any_repeat: bool = False
    unfair_tables: int = 0
    repeats: int = 0  # a second meeting counts 1, a third 2 more, and so on, which spreads them evenly


class Layout:
    """`seats[heat, table]` lists players. A last, extra table holds the byes, who meet nobody."""

    def __init__(self, field: Field, heats: Sequence[Heat]) -> None:
        self.field = field
        self._pinned = [heat.pinned for heat in heats]
        self.seats = np.array([field.grid([*heat.tables, heat.byes], field.width) for heat in heats])
        self._plays = np.array([1] * len(field.sizes) + [0])
        self._opponents = np.array([*field.sizes, 1]) - 1
        self._is_turn = np.array([size < field.width for size in field.sizes] + [True], dtype=int)
        self._heats = np.arange(len(heats))[:, None]
        table_of = np.zeros((len(heats), field.count + 1), dtype=int)
        table_of[self._heats[:, :, None], self.seats] = np.arange(len(field.sizes) + 1)[:, None]
        self.table_of = table_of[:, :-1].copy()
        self.movable = np.ones(self.table_of.shape, dtype=bool)
        self._met = field.met()
        self._cost = 0
        for number, tables in enumerate(self.seats[:, :-1]):
            self._cost += int(self._met[tables[:, :, None], tables[:, None, :]].sum()) // 2
            add_meetings(self._met, tables)
            self.movable[number, list(self._pinned[number])] = False
        self.turns = Turns(field.turns, self._is_turn[self.table_of])
        # How often each player meets, in other heats, those at their table in this one.
        self.friction = np.zeros(self.table_of.shape, dtype=int)
        self._measure(np.arange(field.count))

    def faults(self) -> Faults:
        together = 0
        if len(self.field.apart):
            first, second = (self.table_of[:, players] for players in self.field.apart.T)
            together = int(((first == second) * self._plays[first]).sum())
        repeats = self._cost - APART * together
        byes, tables = (self.turns.unfairness, 0) if self.field.byes else (0, self.turns.unfairness)
        return Faults(together, byes, repeats > 0, tables, repeats)

    def is_ideal(self) -> bool:
        """Whether nothing is wrong but repeats, and those as few and as even as the pairs allow."""
        faults = self.faults()
        if faults.together or self.turns.unfairness:
            return False
        if not faults.repeats:
            return True
        met = self._met[:-1, :-1]
        return int((met < met.max() - 1).sum()) <= self.field.count  # the diagonal is always zero

    def swap_costs(self, heats: Ints, players: Ints) -> Ints:
        """For each (heat, player), the change in repeats from swapping with each other player."""
        rows = np.arange(len(players))[:, None]
        theirs, mine = self.table_of[heats], self.table_of[heats, players]
        met = self._met[players]
        at_table = met[rows[:, :, None], self.seats[heats].transpose(0, 2, 1)].sum(axis=1)
        met = met[:, :-1]
        going = at_table[rows, theirs] - met
        coming = self._met[self.seats[heats, mine]].sum(axis=1)[:, :-1] - met
        if self.field.byes:
            going *= self._plays[theirs]
            coming *= self._plays[mine][:, None]
        costs: Ints = going + coming - self.friction[heats] - self.friction[heats, players][:, None]
        return costs

    def swap(self, heat: int, first: int, second: int) -> None:
        """Exchange two players who are at different tables."""
        met, nobody = self._met, self.field.nobody
        here, there = self.table_of[heat, first], self.table_of[heat, second]
        touched = []
        for table, leaving, coming in ((here, first, second), (there, second, first)):
            players = self.seats[heat, table].tolist()
            self.seats[heat, table, players.index(leaving)] = coming
            self.table_of[heat, coming] = table
            touched += [player for player in players if player != nobody]
            for other in players if self._plays[table] else ():
                if other not in (leaving, nobody):
                    lost, gained = met.item(leaving, other) - 1, met.item(coming, other)
                    met[leaving, other] = met[other, leaving] = lost
                    met[coming, other] = met[other, coming] = gained + 1
                    self._cost += gained - lost
        if self._is_turn[here] != self._is_turn[there]:
            self.turns.swap(heat, first, second)
        self._measure(np.array(touched))

    def heats(self, seats: Ints) -> list[Heat]:
        """Read back `seats`, or a copy of it taken earlier."""
        heats = []
        for rows, pinned in zip(seats.tolist(), self._pinned, strict=True):
            *tables, byes = ([player for player in row if player != self.field.nobody] for row in rows)
            heats.append(Heat(tables, byes, pinned))
        return heats

    def _measure(self, players: Ints) -> None:
        tables = self.table_of[:, players]
        met = self._met[players[:, None], self.seats[self._heats, tables]].sum(axis=2)
        self.friction[:, players] = (met - self._opponents[tables]) * self._plays[tables]

"""A bracket's layout filled in: the names at each table, and a line for everyone who goes on."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from scoring.seating.brackets import Node, Source
from tournaments.models import Heat, Stage
from tournaments.ordinals import nth
from tournaments.services.ranking.brackets import ShownBracket
from tournaments.web.public.layout import WIDTH, Box, curve, feeds, lay_out

TITLES = {
    "final": pgettext_lazy("last table of a knockout", "Final"),
    "reset": pgettext_lazy("last table of a knockout", "Final, replayed"),
}


class Slot(NamedTuple):
    name: str
    """Or, while `seed` is None, where they will come from."""
    seed: int | None = None
    place: int | None = None
    goes_on: bool = False


class Card(NamedTuple):
    box: Box
    heat: str
    title: str
    match: int | None
    decided: bool
    slots: list[Slot]


class Drawing:
    table_width = WIDTH

    def __init__(self, stage: Stage, heats: Sequence[Heat], root: str) -> None:
        """`heats` are the published ones. `root` is the key of the last table to draw, if not the final."""
        shown = ShownBracket(stage)
        self._tree, self._lineups, self._names, self._tables = (
            shown.tree,
            shown.lineups,
            shown.names,
            shown.tables,
        )
        self._heats = heats
        needed = {node.key: node for node in self._tree.bracket.nodes if self._lineups[node.key]}
        self._planned_tables = {
            node.key: table
            for _, nodes in groupby(needed.values(), lambda node: node.heat)
            for table, node in enumerate(nodes, 1)
        }
        self._last = [*needed.values()][-1]
        self.root = needed.get(root, self._last)
        self.layout = lay_out(self._tree.bracket, self.root)

    @property
    def is_branch(self) -> bool:
        return self.root != self._last

    @property
    def latest_x(self) -> int:
        """The left edge of the heat in play, if that is drawn."""
        return self.layout.columns.get(self._heats[-1].number_in_stage, 0)

    def columns(self) -> list[tuple[str, int]]:
        return [(self._heat_name(heat), x) for heat, x in self.layout.columns.items()]

    def cards(self) -> Iterator[Card]:
        for key, box in self.layout.boxes.items():
            match = self._tables[key].match if key in self._tables else None
            slots = [self._slot(box.node, slot, rank) for rank, slot in enumerate(self._rows(box.node), 1)]
            heat, title = self._heat_name(box.node.heat), self._title(box.node)
            yield Card(box, heat, title, match, key in self._tree.orders, slots)

    def lines(self) -> Iterator[tuple[str, bool]]:
        """Each path, and whether someone has taken it."""
        for end in self.layout.boxes.values():
            for row, slot in enumerate(self._rows(end.node)):
                source = end.node.sources[slot]
                start = self.layout.boxes.get(source.node or "")
                if start and source.rank and feeds(start.node, end.node):
                    taken = start.node.key in self._tree.orders
                    start_row = source.rank - 1 if taken else (len(start.node.sources) - 1) / 2
                    yield curve(start, start_row, end, row), taken

    def _rows(self, node: Node) -> Sequence[int]:
        """A table's slots from the top: by result once it has one."""
        return self._tree.orders.get(node.key) or range(len(node.sources))

    def _slot(self, node: Node, slot: int, rank: int) -> Slot:
        entrant = self._lineups[node.key][slot]
        if entrant is None:
            return Slot(self._origin(node.sources[slot]))
        place = self._tree.places.get(node.key, {}).get(entrant)
        goes_on = node.key in self._tree.orders and rank <= node.advance
        return Slot(self._names[entrant], self._tree.seed_of[entrant], place, goes_on)

    def _origin(self, source: Source) -> str:
        node = self._tree.bracket.node(source.node or "")
        values = {"nth": nth(source.rank), "heat": self._heat_number(node.heat)}
        if node.side == "final":
            return _("%(nth)s in the final") % values
        if table := self._table_number(node):
            return _("%(nth)s in heat %(heat)s, table %(table)s") % {**values, "table": table}
        return _("%(nth)s in a walkover") % values

    def _title(self, node: Node) -> str:
        if node.side in TITLES:
            return str(TITLES[node.side])
        table = self._table_number(node)
        return _("Table %(number)s") % {"number": table} if table else _("Walkover")

    def _table_number(self, node: Node) -> int | None:
        """None for a walkover."""
        if node.key in self._tables:
            return self._tables[node.key].number
        return None if node.key in self._tree.orders else self._planned_tables[node.key]

    def _heat_name(self, in_stage: int) -> str:
        number = self._heat_number(in_stage)
        return _("Heat %(number)s") % {"number": number} if number else _("Not played")

    def _heat_number(self, in_stage: int) -> int | None:
        """A heat of nothing but walkovers is never seated, and so takes no number."""
        latest = self._heats[-1]
        if in_stage > latest.number_in_stage:
            return latest.number + in_stage - latest.number_in_stage
        return next((heat.number for heat in self._heats if heat.number_in_stage == in_stage), None)

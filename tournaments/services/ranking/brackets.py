"""A stage's bracket, with the stored results run through it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scoring.seating.brackets import Bracket, Node, finishing_order, is_over, lineups, plan_bracket
from tournaments.models import Entrant, Match, Seat, Stage
from tournaments.models.readers import name_column
from tournaments.services.base.errors import as_invalid


@dataclass
class Tree:
    """Entrants are ids, and the mappings are by node key unless they say otherwise."""

    bracket: Bracket
    smallest: int
    seeds: Sequence[int]
    present: set[int]
    # The places at each confirmed table, by entrant.
    places: Mapping[str, Mapping[int, int]]
    # The order in which each decided table's slots go on.
    orders: dict[str, list[int]]

    @cached_property
    def seed_of(self) -> dict[int, int]:
        return {entrant: seed for seed, entrant in enumerate(self.seeds, 1)}

    def lineups(self) -> dict[str, tuple[int | None, ...]]:
        return lineups(self.bracket, self.seeds, self.orders)

    def is_over(self) -> bool:
        return is_over(self.bracket, self.seeds, self.orders)

    def still_in(self) -> set[int]:
        waiting = (lineup for key, lineup in self.lineups().items() if key not in self.orders)
        return {entrant for lineup in waiting for entrant in lineup if entrant is not None}

    def attending(self, lineup: Sequence[int | None]) -> list[int]:
        return [entrant for entrant in lineup if entrant is not None and entrant in self.present]

    def is_walkover(self, node: Node, players: int) -> bool:
        """So many have left that the table would eliminate nobody, or could not be played."""
        return players <= node.advance or players < self.smallest

    def order(self, lineup: Sequence[int | None], places: Mapping[int, int]) -> list[int]:
        return finishing_order([entrant for entrant in lineup if entrant is not None], places, self.seed_of)

    def walkover_order(self, lineup: Sequence[int | None]) -> list[int]:
        return self.order(lineup, dict.fromkeys(self.attending(lineup), 1))


class Table(NamedTuple):
    match: int
    number: int


class ShownBracket:
    """A stage's bracket as pages and the API show it: the tree, with names and published tables."""

    def __init__(self, stage: Stage) -> None:
        self.tree = tree_of(stage)
        self.lineups = self.tree.lineups()
        self.names: dict[int, str] = dict(
            stage.qualifiers.values_list("entrant_id", name_column("entrant__"))
        )
        matches = Match.objects.filter(heat__stage=stage).shown().values_list("node", "pk", "table")
        self.tables = {node: Table(pk, number) for node, pk, number in matches}


def plan_for(stage: Stage, entrants: int) -> Bracket:
    with as_invalid():
        return plan_bracket(
            double=stage.format == Stage.Format.DOUBLE_KNOCKOUT,
            entrants=entrants,
            table_size=stage.table_size,
            smallest=stage.smallest_table,
            advance=stage.advance or 1,
            reset=stage.reset,
        )


def tree_of(stage: Stage, *, after_heat: int | None = None) -> Tree:
    """The bracket of a stage whose field is fixed: as it stands, or as it stood after a heat."""
    field = list(stage.qualifiers.values_list("entrant_id", "entrant__status"))
    tree = Tree(
        bracket=plan_for(stage, len(field)),
        smallest=stage.smallest_table,
        seeds=[entrant for entrant, _ in field],
        present={entrant for entrant, status in field if status == Entrant.Status.PRESENT},
        places=_confirmed_places(stage),
        orders=dict(stage.advancements.values_list("node", "order")),
    )
    published = Match.objects.filter(heat__stage=stage).shown()
    _add_open_orders(tree, set(published.values_list("node", flat=True)))
    heats = stage.seated_heats.shown()
    if after_heat is not None and (later := heats.filter(number__gt=after_heat).first()):
        orders = tree.orders.items()
        tree.orders = {
            key: order for key, order in orders if tree.bracket.node(key).heat < later.number_in_stage
        }
    return tree


def _confirmed_places(stage: Stage) -> dict[str, dict[int, int]]:
    places: dict[str, dict[int, int]] = defaultdict(dict)
    seats = Seat.objects.filter(heat__stage=stage).confirmed().order_by()
    for node, entrant, place in seats.values_list("match__node", "entrant_id", "place"):
        at_table = places[node]
        if entrant is not None and place is not None:
            at_table[entrant] = place
    return dict(places)


def _add_open_orders(tree: Tree, seated: set[str]) -> None:
    """Add the orders not stored yet: the open heat's confirmed tables, and the walkovers that follow."""
    while True:
        decided = {}
        for key, lineup in tree.lineups().items():
            if key in tree.orders or not lineup or None in lineup:
                continue
            if key in tree.places:
                decided[key] = tree.order(lineup, tree.places[key])
            elif key not in seated and tree.is_walkover(tree.bracket.node(key), len(tree.attending(lineup))):
                decided[key] = tree.walkover_order(lineup)
        if not decided:
            return
        tree.orders.update(decided)

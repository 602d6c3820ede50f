"""Planning a knockout or a double knockout for a field."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from roundkeeper.messages import Amount, Message
from scoring.errors import SetupError
from scoring.seating.brackets.cuts import Cut, Shape
from scoring.seating.brackets.draw import Slot, avoid_rematches, snake
from scoring.seating.brackets.tree import Bracket, Node, Side, Source

MAX_HEATS = 64
_by_seed = attrgetter("seed")


def check_bracket(*, double: bool, table_size: int, smallest: int, advance: int) -> None:
    """Refuse settings that no field could be played under."""
    if table_size < max(smallest, 2):
        raise SetupError(Message("A table needs at least {least} seats.", least=max(smallest, 2)))
    if advance < 1:
        raise SetupError(Message("At least one entrant must advance from each table."))
    if double and advance > table_size // 2:
        raise SetupError(
            Message(
                "In a double knockout at most half of a table can advance: {most} of {size}.",
                most=table_size // 2,
                size=table_size,
            )
        )
    if advance >= table_size:
        raise SetupError(
            Message(
                "Every table must eliminate someone, so at most {most} of {size} can advance.",
                most=table_size - 1,
                size=table_size,
            )
        )


@lru_cache(maxsize=32)
def plan_bracket(
    *, double: bool, entrants: int, table_size: int, smallest: int, advance: int, reset: bool
) -> Bracket:
    """The whole tree for `entrants` seeds. `smallest` is the game's smallest table."""
    check_bracket(double=double, table_size=table_size, smallest=smallest, advance=advance)
    shape = Shape(table_size, max(smallest, 2), advance)
    if entrants < shape.smallest:
        raise SetupError(
            Message(
                "A knockout of this game needs at least {least} entrants, not {entrants}.",
                least=shape.smallest,
                entrants=entrants,
            )
        )

    nodes: list[Node] = []
    field = [Slot(Source(seed=seed), seed) for seed in range(1, entrants + 1)]
    # If everyone would reach the final anyway, earlier heats decide nothing; at twos they decide the reset.
    if double and (entrants > table_size or table_size == 2):
        finalists = _double(nodes, field, shape)
    else:
        finalists = _single(nodes, field, shape)
    heat = 1 + max(slot.heat for slot in finalists)
    nodes.append(Node("final", heat, "final", tuple(slot.source for slot in finalists), 1))
    if double and reset and table_size == 2:
        heat += 1
        nodes.append(Node("reset", heat, "reset", (Source(None, "final", 1), Source(None, "final", 2)), 1))
    if heat > MAX_HEATS:
        raise SetupError(
            Message(
                "With {advance} of {size} advancing, {entrants} entrants need {heats} heats, and a stage "
                "can have {most}. Advance fewer from each table, or cut the field first.",
                advance=advance,
                size=table_size,
                entrants=Amount(entrants),
                heats=heat,
                most=MAX_HEATS,
            )
        )
    return Bracket(tuple(sorted(nodes, key=attrgetter("heat"))), heat)


def _single(nodes: list[Node], field: list[Slot], shape: Shape) -> list[Slot]:
    # Where whole tables cannot fill the final (two from each table of five), a spare seat beats a bye.
    cuts = shape.cuts_without_byes(len(field)) if shape.size % shape.advance else None
    for heat, cut in enumerate(cuts or shape.cuts(len(field), fewest=shape.smallest, most=shape.size), 1):
        field, _ = _play(nodes, field, cut, heat, "upper")
    return field


def _double(nodes: list[Node], upper: list[Slot], shape: Shape) -> list[Slot]:
    seats = (shape.size + 1) // 2
    if len(upper) > shape.size:
        # In a tiny field the upper bracket gives up seats, or the lower could not fill one table.
        seats = min(seats, len(upper) - shape.smallest)
    cuts = replace(shape, advance=min(shape.advance, seats)).cuts(len(upper), fewest=seats, most=seats)
    waves = []
    for heat, cut in enumerate(cuts, 1):
        upper, beaten = _play(nodes, upper, cut, heat, "upper")
        waves.append(beaten)

    lower: list[Slot] = []
    heat = 0
    for wave, target in zip(waves, _lower_targets(waves, shape.size - seats, shape), strict=True):
        lower = sorted(lower + wave, key=_by_seed)
        heat = max(heat, wave[0].heat)
        if len(lower) >= shape.smallest:
            for cut in shape.cuts(len(lower), fewest=target, most=target):
                heat += 1
                lower, _ = _play(nodes, lower, cut, heat, "lower")
    return upper + lower


def _lower_targets(waves: Sequence[Sequence[Slot]], seats: int, shape: Shape) -> list[int]:
    """How far the lower bracket plays down after each wave joins, so that the next makes an even field."""
    targets = [seats]
    for wave in reversed(waves[1:]):
        survivors = max(shape.advance, len(wave) * shape.advance // shape.size)
        at_least = max(len(wave) + survivors, targets[-1] + 1)
        targets.append(shape.even_field(targets[-1], at_least) - len(wave))
    return targets[::-1]


def _play(
    nodes: list[Node], field: list[Slot], cut: Cut, heat: int, side: Side
) -> tuple[list[Slot], list[Slot]]:
    """Add one heat's tables to `nodes`. Returns those who go on, best first, and those who are beaten."""
    through, beaten = field[: -cut.seats], []
    tables = snake(field[-cut.seats :], cut.tables)
    if side == "lower":
        avoid_rematches(tables, byes=through)
    each, extra = divmod(cut.through, cut.tables)
    for index, table in enumerate(tables):
        table.sort(key=_by_seed)
        key, advance = f"{side[0].upper()}{heat}-{index + 1}", each + (index < extra)
        nodes.append(Node(key, heat, side, tuple(slot.source for slot in table), advance))
        fell_from = frozenset[str]().union(*(slot.fell_from for slot in table))
        just_left = frozenset([key, *(slot.source.node for slot in table if slot.source.node)])
        for rank, slot in enumerate(table, 1):
            source = Source(node=key, rank=rank)
            if rank <= advance:
                through.append(Slot(source, slot.seed, heat, fell_from))
            else:
                beaten.append(Slot(source, slot.seed, heat, frozenset([key]), just_left))
    return sorted(through, key=_by_seed), beaten

"""Where each table of a bracket is drawn, in pixels. Nobody's name comes into it."""

from typing import NamedTuple

from scoring.seating.brackets import Bracket, Node

# static/site/css/bracket.css repeats the first two.
HEAD = 32
ROW = 32
WIDTH = 216
# Where several go on from a table their lines cross, and need more room to be followed.
GUTTER, WIDE_GUTTER = 44, 128
GAP = 20
TITLE = 40
MOST_TABLES = 130


class Box(NamedTuple):
    node: Node
    x: int
    y: int
    height: int
    gutter: int
    has_earlier: bool
    """Whether tables that lead here were left out to keep the drawing small."""

    def row_middle(self, row: float) -> int:
        return self.y + HEAD + round(ROW * (row + 0.5))


class Layout(NamedTuple):
    boxes: dict[str, Box]
    columns: dict[int, int]
    """Each heat's left edge."""
    bands: dict[str, int]
    """The top of the upper and of the lower bracket, where both are drawn."""
    width: int
    height: int


def feeds(earlier: Node, later: Node) -> bool:
    """Whether a line joins them. A fall into the lower bracket has none: it would cross all the others."""
    return later.side != "lower" or earlier.side == "lower"


def feeders(bracket: Bracket, node: Node) -> list[Node]:
    keys = dict.fromkeys(source.node for source in node.sources if source.node)
    tables = [bracket.node(key) for key in keys]
    return [table for table in tables if feeds(table, node)]


def lay_out(bracket: Bracket, root: Node) -> Layout:
    """Draw `root` and as many of the tables behind it as can be read. Each sits level with its feeders."""
    shown = _nearest(bracket, root)
    heats = sorted({node.heat for node in shown.values()})
    gutter = WIDE_GUTTER if any(node.advance > 1 for node in shown.values()) else GUTTER
    columns = {heat: index * (WIDTH + gutter) for index, heat in enumerate(heats)}
    two_sided = {"upper", "lower"} <= {node.side for node in shown.values()}
    floors = dict.fromkeys(heats, TITLE)
    boxes: dict[str, Box] = {}
    bands: dict[str, int] = {}

    def place(node: Node) -> Box:
        if node.key in boxes:
            return boxes[node.key]
        sources = feeders(bracket, node)
        behind = [place(table) for table in sources if table.key in shown]
        has_earlier = len(behind) < len(sources)
        height = HEAD + ROW * (len(node.sources) + has_earlier)
        if behind:
            middles = [box.y + box.height // 2 for box in behind]
            y = max((min(middles) + max(middles) - height) // 2, floors[node.heat])
        else:
            y = max(floors.values())
            if two_sided and node.side not in bands:
                bands[node.side] = y
                y += TITLE
        floors[node.heat] = y + height + GAP
        boxes[node.key] = Box(node, columns[node.heat], y, height, gutter, has_earlier)
        return boxes[node.key]

    place(root)
    in_playing_order = {node.key: boxes[node.key] for node in bracket.nodes if node.key in boxes}
    return Layout(in_playing_order, columns, bands, columns[heats[-1]] + WIDTH, max(floors.values()))


def curve(start: Box, start_row: float, end: Box, end_row: int) -> str:
    """An SVG path from a row of one table to a row of a later one. It runs level past any heats between."""
    bend = end.x - end.gutter
    middle = (bend + end.x) // 2
    y, to = start.row_middle(start_row), end.row_middle(end_row)
    return f"M{start.x + WIDTH} {y}H{bend}C{middle} {y} {middle} {to} {end.x} {to}"


def _nearest(bracket: Bracket, root: Node) -> dict[str, Node]:
    shown = level = {root.key: root}
    while level:
        earlier = (table for node in level.values() for table in feeders(bracket, node))
        level = {table.key: table for table in earlier if table.key not in shown}
        if len(shown) + len(level) > MOST_TABLES:
            break
        shown = shown | level
    return shown

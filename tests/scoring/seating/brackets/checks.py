"""What must hold of every bracket, and a way to play one."""

from collections import Counter, defaultdict

from scoring.seating.brackets import Source, bracket_ranks, finishing_order, is_over, lineups, plan_bracket

SHAPES = [
    {"double": double, "size": size, "advance": advance}
    for double in (False, True)
    for size in range(2, 9)
    for advance in range(1, size // 2 + 1 if double else size)
]


def plan(entrants, size, advance, *, double=False, smallest=2, reset=True):
    return plan_bracket(
        double=double, entrants=entrants, table_size=size, smallest=smallest, advance=advance, reset=reset
    )


def check_tree(bracket, entrants, size, advance, *, double, smallest):
    uses = Counter(source for node in bracket.nodes for source in node.sources)
    assert set(uses.values()) == {1}
    assert sorted(source.seed for source in uses if source.seed) == list(range(1, entrants + 1))
    assert {node.heat for node in bracket.nodes} == set(range(1, bracket.heats + 1))
    assert len(bracket.in_heat(bracket.heats)) == 1
    goes_to = {source: node.side for node in bracket.nodes for source in node.sources}
    for node in bracket.nodes:
        seats = len(node.sources)
        assert smallest <= seats <= size
        assert 1 <= node.advance < seats
        assert all(bracket.node(source.node).heat < node.heat for source in node.sources if source.node)
        if node.side in ("upper", "lower"):
            assert node.advance == advance or seats == smallest
            onward = [goes_to.get(Source(None, node.key, rank)) for rank in range(1, seats + 1)]
            assert set(onward[: node.advance]) <= {node.side, "final"}
            fates = {"lower", "final"} if double and node.side == "upper" else {None}
            assert set(onward[node.advance :]) <= fates

    first = [source.seed for node in bracket.in_heat(1) for source in node.sources]
    assert sorted(first) == list(range(entrants - len(first) + 1, entrants + 1)), "byes go to the top seeds"
    final = bracket.node("final")
    if double and entrants > size:
        assert len(final.sources) == size
        from_lower = [source for source in final.sources if _is_beaten(bracket, source)]
        assert len(from_lower) == max(size // 2, size + smallest - entrants)
    _check_tablemates_are_spread(bracket)


def _is_beaten(bracket, source):
    node = source.node and bracket.node(source.node)
    return node and (node.side == "lower" or source.rank > node.advance)


def _check_tablemates_are_spread(bracket):
    heats = defaultdict(list)
    for node in bracket.nodes:
        heats[node.heat, node.side].append(Counter(source.node for source in node.sources if source.node))
    for tables in heats.values():
        arrivals = Counter(origin for table in tables for origin in table.elements())
        for table in tables:
            assert all(count <= -(-arrivals[origin] // len(tables)) for origin, count in table.items())


def random_orders(bracket, rng):
    return {node.key: rng.sample(range(len(node.sources)), len(node.sources)) for node in bracket.nodes}


def play(bracket, seeds, placing):
    """Play heat by heat, as the services do. `placing(node, lineup)` gives entrant -> place."""
    seed_of = {entrant: seed for seed, entrant in enumerate(seeds, 1)}
    orders, places = {}, {}
    for heat in range(1, bracket.heats + 1):
        filled = lineups(bracket, seeds, orders)
        for node in bracket.in_heat(heat):
            if lineup := filled[node.key]:
                assert not is_over(bracket, seeds, orders)
                places[node.key] = placing(node, lineup)
                orders[node.key] = finishing_order(lineup, places[node.key], seed_of)
    assert is_over(bracket, seeds, orders)
    return orders, places


def by_seed(node, lineup):
    return {entrant: place for place, entrant in enumerate(sorted(lineup), 1)}


def check_results(bracket, seeds, orders, *, double):
    """Follow each entrant through a finished bracket, counting their failures."""
    filled = lineups(bracket, seeds, orders)
    seated, failures, last_heat = set(), Counter(), {}
    for node in bracket.nodes:
        if not filled[node.key]:
            continue
        order = [filled[node.key][slot] for slot in orders[node.key]]
        for rank, entrant in enumerate(order, 1):
            assert (node.heat, entrant) not in seated
            seated.add((node.heat, entrant))
            last_heat[entrant] = node.heat
            allowed = {"upper": [0], "lower": [1], "final": [0, double], "reset": [1]}[node.side]
            assert failures[entrant] in allowed
            failures[entrant] += rank > node.advance
    assert set(last_heat) == set(seeds)
    finalists = set(filled["final"])
    assert all(failures[entrant] == 1 + double for entrant in set(seeds) - finalists)

    ranked = [entrant for entrant, _ in bracket_ranks(bracket, seeds, orders, {})]
    assert sorted(ranked) == sorted(seeds)
    assert ranked[: len(order)] == order
    reached = [last_heat[entrant] for entrant in ranked]
    assert reached == sorted(reached, reverse=True)

"""Playing one match: rounds, moves, bots, confirmation and rulings. Each runs in `match_transaction`."""

"""A Hypothesis state machine that runs whole tournaments through the services, making mistakes on the way.

| File | Holds |
|---|---|
| `hall.py` | One tournament under test, and the `action` and `invariant` decorators |
| `setups.py` | The formats, table sizes, games and points that are tried |
| `ledger.py`, `model.py` | What the actions were told, and what should follow from it, worked out afresh |
| `playing.py` | Playing a match, and taking whichever step the product asks for |
| `languages.py` | French and German, in which some of the steps are taken |
| `crossings.py` | Where features meet, counted so that a run shows which meetings it reached |
| `actions/` | What an organiser or a player can do: functions of the hall and a `random.Random` |
| `invariants/` | What must hold after every step: functions of the hall |

Every module in `actions/` and `invariants/` is found by itself, so a new feature adds a file to each.

    FUZZ_RUNS=200 pytest tests/stateful -s    # 200 tournaments, and a count of what was done in them
    FUZZ_SEED=7 FUZZ_SHRINK=1 pytest ...      # other tournaments; a failure cut down to its fewest steps
"""

import pytest

pytest.register_assert_rewrite(f"{__name__}.actions", f"{__name__}.invariants", f"{__name__}.hall")

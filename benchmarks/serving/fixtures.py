"""Builds tournaments, and prints their tables as JSON: `python fixtures.py ENTRANTS...`.

It is run with the checkout that is being measured on its path, so it may use only what every release's
`benchmarks.events` has.
"""

import json
import sys
from types import ModuleType

import django

# The real module would point Django at a new database of its own.
sys.modules["benchmarks.stack.scratch"] = ModuleType("scratch")


def main() -> None:
    django.setup()
    from benchmarks.events import analyse, played, publish, tables_of

    tournaments = [played(int(entrants), heats=3) for entrants in sys.argv[1:]]
    built = [(each.pk, each.slug, tables_of(publish(each))) for each in tournaments]
    analyse()
    json.dump(built, sys.stdout)


if __name__ == "__main__":
    main()

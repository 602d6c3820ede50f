import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from scoring.points import TABLE_SIZES
from scoring.seating.printout import print_out
from scoring.seating.request import Request
from scoring.seating.rotation import plan_rotation
from tournaments.limits import MAX_ENTRANTS, MAX_HEATS


class Command(BaseCommand):
    help = "Print a rotation in which players meet as seldom as can be."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True, metavar="N")
        parser.add_argument("--table-size", type=int, required=True, metavar="K")
        parser.add_argument("--heats", type=int, required=True, metavar="H")
        parser.add_argument(
            "--fill",
            choices=("short", "byes"),
            default="short",
            help="if the players do not divide evenly: short tables (the default), or full tables and byes",
        )
        parser.add_argument("--seed", default="", help="any text; another seed gives another rotation")
        parser.add_argument(
            "--json",
            action="store_true",
            dest="as_json",
            help="print a list of heats, of tables, of player numbers; a player at no table has a bye",
        )

    def handle(
        self,
        *,
        players: int,
        table_size: int,
        heats: int,
        fill: str,
        seed: str,
        as_json: bool,
        **options: Any,
    ) -> None:
        for name, number, allowed in (
            ("--players", players, range(TABLE_SIZES[0], MAX_ENTRANTS + 1)),
            ("--table-size", table_size, TABLE_SIZES),
            ("--heats", heats, range(1, MAX_HEATS + 1)),
        ):
            if number not in allowed:
                raise CommandError(f"{name} must be from {allowed[0]} to {allowed[-1]:,}, not {number}.")
        request = Request(range(1, players + 1), table_size, TABLE_SIZES[0], fill, history=(), seed=seed)
        plan = plan_rotation(request, heats)
        if as_json:
            self.stdout.write(json.dumps([list(heat.tables.values()) for heat in plan]))
        else:
            self.stdout.write(print_out(plan, players))

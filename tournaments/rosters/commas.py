"""Commas inside names: "Example, Ada" and "Ada Example, Jr."."""

import re
from dataclasses import replace
from typing import TypeVar

from roundkeeper.messages import Message
from tournaments.rosters.results.rows import ResultRow
from tournaments.rosters.roster import RosterRow, quote

Row = TypeVar("Row", RosterRow, ResultRow)

SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|iv|ph\.?d|m\.?d|esq)\.?", re.IGNORECASE)
SURNAME = re.compile(
    r"((van|von|der|den|de|del|della|di|da|dos|du|la|le|ten|ter|al|el|st\.?) )*[^\s\d]+", re.I
)


def has_suffix(name: str) -> bool:
    return SUFFIX.fullmatch(name.partition(",")[2].strip()) is not None


def is_last_first(name: str) -> bool:
    last, _, first = name.partition(", ")
    return bool(SURNAME.fullmatch(last) and first[:1].isalpha()) and "," not in first and not has_suffix(name)


def turn_names(rows: list[Row], notes: list[str]) -> list[Row]:
    """Put first names first where the whole list is "Last, First". A lone comma is left as written."""
    names = [row.name for row in rows]
    if not all(name.count(", ") == 1 for name in names) or sum(map(is_last_first, names)) <= len(names) / 2:
        return rows
    turned = [
        row if has_suffix(row.name) else replace(row, name=" ".join(reversed(row.name.split(", "))))
        for row in rows
    ]
    notes.append(
        Message(
            "Names were read as “Last, First”: {given} is {read}.",
            given=quote(rows[0].name),
            read=quote(turned[0].name),
        )
    )
    return turned

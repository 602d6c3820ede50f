"""Striking a leaver out of the tables that they sat at, as if they had never come."""

from collections.abc import Container

from scoring.results import SeatResult, Table


def struck_out(table: Table, leavers: Container[int | None]) -> list[SeatResult]:
    """The other seats, with their places closed up. Whoever is left alone is scored as having sat out."""
    others = [seat for seat in table if seat.entrant not in leavers]
    if len(others) == len(table):
        return others
    return [seat._replace(place=1 + sum(each.place < seat.place for each in others)) for seat in others]

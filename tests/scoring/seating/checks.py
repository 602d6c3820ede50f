"""Requests, and what the seating tests count in the answers."""

from collections import Counter
from dataclasses import replace

from scoring.seating.meetings import meetings
from scoring.seating.request import Request
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss


def ask(players, size, fill="short", **more):
    """Entrants 1, 2, 3... in seed order."""
    return replace(Request(range(1, players + 1), size, 2, fill, (), "test"), **more)


def after(request, seatings, **changes):
    return replace(request, history=[*request.history, *(each.as_past() for each in seatings)], **changes)


def swiss_heats(request, heats):
    """A Swiss in which the standings never change."""
    seatings = []
    for number in range(heats):
        seatings.append(seat_swiss(after(request, seatings), heats - number - 1))
    return seatings


FORMATS = [swiss_heats, plan_rotation]


def people(seating):
    return [{entrant for entrant in table if entrant is not None} for table in seating.tables.values()]


def company(seating):
    return set(map(frozenset, people(seating)))


def met(seatings):
    return Counter(pair for seating in seatings for pair in meetings(seating.tables.values()))


def repeats(seatings):
    return met(seatings).total() - len(met(seatings))


def turns(seating):
    """Those with a bye, a short table or a bot table."""
    most = max(map(len, people(seating)), default=0)
    return {*seating.byes, *(entrant for table in people(seating) if len(table) < most for entrant in table)}


def go_round(seatings, entrants):
    """Whether, after every heat, nobody has had two turns more than anyone else."""
    had = dict.fromkeys(entrants, 0)
    for seating in seatings:
        for entrant in turns(seating):
            had[entrant] += 1
        if max(had.values()) - min(had.values()) > 1:
            return False
    return True


def seats_had(seatings):
    return Counter(
        (entrant, seat)
        for seating in seatings
        for table in seating.tables.values()
        for seat, entrant in enumerate(table, 1)
    )

"""Rotation seating: every heat planned at once, whatever the results."""

from dataclasses import replace

from scoring.seating.request import Request, Seating
from scoring.seating.swiss import seat_swiss


def plan_rotation(request: Request, heats: int) -> list[Seating]:
    """The next `heats` heats, respecting the request's history."""
    plan: list[Seating] = []
    for _ in range(heats):
        plan.append(seat_swiss(request))
        request = replace(request, history=[*request.history, plan[-1].as_past()])
    return plan

"""An open reseating in an organiser's terms: which tables would change, and who would come and go."""

from dataclasses import dataclass

from tournaments.models import Heat, Match, Reseating
from tournaments.services.progression.correction_effects import knock_on


@dataclass(frozen=True)
class Consequence:
    """`match` is None for a table that had been a walkover, and would now be played."""

    heat: Heat
    match: Match | None
    leaving: list[str]
    coming: list[str]


def corrected_match(reseating: Reseating) -> Match | None:
    """None when it is the cut into the stage that moved."""
    if not reseating.node:
        return None
    return Match.objects.filter(heat__stage=reseating.stage, node=reseating.node).first()


def consequences_of(reseating: Reseating) -> list[Consequence]:
    stage = reseating.stage
    names = dict(stage.tournament.entrants.values_list("pk", "name"))
    consequences = []
    for move in knock_on(stage, reseating.node, reseating.proposal, lock=False).moves:
        seated = [seat.entrant_id for seat in move.match.seats.all()] if move.match else []
        leaving = [names[pk] for pk in seated if pk and pk not in move.lineup]
        coming = [names[pk] for pk in move.lineup if pk and pk not in seated]
        consequences.append(Consequence(move.heat, move.match, leaving, coming))
    return consequences

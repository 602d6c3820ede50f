"""Penalties, changes of scale, and the decisions that they lead to."""

from decimal import Decimal

from tests.stateful import playing
from tests.stateful.hall import action, pick
from tests.stateful.setups import SCALES
from tournaments.models import Adjustment, Reseating
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.entrants.adjustments import adjust_points, withdraw_adjustment


@action(weight=3)
def penalise(hall, chance):
    give_a_penalty(
        hall, chance, pick(chance, hall.entrants()), pick(chance, hall.tournament.stages.all()[:2])
    )


def give_a_penalty(hall, chance, entrant, stage):
    points, reason = Decimal(chance.choice(["-9", "-0.5", "3", "20"])), f"Ruling {chance.randrange(10**9)}"
    hall.attempt(adjust_points, entrant=entrant, points=points, reason=reason, stage=stage)
    hall.ledger.adjustments.append((entrant.pk, stage.number, points))


@action
def withdraw_a_penalty(hall, chance):
    standing = Adjustment.objects.filter(stage__tournament=hall.tournament_id, withdrawn_at=None)
    adjustment = pick(chance, standing)
    hall.attempt(withdraw_adjustment, adjustment=adjustment)
    hall.ledger.adjustments.remove((adjustment.entrant_id, adjustment.stage.number, adjustment.points))


@action(weight=2)
def change_the_points(hall, chance):
    scale = chance.choice(SCALES)
    hall.attempt(update_tournament, tournament=hall.tournament, scale=scale)
    hall.ledger.scale = scale


@action(weight=2)
def keep_or_replay(hall, chance):
    reseating = pick(chance, Reseating.objects.filter(stage__tournament=hall.tournament_id, kept=False))
    playing.decide(hall, reseating, replay=chance.random() < 0.6, may_refuse=True)

"""Seating latecomers, at a table or at a new one, and voiding a leaver's matches."""

from tests.stateful.hall import action, pick
from tests.stateful.playing import enter
from tournaments.services.entrants import attendance, voiding
from tournaments.services.heats import seats


def _latecomers_arrive(hall, chance, count):
    """Returns the latest heat."""
    heat = pick(chance, list(hall.tournament.heats.all())[-1:])
    if hall.tournament.state != "finished" and not heat.stage.has_fixed_field:
        for _ in range(count):
            enter(hall)
    return heat


@action(weight=2)
def seat_a_latecomer(hall, chance):
    heat = _latecomers_arrive(hall, chance, 1)
    match = min(hall.matches(heat=heat), key=lambda each: (each.has_begun, len(each.seats.all())))
    unseated = hall.tournament.entrants.exclude(seats__heat=heat)
    hall.attempt(seats.seat_entrant, match=match, entrant=pick(chance, unseated))


@action
def open_a_table(hall, chance):
    heat = _latecomers_arrive(hall, chance, chance.randint(1, 2))
    free = list(hall.tournament.entrants.exclude(seats__heat=heat))
    hall.attempt(seats.open_table, heat=heat, entrants=chance.sample(free, min(len(free), 2)))


@action(weight=2)
def void_or_restore(hall, chance):
    if hall.published_matches(heat__stage__format="rotation") and not hall.ledger.voided:
        leaver = pick(chance, hall.entrants())
        hall.ledger.present.discard(leaver.pk)
        hall.must(attendance.drop, entrant=leaver)
    entrant = pick(chance, hall.entrants(status="dropped"))
    if entrant.pk in hall.ledger.voided:
        hall.attempt(voiding.restore_matches, entrant=entrant)
        del hall.ledger.voided[entrant.pk]
    else:
        hall.attempt(voiding.void_matches, entrant=entrant)
        hall.ledger.voided[entrant.pk] = entrant.voided_in.get().number

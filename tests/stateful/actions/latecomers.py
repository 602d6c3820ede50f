"""Opening a table for those who have none, and voiding a leaver's matches."""

from tests.stateful.hall import action, pick
from tournaments.services.entrants import voiding
from tournaments.services.heats import seats


@action
def open_a_table(hall, chance):
    heat = pick(chance, list(hall.tournament.heats.all())[-1:])
    free = list(hall.tournament.entrants.exclude(seats__heat=heat))
    hall.attempt(seats.open_table, heat=heat, entrants=chance.sample(free, min(len(free), 2)))


@action(weight=2)
def void_or_restore(hall, chance):
    entrant = pick(chance, hall.entrants(status="dropped"))
    if entrant.pk in hall.ledger.voided:
        hall.attempt(voiding.restore_matches, entrant=entrant)
        del hall.ledger.voided[entrant.pk]
    else:
        hall.attempt(voiding.void_matches, entrant=entrant)
        hall.ledger.voided[entrant.pk] = entrant.voided_in.get().number

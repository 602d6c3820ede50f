"""Coming and going, and seating wishes."""

from tests.stateful.hall import action, pick
from tournaments.services.entrants import attendance, entering
from tournaments.services.heats import seating_requests


@action
def enter(hall, chance):
    entrant = hall.attempt(entering.enter_player, tournament=hall.tournament, name=hall.new_name())
    hall.ledger.present.add(entrant.pk)


@action
def enter_bot(hall, chance):
    entrant = hall.attempt(
        entering.enter_bot, tournament=hall.tournament, level="random", name=hall.new_name()
    )
    hall.ledger.present.add(entrant.pk)


@action
def remove(hall, chance):
    entrant = pick(chance, hall.entrants())
    gone = entrant.pk
    hall.attempt(entering.remove_entrant, entrant=entrant)
    hall.ledger.present.discard(gone)


@action(weight=3)
def drop(hall, chance):
    entrant = pick(chance, hall.entrants())
    hall.ledger.present.discard(entrant.pk)
    hall.must(attendance.drop, entrant=entrant)


@action(weight=2)
def come_back(hall, chance):
    entrant = pick(chance, hall.entrants(status="dropped"))
    hall.attempt(attendance.check_in, entrant=entrant)
    hall.ledger.present.add(entrant.pk)


@action
def make_a_wish(hall, chance):
    first, second = pick(chance, hall.entrants()), pick(chance, hall.entrants())
    if chance.random() < 0.5:
        hall.attempt(seating_requests.keep_apart, first=first, second=second)
    else:
        hall.attempt(seating_requests.pin, entrant=first, table=chance.choice([None, 1, 1, 2, 9]))

"""Seating, publishing and taking back heats, and changing who sits where."""

from tests.stateful.hall import action, pick
from tournaments.services.heats import absences, publishing, seats


def _heat(hall, chance):
    """Mostly the latest, and now and then any."""
    heats = list(hall.tournament.heats.all())
    return pick(chance, heats[-1:] if chance.random() < 0.75 else heats)


def _seat(hall, chance):
    match = pick(chance, hall.matches(heat=_heat(hall, chance)))
    return match, pick(chance, match.seats.all()).number


@action
def seat(hall, chance):
    hall.attempt(publishing.seat_heat, tournament=hall.tournament, publish=chance.random() < 0.5)


@action
def publish(hall, chance):
    hall.attempt(publishing.publish_heat, heat=_heat(hall, chance))


@action
def take_back(hall, chance):
    heat = hall.attempt(publishing.take_back_heat, heat=_heat(hall, chance))
    hall.ledger.decided -= set(heat.matches.values_list("pk", flat=True))
    if chance.random() < 0.5:
        hall.must(publishing.discard_draft, heat=heat)


@action
def discard(hall, chance):
    hall.attempt(publishing.discard_draft, heat=_heat(hall, chance))


@action(weight=2)
def swap(hall, chance):
    match, number = _seat(hall, chance)
    first = match.seats.all()[number - 1].entrant or pick(chance, hall.entrants())
    beside = [seat.entrant for seat in match.seats.all() if seat.entrant]
    second = pick(chance, beside if chance.random() < 0.4 else hall.entrants())
    hall.attempt(seats.swap_entrants, heat=match.heat, first=first, second=second)


@action
def seat_anyone_anywhere(hall, chance):
    match, _ = _seat(hall, chance)
    unseated = hall.tournament.entrants.exclude(seats__heat=match.heat)
    hall.attempt(seats.seat_entrant, match=match, entrant=pick(chance, unseated))


@action(weight=2)
def forfeit(hall, chance):
    match, number = _seat(hall, chance)
    hall.attempt(absences.forfeit, match=match, seat=number)


@action
def hand_a_seat_to_a_bot(hall, chance):
    match, number = _seat(hall, chance)
    hall.attempt(absences.replace_entrant, match=match, seat=number)


@action
def seat_a_substitute(hall, chance):
    match, number = _seat(hall, chance)
    substitute = pick(chance, hall.tournament.entrants.exclude(seats__heat=match.heat))
    hall.attempt(absences.replace_entrant, match=match, seat=number, substitute=substitute)
    hall.ledger.present.add(substitute.pk)

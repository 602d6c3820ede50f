"""Actions aimed at where two features meet, which the others reach too seldom by chance."""

from tests.factories import fresh
from tests.stateful.actions.by_hand import form_teams
from tests.stateful.actions.imports import import_the_export
from tests.stateful.actions.latecomers import void_or_restore
from tests.stateful.actions.points import give_a_penalty
from tests.stateful.hall import action, pick
from tests.stateful.playing import random_places, random_round, take_next_step
from tournaments.models import SitOut
from tournaments.services.entrants.attendance import drop
from tournaments.services.matches import confirmation, rounds, rulings


@action
def a_team_loses_a_member(hall, chance):
    if not any(each.team for each in hall.entrants()):
        form_teams(hall, chance)
    entrant = pick(chance, (each for each in hall.entrants(status="present") if each.team))
    hall.ledger.present.discard(entrant.pk)
    hall.must(drop, entrant=entrant)


@action(weight=2)
def penalise_someone_with_a_bye(hall, chance):
    byes = SitOut.objects.filter(heat__tournament=hall.tournament_id, kind="bye").order_by("pk")
    bye = pick(chance, byes)
    give_a_penalty(hall, chance, bye.entrant, bye.heat.stage)


@action
def void_and_import_the_export(hall, chance):
    pick(chance, hall.published_matches(heat__stage__format="rotation", status="confirmed"))
    if not hall.ledger.voided:
        void_or_restore(hall, chance)
    import_the_export(hall, chance)


def _bots_at(match):
    return [seat.number for seat in match.seats.all() if seat.bot]


@action(weight=2)
def correct_a_bots_table(hall, chance):
    """After the event has moved on, where it can, so that the correction has further to go."""
    pick(chance, filter(_bots_at, hall.matches()))
    take_next_step(hall, chance, tables=99)
    match = pick(chance, filter(_bots_at, hall.published_matches(finished=True)))
    if match.rounds_played and chance.random() < 0.5:
        hall.attempt(rounds.take_back_round, match=match, number=match.rounds_played)
        return
    hall.attempt(rulings.declare_result, match=match, places=random_places(chance, match), reason="Misread")
    if fresh(match).status == "finished":
        hall.must(confirmation.confirm, match=match)


@action(weight=2)
def enter_rounds_beside_a_bot(hall, chance):
    """People type in their seats of Bag of Chips and the server plays the bot. The last is corrected."""
    tables = hall.published_matches(game="bag-of-chips", dealt=False, finished=False)
    match = pick(chance, filter(_bots_at, tables))

    def typed(number):
        data = random_round(chance, match, number)
        return {
            "chips": data["chips"],
            "seats": [
                None if seat in _bots_at(match) else {"plus": own["plus"], "minus": own["minus"]}
                for seat, own in enumerate(data["seats"], 1)
            ],
        }

    while not match.finished:
        number = match.rounds_played + 1
        match = hall.attempt(rounds.submit_round, match=match, number=number, data=typed(number))
    hall.attempt(rounds.correct_round, match=match, number=number, data=typed(number))

"""Remote bots, which then play wherever a person would."""

from tests.stateful.hall import action, pick
from tournaments.services.entrants.entering import enter_bot
from tournaments.services.matches.turns import turn_of, waiting_turns


@action
def enter_a_remote_bot(hall, chance):
    bot = hall.attempt(enter_bot, tournament=hall.tournament, level="remote", name=hall.new_name())
    hall.ledger.present.add(bot.pk)


@action
def ask_whose_turn_it_is(hall, chance):
    owed = pick(chance, waiting_turns(pick(chance, hall.matches(dealt=True, finished=False))))
    assert owed.view["moves"]
    assert turn_of(owed.seat.entrant).match.heat.number <= owed.match.heat.number
